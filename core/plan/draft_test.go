package plan

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
)

func arbitraryPlan(t *rapid.T) *Plan {
	problem := arbitrary.Problem(t, arbitrary.Scenario(t, arbitrary.Shape{Tasks: 14}))
	return New(NewFleet(problem.Platform), problem.Workflows[0], model.Indexes(len(problem.Platform.Machines)), problem.Workflows[0].Arrival)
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

func TestTryForetellsWhatAssignDoes(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		p := arbitraryPlan(t)
		d := p.NewDraft()
		for path := range p.PartialCriticalPaths(d.EFT) {
			for len(path) > 0 {
				part := path[:rapid.IntRange(1, len(path)).Draw(t, "size")]
				effects := possibleEffects(d, part)
				if effects == nil {
					part = path[:1]
					effects = possibleEffects(d, part)
				}
				effect, billBefore, endBefore := rapid.SampledFrom(effects).Draw(t, "effect"), billOf(p), slices.Max(d.EFT)
				if d.TooLate(effect.Position) && effect.Overrun <= 0 {
					t.Fatalf("%+v was called too late", effect)
				}
				d.Assign(effect.Position)
				est, lft := slices.Clone(d.EST), slices.Clone(d.LFT)
				d.sort()
				d.renewLatest(d.order)
				for _, task := range d.order {
					if d.earliestStart(task) != est[task] || d.LFT[task] != lft[task] {
						t.Fatalf("task %d's window is stale", task)
					}
				}
				if added := billOf(p) - billBefore; math.Abs(added-effect.Cost) > 1e-6 || d.EFT[part[len(part)-1]] != effect.Finish {
					t.Fatalf("foretold %+v, but it added %v and finished at %v", effect, added, d.EFT[part[len(part)-1]])
				}
				if end, foretold := slices.Max(d.EFT), p.Deadline+effect.Overrun; end < foretold-1e-6 || end > max(endBefore, foretold)+1e-6 {
					t.Fatalf("the end went from %v to %v, and %v was foretold", endBefore, end, foretold)
				}
				path = path[len(part):]
			}
		}
	})
}

func possibleEffects(d *Draft, path []int) (effects []Effect) {
	d.Consider(path)
	for instance := range d.plan.Instances() {
		for _, position := range d.AllPositions(nil, instance) {
			if effect := d.Try(position, model.Inf); effect.Overrun < model.Inf {
				effects = append(effects, effect)
			}
		}
	}
	return effects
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
