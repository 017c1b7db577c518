package study

import (
	"cmp"

	"fogpath/core/scenario"
)

// Starter is what the form for a new study opens on.
func Starter() *Study {
	return &Study{
		Version: scenario.Version, Name: "My study",
		Workloads: []Workload{
			{Generate: &scenario.Generate{Family: "montage", Size: 50}},
			{Generate: &scenario.Generate{Family: "ligo", Size: 50}},
		},
		Platforms:  []scenario.Platform{{Preset: "ddep"}},
		Deadlines:  &Deadlines{Multiples: []float64{1.5, 2, 3, 5}},
		Algorithms: []Algorithm{{ID: "heft"}, {ID: "ic-pcp"}, {ID: "deadline-ddep"}},
		Seeds:      10,
		Metrics:    []string{"cost", "makespan", "successRate"},
	}
}

// Around is a Starter on a scenario's own workflows and hardware.
func Around(s *scenario.Scenario) *Study {
	study, name := Starter(), []rune(cmp.Or(s.Name, "My scenario"))
	title := string(name[:min(len(name), maxName)])
	study.Name = title + ", studied"
	study.Workloads = []Workload{{Name: title, Workflows: s.Workflows}}
	study.Platforms = []scenario.Platform{*cmp.Or(s.Platform, &scenario.Platform{Preset: scenario.DefaultPreset})}
	// Another seed makes no other workflow unless one is generated.
	study.Seeds = 1
	for _, w := range s.Workflows {
		if w.Generate != nil {
			study.Seeds = Starter().Seeds
		}
	}
	return study
}
