package plan

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func arbitraryPlan(t *rapid.T) *Plan {
	return planOf(t, arbitrary.Scenario(t, arbitrary.Shape{Tasks: 14}))
}

func planOf(t *rapid.T, s *scenario.Scenario) *Plan {
	problem := arbitrary.Problem(t, s)
	machines := rapid.Permutation(model.Indexes(len(problem.Platform.Machines))).Draw(t, "machines")
	return New(NewFleet(problem.Platform), problem.Workflows[0], machines, problem.Workflows[0].Arrival)
}

// billOf prices the assigned tasks from their slots alone.
func billOf(p *Plan) (bill float64) {
	spans := map[*Instance][2]float64{}
	for t, slot := range p.Slots {
		if slot.Instance == nil {
			continue
		}
		if span, known := spans[slot.Instance]; slot.Instance.Type.Billing != model.Lease {
			bill += p.Platform.RunCost(&p.Tasks[t], slot.Instance.Machine)
		} else if known {
			spans[slot.Instance] = [2]float64{min(span[0], slot.Start), max(span[1], slot.Finish)}
		} else {
			spans[slot.Instance] = [2]float64{slot.Start, slot.Finish}
		}
		if site := slot.Instance.Type.Site; p.Origin != model.None {
			bill += p.Platform.Link(p.Origin, site).Cost(p.Tasks[t].Input)
		}
	}
	for instance, span := range spans {
		bill += instance.Type.LeaseCost(span[0], span[1])
	}
	for _, e := range p.Edges {
		if p.Placed(e.From) && p.Placed(e.To) {
			bill += p.Platform.Link(p.Slots[e.From].Instance.Type.Site, p.Slots[e.To].Instance.Type.Site).Cost(e.Data)
		}
	}
	return bill
}

// assignAnyhow assigns the whole graph, in parts and positions that choose picks.
func assignAnyhow(d *Draft, choose func(count int) int, check func(part []int, effects []Effect, chosen Effect)) {
	for path := range d.plan.PartialCriticalPaths(d.EFT) {
		for len(path) > 0 {
			part := path[:1+choose(len(path))]
			effects := possibleEffects(d, part)
			if effects == nil {
				part = path[:1]
				effects = possibleEffects(d, part)
			}
			check(part, effects, effects[choose(len(effects))])
			path = path[len(part):]
		}
	}
}

func drawnBy(t *rapid.T) func(int) int {
	return func(count int) int { return rapid.IntRange(0, count-1).Draw(t, "choice") }
}

func possibleEffects(d *Draft, path []int) (effects []Effect) {
	d.Consider(path)
	for _, l := range slices.Concat(d.inUse, d.beginSearch(false).fresh) {
		for after := range d.positions(l, true) {
			if effect := d.try(Position{l, after}, allowance{spare: model.Inf}); effect.Overrun < model.Inf {
				effects = append(effects, effect)
			}
		}
	}
	return effects
}

func wantFreshWindows(t rapid.TB, d *Draft) {
	for i, task := range d.order {
		waitsFor := []int{d.ahead[task]}
		for _, parent := range d.plan.Parents(task) {
			waitsFor = append(waitsFor, parent.Task)
		}
		if d.position[task] != i || slices.ContainsFunc(waitsFor, func(other int) bool { return other != model.None && d.position[other] >= i }) {
			t.Fatalf("task %d is out of order", task)
		}
		if d.earliestStart(task) != d.EST[task] || d.EFT[task] != d.EST[task]+d.duration[task] {
			t.Fatalf("task %d's times are stale", task)
		}
		for _, l := range []*limit{&d.late, &d.dearer, &d.cheaper} {
			if finish, _ := d.limitNow(l, task); finish != l.finish[task] || l.start[task] != finish-d.duration[task] {
				t.Fatalf("one of task %d's limits is stale", task)
			}
		}
	}
}

func TestTryForetellsWhatAssignDoes(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		p := arbitraryPlan(t)
		p.Deadline += rapid.SampledFrom([]float64{0, 1000}).Draw(t, "more time")
		d := p.NewDraft()
		assignAnyhow(d, drawnBy(t), func(part []int, _ []Effect, effect Effect) {
			billBefore, endBefore := billOf(p), slices.Max(d.EFT)
			d.Assign(effect.Position)
			wantFreshWindows(t, d)
			added, finish := billOf(p)-billBefore, d.EFT[part[len(part)-1]]
			if (!model.Less(0, effect.Overrun) && math.Abs(added-effect.Cost) > 1e-6) || finish != effect.Finish {
				t.Fatalf("foretold %+v, but it added %v and finished at %v", effect, added, finish)
			}
			if end, foretold := slices.Max(d.EFT), p.Deadline+effect.Overrun; end < foretold-1e-6 || end > max(endBefore, foretold)+1e-6 {
				t.Fatalf("the end went from %v to %v, and %v was foretold", endBefore, end, foretold)
			}
		})
	})
}

func wantSoundTimes(t rapid.TB, d *Draft, effects []Effect) {
	for _, effect := range effects {
		bounds := []lateBound{{after: effect.after}}
		d.boundLateness(effect.line, bounds)
		if overrun, finish := max(bounds[0].key, d.overrunAtAGlance(effect.line)), bounds[0].tieBreak; overrun > effect.Overrun || finish > effect.Finish {
			t.Fatalf("%+v beats its bounds, %v and %v", effect, overrun, finish)
		}
	}
}

// A bound that rounding pushed too high could rule out every position.
func TestBoundsOnTimeHoldAtExtremeAmounts(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 14})
		arbitrary.Stretch(t, s)
		d := planOf(t, s).NewDraft()
		assignAnyhow(d, drawnBy(t), func(_ []int, effects []Effect, chosen Effect) {
			wantSoundTimes(t, d, effects)
			d.Assign(chosen.Position)
		})
	})
}

// wantSoundBounds puts the ceiling just above each position's true cost.
func wantSoundBounds(t rapid.TB, d *Draft, effects []Effect) {
	wantSoundTimes(t, d, effects)
	for _, effect := range effects {
		if usual := effect.line.usual(); effect.Cost == model.Inf || !slices.Contains(usual[:], effect.after) {
			continue
		}
		s := d.beginSearch(false)
		s.leaders.reset(len(effects) + 1)
		s.ceiling, s.leaders.last.key = effect.Cost+1e-6, effect.Cost+1e-6
		if d.hopeless(effect.line) {
			t.Fatalf("%+v was ruled out at a glance", effect)
		}
		d.tryPromising([]*line{effect.line})
		if !slices.ContainsFunc(s.effects, func(kept Effect) bool {
			return kept.Position == effect.Position && math.Abs(kept.Cost-effect.Cost) < 1e-9
		}) {
			t.Fatalf("%+v was ruled out", effect)
		}
	}
}

func TestBoundsRuleOutNoPositionThatCouldWin(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		p := arbitraryPlan(t)
		p.Deadline += rapid.SampledFrom([]float64{0, 1000}).Draw(t, "more time")
		d := p.NewDraft()
		assignAnyhow(d, drawnBy(t), func(_ []int, effects []Effect, chosen Effect) {
			wantSoundBounds(t, d, effects)
			d.Assign(chosen.Position)
		})
	})
}

// Positions drawn at random leave leases with much waste, which delays can save.
func TestBoundsHoldOnLargerGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, family := range []string{"montage", "cybershake", "ligo", "sipht", "random"} {
		for _, preset := range []string{"ddep", "ddep-random", "fogworkflowsim"} {
			s := scenario.Generated(scenario.Generate{Family: family, Size: 90, Seed: 1})
			s.Platform = &scenario.Platform{Preset: preset}
			problem := arbitrary.Problem(t, s)
			problem.Workflows[0].Deadline = 1e6
			fleet := NewFleet(problem.Platform)
			// The second copy follows the first on its leases.
			for _, now := range []float64{0, 5} {
				d := New(fleet, problem.Workflows[0], model.Indexes(len(problem.Platform.Machines)), now).NewDraft()
				assignAnyhow(d, random.IntN, func(_ []int, effects []Effect, chosen Effect) {
					wantSoundBounds(t, d, effects)
					d.Assign(chosen.Position)
					wantFreshWindows(t, d)
				})
				d.Commit()
			}
		}
	}
}

func TestPinningRenewsEveryWindow(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		p := arbitraryPlan(t)
		w := p.NewWindows()
		for _, task := range rapid.Permutation(p.Order).Draw(t, "order") {
			start := w.EST[task] + rapid.Float64Range(0, 5).Draw(t, "delay")
			w.Pin([]int{task}, []float64{start}, []float64{start + p.Estimates().Most[task]})
			for other, pinned := range w.Pinned {
				if !pinned && (w.renewEarliest(other) || w.renewLatest(other)) {
					t.Fatalf("task %d's window was stale", other)
				}
			}
		}
	})
}

func TestSearchesAgreeWithOneInstanceAtATime(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		p := arbitraryPlan(t)
		for _, task := range p.Order {
			for _, slot := range p.Ends(task) {
				if alone := p.EndOn(task, slot.Instance); slot != alone {
					t.Fatalf("Ends gives %+v, and EndOn %+v", slot, alone)
				}
			}
			if got, want := p.EarliestEnd(task), Soonest(p.Ends(task)); got != want {
				t.Fatalf("EarliestEnd gives %+v, not %+v", got, want)
			}
			earliest, gaps := p.EarliestFinish(task), p.Gaps(task)
			for _, slot := range gaps {
				if alone := p.GapOn(task, slot.Instance); slot != alone {
					t.Fatalf("Gaps gives %+v, and GapOn %+v", slot, alone)
				}
			}
			if earliest != Soonest(gaps) {
				t.Fatalf("EarliestFinish gives %+v, not %+v", earliest, Soonest(gaps))
			}
			p.Place(task, rapid.SampledFrom(gaps).Draw(t, "slot"))
		}
	})
}
