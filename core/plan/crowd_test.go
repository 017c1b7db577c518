package plan

import (
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func placeThroughCrowds(t rapid.TB, p *Plan, choose func(soonest Slot, gaps []Slot) Slot) {
	for task := range p.ByPriority(p.UpwardRanks()) {
		p.forgetArrivals()
		found, gaps := p.earliestInCrowds(task), p.Gaps(task)
		if found != Soonest(gaps) {
			t.Fatalf("task %d: the crowds give %+v, not %+v", task, found, Soonest(gaps))
		}
		p.Place(task, choose(found, gaps))
	}
}

func TestCrowdsAgreeWithEveryInstanceInTurnAfterARollback(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		p := arbitraryPlan(t)
		anywhere := func(_ Slot, gaps []Slot) Slot { return rapid.SampledFrom(gaps).Draw(t, "slot") }
		p.Try(func() { placeThroughCrowds(t, p, anywhere) })
		placeThroughCrowds(t, p, anywhere)
	})
}

func TestLargeCrowdsAgreeWithEveryInstanceInTurn(t *testing.T) {
	for _, family := range []string{"montage", "cybershake", "random", "fork-join"} {
		for _, preset := range []string{"ddep", "ec2", "four-processors"} {
			s := scenario.Generated(scenario.Generate{Family: family, Size: 400, Seed: 1})
			s.Platform = &scenario.Platform{Preset: preset}
			problem := arbitrary.Problem(t, s)
			fleet := NewFleet(problem.Platform)
			// The second copy goes around the first.
			for _, now := range []float64{0, 5} {
				p := New(fleet, problem.Workflows[0], model.Indexes(len(problem.Platform.Machines)), now)
				placeThroughCrowds(t, p, func(soonest Slot, _ []Slot) Slot { return soonest })
			}
		}
	}
}
