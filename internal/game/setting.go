package game

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"suavez/internal/words"
)

// Kind is what a setting holds.
type Kind string

// The kinds of setting.
const (
	Switch  Kind = "switch"     // a bool
	Number  Kind = "number"     // an int from Least to Most
	Seconds Kind = "seconds"    // the same, or 0 for no clock at a local table
	OneOf   Kind = "choice"     // the Value of one of Choices
	Lists   Kind = "categories" // names of categories; none is the usual ones
	Titles  Kind = "titles"     // Least to Most headings, in order, each a category or any text; none is the usual ones
	Letters Kind = "letters"    // some of A to Z, in a string; none is the usual ones
)

// Setting describes one of a game's options.
type Setting struct {
	// Key is the option's name in JSON.
	Key  string `json:"key"`
	Kind Kind   `json:"kind"`
	// Label names it; Long, if set, does so in a browser's form, and Help is a remark under it.
	Label string `json:"label"`
	Long  string `json:"long,omitempty"`
	Help  string `json:"help,omitempty"`
	// Brief tells a number, as {n}, in a summary of the table.
	Brief string `json:"brief,omitempty"`

	Least   int      `json:"least,omitempty"`
	Most    int      `json:"most,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	// AnyList admits the lists that are only for spelling, and not for judging answers.
	AnyList bool `json:"anyList,omitempty"`
	// Refusal, if set, takes the place of ErrSetting. It is about the unknown choice, or about Most.
	Refusal Refusal `json:"-"`
	// Default is filled in by Rules.Described.
	Default any `json:"default"`

	// Sets makes a Switch a preset, which sets these other options by their keys.
	Sets map[string]any `json:"sets,omitempty"`
	// Usual says what is drawn, while a preset is on, if no category is picked.
	Usual string `json:"usual,omitempty"`
	// House marks a house rule, which a form may fold away.
	House bool `json:"house,omitempty"`
	// Look marks a setting that changes no rule, only what is drawn.
	Look bool `json:"-"`
	// RoomOnly keeps a setting out of a terminal's local set-up.
	RoomOnly bool `json:"-"`

	// Flag, if set, is its name on the command line, and Usage the help of that flag.
	Flag  string `json:"-"`
	Usage string `json:"-"`
	// Question replaces a terminal's plain wording.
	Question Question `json:"-"`
}

// Question is how a terminal asks for a setting.
type Question struct {
	// Heading comes above line mode's choices, and Prompt below. Screen is the full screen's heading.
	Heading, Prompt, Screen string
}

// Choice is one of a few values, or of a few moves.
type Choice struct {
	Value string `json:"value"`
	Label Text   `json:"label"`
	About string `json:"about,omitempty"`
	// Solo is set if, with this value, one person plays and the other seats are bots.
	Solo bool `json:"solo,omitempty"`
}

// LevelSetting returns the setting of a difficulty.
func LevelSetting(label, usage string) Setting {
	setting := Setting{Key: "difficulty", Kind: OneOf, Label: label, Flag: "difficulty", Usage: usage, Refusal: ErrLevel}
	for _, level := range Levels {
		setting.Choices = append(setting.Choices, Choice{Value: string(level), Label: Text{Key: "common.level." + string(level)}})
	}
	return setting
}

// field finds the setting in a struct of options, by its JSON name.
func (s Setting) field(options Options) reflect.Value {
	all := reflect.Indirect(reflect.ValueOf(options))
	for i := range all.NumField() {
		if name, _, _ := strings.Cut(all.Type().Field(i).Tag.Get("json"), ","); name == s.Key {
			return all.Field(i)
		}
	}
	panic("game: no option is called " + s.Key)
}

// Get returns the setting's value: a bool, an int, a string or a []string.
func (s Setting) Get(options Options) any {
	field := s.field(options)
	if field.Kind() == reflect.String {
		return field.String()
	}
	return field.Interface()
}

func (s Setting) put(options Options, value any) {
	field := s.field(options)
	field.Set(reflect.ValueOf(value).Convert(field.Type()))
}

// Values returns those of the choices.
func (s Setting) Values() (values []string) {
	for _, choice := range s.Choices {
		values = append(values, choice.Value)
	}
	return values
}

// Chosen returns the choice that the options have, or none.
func (s Setting) Chosen(options Options) Choice {
	if at := slices.IndexFunc(s.Choices, func(c Choice) bool { return c.Value == s.Get(options) }); at >= 0 {
		return s.Choices[at]
	}
	return Choice{}
}

// Check refuses options that hold what one of the settings does not allow.
func (r Rules) Check(options Options, apart bool, catalog *words.Catalog) error {
	for _, setting := range r.Settings {
		if err := setting.check(options, apart, catalog); err != nil {
			return err
		}
	}
	return nil
}

func (s Setting) check(options Options, apart bool, catalog *words.Catalog) error {
	switch value := s.Get(options).(type) {
	case string:
		if s.Kind == Letters {
			return checkLetters(value)
		}
		if s.Chosen(options).Value == "" {
			return s.refuse(ErrSetting.With(s.Key+": "+strings.Join(s.Values(), ", ")), Printable(value))
		}
	case []string:
		if s.Kind == Titles {
			return s.checkTitles(value, catalog)
		}
		picked, err := Categories(catalog, value)
		if at := slices.IndexFunc(picked, func(c *words.Category) bool { return c.ForcaOnly }); at >= 0 && !s.AnyList {
			return ErrForcaOnly.With(picked[at].Name)
		}
		return err
	case int:
		switch {
		case value >= s.Least && value <= s.Most:
		case s.Kind != Seconds || s.Least > 1 && (value != 0 || apart):
			return s.refuse(ErrSetting.With(fmt.Sprint(s.Key, ": ", s.Least, "–", s.Most)), s.Most)
		case value != 0:
			return ErrSeconds.With(s.Most)
		case apart:
			return ErrNeedsClock.With(s.Most)
		}
	}
	return nil
}

func (s Setting) refuse(plain Refusal, value any) error {
	if s.Refusal.Code != "" {
		return s.Refusal.With(value)
	}
	return plain
}
