package publish

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"strconv"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"suavez/internal/i18n"
	"suavez/internal/ui/web/static"
)

const (
	manifestName = "suavez.webmanifest"
	// paper is the colour of css/base.css.
	paper = "#fff5df"
)

// icon is a picture of icon.svg.
type icon struct {
	name string
	side int
	// share is how much of the side the drawing takes. If it leaves a margin, it stands on paper.
	share   float64
	purpose string
}

var (
	touchIcon = icon{"suavez-touch.png", 180, 0.74, ""}
	// A launcher may cut a maskable icon down to a circle of 0.8.
	icons = []icon{{"suavez-192.png", 192, 1, "any"}, {"suavez-512.png", 512, 1, "any"}, {"suavez-maskable.png", 512, 0.58, "maskable"}}
)

// installable returns the manifest, and then its icons.
func installable() ([]File, error) {
	var listed []map[string]string
	for _, icon := range icons {
		side := strconv.Itoa(icon.side)
		listed = append(listed, map[string]string{"src": icon.name, "sizes": side + "x" + side, "type": "image/png", "purpose": icon.purpose})
	}
	texts := i18n.For(i18n.Portuguese)
	// It has no id: one would be read against the host, and make one app of all its copies.
	files := []File{{manifestName, jsonOf(map[string]any{
		"name": "Sua Vez", "short_name": "Sua Vez", "description": texts.T("shell.description"), "lang": texts.Lang,
		"start_url": "./", "scope": "./", "display": "standalone", "categories": []string{"games", "education"},
		"background_color": paper, "theme_color": paper, "icons": listed,
	})}}
	for _, icon := range append([]icon{touchIcon}, icons...) {
		picture, err := icon.draw()
		if err != nil {
			return nil, err
		}
		files = append(files, File{icon.name, picture})
	}
	return files, nil
}

func (i icon) draw() ([]byte, error) {
	source, err := static.Text("icon.svg")
	if err != nil {
		return nil, err
	}
	drawing, err := oksvg.ReadIconStream(strings.NewReader(source), oksvg.StrictErrorMode)
	if err != nil {
		return nil, err
	}
	canvas := image.NewRGBA(image.Rect(0, 0, i.side, i.side))
	if i.share < 1 {
		ground, _ := oksvg.ParseSVGColor(paper) // it is a constant
		draw.Draw(canvas, canvas.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	}
	size := float64(i.side) * i.share
	margin := (float64(i.side) - size) / 2
	drawing.SetTarget(margin, margin, size, size)
	// The library scales a path, but not its stroke.
	for at := range drawing.SVGPaths {
		drawing.SVGPaths[at].LineWidth *= size / drawing.ViewBox.W
	}
	drawing.Draw(rasterx.NewDasher(i.side, i.side, rasterx.NewScannerGV(i.side, i.side, canvas, canvas.Rect)), 1)
	var picture bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&picture, canvas)
	return picture.Bytes(), err
}
