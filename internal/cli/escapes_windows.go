package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes asks a console to obey escape codes, which the classic one prints as text unless
// it is asked. One set to "legacy" refuses.
func enableEscapes(console *os.File) (ok bool, restore func()) {
	handle := windows.Handle(console.Fd())
	var mode uint32
	if windows.GetConsoleMode(handle, &mode) != nil {
		return false, func() {}
	}
	err := windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return err == nil, func() { _ = windows.SetConsoleMode(handle, mode) }
}
