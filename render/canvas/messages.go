//go:build js

package canvas

import (
	"syscall/js"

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
		if v := decode(&g.inbox, m.Get("view"), view.DecodePausing); v != nil {
			g.player.Show(v, m.Get("fresh").Truthy())
			g.undrawn, g.reporter = m.Get("id"), reporter{}
		}
	},
	"rival":   func(g *game, m js.Value) { g.player.Compare(decode(&g.inbox, m.Get("view"), view.DecodePausing)) },
	"explain": func(g *game, m js.Value) { g.player.Explain(decode(&g.inbox, m.Get("step"), decodeStep)) },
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
		if task := m.Get("task"); task.Truthy() {
			ref := readRef(task)
			g.player.Select(ref.Workflow, ref.Task)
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

func decodeStep(data []byte, _ func()) (*view.Step, error) { return view.DecodeStep(data) }

func readRef(ref js.Value) player.Ref {
	return player.Ref{Workflow: ref.Get("workflow").Int(), Task: ref.Get("task").Int()}
}

func readMode(m js.Value) player.Mode {
	marks, notes := m.Get("marks"), m.Get("notes")
	mode := player.Mode{
		Editing: m.Get("editing").Truthy(), Manual: m.Get("manual").Truthy(), Marking: marks.Truthy(),
		Hidden: m.Get("hidden").Truthy(),
	}
	for i := 0; mode.Marking && i < marks.Length(); i++ {
		mode.Marks = append(mode.Marks, readRef(marks.Index(i)))
	}
	for i := range notes.Length() {
		note := player.Note{Task: readRef(notes.Index(i).Get("task")), Text: notes.Index(i).Get("text").String()}
		if to := notes.Index(i).Get("to"); to.Truthy() {
			note.To = new(readRef(to))
		}
		mode.Notes = append(mode.Notes, note)
	}
	return mode
}

func (g *game) locate() {
	things := []any{}
	for _, thing := range g.player.Things() {
		m := g.box(thing.Box)
		m["kind"], m["name"], m["pane"] = thing.Kind, thing.Name, thing.Pane.String()
		things = append(things, m)
	}
	post("located", message{"things": things})
}

// describe tells a screen reader which keys work now.
func (g *game) describe(mode player.Mode) {
	label := "Animated schedule. Space plays and pauses, left and right step, up and down pick a task."
	if mode.Marking {
		label += " Enter marks it."
	} else if mode.Editing {
		label += " N adds a task, C connects it, E picks an edge, Enter renames and Delete deletes."
	}
	g.element.Call("setAttribute", "aria-label", label)
}
