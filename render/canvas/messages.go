//go:build js

package canvas

import (
	"syscall/js"
	"time"

	"fogpath/core/model"
	"fogpath/render/player"
	"fogpath/render/scene"
	"fogpath/render/view"
)

type message = map[string]any

// post sends to any origin, as a page opened from a file has none to name.
func post(kind string, m message) {
	m["type"] = kind
	window.Get("parent").Call("postMessage", m, "*")
}

func postError(err error) { post("error", message{"message": err.Error()}) }

// handlers has an entry for each type of ToCanvas.
var handlers = map[string]func(g *game, m js.Value){
	"settings": func(g *game, m js.Value) {
		g.player.Dark, g.player.ReducedMotion, g.embedded = m.Get("dark").Truthy(), m.Get("reducedMotion").Truthy(), m.Get("embed").Truthy()
	},
	"view": func(g *game, m js.Value) {
		if v := decode(m.Get("view"), g.inbox.decodeView); v != nil {
			g.player.Show(v, m.Get("fresh").Truthy())
			g.undrawn, g.reporter = m.Get("id"), reporter{}
		}
	},
	"rival":   func(g *game, m js.Value) { g.player.Compare(decode(m.Get("view"), g.inbox.decodeView)) },
	"explain": func(g *game, m js.Value) { g.player.Explain(decode(m.Get("step"), view.DecodeStep)) },
	"play":    func(g *game, _ js.Value) { g.player.Play() },
	"pause":   func(g *game, _ js.Value) { g.player.Pause() },
	"seek":    func(g *game, m js.Value) { g.player.Seek(m.Get("time").Float()) },
	"step":    func(g *game, m js.Value) { g.player.Step(m.Get("direction").Int()) },
	"speed":   func(g *game, m js.Value) { g.player.SetSpeed(m.Get("speed").Float()) },
	"pane": func(g *game, m js.Value) {
		g.player.ShowPane(scene.PaneNamed(m.Get("pane").String()))
	},
	"select": func(g *game, m js.Value) {
		g.player.Selected = model.None
		if ref := m.Get("task"); ref.Truthy() {
			g.player.Select(ref.Get("workflow").Int(), ref.Get("task").Int())
		}
	},
	"choose": func(g *game, m js.Value) {
		g.player.Selected = model.None
		g.player.Choose(m.Get("workflow").Int())
	},
	"mode": func(g *game, m js.Value) {
		mode := readMode(m)
		g.player.SetMode(mode)
		g.describe(mode)
	},
	"locate":  func(g *game, _ js.Value) { g.locate() },
	"fit":     func(g *game, _ js.Value) { g.player.Fit() },
	"measure": func(g *game, m js.Value) { g.meter.start(m.Get("frames").Int()) },
}

// decode reads a Uint8Array. It gives nil for null, and for damaged data, of
// which it tells the page.
func decode[T any](array js.Value, read func([]byte) (*T, error)) *T {
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	value, err := read(data)
	if err != nil {
		postError(err)
		return nil
	}
	return value
}

func (g *game) connectPlayer() {
	g.player.Listener = g
	g.player.OnPick = func(task int) { post("picked", message{"task": taskRef(g.player.View(), task)}) }
	g.player.OnDecision = func(direction int) { post("decision", message{"direction": direction}) }
}

func taskRef(v *view.View, task int) any {
	if task == model.None {
		return nil
	}
	w := v.Tasks[task].Workflow
	return message{"workflow": w, "task": task - v.Workflows[w].First}
}

// reportEvery spaces the reports in which only a playing clock has moved.
const reportEvery = 100 * time.Millisecond

// reporter tells the page of changes to the player's state.
type reporter struct {
	status status
	time   float64
	sent   time.Time
}

type status struct {
	end, speed float64
	playing    bool
	pane       scene.Pane
	selected   int
	chosen     int
}

func (r *reporter) report(p *player.Player) {
	now := time.Now()
	s := status{p.End(), p.Speed, p.Playing, p.Pane, p.Selected, p.Chosen()}
	if p.View() == nil || (s == r.status && (p.Time == r.time || (p.Playing && now.Sub(r.sent) < reportEvery))) {
		return
	}
	*r = reporter{s, p.Time, now}
	post("state", message{
		"time": p.Time, "end": s.end, "label": scene.Clock(p.Time, s.end) + " of " + model.Seconds(s.end),
		"playing": s.playing, "speed": s.speed, "pane": s.pane.String(), "selected": taskRef(p.View(), s.selected),
		"chosen": s.chosen,
	})
}
