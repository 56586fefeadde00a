package words_test

import (
	"testing"

	"suavez/internal/words"
)

func TestEnglishHasTheSevenCategoriesWithItsOwnPluralsAndNames(t *testing.T) {
	for name, want := range map[string]verdicts{
		"Countries":             {"holland": "Netherlands", "the USA": "United States", "Paris": "", "Europe": "", "Alemanha": ""},
		"Colours":               {"gray": "Grey", "blues": "Blue", "table": ""},
		"Animals":               {"wolves": "Wolf", "mice": "Mouse", "geese": "Goose", "octopuses": "Octopus", "oxen": "Ox", "butterflies": "Butterfly", "dragon": ""},
		"Sports":                {"ping pong": "Table tennis", "sleeping": ""},
		"frutas":                {"cherries": "Cherry", "mangoes": "Mango", "peaches": "Peach", "an apple": "Apple", "maçã": ""},
		"Vegetables":            {"tomatoes": "Tomato", "aubergines": "Eggplant", "bay leaves": "Bay leaf", "cheese": ""},
		"Programming Languages": {"golang": "Go", "c#": "C#", "c++": "C++", "Windows": ""},
	} {
		category, ok := words.BuiltIn("en").Find(name)
		if !ok || !category.Default {
			t.Fatalf("%s is not among the defaults", name)
		}
		want.hold(t, category.Judge)
	}
}
