package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/portable"
	"fogpath/core/trace"
)

// MCAR says how CPEA reserves an instance for a task: by quality of resource
// (QoR), or by First Fit as in the paper's experiments. The original QoR is
// fuzzy and its rules were not recovered, so a weighted sum stands in for it.
type MCAR struct {
	FirstFit bool
	// The weights of QoR's four terms.
	Time, Reliability, Tolerance, Availability float64
}

// chooser gives a task's slot and, when tracing, the reason. The slot is after
// the plan's Due time only if all are.
type chooser func(t int) (slot plan.Slot, reason string)

var qualityColumns = []trace.Column{
	{Name: "QoR", Meaning: "Quality of resource: the weighted sum of the four terms; the greatest wins"},
	{Name: "Time", Meaning: "The least time that any instance needs from when the task is ready, over this one's"},
	{Name: "Reliability", Meaning: "The chance that the machine lasts the task's run, from its failRate"},
	{Name: "Tolerance", Meaning: "How well the machine survives a failure"},
	{Name: "Availability", Meaning: "The share of time that the machine is up"},
}

// byQuality takes the greatest QoR; ties go to the earlier finish, then the earlier instance.
func (w MCAR) byQuality(p *plan.Plan) chooser {
	reliable := !slices.ContainsFunc(p.Machines, func(m int) bool {
		machine := &p.Platform.Machines[m]
		return machine.FailRate+machine.Intolerance+machine.Unavailability > 0
	})
	return func(t int) (plan.Slot, string) {
		// Among fully reliable machines only time differs, and that search skips most instances.
		chosen := p.EarliestFinish(t)
		if (reliable && p.Trace == nil) || model.Less(p.Due, chosen.Finish) {
			return chosen, ""
		}
		slots, quality := p.Gaps(t), w.rater(p, t, chosen.Finish)
		if !reliable {
			chosen = slots[plan.Least(len(slots), func(i int) (float64, float64) {
				if model.Less(p.Due, slots[i].Finish) {
					return model.Inf, 0
				}
				return -quality(slots[i])[0], slots[i].Finish
			})]
		}
		if p.Trace == nil {
			return chosen, ""
		}
		explainQuality(p, slots, chosen, quality)
		return chosen, "it has the best quality of resource there, " + model.Number(quality(chosen)[0]) + ", and finishes at " + model.Seconds(chosen.Finish)
	}
}

// rater gives a slot's QoR and then its four terms.
func (w MCAR) rater(p *plan.Plan, t int, soonest float64) func(plan.Slot) plan.Values {
	ready := p.Now
	for _, parent := range p.Parents(t) {
		ready = model.Later(ready, p.Slots[parent.Task].Finish)
	}
	return func(slot plan.Slot) plan.Values {
		m, time := slot.Instance.Type, 1.0
		if model.Less(ready, slot.Finish) {
			time = (soonest - ready) / (slot.Finish - ready)
		}
		reliability, tolerance, availability := portable.Exp(-m.FailRate*p.RunTime(t, slot.Instance.Machine)), 1-m.Intolerance, 1-m.Unavailability
		sum := float64(w.Time*time) + float64(w.Reliability*reliability) + float64(w.Tolerance*tolerance) + float64(w.Availability*availability)
		return plan.Values{sum, time, reliability, tolerance, availability}
	}
}

func explainQuality(p *plan.Plan, slots []plan.Slot, chosen plan.Slot, quality func(plan.Slot) plan.Values) {
	best := quality(chosen)[0]
	p.Trace.Weigh(qualityColumns, len(slots), indexOn(slots, chosen.Instance), func(i int) plan.Rival {
		terms := quality(slots[i])
		rival := plan.Rival{Slot: slots[i], Values: terms, Distance: -terms[0], Verdict: "is as good, but comes later in the list"}
		switch {
		case model.Less(p.Due, slots[i].Finish):
			rival.Verdict, rival.By, rival.Distance = missesDeadline, slots[i].Finish-p.Due, afterAll(slots[i].Finish)
		case model.Less(chosen.Finish, slots[i].Finish):
			rival.Verdict, rival.By = finishesLater, slots[i].Finish-chosen.Finish
		case model.Less(terms[0], best):
			rival.Verdict = "is less dependable"
		}
		return rival
	})
}

// firstFit takes the first instance that keeps the task's sub-deadline, or else the earliest finish.
func firstFit(p *plan.Plan, subDeadlines []float64) chooser {
	return func(t int) (plan.Slot, string) {
		slots, reason := p.Gaps(t), "it is the first in the list that keeps its sub-deadline of "
		chosen := slices.IndexFunc(slots, func(slot plan.Slot) bool { return !model.Less(subDeadlines[t], slot.Finish) })
		if chosen < 0 {
			chosen, reason = indexOn(slots, plan.Soonest(slots).Instance), "it finishes first there, and no instance keeps its sub-deadline of "
		}
		if p.Trace == nil {
			return slots[chosen], ""
		}
		p.Trace.Weigh(nil, len(slots), chosen, func(i int) plan.Rival {
			rival := plan.Rival{Slot: slots[i], Distance: float64(i), Verdict: "comes later in the list"}
			if model.Less(subDeadlines[t], slots[i].Finish) {
				rival.Verdict, rival.By = missesSubDeadline, slots[i].Finish-subDeadlines[t]
			}
			return rival
		})
		return slots[chosen], reason + model.Seconds(subDeadlines[t])
	}
}
