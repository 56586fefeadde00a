//go:build unix

package terminal_test

import (
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"suavez/e2e/screen"
)

func TestTurmaOpensTheOwnersClassesAndServesUntilSheLeaves(t *testing.T) {
	for name, front := range map[string]struct{ term, keys string }{"full screen": {"xterm-256color", "t"}, "line mode": {"dumb", "turma" + screen.Enter}} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			browser, opened := filepath.Join(t.TempDir(), "browser"), filepath.Join(t.TempDir(), "opened")
			write(t, browser, "#!/bin/sh\necho \"$1\" > '"+opened+"'\n")
			if os.Chmod(browser, 0o700) != nil || syscall.Mkfifo(opened, 0o600) != nil {
				t.Fatal("the stand-in for a browser could not be made")
			}
			s := h.open("", "TERM="+front.term, "BROWSER="+browser)
			s.See("Turma", "Sair")
			s.Type(front.keys)
			if shown := s.See("abriram no navegador", "Deixe esta janela aberta"); strings.Contains(shown, "/dono/") {
				t.Errorf("pupils can read the owner's link:\n%s", shown)
			}
			link, _ := os.ReadFile(opened)
			jar, _ := cookiejar.New(nil)
			page, err := (&http.Client{Jar: jar}).Get(strings.TrimSpace(string(link)))
			if err != nil {
				t.Fatal(err)
			}
			defer page.Body.Close()
			if page.StatusCode != http.StatusOK || page.Request.URL.Path != "/turmas" {
				t.Errorf("the link led to %s, with %s", page.Request.URL.Path, page.Status)
			}
			s.Type(screen.CtrlC)
			s.Ends(0)
		})
	}
}
