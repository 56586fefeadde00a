package appstore

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"suavez/internal/game"
)

// Refusals of a backup.
var (
	ErrNotBackup     = game.Refuse("backup_foreign")
	ErrProgramBackup = game.Refuse("backup_of_program")
	ErrDamagedBackup = game.Refuse("backup_damaged")
	ErrNewerBackup   = game.Refuse("backup_newer")
	ErrNoneReplaced  = game.Refuse("backup_none_replaced")
)

// backupMark tells a backup from any other JSON, even if it is cut short.
const backupMark = "sua-vez-app-backup"

const replacedAtKey = replacedKey + "/at"

type backup struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	// Sum is the SHA-256 of the records.
	Sum     string                     `json:"sum"`
	Records map[string]json.RawMessage `json:"records"`
}

func (r Records) sum() string {
	hash := sha256.New()
	for _, key := range slices.Sorted(maps.Keys(r)) {
		// Written again, a value is the same however an editor has spelt or ordered it.
		var value any
		decoder := json.NewDecoder(strings.NewReader(r[key]))
		decoder.UseNumber()
		_ = decoder.Decode(&value) // one that is no JSON counts as null
		_ = json.NewEncoder(hash).Encode([]any{key, value})
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func (t *tx) everything() Records {
	all := t.all("")
	maps.DeleteFunc(all, func(key, _ string) bool { return key == formatKey || strings.HasPrefix(key, replacedKey) })
	return all
}

// Backup returns all that is kept as a file, with what still waits for the disk.
func (s *Store) Backup() ([]byte, error) {
	var all Records
	if err := s.read(func(t *tx) error { all = t.everything(); return nil }); err != nil {
		return nil, err
	}
	file := backup{Kind: backupMark, Format: Format, Sum: all.sum(), Records: map[string]json.RawMessage{}}
	for key, value := range all {
		file.Records[key] = json.RawMessage(value)
	}
	return json.Marshal(file)
}

func readBackup(data []byte) (Records, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var file backup
	err := json.Unmarshal(data, &file)
	switch {
	case bytes.HasPrefix(data, []byte("SQLite format 3")):
		return nil, ErrProgramBackup
	case file.Kind != backupMark && !bytes.Contains(data[:min(len(data), 256)], []byte(backupMark)):
		return nil, ErrNotBackup
	case file.Format > Format:
		return nil, ErrNewerBackup
	}
	records := Records{}
	for key, value := range file.Records {
		var compact bytes.Buffer
		_ = json.Compact(&compact, value) // it has just been parsed
		records[key] = compact.String()
	}
	if err != nil || file.Format < 1 || records.sum() != file.Sum {
		return nil, ErrDamagedBackup
	}
	return records, nil
}

// Restore puts a backup in the place of all that is kept, or refuses it. What was there can be had
// back with Undo.
func (s *Store) Restore(data []byte) error {
	records, err := readBackup(data)
	if err != nil {
		return err
	}
	now := time.Now()
	return s.edit(len(data), func(t *tx) error { t.replace(records, now); return nil })
}

// Undo changes places with what the last Restore, or Undo, replaced.
func (s *Store) Undo() error {
	now := time.Now()
	return s.edit(0, func(t *tx) error {
		var records Records
		if !t.get(replacedKey, &records) {
			return ErrNoneReplaced
		}
		t.replace(records, now)
		return nil
	})
}

func (t *tx) replace(records Records, now time.Time) {
	old, oldShelf := t.everything(), t.shelf()
	for key := range old {
		t.remove(key)
	}
	maps.Copy(t.changes, records)
	t.put(replacedKey, old)
	t.put(replacedAtKey, now.Unix())

	// Every tab must read the lists again, and none may go on writing a room.
	shelf := t.shelf()
	shelf.Revision = max(shelf.Revision, oldShelf.Revision) + 1
	for i := range shelf.Lists {
		shelf.Lists[i].Revision = shelf.Revision
	}
	t.put(wordsKey, shelf)
	for key, record := range records {
		if held := (hold{}); strings.HasPrefix(key, holds) && t.decode(key, record, &held) {
			held.stamp, held.Touched = stamp{Lease: rand.Text()}, now.Unix()
			t.put(key, held)
		}
	}
}

func (t *tx) replacedAt() (at time.Time) {
	if unix := int64(0); t.get(replacedAtKey, &unix) {
		at = time.Unix(unix, 0)
	}
	return at
}

// Contents counts what is kept.
type Contents struct {
	Players, Lists int
	// Replaced is when a backup took the place of something that Undo can bring back, or zero.
	Replaced time.Time
}

// Contents returns the counts now.
func (s *Store) Contents() (contents Contents, err error) {
	err = s.read(func(t *tx) error {
		contents = Contents{len(t.all(names)), len(t.shelf().Lists), t.replacedAt()}
		return nil
	})
	return contents, err
}
