package critical_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/sim/critical"
)

// plainTCV works the formulas out one task and one instance at a time.
func plainTCV(p *plan.Plan, horizon float64) []float64 {
	over := func(a, b float64) float64 {
		if b <= 0 {
			return 0
		}
		return a / b
	}
	n := len(p.Tasks)
	acc, pressure, in, out, children := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
	for _, e := range p.Edges {
		in[e.To], out[e.From] = max(in[e.To], e.Data), max(out[e.From], e.Data)
		children[e.From]++
	}
	for t := range n {
		var time, instances, speed, taken float64
		for m, machine := range p.Platform.Machines {
			if p.RunTime(t, m) == model.Inf {
				continue
			}
			for index := range int(plan.Weight(&machine)) {
				time, instances, speed = time+p.RunTime(t, m), instances+1, speed+machine.Speed
				for _, slot := range p.Slots {
					if at := slot.Placement(); at.Machine == m && at.Instance == index && machine.Count != model.Unlimited {
						taken += machine.Speed * over(max(0, min(at.Finish, horizon)-at.Start), horizon-p.Now)
					}
				}
			}
		}
		acc[t], pressure[t] = time/instances, taken/speed
	}
	tcv := make([]float64, n)
	for t := range n {
		tcv[t] = over((1+pressure[t])*acc[t], slices.Max(acc)) + over(in[t]+out[t], 2*slices.Max(out)) + over(children[t], slices.Max(children))
	}
	return tcv
}

// byAllPaths is the paper's search: it lists every path from an unreserved head to an exit.
func byAllPaths(p *plan.Plan, tcv []float64) (best []int, longest float64) {
	var visit func(path []int, length float64)
	visit = func(path []int, length float64) {
		children := p.Children(path[len(path)-1])
		if len(children) == 0 && (best == nil || model.Less(longest, length) || (!model.Less(length, longest) && slices.Compare(path, best) < 0)) {
			best, longest = slices.Clone(path), length
		}
		for _, child := range children {
			visit(append(path, child.Task), length+tcv[child.Task])
		}
	}
	for t := range p.Tasks {
		if !p.Placed(t) && !slices.ContainsFunc(p.Parents(t), func(a model.Arc) bool { return !p.Placed(a.Task) }) {
			visit([]int{t}, tcv[t])
		}
	}
	return best, longest
}

func TestEveryPathMatchesTheSearchOfAllPaths(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		problem := arbitrary.Problem(t, arbitrary.Scenario(t, arbitrary.Shape{Tasks: 12}))
		w := problem.Workflows[0]
		p := plan.New(plan.NewFleet(problem.Platform), w, model.Indexes(len(problem.Platform.Machines)), w.Arrival)
		values := critical.New(p)
		values.Begin(w.Deadline)
		for decision := range w.Tasks {
			path, length := byAllPaths(p, plainTCV(p, w.Deadline))
			values.Reserve(rapid.SampledFrom(p.Gaps(values.Head())).Draw(t, "slot"))
			if got, gotLength := p.Paths.Path(decision), p.Paths.Decisions[decision].Length; !slices.Equal(got, path) || model.Compare(gotLength, length) != 0 {
				t.Fatalf("decision %d has the path %v of length %v, not %v of length %v", decision, got, gotLength, path, length)
			}
		}
	})
}
