// Package player holds the clock, the cameras and the selection, and the rules
// by which pointers and keys change them. It needs no window.
package player

import (
	"slices"
	"sort"

	"fogpath/core/model"
	"fogpath/render/scene"
	"fogpath/render/view"
)

const (
	slowest = 1.0 / 64
	fastest = 16
)

// Player plays the view that it was last shown.
type Player struct {
	scene.State
	Playing bool
	Speed   float64
	// ReducedMotion keeps a fresh view from playing by itself.
	ReducedMotion bool
	Listener      Listener

	// source, rival and step are what the page has sent, and view is what the
	// mode makes of the source.
	source, rival, view *view.View
	step                *view.Step
	mode                Mode
	stage               *scene.Stage
	// frame is the last one drawn, which pointers act on, and drawn its state.
	frame *scene.Frame
	drawn scene.State
	// stale says that Frame has something new to return, whatever the state.
	stale bool
	// adding waits for a new task, to select it. edgesOf is the task whose edges the keys go round.
	adding  bool
	edgesOf int
	// events are the times that Step stops at; nil until needed.
	events  []float64
	gesture gesture
}

// New returns a player with nothing to show.
func New() *Player {
	return &Player{
		State: scene.State{Selected: model.None, Controls: true, Playhead: true},
		Speed: 1, edgesOf: model.None, Listener: deaf{},
	}
}

// View is the view being played, or nil.
func (p *Player) View() *view.View { return p.view }

// End is the last time on the clock.
func (p *Player) End() float64 {
	if p.stage == nil {
		return 0
	}
	return p.stage.End()
}

// Label is the time as the transport bar shows it.
func (p *Player) Label() string {
	return scene.Clock(p.Time, p.End()) + " of " + model.Seconds(p.End())
}

// Pace is the simulated time that passes in a second of play at normal speed.
func (p *Player) Pace() float64 { return p.End() / p.stage.PlaySeconds() }

// Seek moves the clock.
func (p *Player) Seek(time float64) {
	before := p.Time
	if p.Time = 0; time > 0 {
		p.Time = min(time, p.End())
	}
	if p.frame != nil && !p.gesture.scrubbing {
		p.follow(before)
	}
}

// follow turns the page of a zoomed timeline when the playhead leaves it. A
// user who has looked away from the playhead is left there.
func (p *Player) follow(before float64) {
	i := slices.IndexFunc(p.frame.Viewports, func(v scene.Viewport) bool { return v.Pane == scene.TimelinePane })
	camera := &p.Cameras[scene.TimelinePane]
	if i < 0 || camera.Extra == 0 {
		return
	}
	v, horizon := p.frame.Viewports[i], p.stage.Horizon()
	first, last := v.Share(*camera, scene.Point{X: v.Body.X}).X, v.Share(*camera, scene.Point{X: v.Body.Right()}).X
	inSight := func(time float64) bool { return time/horizon >= first && time/horizon <= last }
	if inSight(before) && !inSight(p.Time) {
		camera.Corner.X = max(0, p.Time/horizon-0.1*(last-first))
	}
}

// Play starts the clock, from the beginning if it has run out.
func (p *Player) Play() {
	if p.stage == nil || p.stage.Explaining() {
		return
	}
	if p.Playing = true; p.Time >= p.End() {
		p.Time = 0
	}
}

// Pause stops the clock.
func (p *Player) Pause() { p.Playing = false }

// SetSpeed sets the pace, as a multiple of the normal one.
func (p *Player) SetSpeed(speed float64) {
	if speed > 0 {
		p.Speed = max(slowest, min(speed, fastest))
	}
}

// Advance lets some seconds of real time pass. A drag along the axis holds the clock.
func (p *Player) Advance(seconds float64) {
	p.Glide = max(0, p.Glide-seconds/glideSeconds)
	if p.Playing && !p.gesture.scrubbing {
		p.Seek(p.Time + seconds*p.Speed*p.Pace())
		p.Playing = p.Time < p.End()
	}
}

// Step pauses at the next event (direction 1) or the previous one (-1).
func (p *Player) Step(direction int) {
	if p.stage == nil {
		return
	}
	if p.stage.Explaining() {
		p.Listener.Decide(direction)
		return
	}
	if p.events == nil {
		p.events = eventTimes(p.stage.Views(), p.End())
	}
	next := sort.Search(len(p.events), func(i int) bool { return model.Less(p.Time, p.events[i]) })
	if direction < 0 {
		next = sort.Search(len(p.events), func(i int) bool { return !model.Less(p.events[i], p.Time) }) - 1
	}
	next = max(0, min(next, len(p.events)-1))
	// Events that differ only by rounding all happen in one step.
	for next+1 < len(p.events) && !model.Less(p.events[next], p.events[next+1]) {
		next++
	}
	p.Pause()
	p.Seek(p.events[next])
}

// eventTimes lists when workflows arrive and tasks start or finish.
func eventTimes(views []*view.View, end float64) []float64 {
	times := []float64{0, end}
	for _, v := range views {
		for i := range v.Workflows {
			times = append(times, v.Workflows[i].Arrival)
		}
		for i := range v.Tasks {
			if task := &v.Tasks[i]; task.Row != model.None {
				times = append(times, task.Start, task.Finish)
			}
		}
	}
	slices.Sort(times)
	return slices.Compact(times)
}

// Select lights a task of a workflow, or nothing if there is no such task.
func (p *Player) Select(workflow, task int) {
	if p.Selected = (Ref{workflow, task}).in(p.view); p.Selected != model.None {
		p.Edge = scene.Target{}
	}
}

// ShowPane lets one pane fill the canvas, or shows them all.
func (p *Player) ShowPane(pane scene.Pane) {
	p.letGo()
	p.Pane, p.Hover, p.frame = pane, scene.Target{}, nil
}

// Fit shows the whole of every pane.
func (p *Player) Fit() { clear(p.Cameras[:]) }

// Zoomed reports whether any pane shows only a part.
func (p *Player) Zoomed() bool {
	return slices.ContainsFunc(p.Cameras[:], func(c scene.Camera) bool { return c.Extra > 0 })
}

// Redraw makes the next Frame draw, though nothing has changed.
func (p *Player) Redraw() { p.stale = true }

// Plan does ahead of the next Frame the work that only a new view or size needs.
func (p *Player) Plan() { p.picture() }

// picture is the frame that input acts on. Input can come between a new view
// and its first frame, which is then drawn early.
func (p *Player) picture() *scene.Frame {
	if p.frame == nil && p.stage != nil {
		p.draw()
		p.stale = true
	}
	return p.frame
}

func (p *Player) draw() {
	state := p.State
	state.Pane = p.mode.Pane(p.Pane, p.step != nil)
	p.frame, p.drawn, p.stale = p.stage.Draw(&state), p.State, false
}

// Moving reports whether the picture changes as time passes.
func (p *Player) Moving() bool { return p.Playing || p.Glide > 0 }

// Changed reports whether the last Frame is out of date.
func (p *Player) Changed() bool {
	return p.stage != nil && (p.frame == nil || p.State != p.drawn || p.stale)
}

// Frame is the picture as it is now, or nil if there is nothing to show.
func (p *Player) Frame() *scene.Frame {
	if !p.Changed() {
		return p.frame
	}
	if g := &p.gesture; g.dragging && p.Holding() && p.Drag.Kind == scene.NoDrag {
		// A new view has come in the middle of a drag.
		p.carry(g.down[0])
	} else if g.hovering {
		// What lies under a resting pointer changes as the picture plays.
		p.Hover = p.hit(g.resting, mouseReach)
	}
	p.draw()
	return p.frame
}
