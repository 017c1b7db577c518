package algo

import (
	"slices"
	"sort"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

var bestFinishColumn = trace.Column{Name: "Best finish", Meaning: "The earliest that the ready task could finish, on any instance", Unit: "s"}

// readyList keeps the ready tasks' best finishes from step to step. One booking
// can spoil them all, so a spoilt one is sought again only if it might come first.
type readyList struct {
	p *plan.Plan
	// sign is 1 if the soonest comes first, and -1 if the latest does.
	sign float64
	// tasks has the likely winners first: it is in order of work times sign.
	tasks []readyTask
	// The tasks have yet to hear that last is booked until lastFinish. If it was a
	// new instance, next is the one that replaces it.
	last, next instanceID
	lastFinish float64
}

// instanceID spares the list pointers, which are slow to move.
type instanceID struct{ machine, index int32 }

var spoilt = instanceID{model.None, model.None}

func idOf(instance *plan.Instance) instanceID {
	if instance == nil {
		return spoilt
	}
	return instanceID{int32(instance.Machine), int32(instance.Index)}
}

type readyTask struct {
	task int
	work float64
	// The task's earliest finish was found on an instance, unless that is now spoilt.
	on            instanceID
	start, finish float64
	// everywhere is when the task's data can be at any site.
	everywhere float64
	// onFresh says that the instance is new; byWork, that the task's times are its
	// work over the speeds; plain, that it also fits every machine.
	onFresh, byWork, plain bool
}

func (l *readyList) add(t int) {
	task := &l.p.Tasks[t]
	ready := readyTask{task: t, work: task.Work, byWork: task.Times == nil, plain: l.p.IsPlain(t)}
	l.search(&ready)
	ready.everywhere = l.p.LastArrival(t)
	place := sort.Search(len(l.tasks), func(i int) bool { return l.sign*l.tasks[i].work > l.sign*ready.work })
	l.tasks = slices.Insert(l.tasks, place, ready)
}

func (l *readyList) search(ready *readyTask) {
	p, best := l.p, l.p.EarliestEnd(ready.task)
	if fresh := p.Fleet.Fresh(best.Instance.Machine); fresh != nil && fresh != best.Instance && p.EndOn(ready.task, fresh).Finish == best.Finish {
		best.Instance = fresh // no booking can spoil it while another is left
	}
	ready.on, ready.start, ready.finish, ready.onFresh = idOf(best.Instance), best.Start, best.Finish, best.Instance.Fresh()
	p.Trace.ShowCell(bestFinishColumn, ready.task, best.Finish)
}

// booked tells of a booking, which makes only its own instance worse.
func (l *readyList) booked(slot plan.Slot, wasFresh bool) {
	if l.last, l.next, l.lastFinish = idOf(slot.Instance), spoilt, slot.Finish; wasFresh {
		l.next = idOf(l.p.Fleet.Fresh(slot.Instance.Machine))
	}
}

// takeFirst removes the task whose best finish comes first. Ties go to the earlier task.
func (l *readyList) takeFirst() int {
	p, contest, hope := l.p, plan.NewContest(), newHope(l.p)
	for i := range l.tasks {
		ready := &l.tasks[i]
		if ready.on == l.last && (ready.onFresh || ready.start < l.lastFinish) {
			ready.on = l.next
		}
		if ready.on == spoilt {
			if p.Trace == nil && !hope.remains(ready, l.sign, &contest) {
				continue
			}
			if l.search(ready); l.sign > 0 {
				hope.raiseFloor(ready)
			}
		}
		if contest.Enter(i, float64(l.sign*ready.finish), float64(ready.task)); contest.Winner == i && l.sign < 0 {
			hope.lead(p.Fleet.Instance(int(ready.on.machine), int(ready.on.index)))
		}
	}
	t := l.tasks[contest.Winner].task
	copy(l.tasks[1:], l.tasks[:contest.Winner])
	l.tasks = l.tasks[1:]
	return t
}

// hope bounds the best finish of a task whose slot is spoilt, in O(1).
type hope struct {
	p *plan.Plan
	// Nothing can finish this much work before floor, nor more work sooner than at the fastest speed.
	work, floor, fastest float64
	// leader is the instance of the task in the lead, and takes others from free on.
	leader *plan.Instance
	free   float64
}

func newHope(p *plan.Plan) hope { return hope{p: p, fastest: model.Inf} }

// raiseFloor takes a task that has no more work than any still to be bounded.
func (h *hope) raiseFloor(ready *readyTask) {
	if !ready.byWork {
		return
	}
	h.work, h.floor, h.fastest = ready.work, model.Inf, 0
	for _, m := range h.p.Machines {
		speed := h.p.Platform.Machines[m].Speed
		h.floor, h.fastest = model.Sooner(h.floor, h.p.Fleet.FirstFree(m)+h.work/speed), model.Later(h.fastest, speed)
	}
}

func (h *hope) lead(instance *plan.Instance) { h.leader, h.free = instance, h.p.Free(instance) }

// remains reports whether the task might yet take the lead.
func (h *hope) remains(ready *readyTask, sign float64, contest *plan.Contest) bool {
	tieBreak := float64(ready.task)
	if sign > 0 {
		least := ready.finish
		if ready.byWork {
			least = model.Later(model.Later(least, h.floor), float64((h.floor+(ready.work-h.work)/h.fastest)*(1-model.Rounding)))
		}
		return contest.Admits(least, tieBreak)
	}
	if h.leader == nil {
		return true
	}
	// Its best is no later than its finish on the leader's instance: roughly, then exactly.
	time := ready.work / h.leader.Type.Speed
	if !ready.plain {
		time = h.p.RunTime(ready.task, h.leader.Machine)
	}
	return contest.Admits(-(model.Later(h.free, ready.everywhere)+time), tieBreak) && contest.Admits(-h.p.EndOn(ready.task, h.leader).Finish, tieBreak)
}
