package cli

import (
	"cmp"
	"errors"
	"time"
	_ "time/tzdata" // Windows and bare containers have no zone files

	"github.com/spf13/cobra"

	"suavez/internal/daily"
	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/ui/narrate"
)

const zoneVariable = "SUAVEZ_TIME_ZONE"

// readZone sets where the day's challenge turns over.
func (a *app) readZone() (err error) {
	if a.zone, err = time.LoadLocation(cmp.Or(a.zoneName, daily.DefaultZone)); err != nil {
		return usageError(a.texts.T("daily.badZone", "value", game.Printable(a.zoneName)))
	}
	return nil
}

func (a *app) dailyCommand() *cobra.Command {
	var day string
	command := &cobra.Command{
		Use: "daily", Short: a.texts.T("daily.about"), Args: a.arguments(0, 0), Annotations: keepsSignals,
		RunE: func(command *cobra.Command, _ []string) error {
			station, err := a.openStation()
			if err != nil {
				return err
			}
			station.DailyDay = day
			if date, err := time.Parse("2/1/2006", day); err == nil && a.texts.Lang == i18n.Portuguese {
				station.DailyDay = date.Format(time.DateOnly)
			}
			if _, err := station.DailyResult(); errors.Is(err, daily.ErrNoDay) {
				return usageError(a.texts.T("daily.badDay", "value", game.Printable(day), "n", daily.PastDays, "today", narrate.DailyDate(a.texts, a.challenge.Day())))
			}
			return a.frontEnd(station).Daily(command.Context())
		},
	}
	command.Flags().StringVar(&day, "day", "", a.texts.T("daily.flag.day"))
	return command
}
