package qrcode

import (
	"fmt"
	"strings"
	"testing"

	"rsc.io/qr"
)

const link = "http://192.168.100.200:8642/s/BCDFG"

func TestTextShowsDarkModulesDarkWithOrWithoutColour(t *testing.T) {
	code, _ := qr.Encode(link, qr.L)
	for _, colour := range []bool{true, false} {
		text, err := Text(link, colour)
		if err != nil || strings.Contains(text, "\x1b") != colour {
			t.Fatalf("colour %v: %v\n%s", colour, err, text)
		}
		lines := strings.Split(strings.NewReplacer("\x1b[38;5;16;48;5;231m", "", "\x1b[0m", "").Replace(text), "\n")
		if len(lines) > 18 {
			t.Errorf("%d lines leave no room on a small terminal", len(lines))
		}
		for y := range code.Size + 4 {
			for x, block := range []rune(lines[y/2]) {
				if dark := strings.ContainsRune([]string{"█▀", "█▄"}[y%2], block) == colour; dark != code.Black(x-2, y-2) {
					t.Fatalf("colour %v: module %d,%d is wrong", colour, x, y)
				}
			}
		}
	}
}

func TestSVGDrawsEveryDarkModuleAndNoOther(t *testing.T) {
	code, _ := qr.Encode(link, qr.M)
	picture, err := SVG(link)
	if err != nil {
		t.Fatal(err)
	}
	for y := range code.Size {
		for x := range code.Size {
			if strings.Contains(string(picture), fmt.Sprintf("M%d %dh1", x, y)) != code.Black(x, y) {
				t.Fatalf("module %d,%d is wrong", x, y)
			}
		}
	}
}
