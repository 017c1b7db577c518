package plan

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func placeThroughCrowds(t rapid.TB, p *Plan, choose func(soonest Slot, gaps []Slot) Slot) {
	for task := range p.ByPriority(p.UpwardRanks()) {
		ends := slices.Clone(p.Ends(task))
		if found := p.soonestInCrowds(task, p.Shortlist(), crowdQuery{byAge: true}); found != Soonest(ends) {
			t.Fatalf("task %d: the earliest end is %+v, not %+v", task, found, Soonest(ends))
		}
		found, each, gaps := p.soonestInCrowds(task, p.Shortlist(), crowdQuery{inGaps: true}), slices.Clone(p.soonestInEachCrowd(task)), p.Gaps(task)
		if found != Soonest(gaps) {
			t.Fatalf("task %d: the crowds give %+v, not %+v", task, found, Soonest(gaps))
		}
		for _, slot := range each {
			onMachine := slices.DeleteFunc(slices.Clone(gaps), func(gap Slot) bool { return gap.Instance.Machine != slot.Instance.Machine })
			if slot != Soonest(onMachine) {
				t.Fatalf("task %d: its machine's crowd gives %+v, not %+v", task, slot, Soonest(onMachine))
			}
		}
		for _, most := range []float64{0, 1, model.Inf} {
			wantSoonestOnTerms(t, p, task, most, task%2 == 0)
		}
		gaps = p.Gaps(task)
		p.Place(task, choose(found, gaps))
	}
	for _, c := range p.Fleet.crowds {
		if c != nil && c.gaps != nil {
			kept := c.gaps
			if c.listGaps(); !slices.EqualFunc(kept, c.gaps, slices.Equal) {
				t.Fatalf("the gaps were kept as %v, and are %v", kept, c.gaps)
			}
		}
	}
}

func wantSoonestOnTerms(t rapid.TB, p *Plan, task int, mostGrowth float64, hires bool) {
	winner := func(slots []Slot) Slot {
		best := Least(len(slots), func(i int) (float64, float64) {
			if growth := slots[i].Instance.LeaseGrowth(slots[i].Start, slots[i].Finish); growth <= mostGrowth && (hires || !slots[i].Instance.Fresh()) {
				return slots[i].Finish, growth
			}
			return model.Inf, 0
		})
		if best == model.None {
			return Slot{}
		}
		return slots[best]
	}
	terms := Terms{Among: p.Shortlist(), Hires: func(int) bool { return hires }, Price: func(_ int, growth float64) float64 {
		if growth > mostGrowth {
			return model.Inf
		}
		return growth
	}}
	got, _ := p.SoonestOnTerms(task, &terms)
	if want := winner(p.Gaps(task)); got != want {
		t.Fatalf("task %d, for at most %v: the crowds give %+v, not %+v", task, mostGrowth, got, want)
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
