package session

import (
	"errors"

	"fogpath/core/edit"
	"fogpath/core/scenario"
)

func init() {
	register("sheet", readSheet)
	register("choices", findChoices)
	register("locate-task", locateTask)
}

// sheetReply has a sheet, or says why there is none.
type sheetReply struct {
	Sheet       *edit.Sheet `json:"sheet,omitempty"`
	Unavailable string      `json:"unavailable,omitempty"`
}

func readSheet(c *call, params struct {
	Window edit.Window
}) (sheetReply, error) {
	d, fault := c.load()
	if fault != nil {
		s, err := scenario.Parse([]byte(c.text))
		if d = (&document{scenario: s}); err != nil {
			return sheetReply{Unavailable: unreadable}, nil //nolint:nilerr // The editor shows the faults.
		}
	}
	sheet, err := edit.Read(d.scenario, d.problem, scenario.Located(fault, nil), params.Window)
	if refused, is := errors.AsType[*edit.Refused](err); is {
		return sheetReply{Unavailable: refused.Message}, nil
	}
	return sheetReply{Sheet: sheet}, nil
}

func findChoices(c *call, params struct {
	Search edit.Search
}) (*edit.Choices, error) {
	if s, err := c.readable(); err == nil {
		if found, err := edit.Find(s, params.Search); err == nil {
			return found, nil
		}
	}
	// An undo can take away the row that a list is open for.
	return &edit.Choices{Choices: []edit.Choice{}}, nil
}

// locateTask finds a task in the text, or the "generate" that makes it.
func locateTask(c *call, params struct {
	Task taskRef
}) (scenario.Fault, error) {
	d, err := c.load()
	if err != nil {
		return scenario.Fault{}, err
	}
	place := scenario.Faults{{Path: edit.TaskPath(d.scenario, params.Task.Workflow, params.Task.Task)}}
	place.Locate([]byte(c.text))
	return place[0], nil
}
