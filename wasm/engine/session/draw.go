package session

import (
	"fogpath/render/player"
	"fogpath/render/scene"
	"fogpath/render/svg"
	"fogpath/render/view"
)

func init() {
	register("picture", picture)
	register("draw", draw)
}

// pictureParams is what the canvas has on show, and how to draw it.
type pictureParams struct {
	View        Blob
	Rival, Step *Blob
	Pane        string
	// Width and Height may be 0, for the size that suits the pane.
	Width, Height float64
	Time          *float64
	Chosen        *int
	Dark          bool
}

func (p pictureParams) read(c *call) (*view.View, svg.Options, error) {
	options := svg.Options{Pane: p.Pane, Width: p.Width, Height: p.Height, Time: p.Time, Chosen: p.Chosen, Dark: p.Dark}
	v, err := view.Decode(c.bytes(p.View))
	if err == nil && p.Rival != nil {
		options.Rival, err = view.Decode(c.bytes(*p.Rival))
	}
	if err == nil && p.Step != nil {
		options.Step, err = view.DecodeStep(c.bytes(*p.Step))
	}
	return v, options, err
}

// picture draws a figure to keep, as SVG.
func picture(c *call, params pictureParams) (exportReply, error) {
	v, options, err := params.read(c)
	if err != nil {
		return exportReply{}, err
	}
	figure, err := svg.Render(v, options)
	return exportReply{c.attach(figure)}, err
}

// drawParams is what the canvas would have been sent.
type drawParams struct {
	pictureParams
	player.Mode
	// Direction, if not 0, first moves the time to the next or the previous event.
	Direction int
}

type drawReply struct {
	SVG   Blob    `json:"svg"`
	Time  float64 `json:"time"`
	End   float64 `json:"end"`
	Pace  float64 `json:"pace"`
	Label string  `json:"label"`
}

// draw makes one frame as SVG, for a browser without WebGL.
func draw(c *call, params drawParams) (drawReply, error) {
	v, options, err := params.read(c)
	if err != nil {
		return drawReply{}, err
	}
	mode := params.Mode
	options.Annotate = mode.Annotate
	options.Pane = mode.Pane(scene.PaneNamed(options.Pane), options.Step != nil).String()
	v, options.Step = mode.Shown(v, options.Step)
	clock := player.New()
	clock.Show(v, true)
	clock.Compare(options.Rival)
	if params.Time != nil {
		clock.Seek(*params.Time)
	}
	if params.Direction != 0 {
		clock.Step(params.Direction)
	}
	options.Time = &clock.Time
	frame, err := svg.Render(v, options)
	return drawReply{c.attach(frame), clock.Time, clock.End(), clock.Pace(), clock.Label()}, err
}
