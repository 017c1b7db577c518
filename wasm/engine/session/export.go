package session

import (
	"fmt"

	"fogpath/core/formats"
	"fogpath/core/scenario"
)

func init() { register("export", export) }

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
