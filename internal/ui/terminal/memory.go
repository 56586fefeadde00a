package terminal

import (
	"encoding/json"
	"slices"

	"suavez/internal/game"
	"suavez/internal/table"
)

// memory is what is stored of the last table: who sat at it, and each game's options by its name.
// The first release kept a setting that is a Look beside those, by its key.
type memory map[string]json.RawMessage

func (s *Station) recall() memory {
	var last memory
	if data, _ := s.Records.Preference(planKey); json.Unmarshal(data, &last) != nil || last == nil {
		return memory{}
	}
	return last
}

// LastPlan returns the table as it was last set, for a game, with every question open.
func (s *Station) LastPlan(rules game.Rules) Plan {
	last, plan := s.recall(), Plan{Rules: rules, BotLevel: game.Medium}
	for key, field := range plan.company() {
		_ = json.Unmarshal(last[key], field) // what is missing keeps its default
	}
	var err error
	if plan.Options, err = table.DecodeOptions(rules, false, last[rules.Name]); err != nil {
		plan.Options = rules.Defaults(false)
	}
	for _, setting := range rules.Settings {
		if setting.Look && string(last[setting.Key]) == "true" {
			plan.Set(setting, true)
		} else if picked, ok := setting.Get(plan.Options).([]string); ok {
			plan.Set(setting, slices.DeleteFunc(picked, func(name string) bool {
				category, ok := s.Catalog().Find(name)
				return !ok || category.Len() == 0
			}))
		}
	}
	return plan
}

func (p *Plan) company() map[string]any {
	return map[string]any{"players": &p.Players, "bots": &p.Bots, "botLevel": &p.BotLevel}
}

// Remember makes a plan the one that LastPlan returns.
func (s *Station) Remember(plan Plan) {
	last, fields := s.recall(), plan.company()
	for _, setting := range plan.Rules.Settings {
		if setting.Look {
			delete(last, setting.Key)
		}
	}
	fields[plan.Rules.Name] = plan.Options
	for key, field := range fields {
		last[key], _ = json.Marshal(field) // plain values cannot fail
	}
	data, _ := json.Marshal(last)
	s.remember(planKey, data)
}

// RememberOptions is Remember for all but who plays.
func (s *Station) RememberOptions(plan Plan) {
	last := s.LastPlan(plan.Rules)
	plan.Players, plan.Bots = last.Players, last.Bots
	s.Remember(plan)
}
