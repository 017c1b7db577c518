package algo

import "fogpath/core/model"

func searchAlgorithms() []Algorithm { return nil }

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
