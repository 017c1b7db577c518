//go:build js

package canvas

import (
	"syscall/js"

	"fogpath/render/player"
	"fogpath/render/scene"
)

// on hears an event on its way down, and keeps it from Ebiten, whose own
// listeners would cancel every key, scroll and drop.
func (g *game) on(name string, handle func(event js.Value)) {
	window.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Call("stopPropagation")
		handle(args[0])
		g.settle()
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

func (g *game) listen() {
	g.element.Set("tabIndex", 0)
	g.element.Call("setAttribute", "role", "application")
	g.describe(player.Mode{})
	g.player.Touch = window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	// Ebiten hides the focus ring, which keyboard users need.
	g.setStyle("outline", "revert")
	g.setStyle("outlineOffset", "-2px")
	document.Get("documentElement").Get("style").Set("overflow", "hidden")

	for _, name := range []string{"keyup", "mousedown", "mouseup", "mousemove", "touchend", "touchmove", "contextmenu"} {
		g.on(name, func(js.Value) {})
	}
	for name, act := range map[string]func(player.Contact){
		"pointermove": g.player.PointerMove, "pointerup": g.player.PointerUp,
		"pointercancel": g.player.PointerCancel, "pointerleave": g.player.PointerLeave,
	} {
		g.on(name, func(e js.Value) { act(g.contact(e)) })
	}
	g.on("pointerdown", g.pointerDown)
	// This follows pointerdown, and keeps a finger that has hold of a task from scrolling the page.
	g.on("touchstart", func(e js.Value) {
		if g.player.Holding() && e.Get("cancelable").Bool() {
			e.Call("preventDefault")
		}
	})
	g.on("dblclick", func(e js.Value) {
		if !g.player.Touch {
			g.player.DoubleClick(player.Contact{At: g.position(e)})
		}
	})
	g.on("wheel", g.wheel)
	g.on("keydown", g.keyDown)
	g.on("dragover", func(e js.Value) {
		e.Call("preventDefault")
		post("dragging", message{})
	})
	g.on("drop", func(e js.Value) { passImport(e, e.Get("dataTransfer")) })
	g.on("paste", func(e js.Value) { passImport(e, e.Get("clipboardData")) })
	g.on("message", g.receive)
}

func (g *game) position(e js.Value) scene.Point {
	return scene.Point{X: e.Get("clientX").Float() / g.magnify, Y: e.Get("clientY").Float() / g.magnify}
}

func (g *game) contact(e js.Value) player.Contact {
	return player.Contact{
		ID: e.Get("pointerId").Int(), At: g.position(e),
		Touch: e.Get("pointerType").String() == "touch", Time: e.Get("timeStamp").Float() / 1000,
	}
}

func (g *game) pointerDown(e js.Value) {
	if e.Get("button").Int() == 0 {
		g.element.Call("setPointerCapture", e.Get("pointerId"))
		g.player.PointerDown(g.contact(e))
	}
}

func (g *game) wheel(e js.Value) {
	// A pinch on a trackpad arrives as a small scroll with Ctrl held.
	pinch := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()
	if g.embedded && !pinch && !document.Call("hasFocus").Bool() {
		return
	}
	pixels := []float64{1, 32, 400}[e.Get("deltaMode").Int()]
	scroll := scene.Point{X: e.Get("deltaX").Float() * pixels, Y: e.Get("deltaY").Float() * pixels}
	switch {
	case pinch:
		scroll.Y = max(-120, min(4*scroll.Y, 120))
	case e.Get("shiftKey").Bool():
		scroll = scene.Point{X: scroll.X + scroll.Y}
	}
	if g.player.Wheel(g.position(e), scroll) {
		e.Call("preventDefault")
	}
}

func (g *game) keyDown(e js.Value) {
	key := e.Get("key").String()
	shortcut := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool()
	if !shortcut && g.player.Key(key, e.Get("shiftKey").Bool()) {
		e.Call("preventDefault")
		return
	}
	passed := message{}
	for _, field := range []string{"key", "ctrlKey", "metaKey", "shiftKey", "altKey"} {
		passed[field] = e.Get(field)
	}
	post("key", passed)
}

func passImport(e, data js.Value) {
	e.Call("preventDefault")
	post("import", message{"files": window.Get("Array").Call("from", data.Get("files")), "text": data.Call("getData", "text/plain")})
}
