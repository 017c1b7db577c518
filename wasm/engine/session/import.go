package session

import (
	"cmp"
	"errors"
	"fmt"

	"fogpath/core/engine"
	"fogpath/core/formats"
	"fogpath/core/generate"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func init() {
	register("import", importFiles)
	register("generate", generateWorkflow)
}

type importParams struct {
	// Text is the present scenario, or empty.
	Text  string
	Files []attachedFile
}

type attachedFile struct {
	Name string
	Data Blob
}

func importFiles(c *call, params importParams) (opened, error) {
	files := mapped(params.Files, func(f attachedFile) formats.File { return formats.File{Name: f.Name, Data: c.bytes(f.Data)} })
	imported, err := formats.Import(files...)
	if unreadable, is := errors.AsType[*formats.DocumentError](err); is {
		// It opens as it is, so that the editor can mark its faults.
		return opened{Text: string(unreadable.Text)}, nil
	}
	if err != nil {
		return opened{}, err
	}
	if imported.Text == nil {
		return onPresentHardware(imported, params.Text)
	}
	text := imported.Text
	if scenario.IsLink(string(files[0].Data)) {
		text = scenario.Format(imported.Scenario)
	}
	return opened{Text: string(text), Moment: imported.View, Notes: imported.Notes}, nil
}

type generateParams struct {
	Text, Family string
	Size         int
	Seed         int64
}

func generateWorkflow(_ *call, params generateParams) (opened, error) {
	s := scenario.Generated(scenario.Generate{Family: params.Family, Size: params.Size, Seed: params.Seed})
	family, _ := generate.Find(params.Family)
	s.Name = fmt.Sprintf("%s, %d tasks, seed %d", family.Title, params.Size, params.Seed)
	s.Platform = nil
	return onPresentHardware(&formats.Imported{Kind: formats.Workflows, Scenario: s}, params.Text)
}

// onPresentHardware brings an import into the present scenario. What cannot run
// there is refused, so the document stays as it was.
func onPresentHardware(imported *formats.Imported, presentText string) (opened, error) {
	// Without a readable scenario, present is nil and the default hardware serves.
	present, _ := scenario.Parse([]byte(presentText))
	s, notes := imported.Apply(present, formats.Replace)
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
