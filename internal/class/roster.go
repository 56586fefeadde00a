package class

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/words"
)

// Listed is a line of a register.
type Listed struct {
	Name   string `json:"name"`
	Number int    `json:"number,omitempty"`
}

// newPupil draws her id, so that she has it before the store has her. JavaScript can hold it.
func newPupil(name string, number int) Pupil {
	return Pupil{ID: 1 + rand.Int64N(1<<52), Name: name, Number: number}
}

func byRegister(a, b Pupil) int {
	return cmp.Or(cmp.Or(a.Number, MaxNumber+1)-cmp.Or(b.Number, MaxNumber+1), cmp.Compare(words.Fold(a.Name), words.Fold(b.Name)))
}

// PupilNamed returns the pupil who has that whole name or that short one, whatever its case and accents.
func (c Class) PupilNamed(typed string) (Pupil, bool) {
	name, short := words.Fold(game.Printable(typed)), c.ShortNames()
	if pupil, ok := first(c.Pupils, func(p Pupil) bool { return words.Fold(p.Name) == name }); ok {
		return pupil, true
	}
	return first(c.Pupils, func(p Pupil) bool { return words.Fold(short[p.ID]) == name })
}

// PupilsLike returns those whose names have every word that was typed: "ana souza" may be Ana Clara de Souza.
func (c Class) PupilsLike(typed string) []Pupil {
	wanted := strings.Fields(words.Fold(typed))
	return slices.DeleteFunc(slices.Clone(c.Pupils), func(p Pupil) bool {
		parts := strings.Fields(words.Fold(p.Name))
		return len(wanted) == 0 || slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(parts, word) })
	})
}

// ShortNames returns, by id, names that differ from one another and are fit for a player. A name
// that is short enough stays whole.
func (c Class) ShortNames() map[int64]string {
	names, taken := map[int64]string{}, map[string]bool{}
	take := func(p Pupil, name string) {
		if _, named := names[p.ID]; named {
			return
		}
		if name, err := player.CleanName(name); err == nil && !taken[words.Fold(name)] {
			names[p.ID], taken[words.Fold(name)] = name, true
		}
	}
	for _, p := range c.Pupils {
		take(p, p.Name)
	}
	// A short form that two pupils could have is neither's.
	forms, claims := map[int64][]string{}, map[string]int{}
	for _, p := range c.Pupils {
		forms[p.ID] = shortForms(p.Name)
		for _, form := range forms[p.ID] {
			claims[words.Fold(form)]++
		}
	}
	for at, p := range c.Pupils {
		for _, form := range forms[p.ID] {
			if claims[words.Fold(form)] == 1 {
				take(p, form)
			}
		}
		given, _, _ := strings.Cut(p.Name, " ")
		for n := cmp.Or(p.Number, at+1); names[p.ID] == ""; n++ {
			take(p, fmt.Sprintf("%.*s (%d)", player.MaxName-7, given, n)) // it fits, so only a namesake refuses it
		}
	}
	return names
}

// shortForms cuts "Maria Eduarda dos Santos Oliveira" to "Maria Eduarda Oliveira", "Maria Eduarda O.",
// "Maria Eduarda Santos" and so on.
func shortForms(name string) (forms []string) {
	parts := slices.DeleteFunc(strings.Fields(name), IsParticle)
	if len(parts) < 2 {
		return nil
	}
	for _, given := range []int{2, 1} {
		for _, surname := range slices.Backward(parts[given:]) {
			start := strings.Join(parts[:given], " ")
			forms = append(forms, start+" "+surname, fmt.Sprintf("%s %.1s.", start, surname))
		}
	}
	return slices.Compact(forms)
}

// IsParticle reports whether a word only joins the parts of a name.
func IsParticle(word string) bool {
	return slices.Contains([]string{"da", "das", "de", "di", "do", "dos", "du", "e"}, strings.ToLower(word))
}

// Clean returns the line as a teacher may store it, or refuses it.
func (l Listed) Clean() (Listed, error) {
	l.Name = game.Printable(l.Name)
	// Its start must do for a player's name.
	start, err := player.CleanName(fmt.Sprintf("%.*s", player.MaxName, l.Name))
	switch length := utf8.RuneCountInString(l.Name); {
	case err != nil || length > MaxName:
		return l, player.ErrName.With(MaxName)
	case l.Number < 0 || l.Number > MaxNumber:
		return l, ErrNumber.With(MaxNumber)
	case length <= player.MaxName:
		l.Name = start
	}
	return l, nil
}

// newcomers returns the pupils of a register whom the class lacks, and the names of those whom it has.
func (c Class) newcomers(register []Listed) (added []Pupil, known []string, err error) {
	names := map[string]bool{}
	for _, pupil := range c.Pupils {
		names[words.Fold(pupil.Name)] = true
	}
	for _, line := range register {
		if line, err = line.Clean(); err != nil {
			return nil, nil, err
		}
		if names[words.Fold(line.Name)] {
			known = append(known, line.Name)
		} else {
			names[words.Fold(line.Name)], added = true, append(added, newPupil(line.Name, line.Number))
		}
		if len(names) > MaxPupils {
			return nil, nil, ErrRosterSize.With(MaxPupils)
		}
	}
	return added, known, nil
}

// AddPupils puts a register's pupils on the roster, all or none. It returns them, and the names that were there already.
func (s *School) AddPupils(code string, register ...Listed) (added []Pupil, known []string, err error) {
	err = s.change(code, func(c Class) (err error) {
		if added, known, err = c.newcomers(register); err != nil {
			return err
		}
		return s.Store.Commit(code, Change{Join: added})
	})
	return added, known, err
}

// Rename gives a pupil another name and call number.
func (s *School) Rename(code string, id int64, to Listed) error {
	return s.change(code, func(c Class) error {
		if _, ok := c.PupilWith(id); !ok {
			return ErrNoPupil
		}
		to, err := to.Clean()
		if err != nil {
			return err
		}
		if other, taken := first(c.Pupils, func(p Pupil) bool { return p.ID != id && words.Fold(p.Name) == words.Fold(to.Name) }); taken {
			return ErrNicknameTaken.With(other.Name)
		}
		return s.Store.UpdatePupil(Pupil{ID: id, Name: to.Name, Number: to.Number})
	})
}

// Remove erases a pupil and all that she played, in every lesson.
func (s *School) Remove(hub *room.Hub, code string, id int64) error {
	return s.change(code, func(c Class) error {
		if _, ok := c.PupilWith(id); !ok {
			return ErrNoPupil
		}
		return s.erase(hub, code, Which{Pupil: id}, ErrRemoved, func() error { return s.Store.DeletePupil(id) })
	})
}
