package rooms_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/coder/websocket"

	"suavez/e2e/program"
	"suavez/internal/game/categorias"
)

func TestATakenPortIsNamed(t *testing.T) {
	address := strings.TrimPrefix(serve(t).url, "http://")
	second := program.Command(t, t.TempDir(), "serve", "--addr", address)
	said, _ := second.CombinedOutput()
	_, port, _ := strings.Cut(address, ":")
	if second.ProcessState.ExitCode() != 1 || !strings.HasPrefix(string(said), "A porta "+port+" já está em uso") {
		t.Errorf("exit %d: %s", second.ProcessState.ExitCode(), said)
	}
}

func TestOpenHandsTheOwnersLinkToTheBrowser(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for a browser is a shell script")
	}
	t.Parallel()
	dir := t.TempDir()
	browser, opened := filepath.Join(dir, "browser"), filepath.Join(dir, "opened")
	must(0, os.WriteFile(browser, []byte("#!/bin/sh\necho \"$1\" > '"+opened+"'\n"), 0o700))
	must(0, exec.Command("mkfifo", opened).Run())
	command := program.Command(t, dir, "serve", "--addr", "127.0.0.1:0", "--open")
	command.Env = append(command.Env, "BROWSER="+browser)
	must(0, command.Start())
	defer func() { _, _ = command.Process.Kill(), command.Wait() }()

	link := ownerLink.FindStringSubmatch(string(must(os.ReadFile(opened))))

	status, _ := (&server{t: t, url: link[1]}).request("", http.MethodGet, "/dono/"+link[2], nil)
	equal(t, "status", status, http.StatusOK)
}

func TestAShutdownTellsClientsToComeBackAndLogsNoSecret(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	s := serve(t, "--verbose")
	ana := s.gather("Anastácia", "Bia")[0]
	ana.start(categorias.Name, fruits)
	ana.play(categorias.Answer, "uva")
	for _, path := range []string{"/dono/" + s.ownerKey, "/s/" + ana.code, "/s?codigo=" + ana.code, "/nada/" + ana.code} {
		s.request(ana.secret, http.MethodGet, path, nil)
	}

	equal(t, "exit status", s.stop(syscall.SIGTERM), 0)

	equal(t, "close code", ana.drain(), websocket.StatusServiceRestart)
	equal(t, "a final refusal", ana.closed, "")
	log := s.log.String()
	if !strings.Contains(log, `"route":"GET /dono/{key}"`) {
		t.Errorf("requests were not logged:\n%s", log)
	}
	for _, secret := range []string{s.ownerKey, ana.secret, ana.code, "Anastácia"} {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %s", secret)
		}
	}
	s.start()
	equal(t, "score", ana.connect().match.Players[0].Score, 10)
}

func TestANewOwnerLinkEndsTheOldOne(t *testing.T) {
	s := serve(t)
	old := s.ownerKey
	s.flags = []string{"--new-owner-link"}
	s.killAndRestart()
	for key, want := range map[string]int{old: http.StatusForbidden, s.ownerKey: http.StatusOK} {
		status, _ := s.request("", http.MethodGet, "/dono/"+key, nil)
		equal(t, "status", status, want)
	}
}
