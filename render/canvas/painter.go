//go:build js

package canvas

import (
	_ "embed"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"fogpath/render/scene"
)

//go:embed shape.kage
var shapeShader []byte

//go:embed plain.kage
var plainShader []byte

// batchQuads keeps a batch within 16-bit indexes.
const batchQuads = 1 << 13

// painter draws frames as batches of quads, each shaped and smoothed by the shader.
type painter struct {
	shader, plain *ebiten.Shader
	atlas         *atlas
	options       ebiten.DrawTrianglesShaderOptions
	vertices      []ebiten.Vertex
	indices       []uint16
	quads         int
	// Quads go to the part of the surface that is within the clip.
	screen, surface *ebiten.Image
	clip            image.Rectangle
	// scale is device pixels per unit of the frame.
	scale float64
	still still
}

// still is a picture of a layer's shapes, kept for as long as they stay the same.
type still struct {
	image  *ebiten.Image
	shapes []scene.Shape
	clip   image.Rectangle
}

// worthKeeping is the fewest shapes that take longer to draw than their picture does.
const worthKeeping = 400

func newPainter() (*painter, error) {
	shader, err := ebiten.NewShader(shapeShader)
	if err != nil {
		return nil, err
	}
	plain, err := ebiten.NewShader(plainShader)
	if err != nil {
		return nil, err
	}
	p := &painter{shader: shader, plain: plain, vertices: make([]ebiten.Vertex, 4*batchQuads)}
	p.atlas = newAtlas(p.flush)
	p.options.Images[0] = p.atlas.image
	for v := uint16(0); v < 4*batchQuads; v += 4 {
		p.indices = append(p.indices, v, v+1, v+2, v+1, v+3, v+2)
	}
	return p, nil
}

// paint leaves the frame's background to the caller.
func (p *painter) paint(screen *ebiten.Image, frame *scene.Frame, scale float64) {
	if scale != p.scale {
		p.scale, p.options.Uniforms, p.still.shapes = scale, map[string]any{"Scale": scale}, nil
	}
	p.screen, p.surface, p.clip = screen, screen, screen.Bounds()
	p.panels(frame.Panels)
	for i := range frame.Layers {
		layer := &frame.Layers[i]
		clip := layer.Clip
		p.clip = image.Rect(int(clip.X*scale), int(clip.Y*scale), int(math.Ceil(clip.Right()*scale)), int(math.Ceil(clip.Bottom()*scale)))
		if layer.Still && len(layer.Shapes) >= worthKeeping {
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(p.clip.Min.X), float64(p.clip.Min.Y))
			screen.DrawImage(p.pictureOf(layer.Shapes), &options)
		} else {
			p.shapes(layer.Shapes)
		}
		for l := range layer.Labels {
			p.label(&layer.Labels[l])
		}
		p.flush()
	}
}

// pictureOf draws shapes apart from the screen, unless they are those of the last time.
func (p *painter) pictureOf(shapes []scene.Shape) *ebiten.Image {
	s := &p.still
	if s.clip != p.clip {
		if s.image != nil {
			s.image.Deallocate()
		}
		*s = still{image: ebiten.NewImageWithOptions(p.clip, &ebiten.NewImageOptions{Unmanaged: true}), clip: p.clip}
	}
	if !slices.Equal(s.shapes, shapes) {
		s.image.Clear()
		s.shapes, p.surface = append(s.shapes[:0], shapes...), s.image
		p.shapes(shapes)
		p.flush()
		p.surface = p.screen
	}
	return s.image
}

func (p *painter) flush() { p.flushWith(p.shader, &p.options) }

func (p *painter) flushWith(shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) {
	if p.quads == 0 {
		return
	}
	clip := p.clip
	// WebGL counts the screen's rows from the bottom, which Ebiten allows for in drawing but not in clipping.
	if height := p.screen.Bounds().Dy(); p.surface == p.screen {
		clip.Min.Y, clip.Max.Y = height-clip.Max.Y, height-clip.Min.Y
	}
	p.surface.SubImage(clip).(*ebiten.Image).DrawTrianglesShader(p.vertices[:4*p.quads], p.indices[:6*p.quads], shader, options)
	p.quads = 0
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

func place(v *ebiten.Vertex, x, y, srcX, srcY float64) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), float32(srcX), float32(srcY)
}
