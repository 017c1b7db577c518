// Package sim dispatches workflows over time, around any planner. It is online:
// arrivals and outages reach a dispatcher only as its clock reaches them.
package sim

import (
	"cmp"
	"fmt"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// run is the state that every dispatcher shares.
type run struct {
	problem  *model.Problem
	platform *model.Platform
	fleet    *plan.Fleet
	schedule *model.Schedule
	// decisions is nil unless they are to be explained.
	decisions *trace.Trace
	now       float64
	// arrivals and switches are those still to come, in order.
	arrivals []int
	switches []plan.Switch
	// up lists the machines that have an instance up.
	up []int
	// active lists the workflows that may have unfinished runs.
	active []int
	// tenants lists the workflows that were ever booked on each priced lease. It is
	// nil without outages, as nothing is planned twice then.
	tenants map[*plan.Instance][]int
}

func newRun(problem *model.Problem, decisions *trace.Trace) run {
	platform := problem.Platform
	r := run{
		problem: problem, platform: platform, fleet: plan.NewFleet(platform), schedule: model.NewSchedule(problem),
		decisions: decisions, arrivals: problem.ByArrival(), up: model.Indexes(len(platform.Machines)),
	}
	if platform.Outages != nil {
		r.tenants = map[*plan.Instance][]int{}
	}
	for i := range platform.Outages {
		outage := &platform.Outages[i]
		r.switches = append(r.switches, plan.Switch{Outage: outage, Time: outage.From, Out: true})
		if outage.Until < model.Inf {
			r.switches = append(r.switches, plan.Switch{Outage: outage, Time: outage.Until})
		}
	}
	slices.SortStableFunc(r.switches, func(a, b plan.Switch) int { return cmp.Compare(a.Time, b.Time) })
	return r
}

func (r *run) nextArrival() float64 {
	if len(r.arrivals) == 0 {
		return model.Inf
	}
	return r.problem.Workflows[r.arrivals[0]].Arrival
}

func (r *run) nextSwitch() float64 {
	if len(r.switches) == 0 {
		return model.Inf
	}
	return r.switches[0].Time
}

// arrive takes the next arrival.
func (r *run) arrive() (w int) {
	w, r.arrivals = r.arrivals[0], r.arrivals[1:]
	r.hop(w, model.Hop{Stage: model.Arrived, Site: r.problem.Workflows[w].Origin})
	return w
}

func (r *run) hop(w int, hop model.Hop) {
	hop.Time = r.now
	r.schedule.Workflows[w].Journey = append(r.schedule.Workflows[w].Journey, hop)
}

// say makes a step of a sentence that goes on from "At 12 s, workflow w ".
func (r *run) say(w int, format string, args ...any) {
	if r.decisions != nil {
		text := fmt.Sprintf("At %s, workflow %s %s.", model.Seconds(r.now), r.problem.Workflows[w].ID, fmt.Sprintf(format, args...))
		r.decisions.Steps = append(r.decisions.Steps, trace.Step{Workflow: w, Text: text, Time: r.now, Hops: len(r.schedule.Workflows[w].Journey)})
	}
}

// show adds moves to the step that say has just made.
func (r *run) show(moves ...trace.Move) {
	if r.decisions == nil {
		return
	}
	step := &r.decisions.Steps[len(r.decisions.Steps)-1]
	step.Moves = moves
	for _, move := range moves {
		step.Tasks = append(step.Tasks, move.Task)
	}
}

// refusal is why a workflow was not taken: a label for the picture, and a clause.
type refusal struct {
	label, reason string
	// late says that time was all that was lacking; unfit, that a task had no machine.
	late, unfit bool
}

func (r *run) drop(w, site int, why refusal) {
	r.schedule.Workflows[w].Dropped = why.reason
	r.hop(w, model.Hop{Stage: model.GivenUp, Site: site, Reason: why.label})
	r.say(w, "is dropped: %s", why.reason)
}

func (r *run) dropped(w int) bool { return r.schedule.Workflows[w].Dropped != "" }

func (r *run) hold(w int, why refusal) {
	r.hop(w, model.Hop{Stage: model.Held, Site: model.None, Reason: why.label})
	r.say(w, "waits for a machine to join: %s", why.reason)
}

func noMachineFor(task *model.Task) refusal {
	return refusal{label: "no machine fits", reason: fmt.Sprintf("no available machine can run task %q", task.ID), unfit: true}
}

func (r *run) slot(at model.Placement) plan.Slot {
	return plan.Slot{Instance: r.fleet.Instance(at.Machine, at.Instance), Start: at.Start, Finish: at.Finish}
}
