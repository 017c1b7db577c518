package session

import (
	"fmt"

	"fogpath/core/scenario"
)

func init() { register("export", export) }

// exports are the files that the page can save, by format.
var exports = map[string]func(*document) []byte{
	"result": func(d *document) []byte { return scenario.Format(d.run.Result()) },
}

type exportReply struct {
	File Blob `json:"file"`
}

func export(c *call, params struct{ Text, Format string }) (exportReply, error) {
	write, known := exports[params.Format]
	if !known {
		return exportReply{}, fmt.Errorf("there is no export named %q", params.Format)
	}
	d, err := c.scheduled(params.Text)
	if err != nil {
		return exportReply{}, err
	}
	return exportReply{c.attach(write(d))}, nil
}
