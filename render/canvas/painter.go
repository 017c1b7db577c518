//go:build js

package canvas

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"fogpath/render/scene"
)

//go:embed shape.kage
var shapeShader []byte

// The shader's styles, to which an outline adds its stroke.
const (
	solidStyle = 1000 * iota
	textStyle
	dashedStyle
	hatchedStyle
	triangleStyle
)

// batchQuads keeps a batch within 16-bit indexes.
const batchQuads = 1 << 13

// painter draws frames as batches of quads, each shaped and smoothed by the shader.
type painter struct {
	shader   *ebiten.Shader
	atlas    *atlas
	options  ebiten.DrawTrianglesShaderOptions
	vertices []ebiten.Vertex
	indices  []uint16
	quads    int
	target   *ebiten.Image
	// scale is device pixels per unit of the frame.
	scale float64
}

func newPainter() (*painter, error) {
	shader, err := ebiten.NewShader(shapeShader)
	if err != nil {
		return nil, err
	}
	p := &painter{shader: shader, vertices: make([]ebiten.Vertex, 4*batchQuads)}
	p.atlas = newAtlas(p.flush)
	p.options.Images[0] = p.atlas.image
	for v := uint16(0); v < 4*batchQuads; v += 4 {
		p.indices = append(p.indices, v, v+1, v+2, v+1, v+3, v+2)
	}
	return p, nil
}

func (p *painter) paint(screen *ebiten.Image, frame *scene.Frame, scale float64) {
	if scale != p.scale {
		p.scale, p.options.Uniforms = scale, map[string]any{"Scale": scale}
	}
	screen.Fill(frame.Background)
	for i := range frame.Layers {
		layer := &frame.Layers[i]
		clip := layer.Clip
		bounds := image.Rect(int(clip.X*scale), int(clip.Y*scale), int(math.Ceil(clip.Right()*scale)), int(math.Ceil(clip.Bottom()*scale)))
		p.target = screen.SubImage(bounds).(*ebiten.Image)
		for s := range layer.Shapes {
			p.shape(&layer.Shapes[s])
		}
		for l := range layer.Labels {
			p.label(&layer.Labels[l])
		}
		p.flush()
	}
}

func (p *painter) flush() {
	if p.quads > 0 {
		p.target.DrawTrianglesShader(p.vertices[:4*p.quads], p.indices[:6*p.quads], p.shader, &p.options)
		p.quads = 0
	}
}

func (p *painter) shape(s *scene.Shape) {
	width := float64(s.Stroke) * p.scale
	switch s.Form {
	case scene.Box:
		p.box(s, solidStyle)
	case scene.Outline:
		p.box(s, solidStyle+width)
	case scene.DashedOutline:
		p.box(s, dashedStyle+width)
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

// box snaps its sides to whole pixels, so that they are sharp, unless it is so
// small that snapping would make equal boxes look unequal.
func (p *painter) box(s *scene.Shape, style float64) {
	x0, y0, x1, y1 := s.From.X*p.scale, s.From.Y*p.scale, s.To.X*p.scale, s.To.Y*p.scale
	if y1-y0 > 12 || (s.Radius == 0 && y1-y0 >= 1 && x1-x0 >= 1) {
		x0, y0, x1, y1 = math.Floor(x0+0.5), math.Floor(y0+0.5), math.Floor(x1+0.5), math.Floor(y1+0.5)
		if x1 == x0 {
			x1++
		}
	}
	halfW, halfH, radius := (x1-x0)/2, (y1-y0)/2, float64(s.Radius)*p.scale
	if radius > halfW {
		radius = halfW
	}
	if radius > halfH {
		radius = halfH
	}
	p.shaped(x0+halfW, y0+halfH, 1, 0, halfW, halfH, radius, style, s.Colour)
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

func place(v *ebiten.Vertex, x, y, srcX, srcY float64) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), float32(srcX), float32(srcY)
}

// quad adds four vertices, which the caller places.
func (p *painter) quad(colour scene.Colour, style, halfW, halfH, radius float64) *[4]ebiten.Vertex {
	if p.quads == batchQuads {
		p.flush()
	}
	corners := (*[4]ebiten.Vertex)(p.vertices[4*p.quads:])
	p.quads++
	alpha := float32(colour&0xff) / 255
	unit := alpha / 255
	r, g, b := float32(colour>>24)*unit, float32(colour>>16&0xff)*unit, float32(colour>>8&0xff)*unit
	for i := range corners {
		v := &corners[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = r, g, b, alpha
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(halfW), float32(halfH), float32(radius), float32(style)
	}
	return corners
}

// label draws text from the atlas. A live label is put together from single
// digits and the words between, so that a running clock adds nothing to it.
func (p *painter) label(l *scene.Label) {
	x, start := l.Box.X, 0
	for i := 1; i <= len(l.Text); i++ {
		if i == len(l.Text) || (l.Live && (isDigit(l.Text[i-1]) || isDigit(l.Text[i]))) {
			piece := l.Text[start:i]
			p.sprite(piece, l, x)
			x, start = x+l.Width(piece), i
		}
	}
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func (p *painter) sprite(text string, l *scene.Label, x float64) {
	x, shift := x*p.scale+0.5, 0.0
	if l.Live {
		// Quarter pixels keep the pieces evenly spaced.
		shift = math.Floor(4*(x-math.Floor(x)))/4 - 0.5
	}
	s := p.atlas.sprite(lettering{text, scene.Font{Size: l.Size * p.scale, Bold: l.Bold}, l.Align, shift})
	x, y := math.Floor(x)-spritePadding, math.Floor(l.Baseline()*p.scale+0.5)-float64(s.baseline)
	v := p.quad(l.Colour, textStyle, 0, 0, 0)
	for i := range v {
		dx, dy := float64(i%2*s.Dx()), float64(i/2*s.Dy())
		place(&v[i], x+dx, y+dy, float64(s.Min.X)+dx, float64(s.Min.Y)+dy)
	}
}
