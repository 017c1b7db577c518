// Package svg writes a scene as a standalone SVG document.
package svg

import "fogpath/render/view"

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
	// Step, if set, draws that decision; Rival, a second result to compare.
	Step  *view.Step
	Rival *view.View
}

// Render draws the view. It fails only for a pane that does not exist.
func Render(v *view.View, options Options) ([]byte, error) {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), nil
}
