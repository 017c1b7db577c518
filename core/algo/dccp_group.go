package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// groupPlacer appends DCCP's constrained paths to instances.
type groupPlacer struct {
	p                    *plan.Plan
	subDeadlines, latest []float64
	// For the group in hand: what it takes on each machine, and the last finish among each task's other parents.
	on      []groupNeeds
	waitFor []float64
	// fits is kept only for an explanation.
	fits []groupFit
}

type groupNeeds struct {
	times   []float64
	ownCost float64
}

// groupFit is a group appended to one instance.
type groupFit struct {
	plan.Slot
	cost float64
	// pastSubDeadline and pastLFT are the most by which a task is late.
	pastSubDeadline, pastLFT float64
}

// The grades of a fit, best first. A safe one passes no LFT.
const (
	safeInTime = iota
	safeLate
	unsafeInTime
	unsafeLate
	noFit
)

var gradeReasons = [noFit]string{
	safeInTime:   "the cheapest machine that keeps the level's sub-deadline, %s, and every latest finish",
	safeLate:     "nothing safely keeps every sub-deadline up to %s, so the earliest finish wins",
	unsafeInTime: "every machine passes its latest finish, and this is the cheapest that keeps the level's sub-deadline, %s",
	unsafeLate:   "nothing safely keeps every sub-deadline up to %s, so the earliest finish wins",
}

func gradeOf(pastSubDeadline, pastLFT float64) (grade int) {
	if model.Less(0, pastLFT) {
		grade = unsafeInTime
	}
	if model.Less(0, pastSubDeadline) {
		grade++
	}
	return grade
}

// fitKeys orders the fits of one grade: those in time by cost, the late ones by finish.
func fitKeys(grade int, cost, finish float64) (key, tieBreak float64) {
	if grade == safeLate || grade == unsafeLate {
		return finish, cost
	}
	return cost, finish
}

func (g *groupPlacer) appendGroup(group []int) bool {
	p := g.p
	instance, grade := g.bestFit(group)
	if grade >= unsafeInTime && len(group) > 1 {
		if p.Trace != nil {
			p.Trace.Say(group, "No instance can take all of %s in time, so the path is split in two.", p.Names(group))
		}
		return false
	}
	weighGroup(p, g.fits, instance)
	for _, t := range group {
		p.Place(t, p.EndOn(t, p.Again(instance)))
	}
	if p.Trace != nil {
		p.Trace.Decide(group, instance, gradeReasons[grade], model.Seconds(g.subDeadlines[group[len(group)-1]]))
	}
	return true
}

// bestFit first times the group on each instance with its later
// tasks' transfers left out, which is quick, and passes over those that lose even so.
func (g *groupPlacer) bestFit(group []int) (best *plan.Instance, bestGrade int) {
	p, first := g.p, group[0]
	g.measure(group)
	slots, contest, bestGrade := p.Ends(first), plan.NewContest(), noFit
	g.fits = g.fits[:0]
	for i := range slots {
		slot := &slots[i]
		finish, on := slot.Finish, &g.on[slot.Instance.Machine]
		pastSubDeadline, pastLFT := finish-g.subDeadlines[first], finish-g.latest[first]
		for k := 1; k < len(group); k++ {
			finish = model.Later(finish, g.waitFor[k]) + on.times[k]
			pastSubDeadline, pastLFT = model.Later(pastSubDeadline, finish-g.subDeadlines[group[k]]), model.Later(pastLFT, finish-g.latest[group[k]])
		}
		grade := gradeOf(pastSubDeadline, pastLFT)
		if finish == model.Inf || (grade > bestGrade && p.Trace == nil) {
			continue
		}
		cost := on.ownCost + slot.Instance.LeaseGrowth(slot.Start, finish)
		if grade == bestGrade && p.Trace == nil && !contest.Admits(fitKeys(grade, cost, finish)) {
			continue
		}
		if len(group) > 1 || p.Trace != nil {
			fit := g.fit(group, *slot)
			grade, cost, finish = gradeOf(fit.pastSubDeadline, fit.pastLFT), fit.cost, fit.Finish
			if p.Trace != nil {
				g.fits = append(g.fits, fit)
			}
		}
		if grade < bestGrade {
			contest, bestGrade = plan.NewContest(), grade
		}
		if key, tieBreak := fitKeys(grade, cost, finish); grade == bestGrade {
			contest.Enter(i, key, tieBreak)
		}
	}
	if bestGrade == noFit {
		return nil, noFit
	}
	return slots[contest.Winner].Instance, bestGrade
}

func (g *groupPlacer) measure(group []int) {
	for _, m := range g.p.Machines {
		on := &g.on[m]
		on.times, on.ownCost = on.times[:0], 0
		for _, t := range group {
			on.times, on.ownCost = append(on.times, g.p.RunTime(t, m)), on.ownCost+g.p.OwnCost(t, m)
		}
	}
	g.waitFor = g.waitFor[:0]
	for _, t := range group {
		last := 0.0
		for _, parent := range g.p.Parents(t) {
			last = model.Later(last, g.p.Slots[parent.Task].Finish)
		}
		g.waitFor = append(g.waitFor, last)
	}
}

// fit pencils the group in from its first task's slot, and rubs it out again.
func (g *groupPlacer) fit(group []int, slot plan.Slot) groupFit {
	p, fit := g.p, groupFit{Slot: slot, pastSubDeadline: -model.Inf, pastLFT: -model.Inf}
	for i, t := range group {
		if i > 0 {
			slot = p.EndOn(t, fit.Instance)
		}
		fit.Finish = slot.Finish
		fit.pastSubDeadline, fit.pastLFT = model.Later(fit.pastSubDeadline, slot.Finish-g.subDeadlines[t]), model.Later(fit.pastLFT, slot.Finish-g.latest[t])
		p.Slots[t] = slot
	}
	for _, t := range group {
		p.Slots[t] = plan.Slot{}
	}
	fit.cost = g.on[fit.Instance.Machine].ownCost + fit.Instance.LeaseGrowth(fit.Start, fit.Finish)
	return fit
}

func weighGroup(p *plan.Plan, fits []groupFit, chosen *plan.Instance) {
	best := slices.IndexFunc(fits, func(fit groupFit) bool { return fit.Instance == chosen })
	p.Trace.Weigh([]trace.Column{addedCostColumn}, len(fits), best, func(i int) plan.Rival {
		fit := fits[i]
		rival := plan.Rival{Slot: fit.Slot, Values: plan.Values{fit.cost}, Distance: fit.cost, Verdict: "is no cheaper, and no sooner"}
		switch {
		case model.Less(0, fit.pastSubDeadline):
			rival.Verdict, rival.By, rival.Distance = missesSubDeadline, fit.pastSubDeadline, afterAll(fit.Finish)
		case model.Less(0, fit.pastLFT):
			rival.Verdict, rival.By, rival.Distance = "passes a latest finish by %s s", fit.pastLFT, afterAll(fit.Finish)
		case model.Less(fits[best].cost, fit.cost):
			rival.Verdict, rival.By = costsMore, fit.cost-fits[best].cost
		}
		return rival
	})
}
