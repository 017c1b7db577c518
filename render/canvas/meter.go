//go:build js

package canvas

import (
	"slices"
	"syscall/js"

	"fogpath/render/player"
)

// meter times frames on request: the scene, the batches, and Ebiten's calls to WebGL.
type meter struct {
	frames       int
	milliseconds []float64
}

func (m *meter) start(frames int) { *m = meter{frames: frames} }

func (m *meter) running() bool { return len(m.milliseconds) < m.frames }

func (m *meter) beginFrame(p *player.Player) {
	if !m.running() {
		return
	}
	p.Pause()
	p.Seek(p.End() * (float64(len(m.milliseconds)) + 0.5) / float64(m.frames))
	p.Redraw()
	// A microtask runs once Go has handed the whole frame to the browser.
	performance := window.Get("performance")
	start := performance.Call("now").Float()
	var ended js.Func
	ended = js.FuncOf(func(js.Value, []js.Value) any {
		ended.Release()
		m.record(performance.Call("now").Float() - start)
		return nil
	})
	window.Call("queueMicrotask", ended)
}

func (m *meter) record(milliseconds float64) {
	if m.milliseconds = append(m.milliseconds, milliseconds); len(m.milliseconds) != m.frames {
		return
	}
	slices.Sort(m.milliseconds)
	post("measured", message{"median": m.milliseconds[m.frames/2]})
	*m = meter{}
}
