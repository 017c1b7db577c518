// Package list shortens a schedule by simulated annealing. A solution is a host
// for each task and one list of all tasks, parents first; each task starts as
// soon as its data and its host allow. Unlike package pack it may pass through
// schedules that are late or too dear, so it also repairs those.
package list

import (
	"cmp"

	"fogpath/core/model"
	"fogpath/core/portable"
	"fogpath/core/search/space"
)

const none = model.None

type task struct {
	host, site, position int
	time, release        float64
	// due is the latest finish that could still meet the deadline, and tail the least time after it.
	due, tail float64
	parents   []space.Arc
	// start is the solution's. Its finish less its time will not do, as a long task would round it away.
	start, trialStart float64
}

type host struct {
	machine, tasks int
	// These are scratch space for a pass over the list.
	free, first float64
}

// score is what a pass over the list finds.
type score struct {
	makespan, late, overspent float64
	// energy adds to those a little for each host's finish, to tell equal makespans apart.
	energy float64
}

// Annealer is a solution, and the best that it has been.
type Annealer struct {
	*space.Space
	random *portable.Rand
	tasks  []task
	order  []int
	hosts  []host
	// Hosts from reach on have never had a task. used counts those with tasks, by machine.
	reach int
	used  []int
	// finish is the solution's, and trial the same but for the move being weighed.
	finish, trial []float64
	// lateness is the trial's, by workflow.
	lateness []float64
	now      score
	// critical is a chain of tasks that decides the score, or empty if not yet found.
	critical []int
	// heedsBudget is set if overspending counts against a solution.
	heedsBudget bool
	scale       float64

	move
	work int

	bestScore score
	best      *space.Solution
	improved  bool
}

// New starts from a solution, with a deadline for each workflow.
func New(s *space.Space, from *space.Solution, deadlines []float64, heedsBudget bool, random *portable.Rand) *Annealer {
	n := len(s.Tasks)
	a := &Annealer{
		Space: s, random: random, best: s.NewSolution(), order: s.InOrder(from), heedsBudget: heedsBudget && s.Budget < model.Inf,
		tasks: make([]task, n), hosts: make([]host, len(from.Machine)), used: make([]int, len(s.Machines)),
		finish: make([]float64, n), trial: make([]float64, n), lateness: make([]float64, len(deadlines)),
	}
	for h := range a.hosts {
		a.hosts[h].machine = from.Machine[h]
	}
	for i, t := range a.order {
		given := &s.Tasks[t]
		a.tasks[t] = task{host: none, position: i, due: deadlines[given.Workflow] - given.Tail, tail: given.Tail, parents: given.Parents}
		a.seat(t, from.Host[t])
		a.scale = max(a.scale, from.Start[t]+a.tasks[t].time-s.Opens)
	}
	a.bestScore = score{late: model.Inf}
	a.now, _ = a.evaluate(0, model.Inf)
	a.accept(0)
	return a
}

func (a *Annealer) seat(t, h int) {
	at := &a.tasks[t]
	if at.host != none {
		if a.hosts[at.host].tasks--; a.hosts[at.host].tasks == 0 {
			a.used[a.hosts[at.host].machine]--
		}
	}
	m := a.hosts[h].machine
	if a.hosts[h].tasks++; a.hosts[h].tasks == 1 {
		a.used[m]++
	}
	at.host, at.site, at.time = h, a.Machines[m].Site, a.Time(t, m)
	at.release, a.reach = a.Release(t, m), max(a.reach, h+1)
}

// Run tries moves until it has done so much work. A move that raises the energy
// by d is taken with probability exp(-d/temperature).
func (a *Annealer) Run(work int, temperature float64) {
	for until := a.work + work; a.work < until; {
		a.work += 20
		a.move = move{seats: a.seats[:0], slides: a.slides[:0], from: len(a.order)}
		if !a.propose() {
			a.undo()
			continue
		}
		if next, fits := a.evaluate(a.from, a.now.energy+float64(temperature*space.Luck(a.random))); fits {
			a.now = next
			a.accept(a.from)
		} else {
			a.undo()
		}
	}
}

func (a *Annealer) accept(from int) {
	for _, t := range a.order[from:] {
		a.tasks[t].start, a.finish[t] = a.tasks[t].trialStart, a.trial[t]
	}
	a.critical = a.critical[:0]
	a.work += len(a.order) - from
	best := &a.bestScore
	if cmp.Or(model.Compare(a.now.late, best.late), model.Compare(a.now.overspent, best.overspent), model.Compare(a.now.makespan, best.makespan)) >= 0 {
		return
	}
	a.bestScore, a.improved = a.now, true
	for t := range a.tasks {
		at := &a.tasks[t]
		a.best.Host[t], a.best.Start[t], a.best.Machine[at.host] = at.host, at.start, a.hosts[at.host].machine
	}
	a.work += len(a.tasks)
}

// Best returns the best solution so far, or nil if it has been returned before.
func (a *Annealer) Best() *space.Solution {
	if !a.improved {
		return nil
	}
	a.improved = false
	return a.best
}
