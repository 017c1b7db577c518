//go:build js

package canvas

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"fogpath/core/model"
	"fogpath/render/scene"
)

// The shader's styles, to which an outline adds its stroke.
const (
	solidStyle = 1000 * iota
	textStyle
	dashedStyle
	hatchedStyle
	triangleStyle
)

// hollowArea is the least size, in square pixels, at which an outline is drawn without its inside.
const hollowArea = 2500

// panels fills most of the screen, so all but their corners take a shader that does
// nothing: without a graphics card, the cost of a frame is in its pixels.
func (p *painter) panels(panels []scene.Shape) {
	// Corners are all of one size, so those of an inner panel cover what those of the outer one paint over.
	corner := 0
	for i := range panels {
		b := p.snap(&panels[i])
		corner = max(corner, b.corner())
	}
	for i := range panels {
		b := p.snap(&panels[i])
		p.part(&b, b.outside().Inset(corner), solidStyle)
		p.sides(&b, corner, corner, solidStyle)
	}
	p.flushWith(p.plain, &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy})
	for i := range panels {
		b := p.snap(&panels[i])
		p.corners(&b, corner, solidStyle)
	}
	p.flush()
}

func (p *painter) shapes(shapes []scene.Shape) {
	for s := range shapes {
		p.shape(&shapes[s])
	}
}

func (p *painter) shape(s *scene.Shape) {
	width := float64(s.Stroke) * p.scale
	switch s.Form {
	case scene.Box, scene.Outline:
		p.box(s, solidStyle)
	case scene.DashedOutline:
		p.box(s, dashedStyle)
	case scene.HatchedBox:
		p.box(s, hatchedStyle)
	case scene.Line:
		p.segment(s.From, s.To, width, s.Colour, solidStyle)
	case scene.DashedLine:
		p.segment(s.From, s.To, width, s.Colour, dashedStyle)
	case scene.Arrowhead:
		p.segment(s.From, s.To, width, s.Colour, triangleStyle)
	case scene.Arc:
		const pieces = 20
		for i := range pieces {
			// Pieces overlap a little, so that no seam shows.
			p.segment(s.At(float64(i)/pieces), s.At(min(1, (float64(i)+1.1)/pieces)), width, s.Colour, solidStyle)
		}
	}
}

// box is an upright shape in device pixels.
type box struct {
	x, y, halfW, halfH, radius, stroke float64
	colour                             scene.Colour
}

// snap puts a box's sides on whole pixels, so that they are sharp, unless it is so
// small that snapping would make equal boxes look unequal.
func (p *painter) snap(s *scene.Shape) box {
	x0, y0, x1, y1 := s.From.X*p.scale, s.From.Y*p.scale, s.To.X*p.scale, s.To.Y*p.scale
	if y1-y0 > 12 || (s.Radius == 0 && y1-y0 >= 1 && x1-x0 >= 1) {
		x0, y0, x1, y1 = math.Floor(x0+0.5), math.Floor(y0+0.5), math.Floor(x1+0.5), math.Floor(y1+0.5)
		if x1 == x0 {
			x1++
		}
	}
	halfW, halfH, radius := (x1-x0)/2, (y1-y0)/2, float64(s.Radius)*p.scale
	radius = model.Sooner(radius, model.Sooner(halfW, halfH))
	return box{x0 + halfW, y0 + halfH, halfW, halfH, radius, float64(s.Stroke) * p.scale, s.Colour}
}

// outside is all the pixels that a box touches.
func (b *box) outside() image.Rectangle {
	return image.Rect(int(math.Floor(b.x-b.halfW)), int(math.Floor(b.y-b.halfH)), int(math.Ceil(b.x+b.halfW)), int(math.Ceil(b.y+b.halfH)))
}

// corner is the side of a square that holds one.
func (b *box) corner() int { return int(max(b.radius, b.stroke)) + 2 }

func (p *painter) box(s *scene.Shape, style float64) {
	if b := p.snap(s); b.stroke > 0 && 4*b.halfW*b.halfH >= hollowArea && float64(b.corner()) <= min(b.halfW, b.halfH) {
		p.corners(&b, b.corner(), style+b.stroke)
		p.sides(&b, b.corner(), int(b.stroke)+2, style+b.stroke)
	} else {
		p.shaped(b.x, b.y, 1, 0, b.halfW, b.halfH, b.radius, style+b.stroke, b.colour)
	}
}

func (p *painter) corners(b *box, size int, style float64) {
	outer := b.outside()
	for _, x := range [...]int{outer.Min.X, outer.Max.X - size} {
		for _, y := range [...]int{outer.Min.Y, outer.Max.Y - size} {
			p.part(b, image.Rect(x, y, x+size, y+size), style)
		}
	}
}

// sides adds the strips between the corners.
func (p *painter) sides(b *box, corner, thickness int, style float64) {
	outer := b.outside()
	between, inner := outer.Inset(corner), outer.Inset(thickness)
	p.part(b, image.Rect(between.Min.X, outer.Min.Y, between.Max.X, inner.Min.Y), style)
	p.part(b, image.Rect(between.Min.X, inner.Max.Y, between.Max.X, outer.Max.Y), style)
	p.part(b, image.Rect(outer.Min.X, between.Min.Y, inner.Min.X, between.Max.Y), style)
	p.part(b, image.Rect(inner.Max.X, between.Min.Y, outer.Max.X, between.Max.Y), style)
}

// part adds some of the pixels of a box.
func (p *painter) part(b *box, pixels image.Rectangle, style float64) {
	v := p.quad(b.colour, style, b.halfW, b.halfH, b.radius)
	for i := range v {
		x, y := float64(pixels.Min.X+i%2*pixels.Dx()), float64(pixels.Min.Y+i/2*pixels.Dy())
		place(&v[i], x, y, x-b.x, y-b.y)
	}
}

func (p *painter) segment(from, to scene.Point, width float64, colour scene.Colour, style float64) {
	dx, dy := (to.X-from.X)*p.scale, (to.Y-from.Y)*p.scale
	if length := math.Sqrt(dx*dx + dy*dy); length > 0 {
		p.shaped(from.X*p.scale+dx/2, from.Y*p.scale+dy/2, dx/length, dy/length, length/2, width/2, 0, style, colour)
	}
}

// shaped adds a mark centred on (x, y) and lying along the unit vector (ux, uy),
// with a margin for its soft edge.
func (p *painter) shaped(x, y, ux, uy, halfW, halfH, radius, style float64, colour scene.Colour) {
	v := p.quad(colour, style, halfW, halfH, radius)
	a, b := halfW+0.5, halfH+0.5
	ax, ay, bx, by := a*ux, a*uy, -b*uy, b*ux
	place(&v[0], x-ax-bx, y-ay-by, -a, -b)
	place(&v[1], x+ax-bx, y+ay-by, a, -b)
	place(&v[2], x-ax+bx, y-ay+by, -a, b)
	place(&v[3], x+ax+bx, y+ay+by, a, b)
}
