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
	// magnify is CSS pixels per unit of the frame.
	magnify float64
	// lastUpdate is zero while nothing moves.
	lastUpdate time.Time
	// undrawn is the id of the view that the page is waiting to see, if any.
	undrawn  js.Value
	inbox    inbox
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
	// Ebiten is handed this context when it asks for one. Its own would take four
	// samples a pixel, though the shader smooths every edge already.
	g.element.Call("getContext", "webgl2", map[string]any{"antialias": false, "depth": false})
	g.player.Listener = g
	g.listen()
	post("started", message{})
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // See settle.
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true})
}

// settle follows every event and every frame, and asks for a frame if one is
// due. Ebiten's newer way to rest repeats each picture three times, and then
// sleeps through the start of the next.
func (g *game) settle() {
	if len(g.inbox.messages) > 0 {
		return
	}
	g.setStyle("cursor", g.player.Cursor())
	// Until a pane is zoomed there is nothing to pan, so a finger scrolls the page.
	if g.player.Zoomed() {
		g.setStyle("touchAction", "none")
	} else {
		g.setStyle("touchAction", "pan-y")
	}
	if !g.player.Moving() {
		g.lastUpdate = time.Time{}
	}
	if g.player.Moving() || g.player.Changed() || g.meter.running() {
		ebiten.ScheduleFrame() //nolint:staticcheck // See above.
	} else {
		g.reporter.report(g.player)
	}
}

func (g *game) setStyle(name, value string) {
	if g.styles[name] != value {
		g.styles[name] = value
		g.element.Get("style").Set(name, value)
	}
}

// Layout sizes the picture: on a canvas much larger than a laptop's, such as a
// projector's, text and marks grow with it. Ebiten's offscreen image is left a
// single pixel, since painting the screen itself saves a copy of every frame.
func (g *game) Layout(width, height int) (int, int) {
	w, h := float64(width), float64(height)
	g.magnify = max(1, math.Floor(8*min(w/1200, h/640))/8)
	g.player.Width, g.player.Height = w/g.magnify, h/g.magnify
	return 1, 1
}

// Update runs the clock.
func (g *game) Update() error {
	now := time.Now()
	if !g.lastUpdate.IsZero() {
		g.player.Advance(min(now.Sub(g.lastUpdate), longestFrame).Seconds())
	}
	g.lastUpdate = now
	g.meter.beginFrame(g.player)
	return nil
}

// Draw draws no triangles, but Ebiten skips the screen if the offscreen image goes untouched.
func (g *game) Draw(offscreen *ebiten.Image) {
	offscreen.DrawTrianglesShader(nil, nil, g.painter.shader, nil)
}

// DrawFinalScreen paints the picture, at the screen's own density.
func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if frame := g.player.Frame(); frame != nil {
		g.setStyle("background", frame.Background.CSS())
		g.painter.paint(screen.(*ebiten.Image), frame, ebiten.Monitor().DeviceScaleFactor()*g.magnify)
	}
	g.reporter.report(g.player)
	if !g.undrawn.IsUndefined() {
		post("drawn", message{"id": g.undrawn})
		g.undrawn = js.Undefined()
	}
	g.settle()
}
