// Package algo holds the schedulers, one file each, and the catalogue that
// feeds the menu, the help and the tests.
package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/sim"
	"fogpath/core/trace"
)

// Default is the algorithm of a scenario that names none.
const Default = "heft"

// Group is a heading in the menu.
type Group string

// The groups, in menu order.
const (
	Time   Group = "Shortest time"
	Cost   Group = "Lowest cost under a deadline"
	Many   Group = "Many workflows"
	Search Group = "Fogpath's own"
)

// Algorithm is one entry of the catalogue.
type Algorithm struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Group     Group  `json:"group"`
	Minimises string `json:"minimises"`
	// Idea is how it works, in one sentence.
	Idea  string `json:"idea"`
	Paper string `json:"paper,omitempty"`
	// Reconstructed says that rules which shape its results are our reading of
	// the paper, not taken from it.
	Reconstructed bool     `json:"reconstructed"`
	NeedsDeadline bool     `json:"needsDeadline"`
	Options       []Option `json:"options"`
	// Advanced names the options that a form can tuck away.
	Advanced []OptionGroup `json:"advanced,omitempty"`
	// Online says that Solve copes with machines that join, leave or fail.
	Online bool `json:"-"`

	// An algorithm either plans one workflow at a time or solves the whole problem.
	Plan  func(*plan.Plan, Settings) error       `json:"-"`
	Solve func(Request) (*model.Schedule, error) `json:"-"`
}

// OptionGroup is some options that belong together and are seldom changed.
type OptionGroup struct {
	Title   string   `json:"title"`
	Options []string `json:"options"`
	// When, if it is set, names an option: the group applies only while that Is this choice.
	When string `json:"when,omitempty"`
	Is   string `json:"is,omitempty"`
}

// Request is one run of an algorithm.
type Request struct {
	Problem  *model.Problem
	Settings Settings
	// Trace receives the decisions, unless it is nil.
	Trace *trace.Trace
	// Progress, unless it is nil, hears from long runs. It returns false to stop one.
	Progress func(Progress) bool
}

// Progress is how far a long run has come.
type Progress struct {
	// Done and Total count work, not time. A search that is stopped returns what
	// it would have with Done as its effort option.
	Done  float64 `json:"done"`
	Total float64 `json:"total"`
	// Makespan and Cost are those of a search's best schedule so far.
	Makespan float64 `json:"makespan"`
	Cost     float64 `json:"cost"`
}

// Catalogue lists every algorithm in menu order.
func Catalogue() []Algorithm {
	algorithms := slices.Concat(timeAlgorithms(), costAlgorithms(), manyWorkflowAlgorithms(), searchAlgorithms())
	for i := range algorithms {
		if algorithms[i].Plan != nil {
			algorithms[i].addDispatchOptions()
		}
	}
	return algorithms
}

// Find returns an algorithm by its id, or scenario.Faults.
func Find(id string) (Algorithm, error) {
	var known []string
	for _, algorithm := range Catalogue() {
		if algorithm.ID == id {
			return algorithm, nil
		}
		known = append(known, algorithm.ID)
	}
	var faults scenario.Faults
	faults.Add("algorithm.id", "unknown algorithm %q%s", id, scenario.Suggest(id, known))
	return Algorithm{}, faults
}

// Run schedules a problem. If the scenario does not suit the algorithm, the
// error is a plan.Lack.
func (a Algorithm) Run(request Request) (*model.Schedule, error) {
	if w := a.MissingDeadline(request.Problem); w != nil && a.WantsDeadline(request.Settings) {
		return nil, plan.Lacks("%s needs a deadline, and workflow %q has none", a.Name, w.ID)
	}
	if a.Solve != nil {
		if !a.Online && len(request.Problem.Platform.Outages) > 0 {
			return nil, plan.Lacks("%s plans the whole run in advance, so it cannot answer machines that join, leave or fail", a.Name)
		}
		return a.Solve(request)
	}
	planner := func(p *plan.Plan) error { return a.Plan(p, request.Settings) }
	if usesMSPC(request.Settings) {
		return sim.MSPC(request.Problem, planner, mspcRules(request.Settings), request.Trace), nil
	}
	return sim.Direct(request.Problem, planner, request.Trace)
}

// WantsDeadline reports whether workflows must bring their own deadline. MSPC gives a default one.
func (a Algorithm) WantsDeadline(settings Settings) bool {
	return a.NeedsDeadline && !usesMSPC(settings)
}

// MissingDeadline is the first workflow that lacks a deadline which the algorithm needs, or nil.
func (a Algorithm) MissingDeadline(problem *model.Problem) *model.Workflow {
	for _, w := range problem.Workflows {
		if a.NeedsDeadline && w.Deadline == model.Inf {
			return w
		}
	}
	return nil
}

// plain fits an algorithm that has no options and never fails to the catalogue.
func plain(algorithm func(*plan.Plan)) func(*plan.Plan, Settings) error {
	return func(p *plan.Plan, _ Settings) error {
		algorithm(p)
		return nil
	}
}
