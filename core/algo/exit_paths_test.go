package algo

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
)

func TestExitPathsEqualRenewingEveryTask(t *testing.T) {
	shortCuts := 0
	arbitrary.Check(t, func(t *rapid.T) {
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 24})
		// A spine makes the graph deep, and leaves few exits.
		w := &s.Workflows[0]
		w.Edges = nil
		for i := 1; i < len(w.Tasks); i++ {
			for _, back := range rapid.SliceOfNDistinct(rapid.IntRange(1, min(i, 3)), 1, min(i, 2), rapid.ID).Draw(t, "parents") {
				w.Edges = append(w.Edges, scenario.Edge{From: w.Tasks[i-back].ID, To: w.Tasks[i].ID, Data: float64(i % 5)})
			}
		}
		problem := arbitrary.Problem(t, s)
		p := plan.New(plan.NewFleet(problem.Platform), problem.Workflows[0], model.Indexes(len(problem.Platform.Machines)), w.Arrival)
		paths := exitPaths{essentialPaths: newEssentialPaths(p), exits: p.Exits()}
		var placed []int
		for wave := range paths.waves() {
			paths.renew(placed)
			got := slices.Clone(paths.dep)
			paths.estimateRest()
			for _, exit := range paths.exits {
				if math.Abs(got[exit]-paths.dep[exit]) > 1e-9 {
					t.Fatalf("exit %d has DEP %v, not %v", exit, got[exit], paths.dep[exit])
				}
			}
			for _, task := range wave {
				slot := rapid.SampledFrom(p.Ends(task)).Draw(t, "slot")
				paths.freeze(task, slot.Instance)
				p.Place(task, slot)
			}
			placed = wave
		}
		shortCuts += len(paths.onward)
	})
	if shortCuts == 0 {
		t.Error("no graph took the short cut")
	}
}
