package art

import (
	"slices"
	"time"
)

// The size of the picture, in characters.
const (
	GallowsWidth  = 38
	GallowsHeight = 14
)

// Mood is the character's face.
type Mood int

// The moods.
const (
	Calm Mood = iota
	Glad
	Afraid
	Saved
	Lost
)

// Gallows is Forca's picture at one moment.
type Gallows struct {
	Pieces, Fallen int
	Mood           Mood
	// Gentle stands the platform over a pool, with no gallows.
	Gentle bool
	// Since is how long ago the latest guess was.
	Since time.Duration
}

// Where things are, in pixels.
const (
	middle      = 21
	headTop     = 4
	platformTop = 20
	groundTop   = 26
	waterTop    = 23
)

const (
	// Frame is how long each picture of an animation lasts.
	Frame = 70 * time.Millisecond
	// The lengths of the animations, in frames. His last word is read before he drops.
	crumbling, lastWord, dropping, cheering = 9, 16, 14, 40
)

var (
	hat   = []string{"...hhhhh...", "...rrrrr...", "hhhhhhhhhhh"}
	faces = map[Mood][]string{
		Calm:   {".sssssssss.", ".sskssskss.", ".sssssssss.", ".ssskkksss.", "..sssssss.."},
		Glad:   {".sssssssss.", ".sskssskss.", ".spsssssps.", ".sskssskss.", "..sskkkss.."},
		Afraid: {".sssssssssb", ".sskssskssb", ".sssssssss.", ".sssskssss.", "..sssksss.."},
		Saved:  {".sssssssss.", ".sskssskss.", ".spsssssps.", ".sskkkkkss.", "..sskkkss.."},
		Lost:   {".sssssssss.", ".skkssskks.", ".sssssssss.", ".sssskssss.", "..sssssss.."},
	}
	armsDown = []string{"...sssss...", "..ggggggg..", ".g.ggggg.g.", ".s.ggggg.s."}
	armsUp   = []string{"s..sssss..s", ".ggggggggg.", "...ggggg...", "...ggggg..."}
	legs     = []string{"...ddddd...", "...dd.dd...", "...dd.dd...", "..www.www.."}
)

// Moving reports whether a later moment would look different.
func (g Gallows) Moving() bool {
	return g.frame() < map[Mood]int{Afraid: crumbling, Saved: cheering, Lost: lastWord + dropping}[g.Mood]
}

func (g Gallows) frame() int { return int(min(g.Since, time.Minute) / Frame) }

// Draw returns the picture. Large doubles its size.
func (t Theme) Draw(g Gallows, large bool) string {
	c := newCanvas(GallowsWidth, 2*GallowsHeight)
	sink := g.sink()
	if !g.Gentle {
		g.drawGallows(c, sink)
	}
	g.drawPlatform(c)
	if g.Mood == Saved {
		for i := range 18 {
			c.fill(4+i*11%(GallowsWidth-4), 2+(i*i+min(g.frame(), cheering)*(1+i%2))%(platformTop-2), 1, 1, Party[i%len(Party)])
		}
	}
	arms := armsDown
	if g.Mood == Saved || g.Mood == Afraid && g.Moving() || g.Mood == Lost && g.Gentle {
		arms = armsUp
	}
	c.stamp(middle-5, headTop+sink, slices.Concat(hat, faces[g.Mood], arms, legs))
	if g.Gentle {
		g.drawPool(c)
		c.fill(0, groundTop+1, GallowsWidth, 1, 0)
	}
	if large {
		c = c.enlarged(2, 2)
	}
	return c.render(t)
}

// sink returns how far below his place he is: he hops when saved, and drops when lost.
func (g Gallows) sink() int {
	switch {
	case g.Mood == Saved && g.Moving():
		return -[]int{0, 1, 2, 2, 1, 0}[g.frame()%6]
	case g.Mood == Lost && g.Gentle:
		return min(max(2*(g.frame()-lastWord), 0), 10)
	case g.Mood == Lost:
		return min(max(g.frame()-lastWord, 0), 5)
	}
	return 0
}

func (g Gallows) drawGallows(c *canvas, sink int) {
	c.fill(0, groundTop, GallowsWidth, 1, Leaf)
	c.fill(1, 1, 2, groundTop-1, wood)
	c.fill(1, 1, middle+2, 1, wood)
	c.stamp(3, 2, []string{"..ww", ".ww.", "ww..", "w..."})
	if g.Mood != Saved {
		c.fill(middle, 2, 1, headTop+sink-2, straw)
	}
}

// drawPlatform takes pieces from each end in turn, so that the last is under his feet.
func (g Gallows) drawPlatform(c *canvas) {
	width := min(30/g.Pieces, 8)
	for piece := range g.Pieces {
		place := piece / 2
		if piece%2 == 1 {
			place = -place - 1
		}
		x, standing := middle+place*width-(width-1)/2, g.Pieces-g.Fallen
		fall := g.frame()
		if g.Mood == Lost {
			fall -= lastWord - 2
		}
		switch {
		case piece < standing || piece == standing && g.Mood == Lost && fall < 0:
			c.fill(x, platformTop, width-1, 2, Red)
		case piece == standing && (g.Mood == Afraid || g.Mood == Lost) && fall < crumbling:
			for crumb := range width - 1 {
				c.fill(x+crumb, platformTop+fall*(2+crumb%2)/3, 1, 1+crumb%2, Red)
			}
		}
	}
}

func (g Gallows) drawPool(c *canvas) {
	c.fill(0, waterTop+1, GallowsWidth, 3, Sky)
	for x := 1; x < GallowsWidth; x += 5 {
		c.fill(x, waterTop, 3, 1, Sky)
	}
	c.stamp(2, 1, []string{".yyy.", "yyyyy", "yyyyy", "yyyyy", ".yyy."})
	if splash := g.frame() - lastWord - 2; g.Mood == Lost && splash > 0 && g.Moving() {
		for _, side := range []int{-1, 1} {
			for drop := range 3 {
				c.fill(middle+side*(6+drop+splash*(1+drop)/3), waterTop-splash*(12-splash)/(3+drop), 1, 1, Sky)
			}
		}
	}
}
