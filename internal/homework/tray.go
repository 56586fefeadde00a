package homework

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/lesson"
	"suavez/internal/words"
)

// Refusals of a teacher's choice.
var (
	ErrNotThis = game.Refuse("homework_not_this")
	ErrTwice   = game.Refuse("homework_twice")
	ErrGone    = game.Refuse("homework_pupil_gone")
)

// Pupil is a name on a roster.
type Pupil struct {
	ID   int64
	Name string
	// Key is that of her receipt, and Score is what it says. She has neither until one is filed.
	Key   string
	Score *Score
}

// Book is where the receipts of one homework are kept: a class's lesson, or the app's own.
type Book interface {
	Pupils() ([]Pupil, error)
	// Add puts a name on the roster, or refuses it.
	Add(name string) (id int64, err error)
	// Record replaces a pupil's receipt. With no marks, she is left with none.
	Record(pupil int64, key string, marks []lesson.Mark) error
}

// Status is what became of a receipt.
type Status string

// Only a receipt that has Joined has changed the report.
const (
	Joined Status = "joined"
	// Known was in the report before this chat, and Repeated came earlier in it.
	Known    Status = "known"
	Repeated Status = "repeated"
	// The teacher must say what to do with these: a second receipt of a pupil, one that may be of
	// several pupils, and one of a name that the roster lacks.
	Second   Status = "second"
	Unsure   Status = "unsure"
	Stranger Status = "stranger"
	// Foreign is of another homework, and Newer of a format that this release does not know.
	Foreign Status = "foreign"
	Newer   Status = "newer"
	Damaged Status = "damaged"
)

// Finding is one receipt of a chat.
type Finding struct {
	Status Status
	// Line is where it begins, from 1, and Excerpt the text before it.
	Line    int
	Excerpt string
	// Name is as the pupil typed it.
	Name  string
	Score *Score
	// Fits has the pupil whose it is, or those whose it may be.
	Fits []int64
	// First is the line that it repeats, and Lesson the title of the other homework, if that is known.
	First  int
	Lesson string
	// Code is given with a receipt that Assign can take.
	Code string
}

// Reading is what came of a chat, and the roster afterwards.
type Reading struct {
	Findings []Finding
	Pupils   []Pupil
	// Refused is why a choice was not followed. Its receipt is still among the findings.
	Refused error
}

// Tray files the receipts of one homework. The caller lets one call through at a time. After a
// failure, what was filed stays, and the same call does the rest.
type Tray struct {
	Homework Homework
	Book     Book
	// Open is set where there is no roster to meet, so that each name is a pupil.
	Open bool
	// Others has the titles of the teacher's other homeworks.
	Others map[ID]string
}

// Read files every receipt of a chat that leaves no doubt, and names all the others.
func (t Tray) Read(chat string) (Reading, error) {
	seen, err := sight(chat)
	if err != nil {
		return Reading{}, err
	}
	var reading Reading
	if reading.Pupils, err = t.Book.Pupils(); err != nil {
		return reading, err
	}
	t.Open = t.Open || len(reading.Pupils) == 0
	firsts := map[string]sighting{}
	for _, s := range slices.Backward(seen) {
		if s.flaw == "" {
			firsts[s.receipt.Code()[:headLength]] = s
		}
	}
	filed := map[string]bool{}
	for _, s := range seen {
		finding := Finding{Status: s.flaw, Line: s.line, Excerpt: s.excerpt}
		if s.flaw == "" {
			s.word = s.receipt.Code()
		}
		// A reply quotes the receipt that it answers, or only its beginning.
		first, repeats := firsts[s.word[:min(len(s.word), headLength)]]
		if repeats && strings.HasPrefix(first.receipt.Code(), s.word) && (s.flaw != "" || filed[s.word]) {
			finding.Status, finding.First, finding.Name = Repeated, first.line, first.receipt.Name
		} else if s.flaw == "" {
			if filed[s.word], err = true, t.file(s.receipt, &finding, &reading.Pupils); err != nil {
				return reading, err
			}
		}
		reading.Findings = append(reading.Findings, finding)
	}
	return reading, nil
}

func (t Tray) file(receipt Receipt, finding *Finding, roster *[]Pupil) error {
	finding.Name = receipt.Name
	if receipt.Homework != t.Homework.ID {
		finding.Status, finding.Lesson = Foreign, t.Others[receipt.Homework]
		return nil
	}
	if !receipt.fits(t.Homework.Plan) {
		finding.Status = Damaged
		return nil
	}
	key := receipt.Key()
	finding.Score, finding.Code = new(ScoreOf(receipt.Marks)), receipt.Code()
	if at := slices.IndexFunc(*roster, func(p Pupil) bool { return p.Key == key }); at >= 0 {
		finding.Status, finding.Fits = Known, []int64{(*roster)[at].ID}
		return nil
	}
	fits, sure := meet(receipt.Name, *roster)
	if t.Open {
		fits, sure = named(receipt.Name, *roster), true
		if len(fits) == 0 {
			// A roster that is full leaves her a stranger, and says why when the teacher insists.
			if id, err := t.Book.Add(receipt.Name); err == nil {
				fits = []Pupil{{ID: id, Name: receipt.Name}}
				*roster = append(*roster, fits[0])
			} else if _, refused := errors.AsType[game.Refusal](err); !refused {
				return err
			}
		}
	}
	for _, pupil := range fits {
		finding.Fits = append(finding.Fits, pupil.ID)
	}
	switch {
	case len(fits) == 0:
		finding.Status = Stranger
	case !sure:
		finding.Status = Unsure
	case fits[0].Key != "":
		finding.Status = Second
	default:
		pupil := &(*roster)[slices.IndexFunc(*roster, func(p Pupil) bool { return p.ID == fits[0].ID })]
		finding.Status, pupil.Key, pupil.Score = Joined, key, finding.Score
		return t.Book.Record(pupil.ID, key, receipt.Marks)
	}
	return nil
}

func named(name string, roster []Pupil) []Pupil {
	if at := slices.IndexFunc(roster, func(p Pupil) bool { return words.Fold(p.Name) == words.Fold(name) }); at >= 0 {
		return []Pupil{roster[at]}
	}
	return nil
}

// What a Choice may have in place of a pupil's id.
const (
	Undecided = 0
	NewPupil  = -1
)

// Choice is the teacher's word on whose a receipt is.
type Choice struct {
	Line  int
	Code  string
	Pupil int64
}

// Assign makes each receipt its pupil's, in place of any that she has, and takes it from whoever had
// it. Those that are Undecided are read again, so that they stay in sight.
func (t Tray) Assign(choices []Choice) (reading Reading, err error) {
	if len(choices) > MaxReceipts {
		return reading, ErrManyReceipts.With(MaxReceipts)
	}
	receipts, chosen := make([]Receipt, len(choices)), map[int64]bool{}
	for at, choice := range choices {
		s, _, ok := receiptAt(choice.Code+" ", 0)
		if receipts[at] = s.receipt; !ok || s.receipt.Homework != t.Homework.ID || !s.receipt.fits(t.Homework.Plan) {
			return reading, ErrNotThis
		}
		if chosen[choice.Pupil] && choice.Pupil > 0 {
			reading.Refused = ErrTwice.With(s.receipt.Name)
			choices[at].Pupil = Undecided
		}
		chosen[choice.Pupil] = true
	}
	if reading.Pupils, err = t.Book.Pupils(); err != nil {
		return reading, err
	}
	for at, choice := range choices {
		if choice.Pupil == Undecided {
			continue
		}
		err := t.assign(receipts[at], choice.Pupil, &reading.Pupils)
		if _, refused := errors.AsType[game.Refusal](err); refused {
			reading.Refused = err
		} else if err != nil {
			return reading, err
		}
	}
	for at, choice := range choices {
		finding := Finding{Line: choice.Line}
		if err := t.file(receipts[at], &finding, &reading.Pupils); err != nil {
			return reading, err
		}
		if finding.Status == Known {
			finding.Status = Joined
		}
		reading.Findings = append(reading.Findings, finding)
	}
	return reading, nil
}

func (t Tray) assign(receipt Receipt, id int64, roster *[]Pupil) (err error) {
	key := receipt.Key()
	holder := slices.IndexFunc(*roster, func(p Pupil) bool { return p.Key == key })
	if id == NewPupil {
		if id, err = t.newcomer(receipt.Name, key, *roster); err != nil {
			return err
		}
	} else if !slices.ContainsFunc(*roster, func(p Pupil) bool { return p.ID == id }) {
		return ErrGone
	}
	if holder >= 0 {
		if (*roster)[holder].ID == id {
			return nil
		}
		if err := t.Book.Record((*roster)[holder].ID, "", nil); err != nil {
			return err
		}
	}
	if err := t.Book.Record(id, key, receipt.Marks); err != nil {
		return err
	}
	*roster, err = t.Book.Pupils()
	return err
}

// newcomer adds "Ana", or "Ana 2" beside another. Asked twice for one receipt, it adds one.
func (t Tray) newcomer(name, key string, roster []Pupil) (int64, error) {
	for free, nth := name, 2; ; free, nth = fmt.Sprint(name, " ", nth), nth+1 {
		switch taken := named(free, roster); {
		case len(taken) == 0:
			return t.Book.Add(free)
		case taken[0].Key == key:
			return taken[0].ID, nil
		}
	}
}
