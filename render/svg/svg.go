// Package svg writes a scene as a standalone SVG document.
package svg

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/render/scene"
	"fogpath/render/view"
)

// Options choose what is drawn. The zero value is all three panes, light, at
// the end of the schedule, at a size that suits them.
type Options struct {
	// Pane is "graph", "placement", "timeline", or "all".
	Pane string
	// Width and Height are in CSS pixels.
	Width, Height float64
	// Time is the playhead; nil draws the finished schedule without one.
	Time *float64
	Dark bool
	// Chosen, if set, is the workflow to follow.
	Chosen *int
	// Step, if set, draws that decision; Rival, a second result to compare.
	Step  *view.Step
	Rival *view.View
	// Annotate, if set, adds a question's marks and notes.
	Annotate func(*scene.Stage)
}

// Render draws the view. It fails only for a pane that does not exist.
func Render(v *view.View, options Options) ([]byte, error) {
	pane := scene.Pane(slices.Index(scene.PaneNames, cmp.Or(options.Pane, "all")))
	if pane < 0 {
		return nil, fmt.Errorf("there is no pane %q: choose one of %s", options.Pane, strings.Join(scene.PaneNames, ", "))
	}
	stage := scene.NewStage(v)
	stage.Compare(options.Rival)
	stage.Explain(options.Step)
	if options.Annotate != nil {
		options.Annotate(stage)
	}
	width, height := naturalSize(stage, pane)
	state := scene.State{
		Width: cmp.Or(options.Width, width), Height: cmp.Or(options.Height, height),
		Time: stage.End(), Pane: pane, Selected: model.None, Dark: options.Dark,
	}
	if options.Chosen != nil {
		state.Choose(*options.Chosen)
	}
	if options.Time != nil {
		state.Time, state.Playhead = max(0, min(*options.Time, stage.End())), true
	}
	return write(stage.Draw(&state), v.Title), nil
}

func naturalSize(stage *scene.Stage, pane scene.Pane) (width, height float64) {
	switch pane {
	case scene.AllPanes:
		return 1200, 720
	case scene.TimelinePane:
		height = 50
		for _, v := range stage.Views() {
			height += 80 + min(26*float64(max(len(v.Rows), 2)), 620)
		}
		return 960, height
	default:
		return 800, 480
	}
}
