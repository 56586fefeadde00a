package app

import (
	"errors"
	"io"
	"time"

	"suavez/internal/app/appstore"
	"suavez/internal/game"
	"suavez/internal/ui/web/site"
)

const mostBackupMegabytes = 200

// Refusals of the backup's form.
var (
	ErrNoBackup  = game.Refuse("backup_missing")
	ErrBigBackup = game.Refuse("backup_too_big").With(mostBackupMegabytes)
)

func (a *App) mountBackup() {
	a.site.Add(site.Routes{
		"GET /copia":           a.backupPage,
		"GET /copia/baixar":    a.saveBackup,
		"POST /copia":          a.loadBackup,
		"POST /copia/desfazer": a.undoBackup,
	})
}

type backupData struct {
	appstore.Contents
	Outcome site.Outcome
}

func (a *App) backupPage(v *site.Visit) error {
	for _, done := range []string{"carregada", "desfeita"} {
		if v.R.URL.Query().Has(done) {
			return a.showBackup(v, v.OutcomeOf(nil, v.Texts.T("storage.done."+done)))
		}
	}
	return a.showBackup(v, site.NothingDone)
}

func (a *App) showBackup(v *site.Visit, done site.Outcome) error {
	contents, err := a.store.Contents()
	if err != nil {
		return err
	}
	return v.Render(done.Status, "backup", backupData{contents, done})
}

func (a *App) saveBackup(v *site.Visit) error {
	file, err := a.store.Backup()
	if err == nil {
		v.Download("suavez-"+time.Now().Format(time.DateOnly)+".json", file)
	}
	return err
}

func (a *App) loadBackup(v *site.Visit) error {
	data, err := uploadedBackup(v)
	if err == nil {
		err = a.store.Restore(data)
	}
	return a.afterReplacing(v, err, "carregada")
}

func uploadedBackup(v *site.Visit) ([]byte, error) {
	if errors.Is(v.R.ParseForm(mostBackupMegabytes<<20), site.ErrLongBody) {
		return nil, ErrBigBackup
	}
	file, _ := v.R.TakeFile("file")
	if file == nil {
		return nil, ErrNoBackup
	}
	return io.ReadAll(file)
}

func (a *App) undoBackup(v *site.Visit) error { return a.afterReplacing(v, a.store.Undo(), "desfeita") }

// afterReplacing redirects, so that a reload does not replace things again.
func (a *App) afterReplacing(v *site.Visit, err error, done string) error {
	if err != nil {
		return a.showBackup(v, v.OutcomeOf(err))
	}
	return v.Redirect("/copia?" + done)
}
