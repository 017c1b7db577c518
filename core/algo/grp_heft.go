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
// Ours: the plan never exceeds the budget, where those implementations can; free
// machines need no tokens; usage and services, which have no whole intervals,
// draw on all that is left when their turn comes.
func GRPHEFT(p *plan.Plan) error {
	if p.Budget == model.Inf {
		p.Note("With no budget, GRP-HEFT is HEFT on the given machines.")
		HEFT(p)
		return nil
	}
	ranks, paid := rankUpward(p), byEfficiency(p)
	var w *wallet
	best := plan.Least(max(1, len(paid)), func(k int) (finish, cost float64) {
		// Without a machine that took no one else's tokens and was never the soonest, the last run would only repeat.
		if k > 0 && p.Platform.Machines[paid[k-1]].Billing != model.Lease && !w.wasSoonest[paid[k-1]] {
			return model.Inf, 0
		}
		p.Try(func() {
			w = buyTokens(p, paid[k:])
			if finish, cost = model.Inf, 0; w.schedule(ranks) {
				finish, cost = p.Finish(), p.Budget-w.left
			}
		})
		return finish, cost
	})
	if best == model.None {
		return plan.Lacks("GRP-HEFT found no schedule for workflow %q within its budget of %s", p.ID, model.Number(p.Budget))
	}
	w = buyTokens(p, paid[best:])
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
	// ownCost is, on each machine, that of the task priced there last.
	priced     []int
	ownCost    []float64
	wasSoonest []bool
}

func buyTokens(p *plan.Plan, machines []int) *wallet {
	count := len(p.Platform.Machines)
	w := &wallet{p: p, tokens: make([]float64, count), left: p.Budget, priced: model.Filled(count, model.None), ownCost: make([]float64, count), wasSoonest: make([]bool, count)}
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

// tokensFor is what a task costs in a machine's tokens, if it adds so much to a lease.
func (w *wallet) tokensFor(t, m int, growth float64) float64 {
	if machine := &w.p.Platform.Machines[m]; machine.Price > 0 && machine.Billing != model.Lease {
		return w.p.Platform.RunCost(&w.p.Tasks[t], m)
	}
	return growth
}

// price is that, and what it costs in all.
func (w *wallet) price(t, m int, growth float64) (tokens, total float64) {
	if w.priced[m] != t {
		w.priced[m], w.ownCost[m] = t, w.p.OwnCost(t, m)
	}
	if w.p.Platform.Machines[m].Billing == model.Lease {
		return growth, growth + w.ownCost[m]
	}
	return w.tokensFor(t, m, growth), w.ownCost[m]
}

func (w *wallet) affords(t, m int, growth float64) bool {
	tokens, total := w.price(t, m, growth)
	return !model.Less(w.tokens[m], tokens) && !model.Less(w.left, total)
}

// hires reports whether a new instance of a machine is among the choices.
func (w *wallet) hires(m int) bool {
	return w.p.Platform.Machines[m].Price == 0 || model.Less(0, w.tokens[m])
}

func growthOf(slot plan.Slot) float64 { return slot.Instance.LeaseGrowth(slot.Start, slot.Finish) }

// soonest takes only slots that allows agrees to, and breaks ties for the fewest tokens.
func (w *wallet) soonest(t int, among plan.Shortlist, allows func(m int, growth float64) bool) (plan.Slot, bool) {
	slot, found := w.p.SoonestOnTerms(t, &plan.Terms{Among: among, Hires: w.hires, Price: func(m int, growth float64) float64 {
		if allows != nil && !allows(m, growth) {
			return model.Inf
		}
		return w.tokensFor(t, m, growth)
	}})
	if found {
		w.wasSoonest[slot.Instance.Machine] = true
	}
	return slot, found
}

// schedule reports whether the tokens were enough for every task.
func (w *wallet) schedule(ranks []float64) bool {
	p := w.p
	inPlay := p.Shortlist().Where(func(m int) bool { return w.hires(m) || !p.Fleet.Untouched(m) })
	unmetered := inPlay.Where(func(m int) bool {
		return p.Platform.Machines[m].Price == 0 || p.Platform.Machines[m].Billing != model.Usage
	})
	for t := range p.ByPriority(ranks) {
		affords := func(m int, growth float64) bool { return w.affords(t, m, growth) }
		slot, found := w.soonest(t, inPlay, nil)
		reason := "it finishes first there, at %s, and the tokens cover it"
		if found && !affords(slot.Instance.Machine, growthOf(slot)) {
			mayBeFree := unmetered
			if p.Estimates().Least[t] == 0 {
				mayBeFree = inPlay
			}
			slot, found = w.soonest(t, mayBeFree, func(m int, growth float64) bool { return w.tokensFor(t, m, growth) == 0 && affords(m, growth) })
			reason = "the tokens do not cover the fastest choice, and of those that need none it finishes first there, at %s"
		}
		if !found {
			slot, found = w.soonest(t, inPlay, affords)
			reason = "of the choices that the tokens cover it finishes first there, at %s"
		}
		if !found {
			return false
		}
		w.spend(t, slot, reason)
	}
	return true
}

func (w *wallet) spend(t int, slot plan.Slot, reason string) {
	p := w.p
	if p.Trace != nil {
		w.weigh(t, slot)
	}
	tokens, total := w.price(t, slot.Instance.Machine, growthOf(slot))
	w.tokens[slot.Instance.Machine] -= tokens
	w.left -= total
	p.Place(t, slot)
	if p.Trace != nil {
		p.Trace.Decide([]int{t}, slot.Instance, reason, model.Seconds(slot.Finish))
	}
}

func (w *wallet) weigh(t int, chosen plan.Slot) {
	p := w.p
	slots := slices.DeleteFunc(p.Gaps(t), func(slot plan.Slot) bool { return slot.Instance.Fresh() && !w.hires(slot.Instance.Machine) })
	p.Trace.Weigh([]trace.Column{addedCostColumn}, len(slots), indexOn(slots, chosen.Instance), func(i int) plan.Rival {
		slot := slots[i]
		rival := plan.Rival{Slot: slot, Values: plan.Values{p.AddedCost(t, slot)}, Verdict: "is no better", Distance: slot.Finish}
		switch {
		case !w.affords(t, slot.Instance.Machine, growthOf(slot)):
			rival.Verdict = "is beyond the tokens left"
		case model.Less(chosen.Finish, slot.Finish):
			rival.Verdict, rival.By = finishesLater, slot.Finish-chosen.Finish
		case model.Less(slot.Finish, chosen.Finish):
			rival.Verdict = "needs tokens"
		}
		return rival
	})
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
