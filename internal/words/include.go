package words

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// ReadPack returns the entries of a pack's file, then those of the packs that it includes. It
// passes over a line that is no entry; its error is about the includes.
func ReadPack(files fs.FS, name string) ([]Entry, error) {
	return readGroup(files, name, "", nil)
}

// readGroup reads the entries under one comment of a pack or, with no group, the whole pack.
// The packs in within are those whose includes led here.
func readGroup(files fs.FS, name, group string, within []string) ([]Entry, error) {
	if slices.Contains(within, name) {
		return nil, fmt.Errorf("%s includes itself", name)
	}
	text, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	var entries, included []Entry
	var faults []error
	wanted := group == ""
	for line := range strings.Lines(string(text)) {
		Pause()
		if comment, ok := strings.CutPrefix(line, "#"); ok {
			wanted = group == "" || group == strings.TrimSpace(comment)
		} else if target, ok := strings.CutPrefix(line, "include:"); ok && wanted {
			id, part, _ := strings.Cut(target, ">")
			other := path.Join(path.Dir(name), strings.TrimSpace(id)+".txt")
			more, err := readGroup(files, other, strings.TrimSpace(part), append(slices.Clip(within), name))
			included, faults = append(included, more...), append(faults, err)
		} else if wanted && IsEntryLine(line) {
			if entry, err := ParseEntry(line); err == nil {
				entries = append(entries, entry)
			}
		}
	}
	if group != "" && len(entries) == 0 {
		return nil, fmt.Errorf("%s has no group %q", name, group)
	}
	if len(included) > 0 {
		entries = united(append(entries, included...))
	}
	return entries, errors.Join(faults...)
}

// united makes one entry of those that are spelled alike: the first, with the other names of all,
// and a later one's hint if it has none. Each name is left to one entry, proper spellings first.
func united(all []Entry) []Entry {
	entries := make([]Entry, 0, len(all))
	taken := make(map[string]int, len(all))
	places := make([]int, len(all))
	for i, entry := range all {
		Pause()
		key := Key(entry.Word)
		place, ok := taken[key]
		if !ok {
			place, taken[key], entry.Also = len(entries), len(entries), nil
			entries = append(entries, entry)
		} else if entries[place].Hint == "" {
			entries[place].Hint = entry.Hint
		}
		places[i] = place
	}
	for i, entry := range all {
		for _, name := range entry.Also {
			key := Key(name)
			if _, ok := taken[key]; !ok {
				taken[key] = places[i]
				entries[places[i]].Also = append(entries[places[i]].Also, name)
			}
		}
	}
	return entries
}
