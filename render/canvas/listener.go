//go:build js

package canvas

import (
	"fogpath/core/model"
	"fogpath/render/player"
	"fogpath/render/scene"
	"fogpath/render/view"
)

// The game is the player's Listener, and passes what it hears on to the page.

func taskRef(v *view.View, task int) any {
	if task == model.None {
		return nil
	}
	w := v.Tasks[task].Workflow
	return message{"workflow": w, "task": task - v.Workflows[w].First}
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

func (g *game) Pick(task int) { post("picked", message{"task": taskRef(g.player.View(), task)}) }

func (g *game) Decide(direction int) { post("decision", message{"direction": direction}) }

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
