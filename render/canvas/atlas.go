//go:build js

package canvas

import (
	"image"
	"math"
	"strconv"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"fogpath/render/scene"
)

const (
	atlasSize     = 2048
	tallestSprite = 160
	spritePadding = 2
)

// atlas keeps labels that the browser has drawn. The browser shapes every
// script and has fonts for all, which Go's text packages would add megabytes for.
type atlas struct {
	image   *ebiten.Image
	context js.Value
	sprites map[lettering]sprite
	// next is where the next sprite goes, on a shelf that ends at shelfBottom.
	next        image.Point
	shelfBottom int
	// beforeReuse draws whatever still refers to the sprites.
	beforeReuse func()
}

// lettering is text in a font sized in device pixels.
type lettering struct {
	text  string
	font  scene.Font
	align float64
	// shift moves it right by part of a pixel.
	shift float64
}

type sprite struct {
	image.Rectangle
	baseline int
}

func newAtlas(beforeReuse func()) *atlas {
	context := js.Global().Get("OffscreenCanvas").New(atlasSize, tallestSprite).
		Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	context.Set("fontKerning", "none")
	context.Set("textRendering", "geometricPrecision")
	return &atlas{
		image:   ebiten.NewImageWithOptions(image.Rect(0, 0, atlasSize, atlasSize), &ebiten.NewImageOptions{Unmanaged: true}),
		context: context, sprites: map[lettering]sprite{}, beforeReuse: beforeReuse,
	}
}

func (a *atlas) sprite(l lettering) sprite {
	if s, found := a.sprites[l]; found {
		return s
	}
	width := min(l.font.Width(l.text), atlasSize-2*spritePadding)
	w, h := int(math.Ceil(width))+2*spritePadding, min(int(l.font.Size*1.5)+1, tallestSprite)
	s := sprite{a.allocate(w, h), int(l.font.Size * 1.1)}

	font := strconv.FormatFloat(l.font.Size, 'f', 2, 64) + "px " + scene.FontFamily
	if l.font.Bold {
		font = "bold " + font
	}
	a.context.Set("font", font)
	a.context.Set("textAlign", []string{"left", "center", "right"}[int(2*l.align)])
	a.context.Call("clearRect", 0, 0, w, h)
	a.context.Call("fillText", l.text, spritePadding+width*l.align+l.shift, s.baseline, width+1)
	pixels := make([]byte, 4*w*h)
	js.CopyBytesToGo(pixels, a.context.Call("getImageData", 0, 0, w, h).Get("data"))
	a.image.SubImage(s.Rectangle).(*ebiten.Image).WritePixels(pixels)
	a.sprites[l] = s
	return s
}

// allocate finds room on a shelf, and starts afresh when the atlas is full.
func (a *atlas) allocate(w, h int) image.Rectangle {
	if a.next.X+w > atlasSize {
		a.next = image.Pt(0, a.shelfBottom)
	}
	if a.next.Y+h > atlasSize {
		a.beforeReuse()
		clear(a.sprites)
		a.next, a.shelfBottom = image.Point{}, 0
	}
	room := image.Rectangle{a.next, a.next.Add(image.Pt(w, h))}
	a.next.X, a.shelfBottom = room.Max.X, max(a.shelfBottom, room.Max.Y)
	return room
}
