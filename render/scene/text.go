package scene

import (
	"strconv"
	"unicode"

	"fogpath/core/model"
)

// FontFamily lists fonts that share the widths which Font.Width assumes, so
// that a frame is laid out alike everywhere, without a browser.
const FontFamily = `Helvetica, Arial, "Liberation Sans", sans-serif`

// Font is a size in CSS pixels, and a weight.
type Font struct {
	Size float64
	Bold bool
}

var (
	titleFont      = Font{14, true}
	bodyFont       = Font{13, false}
	strongFont     = Font{13, true}
	smallFont      = Font{12, false}
	tinyFont       = Font{11, false}
	tinyStrongFont = Font{11, true}
)

// Label is one line of text, which fills its box.
type Label struct {
	Text string
	Box  Rect
	Font
	Colour Colour
	// Align is the share of any spare width that goes to the left of the text.
	Align float64
}

// advances are the widths of the printable ASCII characters, regular and then
// bold, in thousandths of the font's size.
var advances = [2][95]uint16{{
	278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
	556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
	1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
	667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
	333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
	556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
}, {
	278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
	556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
	975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
	667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
	333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
	611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
}}

func (f Font) advance(r rune) float64 {
	weight := 0
	if f.Bold {
		weight = 1
	}
	switch {
	case r >= ' ' && r <= '~':
		return f.Size * float64(advances[weight][r-' ']) / 1000
	case r == '·':
		return f.Size * 0.333
	case unicode.Is(unicode.Mn, r):
		return 0
	case r >= '\u1100':
		return f.Size
	}
	return f.Size * 0.62
}

// Width is how wide text is. Beyond ASCII it is an estimate, and drawing
// squeezes a label that turns out wider.
func (f Font) Width(text string) float64 {
	width := 0.0
	for _, r := range text {
		width += f.advance(r)
	}
	return width
}

// shorten fits text to a width by dropping its middle, since names often
// differ only at the end. Where too little would be left, it returns nothing.
func (f Font) shorten(text string, width float64) string {
	if f.Width(text) <= width+0.01 {
		return text
	}
	runes := []rune(text)
	head, tail := 0, len(runes)
	for room := width - f.advance('…'); head < tail; {
		fromTail := len(runes)-tail < head
		next := head
		if fromTail {
			next = tail - 1
		}
		if room -= f.advance(runes[next]); room < 0 {
			break
		}
		if fromTail {
			tail--
		} else {
			head++
		}
	}
	if head+len(runes)-tail < 5 {
		return ""
	}
	return string(runes[:head]) + "…" + string(runes[tail:])
}

const (
	left   = 0
	centre = 0.5
	right  = 1
)

// text writes a line within a box, shortened if need be, and returns it. A
// label that the layer's edge would cut is left out.
func (p *pen) text(text string, within Rect, align float64, font Font, colour Colour) *Label {
	text = font.shorten(text, within.W)
	width := font.Width(text)
	box := Rect{within.X + (within.W-width)*align, within.Y + (within.H-font.Size)/2, width, font.Size}
	if text == "" || within.H < font.Size || !p.Clip.Holds(box) {
		return &Label{Box: Rect{X: within.X}}
	}
	p.Labels = append(p.Labels, Label{Text: text, Box: box, Font: font, Colour: colour, Align: align})
	return &p.Labels[len(p.Labels)-1]
}

// firstThatFits picks among wordings, longest first.
func (f Font) firstThatFits(width float64, wordings ...string) string {
	for _, text := range wordings {
		if f.Width(text) <= width {
			return text
		}
	}
	return ""
}

// Clock writes a time with the same decimals all the way to the end, so that
// it does not jitter.
func Clock(time, end float64) string {
	if time == end {
		return model.Seconds(end)
	}
	decimals := 0
	for ; end > 0 && end < 200 && decimals < 9; end *= 10 {
		decimals++
	}
	return strconv.FormatFloat(time, 'f', decimals, 64) + " s"
}

func percent(share float64) string { return strconv.Itoa(int(share*100+0.5)) + "%" }

func outOf(part, whole int) string { return strconv.Itoa(part) + " of " + strconv.Itoa(whole) }

// Baseline is the Y that the label's letters stand on.
func (l *Label) Baseline() float64 { return l.Box.Y + 0.85*l.Size }
