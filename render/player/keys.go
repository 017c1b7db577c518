package player

import (
	"cmp"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/render/scene"
)

const (
	zoomStep = 1.5
	panStep  = 60
	// skipShare is the part of the schedule that Shift and an arrow skip.
	skipShare = 0.05
)

// keys are named as in KeyboardEvent.key, in lower case.
var keys = map[string]func(p *Player){
	" ":                (*Player).toggle,
	"arrowright":       func(p *Player) { p.Step(1) },
	"arrowleft":        func(p *Player) { p.Step(-1) },
	"shift+arrowright": func(p *Player) { p.Seek(p.Time + skipShare*p.End()) },
	"shift+arrowleft":  func(p *Player) { p.Seek(p.Time - skipShare*p.End()) },
	"home":             func(p *Player) { p.Seek(0) },
	"end":              func(p *Player) { p.Seek(p.End()) },
	"]":                func(p *Player) { p.SetSpeed(p.Speed * 2) },
	"[":                func(p *Player) { p.SetSpeed(p.Speed / 2) },
	"arrowdown":        func(p *Player) { p.pickNext(1) },
	"arrowup":          func(p *Player) { p.pickNext(-1) },
	"o":                func(p *Player) { p.openSite(1) },
	"shift+o":          func(p *Player) { p.openSite(-1) },
	"escape":           (*Player).dismiss,
	"0":                func(p *Player) { p.ShowPane(scene.AllPanes) },
	"1":                func(p *Player) { p.togglePane(scene.GraphPane) },
	"2":                func(p *Player) { p.togglePane(scene.PlacementPane) },
	"3":                func(p *Player) { p.togglePane(scene.TimelinePane) },
	"f":                (*Player).Fit,
	"+":                func(p *Player) { p.nudge(0, 0, zoomStep) },
	"=":                func(p *Player) { p.nudge(0, 0, zoomStep) },
	"-":                func(p *Player) { p.nudge(0, 0, 1/zoomStep) },
	"w":                func(p *Player) { p.nudge(0, panStep, 1) },
	"a":                func(p *Player) { p.nudge(panStep, 0, 1) },
	"s":                func(p *Player) { p.nudge(0, -panStep, 1) },
	"d":                func(p *Player) { p.nudge(-panStep, 0, 1) },
}

// Key acts on a key press, and reports whether the key is one of the player's.
func (p *Player) Key(key string, shift bool) bool {
	if p.stage == nil {
		return false
	}
	names := []string{strings.ToLower(key)}
	if shift {
		names = []string{"shift+" + names[0], names[0]}
	}
	for _, table := range p.keyTables() {
		for _, name := range names {
			if action := table[name]; action != nil {
				if p.Touch = false; p.Drag.Kind == scene.NoDrag {
					p.hush()
				}
				action(p)
				return true
			}
		}
	}
	return false
}

func (p *Player) toggle() {
	if p.Playing {
		p.Pause()
	} else {
		p.Play()
	}
}

func (p *Player) dismiss() {
	if p.Hover, p.gesture.hovering = (scene.Target{}), false; p.Selected != model.None || p.Edge.Kind != scene.Nothing {
		p.pick(model.None)
	} else if !p.Dismiss() {
		p.ShowPane(scene.AllPanes)
	}
}

// openSite goes round the sites of the map.
func (p *Player) openSite(direction int) {
	if !p.stage.Mapped() {
		return
	}
	site := p.OpenNext(direction, len(p.view.Sites))
	p.Redraw()
	p.Listener.Say("Site " + p.view.Sites[site].ID)
}

// nudge pans and zooms every pane in sight about its middle.
func (p *Player) nudge(dx, dy, factor float64) {
	if p.frame == nil {
		return
	}
	for i, v := range p.frame.Viewports {
		// The two timelines of a comparison share a camera.
		if from := v.Body.Centre(); i == 0 || v.Pane != p.frame.Viewports[i-1].Pane {
			p.move(v, from, scene.Point{X: from.X + dx, Y: from.Y + dy}, factor)
		}
	}
}

// pickNext goes through the tasks in order of start, and describes each.
func (p *Player) pickNext(direction int) {
	tasks := p.view.Tasks
	order := model.Indexes(len(tasks))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(tasks[a].Start, tasks[b].Start) })
	if direction < 0 {
		slices.Reverse(order)
	}
	p.pick(order[(slices.Index(order, p.Selected)+1)%len(order)])
	p.Hover, p.gesture.hovering = scene.Target{Kind: scene.TaskTarget, Index: p.Selected}, false
	if box, found := p.picture().Locate(p.Hover); found {
		p.point(p.Hover, box.Centre())
	}
	p.Listener.Say(p.name(p.Selected))
}
