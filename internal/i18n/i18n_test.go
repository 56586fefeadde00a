package i18n

import "testing"

func TestAValueThatLooksLikeABlankStaysText(t *testing.T) {
	got := For(Portuguese).T("common.and", "first", "{last}", "last", "Bia")
	if got != "{last} e Bia" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyOneIsSingular(t *testing.T) {
	for n, want := range map[int]string{0: "0 pontos", 1: "1 ponto", 80: "80 pontos"} {
		if got := For(Portuguese).N("common.points", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPlacesAndListsFollowTheLanguage(t *testing.T) {
	for n, want := range map[int]string{1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 12: "12th", 21: "21st"} {
		if got := For(English).Place(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := For(Portuguese).Place(2) + " " + For(Portuguese).List([]string{"Ana", "Bia", "Caio"}); got != "2º Ana, Bia e Caio" {
		t.Errorf("got %q", got)
	}
}

func TestLanguageTagsAreReadLoosely(t *testing.T) {
	for tag, want := range map[string]Lang{"pt": Portuguese, "pt_BR": Portuguese, "EN-us": English} {
		if got, ok := Parse(tag); !ok || got != want {
			t.Errorf("Parse(%q) = %q, %v", tag, got, ok)
		}
	}
	if _, ok := Parse("fr"); ok {
		t.Error("French is not spoken")
	}
}
