package categorias

import "slices"

// Veil implements game.Veiled.
func (v View) Veil(veil func(string) string) any {
	v.Said, v.Out = slices.Clone(v.Said), slices.Clone(v.Out)
	for i, said := range v.Said {
		v.Said[i].Word = veil(said.Word)
	}
	for i, fault := range v.Out {
		v.Out[i] = fault.Veil(veil).(Event)
	}
	if v.Challenge != nil {
		v.Challenge = new(*v.Challenge)
		v.Challenge.Word = veil(v.Challenge.Word)
	}
	if v.Appeal != nil {
		v.Appeal = new(*v.Appeal)
		shown := Event{Typed: v.Appeal.Word, Meant: v.Appeal.Meant}.Veil(veil).(Event)
		v.Appeal.Word, v.Appeal.Meant = shown.Typed, shown.Meant
	}
	// These are offered for keeping, and a veil is no word.
	v.Unknown = slices.DeleteFunc(slices.Clone(v.Unknown), func(unknown UnknownWord) bool { return veil(unknown.Word) != unknown.Word })
	return v
}

// Veil implements game.Veiled. One spelling of an answer gives the others away, so they go together.
func (e Event) Veil(veil func(string) string) any {
	word, typed := veil(e.Word), veil(e.Typed)
	if word != e.Word && typed != "" {
		typed = word
	}
	if word != e.Word || typed != e.Typed || veil(e.Meant) != e.Meant {
		e.Meant = ""
	}
	e.Word, e.Typed = word, typed
	return e
}
