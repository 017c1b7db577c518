package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// ICPCPD2 shares the deadline out along each partial critical path, in
// proportion to the tasks' least times, and then plans task by task (Abrishami,
// Naghibzadeh and Epema, 2013). O(paths·(n+e) + n·instances) at worst.
func ICPCPD2(p *plan.Plan) {
	planBySubDeadlines(p, distributeDeadline(p, func(w *plan.Windows, path []int) (starts, subDeadlines []float64) {
		begin, last := w.EST[path[0]], path[len(path)-1]
		for i, t := range path {
			start := w.EST[t]
			if i > 0 {
				start = max(start, subDeadlines[i-1]+p.Estimates().Transfer(p.DataBetween(path[i-1], t)))
			}
			share := plan.Ratio(w.EFT[t]-begin, w.EFT[last]-begin)
			starts, subDeadlines = append(starts, start), append(subDeadlines, begin+float64(share*(w.LFT[last]-begin)))
		}
		return starts, subDeadlines
	}))
}

// distributeDeadline is the first phase: share gives each path's tasks their
// times, and the finishes are their sub-deadlines. None is later than the task's
// first LFT, which is our addition: it guarantees a deadline that can be met.
func distributeDeadline(p *plan.Plan, share func(w *plan.Windows, path []int) (starts, subDeadlines []float64)) []float64 {
	w := p.NewWindows()
	subDeadlines := slices.Clone(w.LFT)
	w.Show()
	p.Trace.Say(nil, firstWindows)
	for path := range p.PartialCriticalPaths(w.EFT) {
		starts, finishes := share(w, path)
		w.Pin(path, starts, finishes)
		for i, t := range path {
			subDeadlines[t] = max(p.Now, min(subDeadlines[t], finishes[i]))
			p.Trace.ShowCell(subDeadlineColumn, t, subDeadlines[t])
		}
		if p.Trace != nil {
			w.Show()
			p.Trace.Say(path, "The next partial critical path is %s; the time from %s to %s is shared out along it as sub-deadlines.",
				p.Names(path), model.Seconds(starts[0]), model.Seconds(finishes[len(path)-1]))
		}
	}
	return subDeadlines
}

const noneInTime = "nothing finishes it by its sub-deadline, %s, so it takes the earliest finish"

// planBySubDeadlines is the second phase. By falling upward rank, it appends each task:
//  1. in time already paid for, at the least added cost; or else
//  2. to the lowest-priced new instance; or else, if both miss its sub-deadline,
//  3. wherever it finishes first (our rule: the paper has no such case).
func planBySubDeadlines(p *plan.Plan, subDeadlines []float64) {
	for t := range p.ByPriority(rankUpward(p)) {
		slots := p.Ends(t)
		best, reason := bySubDeadline(p, t, slots, subDeadlines[t])
		weighBySubDeadline(p, t, slots, best, subDeadlines[t])
		p.Place(t, slots[best])
		if p.Trace != nil {
			p.Trace.Decide([]int{t}, slots[best].Instance, reason, model.Seconds(subDeadlines[t]))
		}
	}
}

func bySubDeadline(p *plan.Plan, t int, slots []plan.Slot, subDeadline float64) (best int, reason string) {
	costs := p.AddedCosts(t, slots)
	paidFor, unpaid, anyhow := plan.NewContest(), plan.NewContest(), plan.NewContest()
	for i := range slots {
		slot := &slots[i]
		anyhow.Enter(i, slot.Finish, costs[i])
		switch {
		case model.Less(subDeadline, slot.Finish):
		case startsInPaidTime(slot):
			paidFor.Enter(i, costs[i], slot.Finish)
		case slot.Instance.Fresh() || slot.Instance.Type.Billing != model.Lease:
			unpaid.Enter(i, entryPrice(p, t, slot.Instance), slot.Finish)
		}
	}
	switch {
	case paidFor.Winner != model.None:
		return paidFor.Winner, "of the machines already paid for, the cheapest that finishes it by its sub-deadline, %s"
	case unpaid.Winner != model.None:
		return unpaid.Winner, "of the machines not yet paid for, the lowest-priced that finishes it by its sub-deadline, %s"
	case !model.Less(subDeadline, slots[anyhow.Winner].Finish):
		return anyhow.Winner, "no new instance finishes it by its sub-deadline, %s, so it takes the earliest finish"
	}
	return anyhow.Winner, noneInTime
}

func startsInPaidTime(slot *plan.Slot) bool {
	return !model.Less(slot.Instance.PaidUntil(), slot.Start)
}

// entryPrice is the first payment for a task: one interval of a new lease, or
// its usage or service. A running lease is not for step 2.
func entryPrice(p *plan.Plan, t int, instance *plan.Instance) float64 {
	switch {
	case instance.Type.Billing != model.Lease:
		return p.Platform.RunCost(&p.Tasks[t], instance.Machine)
	case instance.Fresh():
		return instance.Type.Price
	}
	return model.Inf
}

func weighBySubDeadline(p *plan.Plan, t int, slots []plan.Slot, best int, subDeadline float64) {
	if p.Trace == nil {
		return
	}
	chosen := &slots[best]
	p.Trace.Weigh([]trace.Column{addedCostColumn}, len(slots), best, func(i int) plan.Rival {
		slot, cost := &slots[i], p.AddedCost(t, slots[i])
		rival := plan.Rival{Slot: *slot, Values: plan.Values{cost}, Distance: cost, Verdict: "is no cheaper, and no sooner"}
		switch extra := cost - p.AddedCost(t, *chosen); {
		case model.Less(subDeadline, slot.Finish):
			rival.Verdict, rival.By, rival.Distance = missesSubDeadline, slot.Finish-subDeadline, afterAll(slot.Finish)
		case model.Less(0, extra):
			rival.Verdict, rival.By = costsMore, extra
		case !startsInPaidTime(slot) && (startsInPaidTime(chosen) || !slot.Instance.Fresh()):
			rival.Verdict = "uses no time already paid for"
		case !startsInPaidTime(slot) && model.Less(entryPrice(p, t, chosen.Instance), entryPrice(p, t, slot.Instance)):
			rival.Verdict = "has a higher price"
		case model.Less(extra, 0):
			rival.Verdict = "has no lower price, and is no sooner"
		}
		return rival
	})
}
