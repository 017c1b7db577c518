package engine

import (
	"cmp"
	"maps"
	"slices"

	"fogpath/core/algo"
	"fogpath/core/scenario"
)

// Overrides are the changes that a flag or a control makes. Zero fields change nothing.
type Overrides struct {
	// Algorithm keeps those options that the new algorithm also takes.
	Algorithm string `json:"algorithm,omitempty"`
	// Options are as typed: numbers may be text.
	Options map[string]any `json:"options,omitempty"`
	// Deadline is given to every workflow; NoDeadline takes it from every one.
	Deadline   *float64 `json:"deadline,omitempty"`
	NoDeadline bool     `json:"noDeadline,omitempty"`
}

// Apply changes the scenario, but nothing that it shares with a copy. An error is scenario.Faults.
func (o Overrides) Apply(s *scenario.Scenario) error {
	if o.Algorithm != "" || len(o.Options) > 0 {
		choice, err := o.choose(*cmp.Or(s.Algorithm, &scenario.Algorithm{ID: algo.Default}))
		if err != nil {
			return err
		}
		s.Algorithm = choice
	}
	if o.Deadline == nil && !o.NoDeadline {
		return nil
	}
	s.Workflows = slices.Clone(s.Workflows)
	for i := range s.Workflows {
		w := &s.Workflows[i]
		if w.Deadline = o.Deadline; o.NoDeadline && w.Generate != nil {
			w.Generate = new(*w.Generate)
			w.Generate.DeadlineFactor = nil
		}
	}
	return nil
}

func (o Overrides) choose(before scenario.Algorithm) (*scenario.Algorithm, error) {
	algorithm, err := find(cmp.Or(o.Algorithm, before.ID), nil)
	if err != nil {
		return nil, err
	}
	options := map[string]any{}
	for name, value := range before.Options {
		if _, err := algorithm.Settings(map[string]any{name: value}); err == nil || algorithm.ID == before.ID {
			options[name] = value
		}
	}
	maps.Copy(options, o.Options)
	settings, err := algorithm.Settings(options)
	if err != nil {
		return nil, err
	}
	for name := range options {
		options[name] = settings[name]
	}
	return &scenario.Algorithm{ID: algorithm.ID, Options: options}, nil
}
