package algo

import (
	"fogpath/core/model"
	"fogpath/core/plan"
)

// MinMin finds each ready task's earliest finish, and places the task for which
// that is soonest (Ibarra and Kim, 1977). Tasks are appended: gaps stay empty.
// Ties go to the earlier task. O(n²·instances) at worst, and mostly O(n²).
func MinMin(p *plan.Plan) { byBestFinish(p, 1, "soonest") }

// MaxMin is MinMin, but places the task whose earliest finish is latest, so that
// long tasks start early.
func MaxMin(p *plan.Plan) { byBestFinish(p, -1, "latest") }

func byBestFinish(p *plan.Plan, sign float64, extreme string) {
	ready := readyList{p: p, sign: sign, last: spoilt, next: spoilt}
	frontier := p.NewFrontier(ready.add)
	for count := len(ready.tasks); count > 0; count = len(ready.tasks) {
		t := ready.takeFirst()
		slot := p.EarliestEnd(t)
		if p.Trace != nil {
			weighByFinish(p, p.Ends(t), slot, "finishes no earlier")
		}
		wasFresh := slot.Instance.Fresh()
		p.Place(t, slot)
		if p.Trace != nil && count == 1 {
			p.Trace.Decide([]int{t}, slot.Instance, "it is the only ready task, and finishes first there, at %s", model.Seconds(slot.Finish))
		} else if p.Trace != nil {
			p.Trace.Decide([]int{t}, slot.Instance, "its best finish, %s, is the %s among %s", model.Seconds(slot.Finish), extreme, model.Counted(count, "ready task"))
		}
		ready.booked(slot, wasFresh)
		frontier.Done(t)
	}
}
