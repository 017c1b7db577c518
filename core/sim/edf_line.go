package sim

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// line is an instance's queue under Hybrid-EDF. A task is booked only as it starts.
type line struct {
	instance         *plan.Instance
	queue            []entry
	running, stirred bool
	current          taskRef
	// tree, unless it is nil, has the line in a seat and must hear of its changes.
	tree *lineTree
	seat int
}

type entry struct {
	taskRef
	// ready is when its data is there; finish is the estimate, given those ahead.
	deadline, ready, time, finish float64
}

func (e *edf) line(instance *plan.Instance) *line {
	lines := &e.lines[instance.Machine]
	for len(*lines) <= instance.Index {
		*lines = append(*lines, &line{instance: e.fleet.Instance(instance.Machine, len(*lines))})
	}
	return (*lines)[instance.Index]
}

// freeAt is when the instance should be done with all that is ahead of a position.
func (l *line) freeAt(position int, now float64) float64 {
	if position == 0 {
		return model.Later(now, l.instance.LastFinish())
	}
	return l.queue[position-1].finish
}

// fillsGap reports whether a task could run while the head of the queue waits for its data.
func (l *line) fillsGap(ready, time, now float64) bool {
	head := l.queue[0].ready
	return model.Less(l.freeAt(0, now), head) && !model.Less(head, model.Later(l.freeAt(0, now), ready)+time)
}

// place is where a task would stand in the queue, and when it should start.
func (l *line) place(task entry, now float64) (position int, start float64) {
	if position = len(l.queue); position > 0 && l.fillsGap(task.ready, task.time, now) {
		position = 0
	}
	for position > 0 && model.Less(task.deadline, l.queue[position-1].deadline) {
		position--
	}
	return position, model.Later(l.freeAt(position, now), task.ready)
}

func (l *line) estimate(from int, now float64) {
	for i := from; i < len(l.queue); i++ {
		l.queue[i].finish = model.Later(l.freeAt(i, now), l.queue[i].ready) + l.queue[i].time
	}
}

// remove reports whether the queue held tasks of the workflow.
func (l *line) remove(workflow int, now float64) bool {
	before := len(l.queue)
	if l.queue = slices.DeleteFunc(l.queue, func(e entry) bool { return e.workflow == workflow }); len(l.queue) < before {
		l.estimate(0, now)
		l.changed(now)
	}
	return len(l.queue) < before
}

// assign queues a task where it should finish first.
func (e *edf) assign(ref taskRef) {
	p := e.plans[ref.workflow]
	p.Now = e.now
	found := e.search(ref)
	best, position := found.best.Slot, found.best.position
	journey := e.schedule.Workflows[ref.workflow].Journey
	last := journey[len(journey)-1].Stage
	if best.Instance == nil {
		if e.held = append(e.held, ref); last != model.Held {
			e.hold(ref.workflow, noMachineFor(&p.Tasks[ref.task]))
		}
		return
	}
	if last != model.Committed {
		e.hop(ref.workflow, model.Hop{Stage: model.Committed, Site: model.None})
	}
	explainAssignment(p, ref.task, found.rivals, best, position)
	e.fleet.Hire(best.Instance)
	l := e.line(best.Instance)
	p.Slots[ref.task], l.queue = best, slices.Insert(l.queue, position, found.best.entry)
	l.estimate(position, e.now)
	l.changed(e.now)
	e.stir(l)
}

func explainAssignment(p *plan.Plan, t int, rivals []plan.Slot, best plan.Slot, position int) {
	if p.Trace == nil {
		return
	}
	p.Trace.Weigh(nil, len(rivals), slices.Index(rivals, best), func(i int) plan.Rival {
		rival := plan.Rival{Slot: rivals[i], Distance: rivals[i].Finish, Verdict: "finishes as early, but is in a higher tier or later in the list"}
		if model.Less(best.Finish, rivals[i].Finish) {
			rival.Verdict, rival.By = "finishes %s s later", rivals[i].Finish-best.Finish
		}
		return rival
	})
	p.Trace.Move(t, best)
	turn := "no ready task has an earlier deadline"
	if p.Deadline == model.Inf {
		turn = "no ready task has a deadline or a longer mean run time"
	}
	p.Trace.Decide([]int{t}, best.Instance, "at %s %s, and as number %d in that queue it should finish first, at %s",
		model.Seconds(p.Now), turn, position+1, model.Seconds(best.Finish))
}

// startNext runs the head of an idle instance's queue or, while that waits for
// data, the first task behind it that fits in the gap.
func (e *edf) startNext(l *line) {
	if l.running || len(l.queue) == 0 {
		return
	}
	next := 0
	if model.Less(e.now, l.queue[0].ready) {
		next = max(0, slices.IndexFunc(l.queue, func(q entry) bool { return l.fillsGap(q.ready, q.time, e.now) }))
	}
	task := l.queue[next]
	if model.Less(e.now, task.ready) {
		e.wake(l, task.ready)
		return
	}
	copy(l.queue[1:], l.queue[:next])
	l.queue, l.running, l.current = l.queue[1:], true, task.taskRef
	p, start := e.plans[task.workflow], model.Later(e.now, l.instance.LastFinish())
	slot := plan.Slot{Instance: l.instance, Start: start, Finish: start + task.time}
	e.fleet.Book(slot)
	if next > 0 {
		l.estimate(0, e.now)
	}
	l.changed(e.now)
	if slot != p.Slots[task.task] && e.decisions != nil {
		e.say(task.workflow, "starts %s, which was expected to start at %s before its queue changed", p.Tasks[task.task].ID, model.Seconds(p.Slots[task.task].Start))
		e.show(trace.Move{Task: task.task, Placement: slot.Placement()})
	}
	p.Slots[task.task], e.schedule.Workflows[task.workflow].Placements[task.task] = slot, slot.Placement()
	e.wake(l, slot.Finish)
}
