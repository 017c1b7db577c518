package study

import (
	"errors"
	"slices"
	"strconv"

	"fogpath/core/algo"
	"fogpath/core/bound"
	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/portable"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// Floor is the least that any schedule which meets a deadline can cost.
type Floor struct {
	Deadline float64 `json:"deadline"`
	// Impossible says that no schedule meets it. There is no cost then.
	Impossible bool    `json:"impossible,omitempty"`
	Cost       float64 `json:"cost"`
}

// Price is what one algorithm pays at one deadline.
type Price struct {
	Deadline float64 `json:"deadline"`
	Cost     float64 `json:"cost"`
	Missed   bool    `json:"missed,omitempty"`
	// Lacks, when set, says why the algorithm does not apply. There are no figures then.
	Lacks string `json:"lacks,omitempty"`
}

// Floors chooses the deadlines at which to price a problem's time, and bounds
// the cost at each. They are round, and rise by equal ratios from a little
// tighter than HEFT manages, since the price changes fastest there.
func Floors(problem *model.Problem) []Floor {
	const points = 12
	span := engine.DeadlineRange(problem)
	least := span.Suggested * 0.6
	var floors []Floor
	for i := range points {
		exact := least * portable.Exp(portable.Log(span.Most/least)*float64(i)/(points-1))
		deadline, _ := strconv.ParseFloat(strconv.FormatFloat(min(exact, scenario.MaxAmount), 'g', 2, 64), 64)
		if len(floors) == 0 || deadline > floors[len(floors)-1].Deadline {
			floors = append(floors, floorAt(problem, deadline))
		}
	}
	return floors
}

func floorAt(problem *model.Problem, deadline float64) Floor {
	problem = withDeadline(problem, deadline)
	bounds := bound.Of(problem)
	for i, w := range problem.Workflows {
		if model.Less(w.Deadline, bounds.Finish[i]) {
			return Floor{Deadline: deadline, Impossible: true}
		}
	}
	return Floor{Deadline: deadline, Cost: bounds.Cost}
}

// PriceAt runs an algorithm with every workflow given one deadline. A search
// that goOn stops gives ErrStopped.
func PriceAt(s *scenario.Scenario, problem *model.Problem, algorithm scenario.Algorithm, deadline float64, goOn func() bool) (Price, error) {
	variant := *s
	variant.Algorithm = &algorithm
	run, err := engine.Schedule(&variant, withDeadline(problem, deadline), engine.Options{Progress: func(algo.Progress) bool { return goOn() }})
	switch lack, lacks := errors.AsType[plan.Lack](err); {
	case !goOn():
		return Price{}, ErrStopped
	case lacks:
		return Price{Deadline: deadline, Lacks: string(lack)}, nil
	case err != nil:
		return Price{}, err
	}
	return Price{Deadline: deadline, Cost: run.Report.Cost, Missed: run.Tally().Status() != verify.OnTime}, nil
}

// IsFree reports whether nothing in a problem has a price.
func IsFree(problem *model.Problem) bool { return !algo.MinimisesCost(withDeadline(problem, 0)) }

// Rivals are the algorithms most worth setting side by side on a problem's kind of billing.
func Rivals(problem *model.Problem) []string {
	if slices.ContainsFunc(problem.Platform.Machines, func(m model.Machine) bool { return m.Billing != model.Service }) {
		return []string{"ic-pcp", "deadline-ddep", "refine"}
	}
	return []string{"sc-pcp", "deadline-mdp", "refine"}
}
