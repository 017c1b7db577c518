package algo

import (
	"fogpath/core/model"
	"fogpath/core/search"
)

// mostEffort keeps a link from asking for more than some minutes of work.
const mostEffort = 100 * search.Cycle

func searchAlgorithms() []Algorithm {
	const minimises = "cost by a deadline, else time"
	return []Algorithm{{
		ID: "refine", Name: "Refine", Group: Search, Minimises: minimises, Solve: Refine,
		Idea:    "Starts from the best of the published algorithms, and keeps moving tasks and leases to improve it.",
		Options: []Option{effortOption(search.Cycle)},
	}, {
		ID: "exact", Name: "Exact", Group: Search, Minimises: minimises, Solve: Exact,
		Idea:    "Rules out every schedule that could be better, and so proves its result on small problems.",
		Options: []Option{effortOption(4 * search.Cycle)},
	}}
}

func effortOption(standard float64) Option {
	return Option{
		Name: "effort", Default: standard, Max: mostEffort,
		Meaning: "units of work to spend: 100 take about a second at 100 tasks, and the same effort always gives the same result",
	}
}

// MinimisesCost reports what Fogpath's own searches aim at: the bill when there
// is a deadline and a price, and otherwise the makespan.
func MinimisesCost(problem *model.Problem) bool {
	deadline, price := false, false
	for _, w := range problem.Workflows {
		deadline = deadline || w.Deadline < model.Inf
		for t := range w.Tasks {
			for _, cost := range w.Tasks[t].Costs {
				price = price || cost.Value > 0
			}
		}
	}
	for _, m := range problem.Platform.Machines {
		price = price || m.Price > 0
	}
	for _, link := range problem.Platform.Links {
		price = price || link.Price > 0
	}
	return deadline && price
}
