package session

import (
	"fogpath/core/model"
	"fogpath/render/player"
	"fogpath/render/scene"
	"fogpath/render/svg"
	"fogpath/render/view"
)

func init() { register("draw", draw) }

// drawParams is what the canvas would have been sent.
type drawParams struct {
	View          Blob
	Rival, Step   *Blob
	Pane          string
	Width, Height float64
	Dark          bool
	Time          float64
	Chosen        *int
	Hidden        string
	Manual        bool
	Marks         []player.Ref
	Notes         []player.Note
	// Direction, if not 0, first moves the time to the next or the previous event.
	Direction int
}

type drawReply struct {
	SVG   Blob    `json:"svg"`
	Time  float64 `json:"time"`
	End   float64 `json:"end"`
	Label string  `json:"label"`
}

// draw makes one frame as SVG, for a browser without WebGL.
func draw(c *call, params drawParams) (drawReply, error) {
	v, err := view.Decode(c.bytes(params.View))
	options := svg.Options{Pane: params.Pane, Width: params.Width, Height: params.Height, Dark: params.Dark, Chosen: params.Chosen}
	if err == nil && params.Rival != nil {
		options.Rival, err = view.Decode(c.bytes(*params.Rival))
	}
	if err == nil && params.Step != nil {
		options.Step, err = view.DecodeStep(c.bytes(*params.Step))
	}
	if err != nil {
		return drawReply{}, err
	}
	mode := player.Mode{Manual: params.Manual, Hidden: player.HiddenNamed(params.Hidden), Marks: params.Marks, Notes: params.Notes}
	options.Annotate = mode.Annotate
	options.Pane = mode.Pane(scene.PaneNamed(params.Pane), options.Step != nil).String()
	v, options.Step = mode.Shown(v, options.Step)
	clock := player.New()
	clock.Show(v, true)
	clock.Compare(options.Rival)
	clock.Seek(params.Time)
	if params.Direction != 0 {
		clock.Step(params.Direction)
	}
	options.Time = &clock.Time
	picture, err := svg.Render(v, options)
	label := scene.Clock(clock.Time, clock.End()) + " of " + model.Seconds(clock.End())
	return drawReply{c.attach(picture), clock.Time, clock.End(), label}, err
}
