package scene

import (
	"fogpath/core/model"
	"fogpath/render/view"
)

// Stage holds what is shown, and the plans that only a new view or size changes.
type Stage struct {
	main, rival, partial *subject
	graph                *graphPlan
	frame                Frame
	Annotations
	// LeastHorizon keeps the time axis from being shorter.
	LeastHorizon float64
	// earlierTiles and origins are the graph as it was before an edit.
	earlierTiles []tile
	origins      map[int]Point
	// board and rack are nil unless the last frame had them.
	board *Board
	rack  *rack
	// visible and displaced are scratch space for the edges in sight and for centres.
	visible   []int32
	displaced []Point
}

// NewStage shows a view.
func NewStage(v *view.View) *Stage { return &Stage{main: newSubject(v, nil)} }

// Compare shows a second result beside the first; nil takes it away. The two
// must be of the same tasks.
func (s *Stage) Compare(rival *view.View) {
	s.rival = nil
	if rival != nil && len(rival.Tasks) == len(s.main.Tasks) && len(rival.Workflows) == len(s.main.Workflows) {
		s.rival = newSubject(rival, nil)
		s.rival.rival = true
	}
}

// Explain shows one decision in place of the schedule; nil takes it away.
func (s *Stage) Explain(step *view.Step) {
	s.partial = nil
	if step != nil && step.Fits(s.main.View) {
		s.partial = newSubject(s.main.At(step), step)
	}
}

// Explaining reports whether a decision is shown.
func (s *Stage) Explaining() bool { return s.partial != nil }

// Views lists the results that the clock runs over.
func (s *Stage) Views() []*view.View {
	if s.rival != nil {
		return []*view.View{s.main.View, s.rival.View}
	}
	return []*view.View{s.main.View}
}

// End is the last time on the clock.
func (s *Stage) End() float64 {
	if s.rival != nil {
		return max(s.main.end, s.rival.end)
	}
	return s.main.end
}

// Mapped reports whether the placement is a map, whose sites can be opened.
func (s *Stage) Mapped() bool { return s.main.mapped() }

// PlaySeconds is how long the clock takes at normal speed. Journeys need longer to follow.
func (s *Stage) PlaySeconds() float64 { return s.main.playSeconds() }

// drawing is one frame in the making.
type drawing struct {
	pen
	*State
	*theme
	stage *Stage
	// subject is the one that the current pane shows.
	*subject
}

// Draw makes a frame, which stays valid until the next call.
func (s *Stage) Draw(state *State) *Frame {
	d := drawing{pen: pen{frame: &s.frame}, State: state, theme: &lightTheme, stage: s, subject: s.main}
	if state.Dark {
		d.theme = &darkTheme
	}
	if s.partial != nil {
		d.subject = s.partial
	}
	s.board, s.rack = nil, nil
	f := &s.frame
	*f = Frame{state.Width, state.Height, d.page, f.Panels[:0], f.Layers[:0], f.Viewports[:0], f.regions[:0], mosaic{squares: f.mosaic.squares[:0]}}
	if !state.Controls {
		f.Background = d.panel
	}
	whole := Rect{0, 0, state.Width, state.Height}
	d.layer(whole)
	d.panes(d.legend(whole.inset(margin, margin)))
	d.carried(whole)
	d.tooltip(whole)
	return f
}

func (d *drawing) swatch(t int) *swatch { return &d.swatches[d.hue(t)%len(d.swatches)] }

// focusedWorkflow is the workflow of the thing pointed at, or model.None.
func (d *drawing) focusedWorkflow() int {
	if t := d.focus(); t != model.None {
		return d.Tasks[t].Workflow
	}
	return model.None
}
