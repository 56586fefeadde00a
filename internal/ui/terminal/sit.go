package terminal

import (
	"suavez/internal/room"
)

// Sit opens a room for a local table and returns its seat, ready for room.Start. A brisk table
// makes no pauses.
func (s *Station) Sit(plan Plan, brisk bool) (room.Seat, error) {
	opened, err := s.Hub.Create(room.Spec{Kind: room.Terminal, Creator: room.AtTerminal, Lang: s.lang(), Brisk: brisk})
	if err != nil {
		return nil, err
	}
	seat, err := opened.Sit(room.AtTerminal)
	if err != nil {
		return nil, err
	}
	seat.Send(plan.Configure())
	if len(plan.Players) == 0 && plan.Bots > 0 {
		plan.Players = []string{s.Texts.T("terminal.anonymous")}
	}
	for _, name := range plan.Players {
		seat.Send(room.Command{Type: room.Join, Name: name})
	}
	for range plan.Bots {
		seat.Send(room.Command{Type: room.AddBot, Level: plan.BotLevel})
	}
	return seat, nil
}

// Continue returns the seat of an interrupted match, which is paused until room.Resume.
func (s *Station) Continue(match room.Interrupted, brisk bool) (room.Seat, error) {
	opened, err := s.Hub.Continue(match, brisk)
	if err != nil {
		return nil, err
	}
	return opened.Sit(room.AtTerminal)
}

// Site is the web server, which starts when it is first needed and runs until the program ends.
type Site interface {
	// Browse opens a page in the owner's browser. It returns the link, and whether a browser took it.
	Browse(path string) (link string, opened bool, err error)
	// Invite makes a room reachable from the local network.
	Invite(code string) (Invitation, error)
	// Teach makes the site reachable from the local network, and opens the classes in the owner's browser.
	Teach() (Classroom, error)
}

// Invitation is how a phone gets into a room.
type Invitation struct {
	Code string
	// Link is the likeliest to work; Others are by the computer's other addresses.
	Link   string
	Others []string
	// Reachable is false on a computer with no network.
	Reachable bool
}

// OpenRoom opens a room for phones, which this terminal hosts.
func (s *Station) OpenRoom() (room.Seat, Invitation, error) {
	opened, err := s.Hub.Create(room.Spec{Kind: room.Public, Creator: room.AtTerminal, Lang: s.lang()})
	if err != nil {
		return nil, Invitation{}, err
	}
	return s.Reopen(room.Interrupted{Code: opened.Code(), Public: true})
}

// Reopen lets phones into a room that this terminal opened, and sits in it.
func (s *Station) Reopen(hosted room.Interrupted) (room.Seat, Invitation, error) {
	invitation, err := s.Site.Invite(hosted.Code)
	if err != nil {
		return nil, invitation, err
	}
	seat, err := s.Continue(hosted, false)
	return seat, invitation, err
}
