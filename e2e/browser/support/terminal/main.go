// Command terminal lets a browser test play at a terminal. It runs a command in an 80×24
// pseudo-terminal, types what it reads, and prints each new screen as a line of JSON.
package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
	"os/exec"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

func main() {
	command := exec.Command(os.Args[1], os.Args[2:]...)
	command.Env = append(os.Environ(), "TERM=xterm-256color")
	tty, err := pty.StartWithSize(command, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		log.Fatal(err)
	}
	emulator, screens := vt.NewEmulator(80, 24), json.NewEncoder(os.Stdout)
	go func() { _, _ = io.Copy(tty, emulator) }()
	go func() {
		_, _ = io.Copy(tty, os.Stdin)
		_ = command.Process.Kill()
	}()
	for chunk := make([]byte, 64<<10); err == nil; {
		var n int
		n, err = tty.Read(chunk)
		_, _ = emulator.Write(chunk[:n])
		_ = screens.Encode(emulator.String())
	}
}
