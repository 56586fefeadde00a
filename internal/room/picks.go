package room

import (
	"encoding/json"
	"slices"

	"suavez/internal/game"
)

// chosen returns the options that a game was left with, less any list that has gone since. With
// none left, the game draws the usual categories. A list that comes back is picked again.
func (r *Room) chosen(rules game.Rules) json.RawMessage {
	stored := r.Options[rules.Name]
	var options map[string]json.RawMessage
	if r.Enrolment != nil || json.Unmarshal(stored, &options) != nil {
		return stored
	}
	for _, setting := range rules.Settings {
		var picked []string
		if setting.Kind != game.Lists || json.Unmarshal(options[setting.Key], &picked) != nil || len(picked) == 0 {
			continue
		}
		catalog := r.catalog()
		options[setting.Key] = encode(slices.DeleteFunc(picked, func(name string) bool {
			_, found := catalog.Find(name)
			return !found
		}))
		stored = encode(options)
	}
	return stored
}
