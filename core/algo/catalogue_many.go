package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/sim"
)

func manyWorkflowAlgorithms() []Algorithm {
	weights := []Option{
		{Name: "time-weight", Default: 0.6, Max: 1, Meaning: "how much an early finish counts in the quality of a resource"},
		{Name: "reliability-weight", Default: 0.2, Max: 1, Meaning: "how much a low failRate counts"},
		{Name: "tolerance-weight", Default: 0.1, Max: 1, Meaning: "how much a machine's tolerance of failure counts"},
		{Name: "availability-weight", Default: 0.1, Max: 1, Meaning: "how much a machine's availability counts"},
	}
	return []Algorithm{{
		ID: "cpea", Name: "CPEA", Group: Many, Minimises: "each workflow's time to finish",
		Paper: "Davami and others", Reconstructed: true,
		Idea: "Reserves the head of the critical path, then finds the path again from how busy the machines now are.",
		Options: append([]Option{{
			Name: "reserve", Choices: []string{"qor", "first-fit"}, Default: "qor",
			Meaning: "how a task's machine is chosen: by quality of resource, or the first that keeps its sub-deadline",
		}}, weights...),
		Advanced: []OptionGroup{{Title: "Quality of resource", Options: namesOf(weights), When: "reserve", Is: "qor"}},
		Plan: func(p *plan.Plan, s Settings) error {
			return CPEA(p, MCAR{
				FirstFit: s.Word("reserve") == "first-fit", Time: s.Number("time-weight"), Reliability: s.Number("reliability-weight"),
				Tolerance: s.Number("tolerance-weight"), Availability: s.Number("availability-weight"),
			})
		},
	}, {
		ID: "hybrid-edf", Name: "Hybrid-EDF", Group: Many, Minimises: "missed deadlines",
		Paper: "Stavrinides and Karatza, 2019", Reconstructed: true, Online: true,
		Idea: "Takes ready tasks by earliest deadline, each to the fog or cloud machine that should finish it first.",
		Options: []Option{{
			Name: "cloud", Choices: []string{"on", "off"}, Default: "on",
			Meaning: "off keeps all work out of the cloud, which is the paper's baseline, Fog-EDF",
		}},
		Solve: func(r Request) (*model.Schedule, error) {
			return sim.HybridEDF(r.Problem, r.Settings.Word("cloud") == "on", r.Trace), nil
		},
	}}
}

// addDispatchOptions opens MSPC to a planner. It is the default of those made for many workflows.
func (a *Algorithm) addDispatchOptions() {
	dispatch := Option{
		Name: "dispatch", Choices: []string{"direct", "mspc"}, Default: "direct",
		Meaning: "direct plans each workflow on arrival over all machines; mspc gives it to one site, nearest fog first, or queues or drops it",
	}
	if a.Group == Many {
		dispatch.Default = "mspc"
	}
	rules := []Option{
		{Name: "batch-size", Default: 2.0, Min: 1, Max: 100_000, Meaning: "how many arrivals MSPC collects before it dispatches them"},
		{Name: "batch-wait", Default: 10.0, Max: 1e6, Meaning: "the most seconds that MSPC waits for a batch to fill"},
		{Name: "queues", Choices: []string{"on", "off"}, Default: "on", Meaning: "whether a busy cloud site queues workflows, or books them at once behind its other work"},
		{Name: "queue-length", Default: 4.0, Max: 100_000, Meaning: "how many workflows each of a cloud site's three queues holds"},
	}
	a.Options = slices.Concat(a.Options, []Option{dispatch}, rules)
	a.Advanced = append(a.Advanced, OptionGroup{Title: "MSPC", Options: namesOf(rules), When: "dispatch", Is: "mspc"})
}

func namesOf(options []Option) (names []string) {
	for _, option := range options {
		names = append(names, option.Name)
	}
	return names
}

func usesMSPC(s Settings) bool { return s["dispatch"] == "mspc" }

func mspcRules(s Settings) sim.Rules {
	return sim.Rules{
		BatchSize: int(s.Number("batch-size")), BatchWait: s.Number("batch-wait"),
		Queues: s.Word("queues") == "on", QueueLength: int(s.Number("queue-length")),
	}
}
