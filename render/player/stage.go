package player

import (
	"slices"

	"fogpath/core/model"
	"fogpath/render/scene"
	"fogpath/render/view"
)

// glideSeconds is how long tasks take to reach their places after an edit.
const glideSeconds = 0.3

// Show replaces the view. A fresh one is another document; any other is an
// edit, which keeps the user's place.
func (p *Player) Show(v *view.View, fresh bool) {
	p.source, p.rival, p.step = v, nil, nil
	if !fresh && p.stage != nil {
		p.restage()
		return
	}
	p.Fit()
	p.letGo()
	p.stage, p.Choice, p.Edge, p.Selected, p.adding = nil, scene.Choice{}, scene.Target{}, model.None, false
	p.restage()
	if p.Playing = !p.ReducedMotion && !p.stage.Explaining(); p.Playing {
		p.Time = 0
	}
}

// Compare shows a second result on the same clock; nil takes it away.
func (p *Player) Compare(rival *view.View) {
	if p.stage == nil {
		return
	}
	atEnd := p.Time >= p.End()
	p.rival = rival
	p.overlay()
	if atEnd {
		p.Time = p.End()
	}
}

// Explain pauses on one decision; nil returns to the schedule.
func (p *Player) Explain(step *view.Step) {
	if p.stage == nil {
		return
	}
	if p.step = step; p.mode.Hidden {
		p.restage()
	} else {
		p.overlay()
	}
}

// restage builds the stage for the view and the mode, and takes over from the last.
func (p *Player) restage() {
	old, oldStage, atEnd := p.view, p.stage, p.stage == nil || p.Time >= p.End()
	p.view, _ = p.mode.Shown(p.source, p.step)
	p.stage, p.Glide = scene.NewStage(p.view), 0
	if p.mode.Manual {
		p.stage.LeastHorizon = unfinishedHorizon(p.source)
	}
	if oldStage != nil {
		if p.stage.Follow(oldStage) && !p.ReducedMotion {
			p.Glide = 1
		}
		p.renumber(old)
	}
	if p.overlay(); atEnd {
		p.Time = p.End()
	}
}

// overlay adds the comparison and the decision, and forgets all that referred
// to the stage as it was.
func (p *Player) overlay() {
	_, step := p.mode.Shown(p.source, p.step)
	if p.stage.Compare(p.rival); p.mode.Hidden {
		p.stage.Compare(nil)
	}
	p.stage.Explain(step)
	p.applyMode()
	p.frame, p.events, p.Hover, p.Playing = nil, nil, scene.Target{}, p.Playing && step == nil
	p.Seek(p.Time)
}

// renumber finds again, in a new view, what was selected or in the hand.
func (p *Player) renumber(old *view.View) {
	now := func(t int) int { return successor(old, p.view, t) }
	p.Selected, p.edgesOf = now(p.Selected), model.None
	if p.Edge.Kind == scene.EdgeTarget {
		e := old.Edges[p.Edge.Index]
		if p.Edge.Index = slices.Index(p.view.Edges, view.Edge{From: now(e.From), To: now(e.To)}); p.Edge.Index < 0 {
			p.Edge = scene.Target{}
		}
	}
	held := p.gesture.held
	if p.letGo(); held.Kind != scene.Nothing {
		if held.Index = now(held.Index); held.Index != model.None {
			p.gesture.held = held
		}
	}
	if p.adding && len(p.view.Tasks) > len(old.Tasks) {
		p.adding = false
		p.selectAdded(old)
	}
}

// successor is a task's number in another view, or model.None. One whose id has
// gone, while its place has a new id, was renamed.
func successor(old, now *view.View, t int) int {
	if t == model.None {
		return t
	}
	find := func(from, in *view.View, t int) int {
		task := from.Tasks[t]
		return slices.IndexFunc(in.Tasks, func(other view.Task) bool {
			return other.ID == task.ID && in.Workflows[other.Workflow].ID == from.Workflows[task.Workflow].ID
		})
	}
	found := find(old, now, t)
	if found == model.None && len(old.Tasks) == len(now.Tasks) && find(now, old, t) == model.None {
		return t
	}
	return found
}

// selectAdded selects the last task of the workflow that has grown.
func (p *Player) selectAdded(old *view.View) {
	for i, w := range p.view.Workflows[:min(len(old.Workflows), len(p.view.Workflows))] {
		if w.Count > old.Workflows[i].Count {
			p.Selected, p.Edge = w.First+w.Count-1, scene.Target{}
			p.Listener.Say("Added " + p.name(p.Selected))
		}
	}
}
