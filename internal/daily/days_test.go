package daily_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"suavez/internal/daily"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
)

func (s *server) shared(visitor room.Visitor, day string) string {
	result, err := s.challenge.On(visitor, day)
	s.must(err)
	return strings.Join(narrate.Daily(i18n.For(i18n.Portuguese), result, "https://jogos.example/desafio"), "\n")
}

func TestEveryDataFolderHasTheSameChallengeOnceItsOwnSecretHasHadItsLastDay(t *testing.T) {
	var words [3][2]string
	for folder, secret := range []string{"", "", "kept by an earlier release"} {
		serve(t, func(s *server) {
			if secret != "" {
				s.must(s.store.SetPreference("daily-secret", []byte(secret)))
			}
			words[folder][0], _ = s.enter(ana).finish()
			time.Sleep(24 * time.Hour)
			s.stop()
			s.start()
			words[folder][1], _ = s.enter(ana).finish()
			if past, _ := s.enterOn(bia, "1999-12-31").finish(); past != words[folder][0] {
				s.Errorf("yesterday's %s has become %s", words[folder][0], past)
			}
		})
	}
	if words[0] != words[1] || words[2][0] == words[0][0] || words[2][1] != words[0][1] {
		t.Errorf("two days in two fresh folders and in one with a secret: %q", words)
	}
}

func TestTheHintIsSentOnlyOnceAskedForAndTheSharedResultSaysSo(t *testing.T) {
	serve(t, func(s *server) {
		asking, proud := s.enter(ana), s.enter(bia)
		s.must(asking.send(room.Start))
		asking.play(forca.Hint, "")
		hint := asking.match.View.(forca.View).Hint
		word, _ := asking.finish()
		s.must(proud.send(room.Start))
		proud.play(forca.Word, word)
		if proud.finish(); hint == "" || strings.Contains(proud.seen, hint) {
			s.Errorf("the hint %q was sent unasked", hint)
		}
		if shared := s.shared(ana, ""); !strings.Contains(shared, "💡 Com dica") || !strings.HasSuffix(shared, "\nhttps://jogos.example/desafio") {
			s.Errorf("after asking:\n%s", shared)
		}
		if shared := s.shared(bia, ""); !strings.Contains(shared, "🌟 Palavra: 🟩🟩🟩🟩🟩🟩 sem erros\n🧠 Sem dica") {
			s.Errorf("a perfect word:\n%s", shared)
		}
	})
}

func TestAPastDayIsPlayedOnceAndCountsInTheChartButNotInTheStreak(t *testing.T) {
	serve(t, func(s *server) {
		s.enter(ana).finish()
		time.Sleep(24 * time.Hour)
		s.enter(ana).conn.Close() // she only looks
		time.Sleep(24 * time.Hour)
		for _, day := range []string{"2000-01-01", "1999-12-20"} {
			s.enterOn(ana, day).finish()
			if shared := s.shared(ana, day); !strings.Contains(shared, "Jogado depois do dia") || strings.Contains(shared, "Sequência") {
				s.Errorf("%s:\n%s", day, shared)
			}
			if err := s.enterOn(ana, day).send(room.Start); !errors.Is(err, room.ErrCourseOver) {
				s.Errorf("a second try at %s: %v", day, err)
			}
		}
		result := s.today(ana)
		if result.Done() || result.Streak != 0 || result.Best != 1 || !slices.Equal(result.Chart.Errors, []int{0, 0, 0, 0, 0, 0, 3}) {
			s.Errorf("today is %+v", result)
		}
		var done []string
		for _, day := range result.Days {
			if day.Done() {
				done = append(done, day.Day)
			}
		}
		if want := []string{"1999-12-20", "1999-12-31", "2000-01-01"}; !slices.Equal(done, want) {
			s.Errorf("she has finished %v, want %v", done, want)
		}
	})
}

func TestOnlyTodayAndThePastFourWeeksCanBeEntered(t *testing.T) {
	serve(t, func(s *server) {
		s.enterOn(ana, "1999-12-04")
		for _, day := range []string{"2000-01-01", "1999-12-03", "1999-12-1", "1999-12-20+", "1999-12-20/owner", "ontem"} {
			if _, err := s.challenge.EnterOn(s.hub, bia, "pt-BR", day); !errors.Is(err, daily.ErrNoDay) {
				s.Errorf("%s: %v", day, err)
			}
		}
	})
}

func TestARecordStaysSmallAndItsChartKeepsEveryDay(t *testing.T) {
	serve(t, func(s *server) {
		for range 40 {
			time.Sleep(24 * time.Hour)
			s.enter(ana).finish()
		}
		kept, err := s.store.Preference("daily/device/ana")
		s.must(err)
		if tries, result := strings.Count(string(kept), `"word"`), s.today(ana); tries != daily.PastDays+1 || result.Chart.Played != 40 || result.Streak != 40 {
			s.Errorf("%d tries are kept, for %+v", tries, result)
		}
	})
}

func TestARecordWithNoChartKeepsItsStreakAndItsLastResult(t *testing.T) {
	serve(t, func(s *server) {
		s.must(s.store.SetPreference("daily/device/ana", []byte(`{"day":"1999-12-30","word":{"found":true,"used":2,"most":6},
			"number":{"found":true,"used":4,"most":10},"streak":5,"best":9,"finished":"1999-12-30"}`)))
		s.enter(ana).finish()
		if result := s.today(ana); result.Streak != 6 || result.Best != 9 || !slices.Equal(result.Chart.Errors, []int{0, 0, 1, 0, 0, 0, 1}) {
			s.Errorf("today is %+v", result)
		}
		if shared := s.shared(ana, "1999-12-30"); !strings.Contains(shared, "🟩🟩🟩🟩⬜⬜ 2 erros") || strings.Contains(shared, "dica") {
			s.Errorf("yesterday:\n%s", shared)
		}
	})
}

func TestTheNextChallengeComesAtMidnightInBrasilia(t *testing.T) {
	serve(t, func(s *server) {
		if left := s.challenge.Left(); left != 3*time.Hour {
			s.Errorf("at 21:00 there are %v left", left)
		}
	})
}

func TestEveryDaysWordHasAHintToAskFor(t *testing.T) {
	serve(t, func(s *server) {
		for _, day := range s.today(ana).Days {
			p := s.enterOn(ana, day.Day)
			if s.must(p.send(room.Start)); !p.match.View.(forca.View).HintOffered {
				s.Errorf("there is none on %s", day.Day)
			}
		}
	})
}
