package room

import (
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/table"
)

// obey carries out a command, or refuses it.
func (r *Room) obey(conn *Conn, command Command) error {
	if command.Type == Ping {
		r.bringUpToDate(conn)
		conn.deliver(Message{Type: Pong})
		return nil
	}
	if conn.Screen {
		return ErrNotYourSeat
	}
	if r.held {
		return ErrStoreFull
	}
	if r.kind == Solo {
		return r.obeyAlone(conn, command)
	}
	if r.overruled(command) {
		return ErrOrganised
	}
	switch command.Type {
	case Move:
		return r.play(conn, command.Move)
	case Keep:
		return r.keep(conn, command.Category, command.Word)
	case Join:
		return r.change(r.join(conn, command.Name))
	case AddPlayer:
		return r.change(r.addPlayer(conn, command.Name))
	case Avatar:
		return r.change(r.chooseAvatar(conn, command.Member, command.Avatar))
	case React:
		return r.react(conn, command.Reaction)
	case Pick:
		return r.change(r.pick(conn, command.Member, command.Seat))
	case Leave:
		r.leave(conn.Device)
		return r.change(nil)
	case Rename:
		return r.change(r.rename(conn, command.Member, command.Name))
	case Remove:
		return r.change(r.remove(conn, command.Member))
	case Configure, AddBot, Lock, Start, Stop, Pause, Resume, Skip, Teams, Shuffle, SitOut, MoveToTeam, HandOver, Championship, Safe, Hide:
		if conn.Device != r.Host {
			return ErrHostOnly
		}
		return r.obeyHost(command)
	}
	return ErrBadCommand
}

func (r *Room) obeyHost(command Command) error {
	switch command.Type {
	case Configure:
		return r.change(r.configure(command))
	case AddBot:
		return r.change(r.addBot(command.Level))
	case Lock:
		r.setLocked(command.Locked)
		return r.change(nil)
	case Teams:
		return r.change(r.askForTeams(command.Count))
	case Shuffle:
		r.shuffle()
		return r.change(nil)
	case SitOut:
		return r.change(r.sitOut(command.Member, !command.Off))
	case MoveToTeam:
		return r.change(r.moveToTeam(command.Member, command.Team))
	case HandOver:
		return r.change(r.handOver(command.Member))
	case Safe:
		r.setSafe(!command.Off)
		r.matchChanged()
		return r.change(nil)
	case Hide:
		return r.hide(command.Word)
	case Championship:
		return r.openChampionship(command.Games)
	case Start:
		return r.start()
	case Stop:
		r.Championship = nil
		return r.change(r.putAway())
	}
	return r.steer(command)
}

// steer is the host's hand on a match that is being played.
func (r *Room) steer(command Command) error {
	switch {
	case r.phase() != Playing:
		return game.ErrLate
	case command.Type == Skip:
		return r.skip(command.Move)
	case r.kind == Public && r.Charter == nil:
		return ErrNoPause
	case command.Type == Pause:
		r.table.Pause()
	default:
		r.table.Resume(nil)
	}
	return nil
}

// change stores and shows what a command did, unless it was refused.
func (r *Room) change(refusal error) error {
	if refusal == nil {
		r.changed()
	}
	return refusal
}

func (r *Room) changed() {
	r.save()
	r.store()
	r.showLobby(r.conns)
}

// matchChanged stores and shows a change to how the match looks.
func (r *Room) matchChanged() {
	if r.table != nil {
		r.save()
		r.store()
		r.showMatch(r.conns, nil)
	}
}

func (r *Room) configure(command Command) error {
	name := command.Game
	if name == "" {
		name = r.Game
	}
	rules, err := table.Find(name)
	if err != nil {
		return err
	}
	options, err := table.DecodeOptions(rules, r.kind == Public, r.chosen(rules), command.Options)
	if err != nil {
		return err
	}
	// Merely picking a game always works, so that options gone stale can be put right.
	if len(command.Options) > 0 {
		if err := options.Check(r.kind == Public, r.catalog()); err != nil {
			return err
		}
	}
	if rules.Name != r.Game {
		r.Championship, r.intermissionEnd = nil, time.Time{}
	}
	r.Game, r.Options[rules.Name] = rules.Name, encode(options)
	return nil
}

// rules returns those of the next match.
func (r *Room) rules() (game.Rules, error) { return table.Find(r.Game) }

func (r *Room) optionsOf(rules game.Rules) (game.Options, error) {
	return table.DecodeOptions(rules, r.kind == Public, r.chosen(rules))
}

func (r *Room) play(conn *Conn, move *game.Move) error {
	switch {
	case move == nil:
		return ErrBadCommand
	case r.table == nil:
		return game.ErrLate
	case !slices.Contains(r.seatsOf(conn), move.Seat):
		return ErrNotYourSeat
	}
	if err := r.watchTyping(*move); err != nil {
		return err
	}
	err := r.table.Play(*move)
	if err == nil {
		r.hub.moves.Add(1)
	}
	return err
}

func (r *Room) keep(conn *Conn, category, word string) error {
	if !conn.Owner {
		return ErrOwnerOnly
	}
	if err := r.hub.Words.Keep(r.Lang, category, word); err != nil {
		r.hub.report("keeping a word", err)
		return ErrNotKept.With(game.Printable(word))
	}
	conn.deliver(Message{Type: Kept, Kept: word})
	return nil
}
