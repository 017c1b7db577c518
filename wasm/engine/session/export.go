package session

import (
	"fmt"

	"fogpath/core/formats"
	"fogpath/core/scenario"
	"fogpath/render/svg"
	"fogpath/render/view"
)

func init() {
	register("export", export)
	register("picture", picture)
}

// exports are the files that the page can save, by format.
var exports = map[string]func(*document) []byte{
	"result": func(d *document) []byte { return scenario.Format(d.run.Result()) },
	"csv":    func(d *document) []byte { return formats.PlacementsCSV(d.run.Problem, d.run.Schedule, d.run.Report) },
	"trace":  func(d *document) []byte { return formats.ChromeTrace(d.run.Problem, d.run.Schedule, d.run.Report) },
	"dot":    func(d *document) []byte { return formats.DOT(d.problem) },
}

type exportReply struct {
	File Blob `json:"file"`
}

func export(c *call, params struct{ Format string }) (exportReply, error) {
	write, known := exports[params.Format]
	if !known {
		return exportReply{}, fmt.Errorf("there is no export named %q", params.Format)
	}
	d, err := c.scheduled()
	if err != nil {
		return exportReply{}, err
	}
	return exportReply{c.attach(write(d))}, nil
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

// picture draws a figure to keep, as SVG.
func picture(c *call, params pictureParams) (exportReply, error) {
	options := svg.Options{
		Pane: params.Pane, Width: params.Width, Height: params.Height, Time: params.Time, Chosen: params.Chosen, Dark: params.Dark,
	}
	v, err := view.Decode(c.bytes(params.View))
	if err == nil && params.Rival != nil {
		options.Rival, err = view.Decode(c.bytes(*params.Rival))
	}
	if err == nil && params.Step != nil {
		options.Step, err = view.DecodeStep(c.bytes(*params.Step))
	}
	if err != nil {
		return exportReply{}, err
	}
	figure, err := svg.Render(v, options)
	return exportReply{c.attach(figure)}, err
}
