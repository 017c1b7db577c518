package engine

import (
	"math"
	"strconv"

	"fogpath/core/algo"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/sim"
)

// NeedsDeadline says that the algorithm needs a deadline, and offers one.
type NeedsDeadline struct {
	plan.Lack
	// Suggested is seconds after each workflow's arrival.
	Suggested float64
}

func (e *NeedsDeadline) Unwrap() error { return e.Lack }

func withDeadlineOffer(err error, run *Run) error {
	lack, isLack := err.(plan.Lack) //nolint:errorlint // algorithms return a Lack bare
	if !isLack || run.Algorithm.MissingDeadline(run.Problem) == nil {
		return err
	}
	return &NeedsDeadline{Lack: lack, Suggested: DeadlineRange(run.Problem).Suggested}
}

// Deadlines is the stretch over which a deadline makes a difference, in round
// numbers of seconds after arrival.
type Deadlines struct {
	// Least is about half of what HEFT needs; Most is far looser than needed.
	Least float64 `json:"least"`
	Most  float64 `json:"most"`
	// Suggested leaves half as long again as HEFT needs.
	Suggested float64 `json:"suggested"`
}

// DeadlineRange costs one run of HEFT, on no more than the first arrivals of a long stream.
func DeadlineRange(problem *model.Problem) Deadlines {
	shortest, needed := model.Inf, 0.0
	// HEFT never fails.
	_, _ = sim.Direct(firstArrivals(problem), func(p *plan.Plan) error {
		algo.HEFT(p)
		shortest, needed = min(shortest, p.Finish()-p.Arrival), max(needed, p.Finish()-p.Arrival)
		return nil
	}, nil)
	if needed < model.Epsilon {
		shortest, needed = 1, 1
	}
	return Deadlines{Least: roundUp(max(shortest, needed/100) / 2), Most: roundUp(needed * 6), Suggested: roundUp(needed * 1.5)}
}

// firstArrivals cuts a stream short once it has enough of both workflows and tasks to judge by.
func firstArrivals(problem *model.Problem) *model.Problem {
	const enoughWorkflows, enoughTasks = 50, 3000
	sample, tasks := *problem, 0
	sample.Workflows = nil
	for _, w := range problem.ByArrival() {
		if len(sample.Workflows) >= enoughWorkflows && tasks >= enoughTasks {
			break
		}
		sample.Workflows, tasks = append(sample.Workflows, problem.Workflows[w]), tasks+len(problem.Workflows[w].Tasks)
	}
	return &sample
}

// roundUp keeps two significant digits, within what a scenario may hold.
func roundUp(value float64) float64 {
	unit := 1.0
	for value/unit >= 100 {
		unit *= 10
	}
	for value/unit < 10 {
		unit /= 10
	}
	// Through text, to shed the binary noise of the multiplication.
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Ceil(value/unit-model.Epsilon)*unit, 'g', 3, 64), 64)
	return min(rounded, scenario.MaxAmount)
}
