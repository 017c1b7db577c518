package study

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// Record is what one run measured.
type Record struct {
	Cell int `json:"cell"`
	Seed int `json:"seed"`
	// Values are by metric. One that the run does not have is absent.
	Values map[string]float64 `json:"values,omitempty"`
	// Times has each completed workflow's own value, for the metrics that have one.
	Times map[string][]float64 `json:"times,omitempty"`
	// Lacks, when set, says why the algorithm does not apply.
	Lacks string `json:"lacks,omitempty"`
}

// ErrStopped ends a batch whose caller asked for a stop.
var ErrStopped = errors.New("the study was stopped")

// Run runs one batch. It may be called from many goroutines. Long runs ask
// goOn, unless that is nil, whether they should.
func (p *Plan) Run(batch int, goOn func() bool) ([]Record, error) {
	t, deadline := p.trials[batch/len(p.Deadlines)], batch%len(p.Deadlines)
	s, problem, err := p.setUp(t, deadline)
	if err != nil {
		return nil, fmt.Errorf("%s, seed %d: %w", p.Workloads[t.workload], t.seed, err)
	}
	stopped := false
	options := engine.Options{Progress: func(algo.Progress) bool {
		stopped = stopped || (goOn != nil && !goOn())
		return !stopped
	}}
	records := make([]Record, len(p.Algorithms))
	for a := range records {
		cell := Cell{t.workload, t.platform, deadline, a}
		record := &records[a]
		record.Cell, record.Seed, s.Algorithm = p.Index(cell), t.seed, p.choice(a)
		run, err := engine.Schedule(s, problem, options)
		// A search that was stopped part way is not that algorithm's result.
		if !options.Progress(algo.Progress{}) {
			return nil, ErrStopped
		}
		if lack, lacks := errors.AsType[plan.Lack](err); lacks {
			record.Lacks = string(lack)
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", p.describe(cell, t.seed), err)
		} else {
			record.measure(run, p.Metrics)
		}
	}
	return records, nil
}

// Scenario is one run on its own, to be played or shared.
func (p *Plan) Scenario(cell, seed int) (*scenario.Scenario, error) {
	if !p.has(cell, seed) {
		return nil, fmt.Errorf("the study has no run with row %d and seed %d", cell+1, seed)
	}
	c := p.Cell(cell)
	s, _, err := p.setUp(trial{c.Workload, c.Platform, seed}, c.Deadline)
	if err != nil {
		return nil, err
	}
	s.Name, s.Algorithm = fmt.Sprintf("%s, seed %d", p.Workloads[c.Workload], seed), p.choice(c.Algorithm)
	s.Notes = fmt.Sprintf("One run of the study “%s”: %s.", p.Name(), p.describe(c, seed))
	return s, nil
}

// Name is the study's title.
func (p *Plan) Name() string { return cmp.Or(p.Study.Name, "Untitled study") }

func (p *Plan) describe(c Cell, seed int) string {
	text := fmt.Sprintf("%s on %s, %s, seed %d", p.Algorithms[c.Algorithm], p.Workloads[c.Workload], p.Platforms[c.Platform], seed)
	if p.deadlines != nil {
		text += ", " + strings.ToLower(p.DeadlineTitle()) + " " + p.Deadlines[c.Deadline]
	}
	return text
}

func (p *Plan) choice(algorithm int) *scenario.Algorithm {
	a := p.Study.Algorithms[algorithm]
	return &scenario.Algorithm{ID: a.ID, Options: a.Options}
}

func (p *Plan) compile(t trial) (*scenario.Scenario, *model.Problem, error) {
	s := p.scenarioOf(t)
	problem, err := s.Compile()
	return s, problem, err
}

func (p *Plan) setUp(t trial, deadline int) (*scenario.Scenario, *model.Problem, error) {
	s, problem, err := p.compile(t)
	if err != nil || p.deadlines == nil {
		return s, problem, err
	}
	seconds := p.measure.seconds(p.deadlines[deadline], longestPath(problem))
	return s, withDeadline(problem, seconds), engine.Overrides{Deadline: &seconds}.Apply(s)
}

func (r *Record) measure(run *engine.Run, metrics []Metric) {
	r.Values, r.Times = map[string]float64{}, map[string][]float64{}
	for _, metric := range metrics {
		value := math.NaN()
		if !metric.PerWorkflow() {
			value = metric.ofRun(run)
		} else if times := completedTimes(run.Report, metric); times != nil {
			r.Times[metric.ID], value = times, mean(times)
		}
		if !math.IsNaN(value) && !math.IsInf(value, 0) {
			r.Values[metric.ID] = value
		}
	}
}

func completedTimes(report *verify.Report, metric Metric) (times []float64) {
	for _, w := range report.Workflows {
		if w.Status != verify.Dropped {
			times = append(times, metric.ofWorkflow(w))
		}
	}
	return times
}
