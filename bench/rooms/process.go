package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// clockTick is the unit of CPU time in /proc.
const clockTick = 10 * time.Millisecond

type process struct {
	command *exec.Cmd
	url     string
	// announced is the groups of the line that the process was waited for.
	announced []string
}

// launch starts a server, and waits for the line that tells its address, as the first group.
func launch(command *exec.Cmd, announcement string) (*process, error) {
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, err
	}
	pattern := regexp.MustCompile(announcement)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if found := pattern.FindStringSubmatch(lines.Text()); found != nil {
			go func() { _, _ = io.Copy(io.Discard, out) }()
			return &process{command, found[1], found}, nil
		}
	}
	return nil, fmt.Errorf("it did not start: %w\n%s", command.Wait(), &complaints)
}

func (p *process) stop() {
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
}

// field returns a number from one of the process's files, or zero once it has died, when its
// players' errors say more.
func (p *process) field(file string, index int) int {
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.command.Process.Pid, file))
	fields := strings.Fields(string(data[bytes.LastIndexByte(data, ')')+1:]))
	if index >= len(fields) {
		return 0
	}
	number, _ := strconv.Atoi(fields[index])
	return number
}

// cpu returns the user and system time of all its threads.
func (p *process) cpu() time.Duration {
	return time.Duration(p.field("stat", 11)+p.field("stat", 12)) * clockTick
}

// rss returns its resident memory in MiB, mapped files included.
func (p *process) rss() float64 { return float64(p.field("statm", 1)*os.Getpagesize()) / (1 << 20) }

// output runs a command to its end.
func output(command *exec.Cmd) (string, error) {
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", command, err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}
