package sim

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/trace"
)

type direct struct {
	run
	planner Planner
	// held are the workflows that wait for a machine to join.
	held []int
	// changed says that a machine has come or gone.
	changed bool
}

// Direct plans each workflow on arrival, over the whole platform and around
// what earlier ones have booked. Decisions go to the trace unless it is nil.
//
// A planner's error ends the run, unless machines have come or gone by then:
// that may be the cause, so only the workflow is dropped.
func Direct(problem *model.Problem, planner Planner, decisions *trace.Trace) (*model.Schedule, error) {
	d := direct{run: newRun(problem, decisions), planner: planner}
	for len(d.arrivals)+len(d.switches) > 0 {
		d.now = min(d.nextSwitch(), d.nextArrival())
		for _, w := range d.waiting() {
			if err := d.dispatch(w); err != nil {
				return nil, err
			}
		}
	}
	for _, w := range d.held {
		d.drop(w, model.None, *d.misfit(d.job(w), d.up))
	}
	return d.schedule, nil
}

// waiting takes the next event, and returns the workflows that now need a plan.
func (d *direct) waiting() []int {
	if d.now < d.nextSwitch() {
		w := d.arrive()
		if len(d.problem.Workflows) > 1 {
			d.say(w, "arrives, to be planned over the whole platform around what is booked")
		}
		return []int{w}
	}
	waiting := slices.Concat(d.disturb(d.switchMachines()), d.held)
	d.held, d.changed = nil, true
	slices.SortFunc(waiting, d.byArrival)
	return slices.DeleteFunc(slices.Compact(waiting), d.dropped)
}

func (d *direct) dispatch(w int) error {
	j := d.job(w)
	if why := d.misfit(j, d.up); why != nil {
		if journey := d.schedule.Workflows[w].Journey; journey[len(journey)-1].Stage != model.Held {
			d.hold(w, *why)
		}
		d.held = append(d.held, w)
		return nil
	}
	undo := d.checkpoint()
	switch p, err := d.plan(d.planner, j, d.up, model.Inf); {
	case err == nil:
		d.commit(j, p, model.None)
	case d.changed:
		undo()
		d.drop(w, model.None, *refusalOf(err))
	default:
		return err
	}
	return nil
}
