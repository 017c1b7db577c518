package sim

import (
	"cmp"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// losses says why each instance went out at this moment. Those of an unlimited
// machine share the index model.None.
type losses map[[2]int]model.Cause

func (l losses) of(machine, instance int) (model.Cause, bool) {
	if cause, lost := l[[2]int{machine, instance}]; lost {
		return cause, true
	}
	cause, lost := l[[2]int{machine, model.None}]
	return cause, lost
}

// switchMachines applies all that joins, leaves or fails now.
func (r *run) switchMachines() losses {
	count, lost := 0, losses{}
	for ; count < len(r.switches) && r.switches[count].Time == r.now; count++ {
		if s := r.switches[count]; s.Out {
			key := [2]int{s.Machine, s.Instance}
			lost[key] = max(lost[key], s.Cause)
		}
	}
	r.fleet.Apply(r.switches[:count])
	r.switches = r.switches[count:]
	r.up = slices.DeleteFunc(model.Indexes(len(r.platform.Machines)), func(m int) bool { return r.fleet.Up(m) == 0 })
	return lost
}

// unstarted includes a task of no length that is due now: it may be counting on another's boot.
func (r *run) unstarted(at model.Placement) bool { return at.Placed() && !model.Less(at.Start, r.now) }

func (r *run) unfinished(at model.Placement) bool {
	return r.unstarted(at) || (at.Placed() && model.Less(r.now, at.Finish))
}

// disturb takes back the unstarted tasks of each workflow that had work on the
// lost instances, and aborts the runs on those that failed. It returns those
// workflows, as they arrived.
func (r *run) disturb(lost losses) (disturbed []int) {
	slices.SortFunc(r.active, r.byArrival)
	r.active = slices.DeleteFunc(slices.Compact(r.active), func(w int) bool {
		return !slices.ContainsFunc(r.schedule.Workflows[w].Placements, r.unfinished)
	})
	unbooted := map[*plan.Instance]bool{}
	hit := func(at model.Placement) bool {
		cause, isLost := lost.of(at.Machine, at.Instance)
		if r.unstarted(at) {
			return isLost || (unbooted[r.slot(at).Instance] && model.Less(at.Start, r.now+r.platform.Machines[at.Machine].Boot))
		}
		return r.unfinished(at) && cause == model.Failed
	}
	// Giving up a lease before it begins strands those who counted on its boot, and so on.
	for known := -1; known < len(unbooted); {
		known = len(unbooted)
		for _, w := range r.active {
			placements := r.schedule.Workflows[w].Placements
			if t := slices.IndexFunc(placements, hit); t >= 0 {
				r.announceLoss(w, r.slot(placements[t]).Instance, lost)
				r.takeBack(w, lost, unbooted)
				disturbed = append(disturbed, w)
			}
		}
	}
	slices.SortFunc(disturbed, r.byArrival)
	return disturbed
}

func (r *run) byArrival(a, b int) int {
	return cmp.Or(cmp.Compare(r.problem.Workflows[a].Arrival, r.problem.Workflows[b].Arrival), a-b)
}

func (r *run) announceLoss(w int, instance *plan.Instance, lost losses) {
	label, what := "machine left", "has left"
	switch cause, isLost := lost.of(instance.Machine, instance.Index); {
	case !isLost:
		label, what = "lease given up", "is no longer being booted"
	case cause == model.Failed:
		label, what = "machine failed", "has failed"
	}
	if !r.dropped(w) {
		r.hop(w, model.Hop{Stage: model.Disturbed, Site: instance.Type.Site, Reason: label})
	}
	r.say(w, "loses work that it had on %s, which %s", r.platform.InstanceName(instance.Machine, instance.Index), what)
}

func (r *run) takeBack(w int, lost losses, unbooted map[*plan.Instance]bool) {
	var moves []trace.Move
	placements := r.schedule.Workflows[w].Placements
	for t, at := range placements {
		switch cause, _ := lost.of(at.Machine, at.Instance); {
		case r.unstarted(at):
			instance := r.slot(at).Instance
			if instance.Type.Boot > 0 && instance.FirstStart() == at.Start {
				unbooted[instance] = true
			}
			instance.Cancel(at.Start, at.Finish)
			placements[t] = model.Unplaced
		case r.unfinished(at) && cause == model.Failed:
			r.abort(w, t)
		default:
			continue
		}
		moves = append(moves, trace.Move{Task: t, Placement: model.Unplaced})
	}
	r.show(moves...)
}

// abort cuts a run short. What it has used stays booked, and so stays in the lease.
func (r *run) abort(w, t int) {
	outcome := &r.schedule.Workflows[w]
	at := outcome.Placements[t]
	instance := r.slot(at).Instance
	instance.Cancel(at.Start, at.Finish)
	at.Finish = r.now
	instance.Book(at.Start, at.Finish)
	outcome.Placements[t], outcome.Aborted = model.Unplaced, append(outcome.Aborted, model.AbortedRun{Task: t, Placement: at})
}
