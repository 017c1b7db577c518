//go:build js

package canvas

import (
	"syscall/js"

	"fogpath/core/model"
	"fogpath/render/player"
	"fogpath/render/scene"
)

func readRef(ref js.Value) player.Ref {
	return player.Ref{Workflow: ref.Get("workflow").Int(), Task: ref.Get("task").Int()}
}

func readMode(m js.Value) player.Mode {
	marks, notes := m.Get("marks"), m.Get("notes")
	mode := player.Mode{
		Editing: m.Get("editing").Truthy(), Manual: m.Get("manual").Truthy(), Marking: marks.Truthy(),
		Hidden: player.HiddenNamed(m.Get("hidden").String()),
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

// id is empty for model.None.
func (g *game) id(task int) string {
	if task == model.None {
		return ""
	}
	return g.player.View().Tasks[task].ID
}

func (g *game) box(r scene.Rect) message {
	return message{"x": r.X * g.magnify, "y": r.Y * g.magnify, "width": r.W * g.magnify, "height": r.H * g.magnify}
}

// Edit and the four methods after it make the game the player's Listener.
func (g *game) Edit(s player.Stroke) {
	pins := make([]any, len(s.Pins))
	for i, pin := range s.Pins {
		pins[i] = message{"task": g.id(pin.Task), "x": pin.X, "y": pin.Y}
	}
	post("edit", message{"stroke": message{
		"action": string(s.Action), "workflow": g.player.View().Workflows[s.Workflow].ID,
		"task": g.id(s.Task), "to": g.id(s.To), "pins": pins,
	}})
}

func (g *game) Rename(task int, box scene.Rect) {
	v := g.player.View()
	post("rename", message{"workflow": v.Workflows[v.Tasks[task].Workflow].ID, "task": g.id(task), "box": g.box(box)})
}

func (g *game) Place(task int, drop scene.Drop) {
	v := g.player.View()
	row := &v.Rows[drop.Row]
	post("place", message{
		"task": taskRef(v, task), "machine": v.Machines[row.Machine].ID, "instance": row.Instance,
		"after": taskRef(v, drop.After), "before": taskRef(v, drop.Before),
	})
}

func (g *game) Mark(task int) { post("mark", message{"task": taskRef(g.player.View(), task)}) }

func (g *game) Say(text string) { post("said", message{"text": text}) }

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
