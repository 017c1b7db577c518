package player

import "fogpath/render/scene"

// Thing is something that a pointer can act on, and where it is drawn.
type Thing struct {
	// Kind is "pane", "task", "row", "edge" or "button".
	Kind, Name string
	Pane       scene.Pane
	Box        scene.Rect
}

// mostLocated bounds the tasks, edges and rows that Things lists.
const mostLocated = 500

// Things lists what is in the picture, for scripts that drive it with a pointer.
func (p *Player) Things() (things []Thing) {
	frame := p.picture()
	if frame == nil {
		return nil
	}
	for _, v := range frame.Viewports {
		things = append(things, Thing{"pane", v.Pane.String(), v.Pane, v.Body})
	}
	for target, box := range frame.Regions() {
		v, _ := frame.ViewportAt(box.Centre())
		switch {
		case target.Kind == scene.TaskTarget && target.Index < mostLocated:
			things = append(things, Thing{"task", p.name(target.Index), v.Pane, box})
		case target.Kind == scene.HandleTarget:
			things = append(things, Thing{"button", "Handle of " + p.name(target.Index), v.Pane, box})
		case target.Kind == scene.ToolTarget:
			things = append(things, Thing{"button", scene.Tool(target.Index).String(), v.Pane, box})
		}
	}
	for r, row := range p.view.Rows[:min(len(p.view.Rows), mostLocated)] {
		if box, found := p.stage.RowBox(r); found {
			things = append(things, Thing{"row", row.Name, scene.TimelinePane, box})
		}
	}
	if board := p.stage.Board(); board != nil {
		for i, e := range p.view.Edges[:min(len(p.view.Edges), mostLocated)] {
			middle := board.Curve(i).At(0.5)
			things = append(things, Thing{"edge", p.name(e.From) + " → " + p.name(e.To), scene.GraphPane, scene.Rect{X: middle.X, Y: middle.Y}})
		}
	}
	return things
}
