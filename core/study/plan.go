package study

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Plan is a valid study with its runs numbered. They go seed by seed, so a
// study that is stopped early has as many repeats of one thing as of another.
type Plan struct {
	Study *Study
	// The names along each axis. Without deadlines, that axis has one empty name.
	Workloads, Platforms, Deadlines, Algorithms []string
	// Metrics are the study's own, and then any that only its claims need.
	Metrics []Metric

	measure   deadlineMeasure
	deadlines []float64
	trials    []trial
}

// trial is a generated problem. It is run at every deadline, by every algorithm.
type trial struct{ workload, platform, seed int }

// Cell is a position on each axis: the runs that differ only in their seed.
type Cell struct{ Workload, Platform, Deadline, Algorithm int }

// Load reads and checks a study. Every error is scenario.Faults, placed in the text.
func Load(text []byte) (*Plan, error) {
	s, err := scenario.Decode[Study](text)
	if err != nil {
		return nil, err
	}
	p, err := s.Plan()
	if err != nil {
		return nil, scenario.Located(err, text)
	}
	return p, nil
}

// Plan checks the study. Every error is scenario.Faults.
func (s *Study) Plan() (*Plan, error) {
	c := checker{Plan: &Plan{Study: s}}
	// Each stage relies on the one before, and the dear one comes last.
	for _, stage := range []func(){c.checkLengths, c.checkAxes, c.checkWork, c.checkClaims, c.checkScenarios} {
		if stage(); len(c.faults) > 0 {
			return nil, c.faults
		}
	}
	p := c.Plan
	for seed, more := 1, true; more; seed++ {
		more = false
		for w := range s.Workloads {
			if seed > p.seedsOf(w) {
				continue
			}
			for platform := range s.Platforms {
				p.trials, more = append(p.trials, trial{w, platform, seed}), true
			}
		}
	}
	return p, nil
}

func (p *Plan) seedsOf(workload int) int {
	return cmp.Or(p.Study.Workloads[workload].Seeds, p.Study.Seeds)
}

// Runs is the number of runs in the whole study.
func (p *Plan) Runs() int { return p.Batches() * len(p.Algorithms) }

// Size says in words how the runs come about.
func (p *Plan) Size() string {
	factors := []string{model.Counted(len(p.Workloads), "workload"), model.Counted(len(p.Platforms), "platform")}
	if p.deadlines != nil {
		factors = append(factors, model.Counted(len(p.deadlines), "deadline"))
	}
	least, most := maxRuns, 0
	for w := range p.Workloads {
		least, most = min(least, p.seedsOf(w)), max(most, p.seedsOf(w))
	}
	seeds := model.Counted(most, "seed")
	if least < most {
		seeds = strconv.Itoa(least) + " to " + seeds
	}
	factors = append(factors, model.Counted(len(p.Algorithms), "algorithm"), seeds)
	return strings.Join(factors, " × ") + " = " + model.Counted(p.Runs(), "run")
}

// Batches is the number of pieces in which the work is handed out. A batch is
// every algorithm on one problem at one deadline.
func (p *Plan) Batches() int { return len(p.trials) * len(p.Deadlines) }

// Cells is the number of rows in the table.
func (p *Plan) Cells() int {
	return len(p.Workloads) * len(p.Platforms) * len(p.Deadlines) * len(p.Algorithms)
}

// Index is a cell's row in the table.
func (p *Plan) Index(c Cell) int {
	return ((c.Workload*len(p.Platforms)+c.Platform)*len(p.Deadlines)+c.Deadline)*len(p.Algorithms) + c.Algorithm
}

// Cell is the inverse of Index.
func (p *Plan) Cell(index int) (c Cell) {
	c.Algorithm, index = index%len(p.Algorithms), index/len(p.Algorithms)
	c.Deadline, index = index%len(p.Deadlines), index/len(p.Deadlines)
	c.Platform, c.Workload = index%len(p.Platforms), index/len(p.Platforms)
	return c
}

// has reports whether the study has such a run.
func (p *Plan) has(cell, seed int) bool {
	return cell >= 0 && cell < p.Cells() && seed >= 1 && seed <= p.seedsOf(p.Cell(cell).Workload)
}

// scenarioOf is a trial without its deadline or algorithm.
func (p *Plan) scenarioOf(t trial) *scenario.Scenario {
	workflows := slices.Clone(p.Study.Workloads[t.workload].entries())
	for i := range workflows {
		if w := &workflows[i]; w.Generate != nil {
			w.Generate = new(*w.Generate)
			w.Generate.Seed += int64(t.seed)
		}
	}
	return &scenario.Scenario{Version: scenario.Version, Workflows: workflows, Platform: &p.Study.Platforms[t.platform], Seed: int64(t.seed)}
}
