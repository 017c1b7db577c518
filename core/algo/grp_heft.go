package algo

import (
	"cmp"
	"math"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// GRPHEFT spends the budget on tokens, each one billing interval of a machine,
// from the most efficient machine down, and runs HEFT within those tokens. It
// does so from each machine in turn, and keeps the shortest schedule (Faragardi
// and others, 2020; the steps follow public implementations). O(machines × HEFT).
//
// Ours: it never exceeds the budget, where those implementations can; free
// machines need no tokens; usage and services, which have no whole intervals,
// draw on all that is left when their turn comes.
func GRPHEFT(p *plan.Plan) error {
	if p.Budget == model.Inf {
		p.Note("With no budget, GRP-HEFT is HEFT on the given machines.")
		HEFT(p)
		return nil
	}
	ranks, paid := rankUpward(p), byEfficiency(p)
	best := plan.Least(max(1, len(paid)), func(k int) (finish, cost float64) {
		p.Try(func() {
			w := buyTokens(p, paid[k:])
			if finish, cost = model.Inf, 0; w.schedule(ranks) {
				finish, cost = p.Finish(), p.Budget-w.left
			}
		})
		return finish, cost
	})
	if best == model.None {
		return plan.Lacks("GRP-HEFT found no schedule for workflow %q within its budget of %s", p.ID, model.Number(p.Budget))
	}
	w := buyTokens(p, paid[best:])
	w.explainPurchase()
	w.schedule(ranks)
	return nil
}

// byEfficiency lists the machines that cost money, most speed for the money first.
func byEfficiency(p *plan.Plan) []int {
	paid := slices.DeleteFunc(slices.Clone(p.Machines), func(m int) bool { return p.Platform.Machines[m].Price == 0 })
	slices.SortStableFunc(paid, func(i, j int) int {
		a, b := &p.Platform.Machines[i], &p.Platform.Machines[j]
		// As a ratio, so that the exact ties of real price lists survive rounding.
		ratio := (b.Speed * b.Interval / b.Price) / (a.Speed * a.Interval / a.Price)
		return cmp.Or(model.Compare(ratio, 1), cmp.Compare(b.Speed, a.Speed))
	})
	return paid
}

// wallet holds the value of each machine's tokens, and what is left of the whole
// budget, which also pays for transfers.
type wallet struct {
	p      *plan.Plan
	tokens []float64
	left   float64
}

func buyTokens(p *plan.Plan, machines []int) *wallet {
	w := &wallet{p: p, tokens: make([]float64, len(p.Platform.Machines)), left: p.Budget}
	unspent := p.Budget
	for _, m := range machines {
		machine := &p.Platform.Machines[m]
		if w.tokens[m] = unspent; machine.Billing == model.Lease {
			w.tokens[m] = float64(machine.Price * max(0, math.Floor(unspent/machine.Price+model.Epsilon)))
			unspent -= w.tokens[m]
		}
	}
	return w
}

// price is a slot's cost in its machine's tokens, and in all.
func (w *wallet) price(t int, slot plan.Slot) (tokens, total float64) {
	total = w.p.AddedCost(t, slot)
	switch machine := slot.Instance.Type; {
	case machine.Price == 0:
		return 0, total
	case machine.Billing == model.Lease:
		return slot.Instance.LeaseGrowth(slot.Start, slot.Finish), total
	}
	return w.p.Platform.RunCost(&w.p.Tasks[t], slot.Instance.Machine), total
}

func (w *wallet) affords(t int, slot plan.Slot) bool {
	tokens, total := w.price(t, slot)
	return !model.Less(w.tokens[slot.Instance.Machine], tokens) && !model.Less(w.left, total)
}

// schedule reports whether the tokens were enough for every task.
func (w *wallet) schedule(ranks []float64) bool {
	p := w.p
	for t := range p.ByPriority(ranks) {
		slots := slices.DeleteFunc(p.Gaps(t), func(slot plan.Slot) bool {
			return slot.Instance.Fresh() && slot.Instance.Type.Price > 0 && !model.Less(0, w.tokens[slot.Instance.Machine])
		})
		soonest := func(allowed func(slot plan.Slot, tokens float64) bool) int {
			return plan.Least(len(slots), func(i int) (float64, float64) {
				if tokens, _ := w.price(t, slots[i]); allowed(slots[i], tokens) {
					return slots[i].Finish, tokens
				}
				return model.Inf, 0
			})
		}
		best, reason := soonest(func(plan.Slot, float64) bool { return true }), "it finishes first there, at %s, and the tokens cover it"
		if best != model.None && !w.affords(t, slots[best]) {
			best = soonest(func(slot plan.Slot, tokens float64) bool { return tokens == 0 && w.affords(t, slot) })
			reason = "the tokens do not cover the fastest choice, and of those that need none it finishes first there, at %s"
		}
		if best == model.None {
			best = soonest(func(slot plan.Slot, _ float64) bool { return w.affords(t, slot) })
			reason = "of the choices that the tokens cover it finishes first there, at %s"
		}
		if best == model.None {
			return false
		}
		w.spend(t, slots, best, reason)
	}
	return true
}

func (w *wallet) spend(t int, slots []plan.Slot, best int, reason string) {
	p, slot := w.p, slots[best]
	p.Trace.Weigh([]trace.Column{addedCostColumn}, len(slots), best, func(i int) plan.Rival {
		rival := plan.Rival{Slot: slots[i], Values: plan.Values{p.AddedCost(t, slots[i])}, Verdict: "is no better", Distance: slots[i].Finish}
		switch {
		case !w.affords(t, slots[i]):
			rival.Verdict = "is beyond the tokens left"
		case model.Less(slot.Finish, slots[i].Finish):
			rival.Verdict, rival.By = finishesLater, slots[i].Finish-slot.Finish
		case model.Less(slots[i].Finish, slot.Finish):
			rival.Verdict = "needs tokens"
		}
		return rival
	})
	tokens, total := w.price(t, slot)
	w.tokens[slot.Instance.Machine] -= tokens
	w.left -= total
	p.Place(t, slot)
	if p.Trace != nil {
		p.Trace.Decide([]int{t}, slot.Instance, reason, model.Seconds(slot.Finish))
	}
}

func (w *wallet) explainPurchase() {
	var bought []string
	for m, value := range w.tokens {
		if value > 0 {
			bought = append(bought, model.Number(value)+" for "+w.p.Platform.Machines[m].ID)
		}
	}
	if bought == nil {
		w.p.Trace.Say(nil, "The budget of %s buys no tokens, so only machines without a price per interval are used.", model.Number(w.p.Budget))
		return
	}
	w.p.Trace.Say(nil, "Of the ways tried to split the budget of %s into tokens, the one that finishes first sets aside %s.",
		model.Number(w.p.Budget), plan.List(len(bought), func(i int) string { return bought[i] }))
}
