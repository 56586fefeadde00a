// Package desk is the page on which a teacher hands out one homework and takes its receipts in. It
// is the same for a class's lesson on a server and for a homework made in the app.
package desk

import (
	"errors"
	"slices"
	"strconv"

	"suavez/internal/homework"
	"suavez/internal/room"
	"suavez/internal/ui/web/site"
)

// AddressKey is the preference that holds the app's address, with which links begin.
const AddressKey = "app-url"

const (
	// maxForm has room for a chat whose every byte the form has to escape.
	maxForm = 3*homework.MaxChatBytes + 64<<10
	// longLink is near Telegram's limit of 4,096 characters a message.
	longLink = 3900
	// maxAsks bounds the page, on which each question lists the whole roster.
	maxAsks = 120
)

// Preferences keeps the app's address.
type Preferences interface {
	Preference(key string) ([]byte, error)
	SetPreference(key string, value []byte) error
}

// Desk is the data of the template part "homework-desk".
type Desk struct {
	Homework homework.Homework
	// Address is empty until it is set. OneFile is the path of suavez.html, if this site has it.
	Address, OneFile string
	MaySetAddress    bool
	// TypedAddress and Chat are what she sent, if it was refused.
	TypedAddress, Chat string
	AddressOutcome     site.Outcome
	Outcome            site.Outcome
	homework.Reading
}

// Receive reads the request's form, which may be slow to come, so it is called before any lock is taken.
func Receive(v *site.Visit) error {
	if err := v.R.ParseForm(maxForm); errors.Is(err, site.ErrLongBody) {
		return homework.ErrChatSize.With(homework.MaxChatBytes >> 20)
	} else if err != nil {
		return room.ErrBadCommand
	}
	return nil
}

// Attend does what the form asks, if one was sent, and returns what the page then shows.
func Attend(v *site.Visit, tray homework.Tray, preferences Preferences) (Desk, error) {
	d := Desk{Homework: tray.Homework, MaySetAddress: v.Owner, Outcome: site.NothingDone, AddressOutcome: site.NothingDone}
	var err error
	switch v.R.PostFormValue("action") {
	case "address":
		d.setAddress(v, preferences)
	case "read":
		chat := v.R.PostFormValue("chat")
		if d.Reading, err = tray.Read(chat); err != nil && len(chat) <= homework.MaxChatBytes && !errors.Is(err, homework.ErrZipped) {
			d.Chat = chat
		}
	case "assign":
		d.Reading, err = tray.Assign(choices(v))
	case "remove":
		id, _ := strconv.ParseInt(v.R.PostFormValue("pupil"), 10, 64) // no pupil has the id 0
		if err = tray.Book.Record(id, "", nil); err == nil {
			d.Outcome = v.OutcomeOf(nil, v.Texts.T("homework.removed"))
		}
	}
	if err == nil {
		err = d.Refused
	}
	if err != nil {
		d.Outcome = v.OutcomeOf(err)
	}
	if d.Pupils, err = tray.Book.Pupils(); err != nil {
		return d, err
	}
	address, err := preferences.Preference(AddressKey)
	d.Address = string(address)
	return d, err
}

func (d *Desk) setAddress(v *site.Visit, preferences Preferences) {
	typed := v.R.PostFormValue("address")
	address, err := homework.CleanAddress(typed)
	if !v.Owner {
		err = room.ErrOwnerOnly
	} else if err == nil {
		err = preferences.SetPreference(AddressKey, []byte(address))
	}
	if err != nil {
		d.TypedAddress, d.AddressOutcome = typed, v.OutcomeOf(err)
	}
}

func choices(v *site.Visit) (all []homework.Choice) {
	form := v.R.PostForm()
	codes, lines, pupils := form["code"], form["line"], form["pupil"]
	for at := range min(len(codes), len(lines), len(pupils)) {
		line, _ := strconv.Atoi(lines[at])
		pupil, _ := strconv.ParseInt(pupils[at], 10, 64) // else it is undecided
		all = append(all, homework.Choice{Line: line, Code: codes[at], Pupil: pupil})
	}
	return all
}

// Status is the page's.
func (d Desk) Status() int { return max(d.Outcome.Status, d.AddressOutcome.Status) }

// MostBytes is the size of the longest chat.
func (Desk) MostBytes() int { return homework.MaxChatBytes }

// IsLong reports whether some messengers would cut a link.
func (Desk) IsLong(link string) bool { return len(link) > longLink }

// With returns the findings that have any of the statuses.
func (d Desk) With(statuses ...homework.Status) (some []homework.Finding) {
	for _, finding := range d.Findings {
		if slices.Contains(statuses, finding.Status) {
			some = append(some, finding)
		}
	}
	return some
}

// Shown returns as many of the teacher's questions as one page asks.
func (Desk) Shown(asks []homework.Finding) []homework.Finding { return asks[:min(len(asks), maxAsks)] }

// Names returns those of some pupils.
func (Desk) Names(pupils []homework.Pupil) (names []string) {
	for _, pupil := range pupils {
		names = append(names, pupil.Name)
	}
	return names
}

// Whose returns the pupils whom a receipt fits.
func (d Desk) Whose(finding homework.Finding) []homework.Pupil {
	return d.pupils(func(p homework.Pupil) bool { return slices.Contains(finding.Fits, p.ID) })
}

// Others returns the pupils whom a receipt does not fit.
func (d Desk) Others(finding homework.Finding) []homework.Pupil {
	return d.pupils(func(p homework.Pupil) bool { return !slices.Contains(finding.Fits, p.ID) })
}

// Sent returns the pupils who have a receipt, or those who have none.
func (d Desk) Sent(sent bool) []homework.Pupil {
	return d.pupils(func(p homework.Pupil) bool { return sent == (p.Key != "") })
}

func (d Desk) pupils(keep func(homework.Pupil) bool) []homework.Pupil {
	return slices.DeleteFunc(slices.Clone(d.Pupils), func(p homework.Pupil) bool { return !keep(p) })
}
