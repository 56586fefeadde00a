package words

import "sync"

// Libraries holds the library of each language over one shelf. It is safe for concurrent use.
type Libraries struct {
	shelf  Shelf
	mu     sync.Mutex
	byLang map[string]*Library
}

// NewLibraries reads nothing yet.
func NewLibraries(shelf Shelf) *Libraries {
	return &Libraries{shelf: shelf, byLang: map[string]*Library{}}
}

// For returns the library of a language.
func (l *Libraries) For(lang string) *Library {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byLang[lang] == nil {
		l.byLang[lang] = NewLibrary(l.shelf, lang)
	}
	return l.byLang[lang]
}

// Catalog returns a language's categories for play, which waits only a moment for a large edit.
// Until that is ready, or if the shelf fails, they are the last known.
func (l *Libraries) Catalog(lang string) *Catalog { return l.For(lang).playable() }

// Keep adds one word to a category that exists, or says why it cannot.
func (l *Libraries) Keep(lang, category, word string) error {
	if _, err := l.For(lang).Category(category); err != nil {
		return err
	}
	report, err := l.For(lang).Add(category, Entry{Word: word})
	if err == nil && len(report.Skipped) > 0 {
		return &report.Skipped[0].Problem
	}
	return err
}
