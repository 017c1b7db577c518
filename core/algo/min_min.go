package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// MinMin finds each ready task's earliest finish, and places the task for which
// that is soonest (Ibarra and Kim, 1977). Tasks are appended: gaps stay empty.
// Ties go to the earlier task. O(n²·instances).
func MinMin(p *plan.Plan) { byBestFinish(p, 1, "soonest") }

// MaxMin is MinMin, but places the task whose earliest finish is latest, so that
// long tasks start early.
func MaxMin(p *plan.Plan) { byBestFinish(p, -1, "latest") }

var bestFinishColumn = trace.Column{Name: "Best finish", Meaning: "The earliest that the ready task could finish, on any instance", Unit: "s"}

func byBestFinish(p *plan.Plan, sign float64, extreme string) {
	var ready []int
	// best has a slot that gives each ready task's earliest finish.
	best := make([]plan.Slot, len(p.Tasks))
	search := func(t int) {
		best[t] = plan.Soonest(p.Ends(t))
		if fresh := p.Fleet.Fresh(best[t].Instance.Machine); fresh != nil && p.EndOn(t, fresh).Finish == best[t].Finish {
			best[t].Instance = fresh // no booking can spoil it while another is left
		}
		p.Trace.ShowCell(bestFinishColumn, t, best[t].Finish)
	}
	frontier := p.NewFrontier(func(t int) {
		ready = append(ready, t)
		search(t)
	})
	for len(ready) > 0 {
		i := plan.Least(len(ready), func(i int) (float64, float64) { return sign * best[ready[i]].Finish, float64(ready[i]) })
		t, slots := ready[i], p.Ends(ready[i])
		slot := plan.Soonest(slots)
		wasFresh := slot.Instance.Fresh()
		weighByFinish(p, slots, slot, "finishes no earlier")
		p.Place(t, slot)
		if p.Trace != nil && len(ready) == 1 {
			p.Trace.Decide([]int{t}, slot.Instance, "it is the only ready task, and finishes first there, at %s", model.Seconds(slot.Finish))
		} else if p.Trace != nil {
			p.Trace.Decide([]int{t}, slot.Instance, "its best finish, %s, is the %s among %s", model.Seconds(slot.Finish), extreme, model.Counted(len(ready), "ready task"))
		}
		ready = slices.Delete(ready, i, i+1)
		// A booking makes only its own instance worse.
		next := p.Fleet.Fresh(slot.Instance.Machine)
		for _, other := range ready {
			switch {
			case best[other].Instance != slot.Instance:
			case wasFresh && next != nil:
				best[other].Instance = next
			case best[other].Start < slot.Finish:
				search(other)
			}
		}
		frontier.Done(t)
	}
}
