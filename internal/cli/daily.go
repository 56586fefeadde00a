package cli

import (
	"cmp"
	"time"
	_ "time/tzdata" // Windows and bare containers have no zone files

	"github.com/spf13/cobra"

	"suavez/internal/daily"
	"suavez/internal/game"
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
	return &cobra.Command{
		Use: "daily", Short: a.texts.T("daily.about"), Args: a.arguments(0, 0), Annotations: keepsSignals,
		RunE: func(command *cobra.Command, _ []string) error {
			station, err := a.openStation()
			if err != nil {
				return err
			}
			return a.frontEnd(station).Daily(command.Context())
		},
	}
}
