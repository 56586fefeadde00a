package worksheet_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"suavez/internal/words"
	"suavez/internal/words/rude"
	"suavez/internal/worksheet"
)

func pack(lang, id string) *words.Category {
	category, _ := words.BuiltIn(lang).Find(id)
	return category
}

func listOf(spellings ...string) *words.Category {
	var entries []words.Entry
	for _, word := range spellings {
		entries = append(entries, words.Entry{Word: word, Hint: "dica"})
	}
	return words.NewCategory("Lista", entries)
}

func one(list *words.Category, kind worksheet.Kind) worksheet.Sheet {
	return worksheet.Make(list, nil, worksheet.Options{Kinds: []worksheet.Kind{kind}, Versions: 1}).Sheets[0]
}

// forSheets checks a kind's sheets for lists of 5, 20 and 40 words, real and made of few letters.
// Every word must be either in the puzzle, as check returns them, or named as omitted.
func forSheets(t *testing.T, kind worksheet.Kind, check func(*testing.T, worksheet.Sheet) []string) {
	t.Helper()
	for seed := range 12 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		var made []string
		for len(made) < 40 {
			word := make([]byte, 2+random.IntN(9))
			for at := range word {
				word[at] = "acuportme"[random.IntN(9)]
			}
			if !slices.Contains(made, string(word)) {
				made = append(made, string(word))
			}
		}
		list := []*words.Category{pack("pt-BR", "animais"), pack("pt-BR", "paises"), pack("en", "frutas"), listOf(made...)}[seed%4]
		options := worksheet.Options{Kinds: []worksheet.Kind{kind}, Versions: 2, Words: []int{5, 20, 40}[seed%3], Seed: int64(seed)}
		t.Run(fmt.Sprint(list.ID, options.Words), func(t *testing.T) {
			set := worksheet.Make(list, nil, options)
			var want []string
			for _, entry := range set.Drawn {
				want = append(want, strings.ToUpper(entry.Word))
			}
			slices.Sort(want)
			for _, sheet := range set.Sheets {
				got := check(t, sheet)
				if len(got) < options.Words*3/4 {
					t.Errorf("only %d words are in: %v", len(got), sheet.Omitted)
				}
				for _, omission := range sheet.Omitted {
					got = append(got, strings.ToUpper(omission.Word))
				}
				if slices.Sort(got); !slices.Equal(got, want) {
					t.Errorf("accounted for %v, want %v", got, want)
				}
			}
			if reflect.DeepEqual(worksheet.Sheet{Kind: kind, Version: 1, Letters: set.Sheets[0].Letters, Search: set.Sheets[0].Search,
				Crossword: set.Sheets[0].Crossword, Omitted: set.Sheets[0].Omitted}, set.Sheets[1]) {
				t.Error("two versions are the same")
			}
		})
	}
}

// read returns the squares from one to the grid's edge.
func read(grid worksheet.Grid, from, step worksheet.Point) string {
	var letters []byte
	for x, y := from.X, from.Y; y >= 0 && y < len(grid) && x >= 0 && x < len(grid[y]); x, y = x+step.X, y+step.Y {
		letters = append(letters, grid[y][x])
	}
	return string(letters)
}

func spelling(word string) string { return strings.ToUpper(words.Key(word)) }

func solved(t *testing.T, grid worksheet.Grid, key []worksheet.Placed) (found []string) {
	t.Helper()
	for _, word := range key {
		if there := read(grid, word.Start, word.Step); !strings.HasPrefix(there, spelling(word.Word)) {
			t.Errorf("the key has %s where the grid has %q", word.Word, there)
		}
		found = append(found, strings.ToUpper(word.Word))
	}
	return found
}

func TestASearchIsSolvedByItsKeyAndSpellsNothingRudeOrTwice(t *testing.T) {
	banned := map[string]bool{}
	for _, word := range rude.Words() {
		banned[strings.ToUpper(word)] = true
	}
	forSheets(t, worksheet.KindSearch, func(t *testing.T, sheet worksheet.Sheet) []string {
		grid, own, inside := sheet.Search.Grid, map[string]bool{}, map[[2]worksheet.Point]bool{}
		along := func(from, step worksheet.Point, n int) worksheet.Point {
			return worksheet.Point{X: from.X + n*step.X, Y: from.Y + n*step.Y}
		}
		for _, word := range sheet.Search.Words {
			own[word.Letters] = true
			for a := range len(word.Letters) {
				for b := range len(word.Letters) {
					inside[[2]worksheet.Point{along(word.Start, word.Step, a), along(word.Start, word.Step, b)}] = true
				}
			}
		}
		for square := range len(grid) * len(grid) {
			from := worksheet.Point{X: square % len(grid), Y: square / len(grid)}
			if letter := grid[from.Y][from.X]; letter < 'A' || letter > 'Z' {
				t.Errorf("%v holds %q", from, letter)
			}
			for _, step := range []worksheet.Point{{X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: 0}, {X: -1, Y: -1}, {X: 0, Y: -1}, {X: 1, Y: -1}} {
				line := read(grid, from, step)
				for last := range len(line) {
					if run := line[:last+1]; (banned[run] || own[run]) && !inside[[2]worksheet.Point{from, along(from, step, last)}] {
						t.Errorf("%s runs from %v by %v", run, from, step)
					}
				}
			}
		}
		return solved(t, grid, sheet.Search.Words)
	})
}

func TestACrosswordsRunsOfLettersAreExactlyItsNumberedAnswers(t *testing.T) {
	forSheets(t, worksheet.KindCrossword, func(t *testing.T, sheet worksheet.Sheet) []string {
		grid, number := sheet.Crossword.Grid, 0
		var runs, answers []string
		for y, row := range grid {
			for x := range row {
				numbered := false
				for _, step := range []worksheet.Point{worksheet.Across, worksheet.Down} {
					run, _, _ := strings.Cut(read(grid, worksheet.Point{X: x, Y: y}, step), "\x00")
					if len(run) < 2 || x >= step.X && y >= step.Y && grid[y-step.Y][x-step.X] != 0 {
						continue
					}
					if !numbered {
						number, numbered = number+1, true
					}
					runs = append(runs, fmt.Sprint(number, step, run))
				}
			}
		}
		for _, word := range sheet.Crossword.Words {
			answers = append(answers, fmt.Sprint(word.Number, word.Step, spelling(word.Word)))
		}
		slices.Sort(runs)
		if slices.Sort(answers); !slices.Equal(runs, answers) {
			t.Errorf("the grid has %v, and the key %v", runs, answers)
		}
		if len(grid) > 26 || len(grid[0]) > 26 {
			t.Errorf("the grid is %d by %d", len(grid[0]), len(grid))
		}
		return solved(t, grid, sheet.Crossword.Words)
	})
}

func pattern(word worksheet.Gapped) *regexp.Regexp {
	shown := "^"
	for at, sign := range word.Signs {
		if word.Hidden[at] {
			shown += `\pL`
		} else {
			shown += regexp.QuoteMeta(string(sign))
		}
	}
	return regexp.MustCompile(shown + "$")
}

func TestGapsAreLettersAndNeverTheFirstNorThreeInARow(t *testing.T) {
	forSheets(t, worksheet.KindLetters, func(t *testing.T, sheet worksheet.Sheet) (found []string) {
		for _, word := range sheet.Letters {
			three := strings.Contains(pattern(word).String(), `\pL\pL\pL`)
			if three || word.Hidden[0] || !slices.Contains(word.Hidden, true) || !pattern(word).MatchString(string(word.Signs)) {
				t.Errorf("%s is shown as %s", string(word.Signs), pattern(word))
			}
			found = append(found, string(word.Signs))
		}
		return found
	})
}

func TestGapsTellAlikeWordsApart(t *testing.T) {
	alike := []string{"GATO", "GALO", "GADO", "GAGO", "GELO"}
	for _, word := range one(listOf(alike...), worksheet.KindLetters).Letters {
		for _, other := range alike {
			if pattern(word).MatchString(other) != (other == string(word.Signs)) {
				t.Errorf("%s, for %s, and %s", pattern(word), string(word.Signs), other)
			}
		}
	}
}

func TestStopsKeyHasAnAnswerThatTheJudgeTakesInEverySquare(t *testing.T) {
	columns := []*words.Category{listOf("Água", "O Rei Leão", "bola", "1984"), pack("pt-BR", "animais"), pack("pt-BR", "cores")}
	set := worksheet.Make(columns[0], columns[1:], worksheet.Options{Kinds: []worksheet.Kind{worksheet.KindStop}, Versions: 4})
	for _, sheet := range set.Sheets {
		var letters []string
		for _, row := range sheet.Stop {
			letters = append(letters, row.Letter)
			for at, column := range columns {
				wrong := func(answer string) bool {
					_, known := column.Judge(answer)
					return !known || !words.Begins(answer, row.Letter)
				}
				if answers := row.Answers[at]; len(answers) == 0 || slices.ContainsFunc(answers, wrong) {
					t.Errorf("%s with %s: %v", column.Name, row.Letter, answers)
				}
			}
		}
		if slices.Sort(letters); !slices.Equal(letters, []string{"A", "B", "R"}) {
			t.Errorf("the letters are %v", letters)
		}
	}
}

func TestAWordThatIsLeftOutIsNamedWithItsReason(t *testing.T) {
	long := strings.Repeat("ab", 14)
	list := words.NewCategory("Lista", []words.Entry{
		{Word: "casa", Hint: "lar"}, {Word: "sapo", Hint: "pula"}, {Word: "R2-D2", Hint: "robô"}, {Word: "é", Hint: "ser"},
		{Word: long, Hint: "longa"}, {Word: "mesa"}, {Word: "bola", Hint: "uma bola"}, {Word: "kiwi", Hint: "fruta"},
	})
	want := []worksheet.Omission{
		{Word: "R2-D2", Reason: worksheet.OtherSigns}, {Word: "é", Reason: worksheet.TooShort}, {Word: long, Reason: worksheet.TooLong},
		{Word: "mesa", Reason: worksheet.NoHint}, {Word: "bola", Reason: worksheet.NoHint}, {Word: "kiwi", Reason: worksheet.NoRoom},
	}
	for kind, want := range map[worksheet.Kind][]worksheet.Omission{
		worksheet.KindCrossword: want, worksheet.KindSearch: want[:3], worksheet.KindLetters: want[1:2],
	} {
		if got := one(list, kind).Omitted; !slices.Equal(got, want) {
			t.Errorf("%s left out %v, want %v", kind, got, want)
		}
	}
	for _, kind := range worksheet.Kinds {
		if !one(listOf(), kind).Empty() || !one(listOf("水"), kind).Empty() {
			t.Errorf("%s was made of nothing", kind)
		}
	}
}

func TestALongListGivesTwentyOfItsBestKnownWordsAndNoUnfitOne(t *testing.T) {
	entries := []words.Entry{{Word: "feia", Rank: words.Basic, Unfit: true}}
	for n := range 60 {
		entries = append(entries, words.Entry{Word: fmt.Sprint("w", n), Rank: []words.Rank{words.Basic, words.Rare}[n%2]})
	}
	list := words.NewCategory("Lista", entries)
	set := worksheet.Make(list, nil, worksheet.Options{})
	poor := func(entry words.Entry) bool { return entry.Unfit || entry.Rank != words.Basic }
	if len(set.Drawn) != 20 || len(set.Rest) != 41 || slices.ContainsFunc(set.Drawn, poor) {
		t.Errorf("drew %v", set.Drawn)
	}
	if reflect.DeepEqual(set.Drawn, worksheet.Make(list, nil, worksheet.Options{Seed: 1}).Drawn) {
		t.Error("another seed drew the same words")
	}
	if whole := worksheet.Make(words.NewCategory("Lista", entries[1:41]), nil, worksheet.Options{}); len(whole.Drawn) != 40 {
		t.Errorf("drew %d words of 40", len(whole.Drawn))
	}
}

func TestASheetIsTheSameWhateverElseIsAskedFor(t *testing.T) {
	list := pack("pt-BR", "frutas")
	all := worksheet.Make(list, nil, worksheet.Options{Kinds: worksheet.Kinds, Versions: 2, Words: 8})
	for at, kind := range worksheet.Kinds {
		alone := worksheet.Make(list, nil, worksheet.Options{Kinds: []worksheet.Kind{kind}, Versions: 1, Words: 8})
		if !reflect.DeepEqual(alone.Sheets[0], all.Sheets[2*at]) {
			t.Errorf("%s differs", kind)
		}
	}
}

func BenchmarkLargestSet(b *testing.B) {
	list := pack("pt-BR", "paises")
	for b.Loop() {
		worksheet.Make(list, nil, worksheet.Options{Kinds: worksheet.Kinds, Versions: worksheet.MaxVersions, Words: worksheet.MaxWords})
	}
}
