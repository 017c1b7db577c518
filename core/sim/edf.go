package sim

import (
	"cmp"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

type edf struct {
	run
	withCloud bool
	// plans has one for each workflow that has arrived, and waiting its tasks' unfinished parents.
	plans   []*plan.Plan
	waiting [][]int
	// ready tasks are to be assigned now; held ones wait for a machine to join.
	ready, held []taskRef
	// lines has each machine's queues, by instance.
	lines [][]*line
	trees []*lineTree
	// alarms orders wakeups by their time; deadlines orders the workflows by theirs.
	alarms, deadlines plan.Queue
	wakeups           []wakeup
	// stirred are the lines that may be able to start a task now.
	stirred []*line
}

type taskRef struct{ workflow, task int }

// wakeup is a time at which a line's task may finish, or its data arrive.
type wakeup struct {
	time float64
	line *line
}

// HybridEDF is Stavrinides and Karatza's scheduler (2019), as recalled rather
// than read. A task becomes ready when its parents have finished. Ready tasks go,
// by earliest deadline and then greatest mean run time, to the instance that
// should finish them first; ties go to the lower tier. Each instance runs its
// queue in deadline order, but fills the time in which the head waits for data.
// A workflow that reaches its deadline loses the tasks that have not started.
func HybridEDF(problem *model.Problem, withCloud bool, decisions *trace.Trace) *model.Schedule {
	n := len(problem.Workflows)
	e := edf{
		run: newRun(problem, decisions), withCloud: withCloud,
		plans: make([]*plan.Plan, n), waiting: make([][]int, n), lines: make([][]*line, len(problem.Platform.Machines)),
		trees: make([]*lineTree, len(problem.Platform.Machines)),
	}
	e.chooseMachines()
	for {
		next := min(e.nextAlarm(), e.nextSwitch(), e.nextArrival())
		if e.deadlines.Len() > 0 && model.Less(problem.Workflows[e.deadlines.Peek()].Deadline, next) {
			e.expire(e.deadlines.Pop())
		} else if next < model.Inf {
			e.advance(next)
		} else {
			break
		}
		e.assignReady()
		for _, l := range e.stirred {
			l.stirred = false
			e.startNext(l)
		}
		e.stirred = e.stirred[:0]
	}
	for _, ref := range e.held {
		if !e.dropped(ref.workflow) {
			e.drop(ref.workflow, model.None, noMachineFor(&e.plans[ref.workflow].Tasks[ref.task]))
		}
	}
	return e.schedule
}

// chooseMachines puts those that are up in the order that settles ties.
func (e *edf) chooseMachines() {
	tier := func(m int) model.Tier { return e.platform.Sites[e.platform.Machines[m].Site].Tier }
	e.up = slices.DeleteFunc(e.up, func(m int) bool { return !e.withCloud && tier(m) == model.Cloud })
	slices.SortStableFunc(e.up, func(a, b int) int { return cmp.Compare(tier(a), tier(b)) })
}

func (e *edf) nextAlarm() float64 {
	if e.alarms.Len() == 0 {
		return model.Inf
	}
	return e.wakeups[e.alarms.Peek()].time
}

func (e *edf) wake(l *line, time float64) {
	e.alarms.Push(len(e.wakeups), time)
	e.wakeups = append(e.wakeups, wakeup{time, l})
}

func (e *edf) stir(l *line) {
	if !l.stirred {
		l.stirred, e.stirred = true, append(e.stirred, l)
	}
}

// advance takes all the events of one moment.
func (e *edf) advance(time float64) {
	for e.now = max(e.now, time); !model.Less(e.now, e.nextAlarm()); {
		l := e.wakeups[e.alarms.Pop()].line
		if e.stir(l); l.running && !model.Less(e.now, l.instance.LastFinish()) {
			l.running = false
			e.release(l.current)
		}
	}
	if e.nextSwitch() == e.now {
		e.answer(e.switchMachines())
	}
	for e.nextArrival() == e.now {
		e.admit(e.arrive())
	}
}

func (e *edf) admit(w int) {
	p := plan.New(e.fleet, e.problem.Workflows[w], e.up, e.now)
	p.Record(e.decisions, w)
	e.plans[w], e.waiting[w] = p, make([]int, len(p.Tasks))
	for t := range p.Tasks {
		if e.waiting[w][t] = len(p.Parents(t)); e.waiting[w][t] == 0 {
			e.ready = append(e.ready, taskRef{w, t})
		}
	}
	if p.Deadline < model.Inf {
		e.deadlines.Push(w, p.Deadline)
	}
	e.say(w, "arrives, and its first tasks are ready")
}

func (e *edf) release(finished taskRef) {
	w := finished.workflow
	for _, child := range e.plans[w].Children(finished.task) {
		if e.waiting[w][child.Task]--; e.waiting[w][child.Task] == 0 {
			e.ready = append(e.ready, taskRef{w, child.Task})
		}
	}
}

// answer makes ready again the tasks that were queued or cut short on lost instances.
func (e *edf) answer(lost losses) {
	e.chooseMachines()
	clear(e.trees)
	e.ready, e.held = append(e.ready, e.held...), nil
	for _, lines := range e.lines {
		for _, l := range lines {
			cause, isLost := lost.of(l.instance.Machine, l.instance.Index)
			if !isLost {
				continue
			}
			if l.running && cause == model.Failed {
				e.abort(l.current.workflow, l.current.task)
				l.running, l.queue = false, append(l.queue, entry{taskRef: l.current})
			}
			for _, queued := range l.queue {
				e.announceLoss(queued.workflow, l.instance, lost)
				e.show(trace.Move{Task: queued.task, Placement: model.Unplaced})
				e.ready = append(e.ready, queued.taskRef)
			}
			l.queue = nil
		}
	}
}

// expire drops a workflow at its deadline, unless all its tasks have started.
func (e *edf) expire(w int) {
	p := e.plans[w]
	e.now = max(e.now, p.Deadline)
	var moves []trace.Move
	for t, at := range e.schedule.Workflows[w].Placements {
		if at.Placed() {
			continue
		}
		moves = append(moves, trace.Move{Task: t, Placement: model.Unplaced})
		if instance := p.Slots[t].Instance; instance != nil {
			if l := e.line(instance); l.remove(w, e.now) {
				e.stir(l)
			}
		}
	}
	if moves != nil {
		e.drop(w, model.None, refusal{label: "deadline passed", reason: "its deadline passed with " + model.Counted(len(moves), "task") + " not started"})
		e.show(moves...)
	}
}

func (e *edf) assignReady() {
	type ranked struct {
		taskRef
		deadline, meanTime float64
	}
	tasks := make([]ranked, 0, len(e.ready))
	for _, ref := range e.ready {
		if p := e.plans[ref.workflow]; !e.dropped(ref.workflow) {
			tasks = append(tasks, ranked{taskRef: ref, deadline: p.Deadline})
		}
	}
	e.ready = e.ready[:0]
	if len(tasks) > 1 {
		for i := range tasks {
			tasks[i].meanTime = e.meanTime(tasks[i].taskRef)
		}
	}
	slices.SortFunc(tasks, func(a, b ranked) int {
		return cmp.Or(model.Compare(a.deadline, b.deadline), model.Compare(b.meanTime, a.meanTime), a.workflow-b.workflow, a.task-b.task)
	})
	for _, next := range tasks {
		e.assign(next.taskRef)
	}
}

func (e *edf) meanTime(ref taskRef) float64 {
	sum, instances := 0.0, 0.0
	for _, m := range e.up {
		if time := e.plans[ref.workflow].RunTime(ref.task, m); time < model.Inf {
			weight := min(float64(e.fleet.Up(m)), plan.Weight(&e.platform.Machines[m]))
			sum, instances = sum+float64(weight*time), instances+weight
		}
	}
	return plan.Ratio(sum, instances)
}
