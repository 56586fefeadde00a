package listen

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
)

// OpenBrowser shows a link in the user's browser, or in the one that $BROWSER names.
// If it fails, the caller should print the link.
func OpenBrowser(link string) error {
	var command *exec.Cmd
	switch chosen := os.Getenv("BROWSER"); {
	case chosen != "":
		command = exec.Command(chosen, link)
	case runtime.GOOS == "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", link)
	case runtime.GOOS == "darwin":
		command = exec.Command("open", link)
	case os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return errors.New("there is no desktop")
	default:
		command = exec.Command("xdg-open", link)
	}
	if err := command.Start(); err != nil {
		return err
	}
	go func() { _ = command.Wait() }()
	return nil
}
