package formats

import (
	"cmp"
	"fmt"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

func readLink(link string) (*Imported, error) {
	text, view, err := scenario.DecodeLink(link)
	if err != nil {
		return nil, err
	}
	imported, err := readScenario(text)
	if err != nil {
		return nil, err
	}
	imported.FromLink, imported.View = true, view
	return imported, nil
}

func readScenario(text []byte) (*Imported, error) {
	s, err := scenario.Parse(text)
	if err != nil {
		return nil, inDocument(text, err)
	}
	if s.Workflows == nil && s.Platform != nil {
		return hardwareOnly(s.Platform)
	}
	note := fmt.Sprintf("Read a scenario of %s.", model.Counted(len(s.Workflows), "workflow"))
	return &Imported{Kind: WholeScenario, Scenario: s, Text: text, Notes: []string{note}}, nil
}

func readProfile(text []byte) (*Imported, error) {
	platform, err := scenario.Decode[scenario.Platform](text)
	if err != nil {
		return nil, err
	}
	return hardwareOnly(platform)
}

func hardwareOnly(platform *scenario.Platform) (*Imported, error) {
	hardware, err := platform.WrittenOut()
	if err != nil {
		return nil, err
	}
	note := fmt.Sprintf("Read a hardware profile of %s.", model.Counted(len(hardware.Machines), "machine"))
	return &Imported{Kind: Hardware, Scenario: &scenario.Scenario{Version: scenario.Version, Platform: platform}, Notes: []string{note}}, nil
}

// readBareWorkflow reads one entry of a scenario's workflows, on its own.
func readBareWorkflow(name string, text []byte) (*Imported, error) {
	w, err := scenario.Decode[scenario.Workflow](text)
	if err != nil {
		return nil, err
	}
	w.ID = cmp.Or(w.ID, stem(name))
	s := &scenario.Scenario{Version: scenario.Version, Name: w.ID, Workflows: []scenario.Workflow{*w}}
	return &Imported{Kind: Workflows, Scenario: s, Notes: []string{sizeNote(len(w.Tasks), len(w.Edges), "a workflow's JSON")}}, nil
}
