//go:build js

// Package canvas draws the player with Ebiten in an iframe, and connects it to
// the browser's events and the page's messages (site/src/canvas/protocol.ts).
package canvas

import (
	"math"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"fogpath/render/player"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// longestFrame keeps the clock from leaping after the tab has been hidden.
const longestFrame = 250 * time.Millisecond

type game struct {
	player  *player.Player
	painter *painter
	element js.Value
	// embedded leaves the wheel to the host page until the canvas has the focus.
	embedded bool
	// density is device pixels per CSS pixel, and magnify CSS pixels per unit
	// of the frame.
	density, magnify float64
	lastUpdate       time.Time
	// undrawn is the id of the view that the page is waiting to see, if any.
	undrawn  js.Value
	reporter reporter
	meter    meter
	// styles are those set on the element so far.
	styles map[string]string
}

// Run shows the canvas until it fails, and then tells the page why.
func Run() {
	if err := run(); err != nil {
		postError(err)
	}
}

func run() error {
	painter, err := newPainter()
	if err != nil {
		return err
	}
	g := &game{player: player.New(), painter: painter, element: document.Call("querySelector", "canvas"), magnify: 1, styles: map[string]string{}}
	g.connectPlayer()
	g.listen()
	post("started", message{})
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true})
}

// Layout draws at the screen's own density. On a canvas much larger than a
// laptop's, such as a projector's, text and marks grow with it.
func (g *game) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	if density != g.density {
		g.player.Redraw()
	}
	w, h := float64(width), float64(height)
	g.density, g.magnify = density, max(1, math.Floor(8*min(w/1200, h/640))/8)
	g.player.Width, g.player.Height = w/g.magnify, h/g.magnify
	return max(1, int(w*density)), max(1, int(h*density))
}

// DrawFinalScreen copies pixel for pixel. Ebiten would otherwise stretch, and
// blur, by the part of a pixel that a fractional density leaves over.
func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, _ ebiten.GeoM) {
	screen.DrawImage(offscreen, nil)
}

// Update runs the clock.
func (g *game) Update() error {
	now := time.Now()
	g.player.Advance(min(now.Sub(g.lastUpdate), longestFrame).Seconds())
	g.lastUpdate = now
	g.meter.beginFrame(g.player)
	g.setStyle("cursor", g.player.Cursor())
	// Until a pane is zoomed there is nothing to pan, so a finger scrolls the page.
	if g.player.Zoomed() {
		g.setStyle("touchAction", "none")
	} else {
		g.setStyle("touchAction", "pan-y")
	}
	return nil
}

func (g *game) setStyle(name, value string) {
	if g.styles[name] != value {
		g.styles[name] = value
		g.element.Get("style").Set(name, value)
	}
}

// Draw leaves the screen alone when nothing has changed, and Ebiten then does too.
func (g *game) Draw(screen *ebiten.Image) {
	if frame := g.player.Frame(); frame != nil {
		g.painter.paint(screen, frame, g.density*g.magnify)
	}
	g.reporter.report(g.player, g.lastUpdate)
	if !g.undrawn.IsUndefined() {
		post("drawn", message{"id": g.undrawn})
		g.undrawn = js.Undefined()
	}
}
