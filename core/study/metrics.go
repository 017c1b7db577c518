package study

import (
	"math"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/verify"
)

// Metric is a figure that each run gives.
type Metric struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Unit    string `json:"unit,omitempty"`
	Meaning string `json:"meaning"`
	// Clocked marks the one metric that differs from one computer, and one day, to the next.
	Clocked bool `json:"clocked,omitempty"`

	// A metric is of the whole run, and NaN where it has no value; or else it
	// is the mean of a time over the workflows that completed.
	ofRun      func(*engine.Run) float64
	ofWorkflow func(verify.Workflow) float64
}

// PerWorkflow reports whether each workflow's own time is kept, for histograms.
func (m Metric) PerWorkflow() bool { return m.ofWorkflow != nil }

// Title is the name with its unit.
func (m Metric) Title() string {
	if m.Unit == "" {
		return m.Name
	}
	return m.Name + " (" + m.Unit + ")"
}

// Metrics lists what a study can measure.
func Metrics() []Metric {
	return []Metric{{
		ID: "makespan", Name: "Makespan", Unit: "s", Meaning: "When the last task finishes",
		ofRun: func(r *engine.Run) float64 { return r.Report.Makespan },
	}, {
		ID: "cost", Name: "Cost", Meaning: "The whole bill, in the unit of the machines' prices",
		ofRun: func(r *engine.Run) float64 { return r.Report.Cost },
	}, {
		ID: "normalisedCost", Name: "Normalised cost", Meaning: "The bill over that of running everything on the cheapest machine, with no deadline",
		ofRun: func(r *engine.Run) float64 { return r.Report.Cost / cheapestBill(r.Problem) },
	}, {
		ID: "successRate", Name: "Success rate", Unit: "%", Meaning: "The workflows that finish by their deadline",
		ofRun: func(r *engine.Run) float64 { return float64(100 * r.Report.Metrics.SuccessRate) },
	}, {
		ID: "utilisation", Name: "Utilisation", Unit: "%", Meaning: "Busy time as a share of the time switched on",
		ofRun: func(r *engine.Run) float64 { return float64(100 * r.Report.Utilisation) },
	}, {
		ID: "cloudUtilisation", Name: "Cloud utilisation", Unit: "%", Meaning: "Utilisation of the cloud tier, idle machines included",
		ofRun: utilisationOf(model.Cloud),
	}, {
		ID: "fogUtilisation", Name: "Fog utilisation", Unit: "%", Meaning: "Utilisation of the fog tier, idle machines included",
		ofRun: utilisationOf(model.Fog),
	}, {
		ID: "waiting", Name: "Waiting time", Unit: "s", Meaning: "From a workflow's arrival until it is given machines, over those that complete",
		ofWorkflow: func(w verify.Workflow) float64 { return w.Waiting },
	}, {
		ID: "response", Name: "Workflow makespan", Unit: "s", Meaning: "From a workflow's arrival to its finish, over those that complete",
		ofWorkflow: func(w verify.Workflow) float64 { return w.Response },
	}, {
		ID: "energy", Name: "Energy", Unit: "J", Meaning: "Drawn by all machines, busy and idle",
		ofRun: func(r *engine.Run) float64 { return r.Report.Energy },
	}, {
		ID: "dataMoved", Name: "Data moved", Unit: "MB", Meaning: "What left an instance or an origin",
		ofRun: func(r *engine.Run) float64 { return r.Report.DataMoved },
	}, {
		ID: "solveTime", Name: "Computing time", Unit: "ms", Meaning: "The algorithm's own time by the clock, so it differs from run to run", Clocked: true,
		ofRun: func(r *engine.Run) float64 { return 1000 * r.Seconds },
	}}
}

func utilisationOf(tier model.Tier) func(*engine.Run) float64 {
	return func(r *engine.Run) float64 {
		for _, t := range r.Report.Tiers {
			if t.Tier == tier {
				return float64(100 * t.Utilisation)
			}
		}
		return math.NaN()
	}
}

// cheapestBill is the lesser of all tasks in a row on one leased instance, and
// each task alone wherever it costs least.
func cheapestBill(problem *model.Problem) float64 {
	platform, alone := problem.Platform, 0.0
	inARow := make([]float64, len(platform.Machines))
	for _, w := range problem.Workflows {
		for t := range w.Tasks {
			least := model.Inf
			for m := range platform.Machines {
				time := platform.RunTime(&w.Tasks[t], m)
				if inARow[m] += time; time < model.Inf {
					least = min(least, platform.RunCost(&w.Tasks[t], m))
				}
			}
			alone += least
		}
	}
	cheapest := alone
	for m, time := range inARow {
		if machine := &platform.Machines[m]; machine.Billing == model.Lease && time < model.Inf {
			cheapest = min(cheapest, machine.LeaseCost(0, time))
		}
	}
	return cheapest
}
