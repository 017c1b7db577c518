//go:build js

package canvas

import (
	"math"
	"strings"
	"unicode"

	"fogpath/render/scene"
)

// label draws text from the atlas. It is put together from single digits and the
// words between, so that a running clock and numbered tasks add nothing to the
// atlas. Letters beyond ASCII may join or run from the right, so those labels stay whole.
func (p *painter) label(l *scene.Label) {
	x, start := math.Round(l.Box.X*p.scale), 0
	if strings.ContainsFunc(l.Text, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }) {
		p.sprite(l.Text, l, x, l.Align)
		return
	}
	for i := 1; i <= len(l.Text); i++ {
		if i == len(l.Text) || isDigit(l.Text[i-1]) || isDigit(l.Text[i]) {
			piece := l.Text[start:i]
			p.sprite(piece, l, x, 0)
			x, start = x+l.Width(piece)*p.scale, i
		}
	}
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// sprite draws a piece of a label, from x in device pixels. Quarter pixels keep the pieces evenly spaced.
func (p *painter) sprite(text string, l *scene.Label, x, align float64) {
	x = math.Round(4*x) / 4
	x, shift := math.Floor(x), x-math.Floor(x)
	s := p.atlas.sprite(lettering{text, scene.Font{Size: l.Size * p.scale, Bold: l.Bold}, align, shift})
	x, y := x-spritePadding, math.Floor(l.Baseline()*p.scale+0.5)-float64(s.baseline)
	v := p.quad(l.Colour, textStyle, 0, 0, 0)
	for i := range v {
		dx, dy := float64(i%2*s.Dx()), float64(i/2*s.Dy())
		place(&v[i], x+dx, y+dy, float64(s.Min.X)+dx, float64(s.Min.Y)+dy)
	}
}
