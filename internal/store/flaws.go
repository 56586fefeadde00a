package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"suavez/internal/class"
	"suavez/internal/lesson"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Flaws counts, by table, the values that cannot be read in a file whose structure is sound.
// SQLite keeps no checksums, so its own check passes them.
type Flaws map[string]int

func (f Flaws) Error() string {
	var counts []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		counts = append(counts, fmt.Sprint(name, ": ", f[name]))
	}
	return strings.Join(counts, ", ")
}

// readable has the test of each column that holds more than plain text.
var readable = map[string]func([]byte) bool{
	"matches.setup":    decodes[table.Setup],
	"steps.events":     decodes[[]struct{}],
	"rooms.data":       decodes[struct{}],
	"classes.plan":     decodes[lesson.Plan], // up to format 4, as is pupils.draw
	"lessons.plan":     decodes[lesson.Plan],
	"lessons.rulings":  decodes[class.Rulings],
	"sheets.draw":      decodes[lesson.Draw],
	"stages.marks":     decodes[[]lesson.Mark],
	"word_lists.items": decodes[[]words.StoredItem],
	"pupils.draw":      decodes[[]int],
	"preferences.value": func(value []byte) bool {
		return json.Valid(value) || isText(value) && !strings.ContainsAny(string(value), `{}[]"`)
	},
}

func decodes[T any](value []byte) bool { return json.Unmarshal(value, new(T)) == nil }

func isText(value []byte) bool { return !slices.Contains(value, 0) }

// flawsIn reads every text of a database of any version.
func flawsIn(path string) (Flaws, error) {
	flaws := Flaws{}
	return flaws, using(path, readOnly, func(db *sql.DB) error { return transact(db, flaws.find) })
}

func (f Flaws) find(tx *sql.Tx) error {
	type place struct{ table, column, kind string }
	places, err := collect(tx, func(p *place) []any { return []any{&p.table, &p.column, &p.kind} },
		`SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`)
	if err != nil {
		return err
	}
	for _, p := range places {
		sound, known := readable[p.table+"."+p.column]
		if !known && p.kind != "TEXT" {
			continue
		} else if !known {
			sound = isText
		}
		if err := f.count(tx, p.table, p.column, sound); err != nil {
			return err
		}
	}
	orphans, err := collect(tx, column[string], `SELECT "table" FROM pragma_foreign_key_check`)
	for _, name := range orphans {
		f[name]++
	}
	return err
}

func (f Flaws) count(tx *sql.Tx, table, column string, sound func([]byte) bool) error {
	rows, err := tx.Query(fmt.Sprintf(`SELECT CAST(%q AS BLOB) FROM %q`, column, table))
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var value sql.RawBytes
		if err := rows.Scan(&value); err != nil {
			return err
		}
		if !sound(value) {
			f[table]++
		}
	}
	return rows.Err()
}
