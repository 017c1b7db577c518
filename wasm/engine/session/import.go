package session

import (
	"cmp"
	"errors"
	"fmt"

	"fogpath/core/engine"
	"fogpath/core/formats"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func init() { register("import", importFiles) }

type importParams struct {
	Files         []attachedFile
	Mode          formats.Mode
	KilobyteSizes bool
}

type attachedFile struct {
	Name string
	Data Blob
}

func (c *call) file(f attachedFile) formats.File {
	return formats.File{Name: f.Name, Data: c.bytes(f.Data)}
}

type importReply struct {
	opened
	// Kind is empty for a scenario that cannot be read. Hardware comes without
	// a text, as the "swap" request takes it.
	Kind         formats.Kind `json:"kind"`
	HasFileSizes bool         `json:"hasFileSizes"`
}

func importFiles(c *call, params importParams) (importReply, error) {
	files := mapped(params.Files, c.file)
	imported, err := formats.Options{KilobyteSizes: params.KilobyteSizes}.Import(files...)
	// The files' bytes are let go before the scenario is compiled.
	size := 0
	for i := range files {
		size, files[i].Data = size+len(files[i].Data), nil
	}
	clear(c.in)
	collectAfter(size)
	defer collectAfter(size)
	joins := params.Mode == formats.Join
	if unreadable, is := errors.AsType[*formats.DocumentError](err); is && len(files) == 1 && !joins {
		// It opens as it is, so that the editor can mark its faults.
		return importReply{opened: opened{Text: string(unreadable.Text)}}, nil
	}
	if err != nil {
		return importReply{}, err
	}
	reply := importReply{Kind: imported.Kind, HasFileSizes: imported.HasFileSizes}
	switch {
	case imported.Kind == formats.Hardware:
	case imported.Text == nil || joins:
		reply.opened, err = intoPresent(imported, c.text, params.Mode)
	case imported.FromLink:
		reply.opened = opened{string(scenario.Format(imported.Scenario)), imported.View, imported.Notes}
	default:
		reply.opened = opened{string(imported.Text), imported.View, imported.Notes}
		if problem, fault := imported.Scenario.Compile(); fault == nil {
			c.keep(reply.Text, imported.Scenario, problem)
		}
	}
	return reply, err
}

// intoPresent brings an import into the present scenario. What cannot run
// there is refused, so the document stays as it was.
func intoPresent(imported *formats.Imported, presentText string, mode formats.Mode) (opened, error) {
	// Without a readable scenario, present is nil and the default hardware serves.
	present, _ := scenario.Parse([]byte(presentText))
	s, notes := imported.Apply(present, mode)
	if err := s.CheckLocks(); err != nil {
		return opened{}, err
	}
	problem, err := s.Compile()
	if err != nil {
		return opened{}, err
	}
	if algorithm, _, err := engine.Chosen(s); err == nil && algorithm.MissingDeadline(problem) != nil {
		deadline := engine.DeadlineRange(problem).Suggested
		for i := range s.Workflows {
			s.Workflows[i].Deadline = cmp.Or(s.Workflows[i].Deadline, &deadline)
		}
		notes = append(notes, fmt.Sprintf("%s needs a deadline, so it was given one of %s.", algorithm.Name, model.Seconds(deadline)))
	}
	return opened{Text: string(scenario.Format(s)), Notes: notes}, nil
}
