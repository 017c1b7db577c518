package algo_test

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

// onSpreadMachines has speeds spread evenly from 1 to 4, at 20 MB/s.
func onSpreadMachines(t rapid.TB, family string, size int, seed int64, machines int) *model.Problem {
	s := scenario.Generated(scenario.Generate{Family: family, Size: size, Seed: seed})
	s.Platform = &scenario.Platform{Bandwidth: new(20.0)}
	for i := range machines {
		s.Platform.Machines = append(s.Platform.Machines, scenario.Machine{ID: fmt.Sprint("m", i), Speed: new(1 + 3*float64(i)/float64(machines-1))})
	}
	return arbitrary.Problem(t, s)
}

// textbookHEFT is the paper's algorithm with no shared part and no short cut,
// for one workflow on single machines at one site.
func textbookHEFT(problem *model.Problem) []model.Placement {
	w, machines, bandwidth := problem.Workflows[0], problem.Platform.Machines, problem.Platform.Link(0, 0).Bandwidth
	ranks := make([]float64, len(w.Tasks))
	for _, t := range slices.Backward(w.Order) {
		for _, child := range w.Children(t) {
			ranks[t] = max(ranks[t], child.Data/bandwidth+ranks[child.Task])
		}
		for _, m := range machines {
			ranks[t] += w.Tasks[t].Work / m.Speed / float64(len(machines))
		}
	}
	order := model.Indexes(len(w.Tasks))
	slices.SortStableFunc(order, func(a, b int) int { return model.Compare(ranks[b], ranks[a]) })
	placements, busy := make([]model.Placement, len(w.Tasks)), make([][]model.Placement, len(machines))
	for _, t := range order {
		best, bestIndex := model.Placement{Finish: model.Inf}, 0
		for m, machine := range machines {
			start, time, index := 0.0, w.Tasks[t].Work/machine.Speed, 0
			for _, parent := range w.Parents(t) {
				there := placements[parent.Task].Finish
				if placements[parent.Task].Machine != m {
					there += parent.Data / bandwidth
				}
				start = max(start, there)
			}
			for ; index < len(busy[m]) && start+time > busy[m][index].Start+1e-9; index++ {
				start = max(start, busy[m][index].Finish)
			}
			if start+time < best.Finish-1e-9 {
				best, bestIndex = model.Placement{Machine: m, Start: start, Finish: start + time}, index
			}
		}
		placements[t], busy[best.Machine] = best, slices.Insert(busy[best.Machine], bestIndex, best)
	}
	return placements
}
