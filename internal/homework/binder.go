package homework

import (
	"bytes"
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"suavez/internal/class"
	"suavez/internal/lesson"
)

const folderKey = "homework/folder/"

// Binder is the homework that a teacher made in the app, where there are no classes. It is safe
// for concurrent use.
type Binder struct {
	Store Store
	mu    sync.Mutex
}

// Folder is a homework and the receipts that came for it. It implements Book.
type Folder struct {
	Homework
	Created time.Time     `json:"created"`
	Filed   []Filed       `json:"filed"`
	Rulings class.Rulings `json:"rulings"`
	LastID  int64         `json:"lastID"`
}

// Filed is one pupil's receipt.
type Filed struct {
	ID    int64         `json:"id"`
	Name  string        `json:"name"`
	Key   string        `json:"key"`
	Marks []lesson.Mark `json:"marks"`
}

// Make keeps a new homework, or refuses its plan.
func (b *Binder) Make(plan lesson.Plan) (ID, error) {
	plan, err := plan.Check()
	if err != nil {
		return "", err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := roomFor(b.Store, folderKey); err != nil {
		return "", err
	}
	folder := Folder{Homework: Homework{IDOf(rand.Text()), plan}, Created: time.Now(), Rulings: class.Rulings{}}
	return folder.ID, b.Store.SetPreference(folderKey+string(folder.ID), encode(folder))
}

// Folder fails with ErrNotFound.
func (b *Binder) Folder(id ID) (Folder, error) { return load[Folder](b.Store, folderKey+string(id)) }

// Cover is a folder in a list of them.
type Cover struct {
	Homework
	Created time.Time  `json:"created"`
	Filed   []struct{} `json:"filed"`
}

// Covers returns all, the latest first.
func (b *Binder) Covers() ([]Cover, error) {
	covers, err := loadAll[Cover](b.Store, folderKey)
	slices.SortStableFunc(covers, func(a, b Cover) int { return b.Created.Compare(a.Created) })
	return covers, err
}

// Change keeps what edit makes of a folder, unless it fails.
func (b *Binder) Change(id ID, edit func(*Folder) error) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	folder, err := b.Folder(id)
	if err != nil {
		return err
	}
	before := encode(folder)
	if err := edit(&folder); err != nil {
		return err
	}
	if after := encode(folder); !bytes.Equal(before, after) {
		return b.Store.SetPreference(folderKey+string(id), after)
	}
	return nil
}

// Delete erases a homework and its report.
func (b *Binder) Delete(id ID) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.Store.SetPreference(folderKey+string(id), nil)
}

// AsClass returns the folder as a class with one lesson, so that it is reported as one.
func (f *Folder) AsClass() (c class.Class, l class.Lesson, sheets []class.Sheet) {
	for _, filed := range f.Filed {
		c.Pupils = append(c.Pupils, class.Pupil{ID: filed.ID, Name: filed.Name})
		stages := []class.Stage{{Number: 1, Over: true, Marks: filed.Marks}}
		sheets = append(sheets, class.Sheet{Pupil: filed.ID, Source: class.Receipt, Key: filed.Key, Stages: stages})
	}
	return c, class.Lesson{Plan: f.Plan, Created: f.Created, Rulings: f.Rulings}, sheets
}

// Pupils implements Book.
func (f *Folder) Pupils() ([]Pupil, error) { return PupilsOf(f.AsClass()), nil }

// PupilsOf returns a class's roster, with the receipts among a lesson's sheets.
func PupilsOf(c class.Class, l class.Lesson, sheets []class.Sheet) (pupils []Pupil) {
	keys := map[int64]string{}
	for _, sheet := range sheets {
		if sheet.Source == class.Receipt {
			keys[sheet.Pupil] = sheet.Key
		}
	}
	for _, entry := range c.Entries(l, sheets, class.Receipt) {
		pupils = append(pupils, Pupil{entry.ID, entry.Name, keys[entry.ID], new(ScoreOf(entry.Marks))})
	}
	return pupils
}

// Add implements Book.
func (f *Folder) Add(name string) (int64, error) {
	if len(f.Filed) >= MaxPupils {
		return 0, ErrCrowded.With(MaxPupils)
	}
	f.LastID++
	f.Filed = append(f.Filed, Filed{ID: f.LastID, Name: name})
	slices.SortFunc(f.Filed, func(a, b Filed) int { return byName(a.Name, b.Name) })
	return f.LastID, nil
}

// Record implements Book. With no roster to stay on, a pupil goes with her receipt.
func (f *Folder) Record(pupil int64, key string, marks []lesson.Mark) error {
	switch at := slices.IndexFunc(f.Filed, func(filed Filed) bool { return filed.ID == pupil }); {
	case at < 0:
		return ErrGone
	case len(marks) == 0:
		f.Filed = slices.Delete(f.Filed, at, at+1)
	default:
		f.Filed[at].Key, f.Filed[at].Marks = key, marks
	}
	return nil
}
