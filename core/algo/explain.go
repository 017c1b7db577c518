package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// The columns that several algorithms show.
var (
	upwardRankColumn  = trace.Column{Name: "rank_u", Meaning: "Upward rank: the longest way from its start to the end, at mean times", Unit: "s"}
	subDeadlineColumn = trace.Column{Name: "SD", Meaning: "Sub-deadline: its share of the workflow's deadline", Unit: "s"}
	addedCostColumn   = trace.Column{Name: "Added cost", Meaning: "What this choice adds to the bill"}
)

// The verdicts that several algorithms give.
const (
	finishesLater     = "finishes %s s later"
	missesSubDeadline = "misses the sub-deadline by %s s"
	missesDeadline    = "misses the deadline by %s s"
	costsMore         = "costs %s more"
)

// placeSoonest places a task in the slot that finishes first, and explains that
// against the slots that rivals lists.
func placeSoonest(p *plan.Plan, t int, slot plan.Slot, rivals func(t int) []plan.Slot) {
	if p.Trace == nil {
		p.Place(t, slot)
		return
	}
	weighByFinish(p, rivals(t), slot, "finishes as early, but comes later in the list")
	inGap := model.Less(slot.Start, slot.Instance.LastFinish())
	p.Place(t, slot)
	if inGap {
		p.Trace.Decide([]int{t}, slot.Instance, "it finishes first there, at %s, in an idle gap", model.Seconds(slot.Finish))
	} else {
		p.Trace.Decide([]int{t}, slot.Instance, "it finishes first there, at %s", model.Seconds(slot.Finish))
	}
}

// weighByFinish records slots by their finish; otherwise is the verdict on one
// that is no later than the chosen.
func weighByFinish(p *plan.Plan, slots []plan.Slot, chosen plan.Slot, otherwise string) {
	p.Trace.Weigh(nil, len(slots), indexOn(slots, chosen.Instance), func(i int) plan.Rival {
		rival := plan.Rival{Slot: slots[i], Distance: slots[i].Finish, Verdict: otherwise}
		if model.Less(chosen.Finish, slots[i].Finish) {
			rival.Verdict, rival.By = finishesLater, slots[i].Finish-chosen.Finish
		}
		return rival
	})
}

func indexOn(slots []plan.Slot, instance *plan.Instance) int {
	return slices.IndexFunc(slots, func(slot plan.Slot) bool { return slot.Instance == instance })
}

// afterAll orders a loser that broke a rule behind those that did not.
func afterAll(by float64) float64 { return 1e12 + by }
