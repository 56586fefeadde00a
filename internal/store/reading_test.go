package store

import (
	"errors"
	"slices"
	"testing"

	"suavez/internal/class"
	"suavez/internal/player"
	"suavez/internal/ui/history"
)

func namesOf(t *testing.T) func([]player.Standing, error) []string {
	return func(standings []player.Standing, err error) (names []string) {
		check(t, err)
		for _, standing := range standings {
			names = append(names, standing.Name)
		}
		return names
	}
}

func TestASearchFindsPartOfANameAndPutsTheLikeliestFirst(t *testing.T) {
	s := openAt(t, t.TempDir())
	for i, name := range []string{"An", "Ana", "Zé Antônio", "Joana", "Bia", "100%"} {
		play(t, s, "forca", 10*(i+1), local(t, s, name))
	}
	for text, want := range map[string][]string{"ÂN": {"An", "Zé Antônio", "Ana", "Joana"}, "%": {"100%"}, "_": nil, "\u0301": nil} {
		if got := namesOf(t)(s.SearchPlayers(text, 10)); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", text, got, want)
		}
	}
}

func TestEveryListOfPlayersGivesTheRankingsPlaces(t *testing.T) {
	s := openAt(t, t.TempDir())
	local(t, s, "Eva")
	for name, points := range map[string]int{"Ana": 30, "Bia": 80, "Caio": 80, "Davi": 10} {
		play(t, s, "forca", points, local(t, s, name))
	}
	all, err := s.Players()
	check(t, err)
	var places []int
	for _, one := range all {
		places = append(places, one.Place)
	}
	if !slices.Equal(places, []int{3, 1, 1, 4, 5}) {
		t.Errorf("got %v", places)
	}
}

func TestThoseToMergeWithAreNamesakesThenTheOwnersThenTheNewestGuests(t *testing.T) {
	s := openAt(t, t.TempDir())
	ana := local(t, s, "Ana")
	local(t, s, "Rui")
	for _, name := range []string{"ANA", "Bia", "Eva", "Davi"} {
		guest(t, s, name, name, true)
	}
	if got := namesOf(t)(s.OtherPlayers(ana, 2)); !slices.Equal(got, []string{"ANA", "Rui", "Davi", "Eva"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnUnreadableSetupOrPlanSpoilsOnlyItsOwnRow(t *testing.T) {
	s := openAt(t, released(t))
	execute(t, s, `UPDATE matches SET setup = '{"vers' || char(0, 0) WHERE id = 1`)
	execute(t, s, `UPDATE lessons SET plan = '{"ti' || char(0, 0) WHERE class IN (SELECT code FROM classes WHERE closed)`)

	page, err := history.PageOf(s, 1)
	check(t, err)
	if first := page.Latest[2]; len(page.Latest) != 3 || page.Latest[0].Unreadable || !first.Unreadable || first.ResultOf(1).Points != 10 {
		t.Errorf("got %+v", page.Latest)
	}
	classes, err := s.Classes("", true)
	check(t, err)
	if len(classes) != 2 || classes[0].Title != "Rios" || classes[0].Words != 0 || classes[1].Title != "3º ano" {
		t.Fatalf("got %+v", classes)
	}
	c, err := s.Class(classes[0].Code)
	check(t, err)
	if _, err := (&class.School{Store: s}).CurrentLesson(c); !errors.Is(err, class.ErrDamaged) || len(c.Teachers) != 2 || len(c.Pupils) != 3 {
		t.Errorf("got %+v, %v", c, err)
	}
}
