// Package study runs experiments: workloads x platforms x deadlines x
// algorithms x seeds. Each run depends on the study alone, so runs can be
// shared among workers or computers in any way and give the same figures.
// It also prices one scenario's time, over a range of deadlines.
package study

import "fogpath/core/scenario"

// Limits on one study, checked before any run.
const (
	maxRuns = 100_000
	// maxTasks bounds the tasks of all runs together.
	maxTasks = 200_000_000
	// maxEffort bounds the effort of all searches together: every run at refine's default.
	maxEffort = 10_000_000
	// maxSamples bounds the workflows of all runs together, when their times are kept for histograms.
	maxSamples = 500_000
	// maxPanels bounds workloads x platforms: a chart has a panel for each pair.
	maxPanels     = 100
	maxDeadlines  = 50
	maxAlgorithms = 20
	maxClaims     = 50
	maxName       = 100
	// maxCheckedTasks bounds the tasks of one seed on every platform, which validation compiles.
	maxCheckedTasks = 500_000
)

// Study is the JSON document.
type Study struct {
	Version    int                 `json:"version,omitempty"`
	Name       string              `json:"name,omitempty"`
	Notes      string              `json:"notes,omitempty"`
	Workloads  []Workload          `json:"workloads"`
	Platforms  []scenario.Platform `json:"platforms"`
	Deadlines  *Deadlines          `json:"deadlines,omitempty"`
	Algorithms []Algorithm         `json:"algorithms"`
	// Seeds is how many times everything is repeated, with seeds from 1.
	Seeds   int      `json:"seeds"`
	Metrics []string `json:"metrics,omitempty"`
	Claims  []Claim  `json:"claims,omitempty"`
}

// Workload is one generator, or the workflows of a scenario. A run's seed is
// added to that of every generator.
type Workload struct {
	Name      string              `json:"name,omitempty"`
	Generate  *scenario.Generate  `json:"generate,omitempty"`
	Workflows []scenario.Workflow `json:"workflows,omitempty"`
	// Seeds, if given, takes the place of the study's.
	Seeds int `json:"seeds,omitempty"`
}

// Deadlines is one list, in one of three measures. Fastest and slowest are the
// critical path with every task on its fastest and its slowest machine.
type Deadlines struct {
	// Factors run from 0, the fastest, to 1, the slowest.
	Factors []float64 `json:"factors,omitempty"`
	// Multiples are of the fastest.
	Multiples []float64 `json:"multiples,omitempty"`
	Seconds   []float64 `json:"seconds,omitempty"`
}

// Algorithm is one line of the charts.
type Algorithm struct {
	ID      string         `json:"id"`
	Name    string         `json:"name,omitempty"`
	Options map[string]any `json:"options,omitempty"`
}

// Claim is a statement that the runs put to the test.
type Claim struct {
	Says   string `json:"says"`
	Metric string `json:"metric"`
	// These four are names. Without Workloads or Platforms, all count.
	Algorithm string   `json:"algorithm"`
	Against   string   `json:"against,omitempty"`
	Workloads []string `json:"workloads,omitempty"`
	Platforms []string `json:"platforms,omitempty"`
	// Between makes the figure the share of workflows whose time is in this range.
	Between *scenario.Range `json:"between,omitempty"`
	// Value is the claimed mean or, with Against, the claimed ratio of the means.
	Value *float64 `json:"value,omitempty"`
	// Tolerance is how far from Value still agrees, for a figure given as "about".
	Tolerance float64 `json:"tolerance,omitempty"`
	// Is stands in for a ratio that the source does not give: "lower" or "higher".
	Is string `json:"is,omitempty"`
	// Reconstructed is what had to be assumed. It is shown unless the runs agree.
	Reconstructed string `json:"reconstructed,omitempty"`
}

// entries are the workload's workflows as a scenario lists them, before any seed is added.
func (w Workload) entries() []scenario.Workflow {
	if w.Generate != nil {
		return []scenario.Workflow{{ID: w.Generate.Family, Generate: w.Generate}}
	}
	return w.Workflows
}
