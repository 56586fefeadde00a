// Package qrcode draws a link as a QR code, for a page or for a terminal. It does no I/O.
package qrcode

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// SVG returns the code as a picture, dark on white, with its margin.
func SVG(link string) ([]byte, error) {
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return nil, err
	}
	side := code.Size + 8
	picture := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 %d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M-4-4h%[1]dv%[1]dH-4z"/><path d="`, side)
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				picture = fmt.Appendf(picture, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return append(picture, `"/></svg>`...), nil
}

// Text returns the code as lines of half blocks, two rows a line. With colour it is black on
// white in any theme; without, it has no escape code and suits a dark terminal.
func Text(link string, colour bool) (string, error) {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return "", err
	}
	const margin = 2
	var lines []string
	for y := -margin; y < code.Size+margin; y += 2 {
		var line strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			line.WriteString(blocks[[2]bool{code.Black(x, y) == colour, code.Black(x, y+1) == colour}])
		}
		if colour {
			lines = append(lines, "\x1b[38;5;16;48;5;231m"+line.String()+"\x1b[0m")
		} else {
			lines = append(lines, line.String())
		}
	}
	return strings.Join(lines, "\n"), nil
}

// blocks is by whether the upper and the lower half are inked.
var blocks = map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
