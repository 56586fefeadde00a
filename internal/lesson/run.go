package lesson

import (
	"math/rand/v2"
	"slices"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

// activity is what one game makes of a plan.
type activity interface {
	needsList() bool
	// check fills in the game's defaults, and drops the options of the others.
	check(Plan) (Plan, error)
	// stages counts the matches of the first round.
	stages(Plan) int
	// stage returns a match of the first round, counted from 0; or, given what she missed in it, its second go.
	stage(p Plan, draw Draw, at int, missed []Mark) Match
	marks(p Plan, draw Draw, at int, view any) []Mark
	together(Plan) Match
	seatMarks(p Plan, events []game.Event, seat game.Seat) []Mark
}

// offered has the games in the order of the form.
var offered = []string{forca.Name, categorias.Name, adedonha.Name, adivinhacao.Name}

var activities = map[string]activity{forca.Name: spelling{}, categorias.Name: naming{}, adedonha.Name: filling{}, adivinhacao.Name: guessing{}}

func (p Plan) activity() activity {
	if found, ok := activities[p.GameName()]; ok {
		return found
	}
	return spelling{}
}

// Match is a game with its options, and all the words that it may use.
type Match struct {
	Game    string
	Options game.Options
	Words   *words.Catalog
}

// Draw is all that chance decides in one pupil's run.
type Draw struct {
	// Order has the place in the list of her first word, her second, and so on.
	Order []int `json:"order"`
	// Seed gives her letters and her numbers.
	Seed uint64 `json:"seed,omitempty"`
}

// Draw returns the draw of the pupil who comes nth, from 0. The same arguments give the same run.
func (p Plan) Draw(seed, nth uint64) Draw {
	random := rand.New(rand.NewPCG(seed, nth))
	return Draw{Order: random.Perm(len(p.Words)), Seed: random.Uint64()}
}

// Fits reports whether a stored draw can be one of the plan's.
func (p Plan) Fits(draw Draw) bool {
	for at, place := range slices.Sorted(slices.Values(draw.Order)) {
		if at != place {
			return false
		}
	}
	return len(draw.Order) == len(p.Words)
}

// Stages returns how many matches the first round has.
func (p Plan) Stages() int { return p.activity().stages(p) }

// left returns the stages that she has yet to finish, and the last that she is known to have.
func (p Plan) left(marks []Mark) (left []int, last int) {
	over, missed := map[int]bool{}, map[int]bool{}
	for _, m := range marks {
		over[m.Stage], missed[m.Stage] = over[m.Stage] || m.Over, missed[m.Stage] || m.missed()
	}
	first := p.Stages()
	for stage := 1; stage <= 2*first; stage++ {
		if stage > first && (!p.Second || !missed[stage-first]) {
			continue
		}
		if last = stage; !over[stage] {
			left = append(left, stage)
		}
	}
	return left, last
}

// Done reports whether the marks of one run leave nothing to play.
func (p Plan) Done(marks []Mark) bool {
	left, _ := p.left(marks)
	return len(left) == 0
}

// Next returns the first stage that is not over, or room.ErrCourseOver. A stage is given only the
// words that it needs, so it has no other to leak.
func (p Plan) Next(draw Draw, marks []Mark) (room.Stage, error) {
	if !p.Fits(draw) {
		return room.Stage{}, room.ErrBroken
	}
	left, last := p.left(marks)
	if len(left) == 0 {
		return room.Stage{}, room.ErrCourseOver
	}
	stage, first := left[0], p.Stages()
	if stage <= first {
		last = first
	}
	missed := slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return m.Stage != stage-first || !m.missed() })
	match := p.activity().stage(p, draw, (stage-1)%first, missed)
	return room.Stage{
		Progress: room.Progress{Stage: stage, Stages: last},
		Game:     match.Game, Options: match.Options, Words: match.Words,
		Seed: rand.New(rand.NewPCG(draw.Seed, uint64(stage))).Uint64(),
	}, nil
}

// Marks returns how a stage that Next gave stands. A later call gives the same slots, and perhaps more.
func (p Plan) Marks(draw Draw, stage int, update table.Update) []Mark {
	first := p.Stages()
	if !p.Fits(draw) || stage < 1 || stage > 2*first {
		return nil
	}
	marks := p.activity().marks(p, draw, (stage-1)%first, update.View)
	for i := range marks {
		marks[i].Stage, marks[i].Second, marks[i].Over = stage, stage > first, update.Result != nil
	}
	return marks
}

// Together returns what a room plays the plan with. Its options have a room's usual clock.
func (p Plan) Together() Match { return p.activity().together(p) }

// SeatMarks returns what a seat earned in a match of Together that is over, from all its events,
// public or whole. Stage is the match's number in its room.
func (p Plan) SeatMarks(stage int, events []game.Event, seat game.Seat) []Mark {
	marks := p.activity().seatMarks(p, events, seat)
	for i := range marks {
		marks[i].Stage, marks[i].Slot, marks[i].Over = stage, i, true
	}
	return marks
}
