package branch

import (
	"math/bits"

	"fogpath/core/model"
	"fogpath/core/search/space"
)

// slack is the rounding forgiven when a window is tested.
const slack = 2e-9

// scratch describes the node being narrowed.
type scratch struct {
	// options are by task, for those without a host.
	options [][]option
	// queues has each host's tasks, latest edge first on the side being swept.
	queues     [MostTasks][]int
	used       []int
	neighbours []neighbour
	kept       []neighbour
	leases     [MostTasks]lease
	capacities []capacity
	// bill is the least that the tasks with hosts can cost.
	bill    float64
	changed bool
	blamed  int
}

type neighbour struct{ begins, time, delivers float64 }

// narrow tightens a node's windows and options, and reports whether it may still hold a solution.
func (b *Search) narrow(at *node) bool {
	const mostRounds = 4
	b.listOptions(at)
	for round := 1; ; round++ {
		b.changed = false
		if !b.sweep(at, late) || !b.sweep(at, early) || !b.hostsCope(at) || !b.affordable(at) || !b.roomFor(at) {
			b.troubles[b.blamed]++
			return false
		}
		if !b.seatForced(at) && (!b.changed || round >= mostRounds) {
			return true
		}
	}
}

func (b *Search) listOptions(at *node) {
	b.used = append(b.used[:0], make([]int, len(b.Machines))...)
	for _, h := range at.hosts {
		b.used[h.machine]++
	}
	for t := range at.tasks {
		task := &at.tasks[t]
		if task.host != none {
			continue
		}
		options := b.options[t][:0]
		for h, host := range at.hosts {
			if task.barred&(1<<h) == 0 && b.Machines[host.machine].Billing != model.Service {
				options = b.withOption(options, t, h, host.machine, task.edge)
			}
		}
		for m := range b.Machines {
			if b.used[m] < b.Machines[m].Count {
				options = b.withOption(options, t, none, m, task.edge)
			}
		}
		b.options[t] = options
		b.work += 2 * (len(at.hosts) + len(b.Machines))
	}
}

func (b *Search) withOption(options []option, t, h, m int, edge [2]float64) []option {
	time := b.Time(t, m)
	if time == model.Inf {
		return options
	}
	edge[early] = model.Later(edge[early], model.Later(b.Release(t, m), b.Opens+b.Machines[m].Boot))
	return append(options, option{host: h, machine: m, time: time, edge: edge})
}

// seatForced seats the tasks that have only one host left, and reports whether there were any.
func (b *Search) seatForced(at *node) bool {
	seated := false
	for t := range at.tasks {
		if options := b.options[t]; at.tasks[t].host == none && len(options) == 1 && options[0].host != none {
			at.seat(t, options[0])
			seated = true
		}
	}
	return seated
}

// sweep raises every task's edge on one side, and drops the options that no longer fit.
func (b *Search) sweep(at *node, side int) bool {
	b.sortQueues(at, side)
	for i := range at.tasks {
		t := i
		if side == late {
			t = len(at.tasks) - 1 - i
		}
		task := &at.tasks[t]
		before := task.edge[side]
		if side == late {
			task.edge[late] = model.Later(before, -b.due(t))
		}
		if task.host != none {
			o := option{host: task.host, machine: at.hosts[task.host].machine, time: task.time, edge: task.edge}
			task.edge[side] = b.wait(at, side, t, &o)
		} else {
			b.sift(at, side, t)
		}
		if task.time == model.Inf || task.edge[early]+task.time+task.edge[late] > slack {
			b.troubles[t]++
			return false
		}
		b.changed = b.changed || (side == early && task.edge[side] > before+slack)
	}
	return true
}

func (b *Search) due(t int) float64 {
	if b.minimisesCost {
		return b.deadlines[b.Tasks[t].Workflow]
	}
	return space.Earlier(b.limit, b.deadlines[b.Tasks[t].Workflow])
}

func (b *Search) sortQueues(at *node, side int) {
	for h, host := range at.hosts {
		queue := b.queues[h][:0]
		for rest := host.members; rest != 0; rest &= rest - 1 {
			t := bits.TrailingZeros64(rest)
			i := len(queue)
			for queue = append(queue, t); i > 0 && at.tasks[queue[i-1]].edge[side] < at.tasks[t].edge[side]; i-- {
				queue[i] = queue[i-1]
			}
			queue[i] = t
		}
		b.queues[h] = queue
		b.work += 4 * len(queue)
	}
}

// sift weighs each option of a task without a host. With none left, its time is +Inf.
func (b *Search) sift(at *node, side, t int) {
	task, kept := &at.tasks[t], b.options[t][:0]
	time, edge := model.Inf, model.Inf
	for i := range b.options[t] {
		o := &b.options[t][i]
		o.edge[late] = model.Later(o.edge[late], task.edge[late])
		o.edge[side] = b.wait(at, side, t, o)
		if o.edge[early]+o.time+o.edge[late] > slack || (o.host != none && !b.squeezesIn(at, side, o)) {
			task.bar(o)
			continue
		}
		time, edge, kept = space.Earlier(time, o.time), space.Earlier(edge, o.edge[side]), append(kept, *o)
	}
	task.time, task.edge[side], b.options[t] = time, edge, kept
}

func (t *task) bar(o *option) {
	if o.host != none {
		t.barred |= 1 << o.host
	}
}

// wait is the soonest that a task could start on one side, given an option.
func (b *Search) wait(at *node, side, t int, o *option) float64 {
	soonest := b.gather(at, side, t, o)
	if o.host == none {
		return soonest
	}
	// The host's tasks that cannot follow this one must all run first.
	ends, ahead := soonest+o.time, at.tasks[t].ahead[side]
	first, busy := model.Inf, 0.0
	for _, u := range b.queues[o.host] {
		if other := &at.tasks[u]; u != t && (ahead&(1<<u) != 0 || ends+other.time+other.edge[1-side] > slack) {
			first, busy = space.Earlier(first, other.edge[side]), busy+other.time
			soonest = model.Later(soonest, first+busy)
		}
	}
	b.work += len(b.queues[o.host])
	return soonest
}

// gather is the wait for a task's neighbours. One that has no host yet either
// sends its data or takes a turn on this host; it is best to keep those whose
// data would come last.
func (b *Search) gather(at *node, side, t int, o *option) float64 {
	soonest, machine := o.edge[side], &b.Machines[o.machine]
	undecided := b.neighbours[:0]
	b.kept = b.kept[:0]
	done := -model.Inf
	for _, arc := range b.arcs[side][t] {
		other := &at.tasks[arc.Task]
		n := neighbour{begins: other.edge[side], time: other.time}
		switch other.host {
		case none:
			n.delivers = n.begins + n.time + b.bestLink.Time(arc.Data)
			if machine.Billing == model.Service || (o.host != none && other.barred&(1<<o.host) != 0) {
				soonest = model.Later(soonest, n.delivers)
			} else if n.delivers > soonest {
				i := len(undecided)
				for undecided = append(undecided, n); i > 0 && undecided[i-1].delivers < n.delivers; i-- {
					undecided[i] = undecided[i-1]
				}
				undecided[i] = n
			}
		case o.host:
			done = b.keep(n)
		default:
			from, to := b.Machines[at.hosts[other.host].machine].Site, machine.Site
			if side == late {
				from, to = to, from
			}
			soonest = model.Later(soonest, n.begins+n.time+b.Link(from, to).Time(arc.Data))
		}
	}
	b.neighbours = undecided
	b.work += 8 + 3*len(b.arcs[side][t])
	best := model.Inf
	for _, n := range undecided {
		if best = space.Earlier(best, model.Later(done, n.delivers)); best <= soonest || done >= best {
			break
		}
		done = b.keep(n)
	}
	return model.Later(soonest, space.Earlier(best, done))
}

// keep adds a neighbour to those on the task's own host, and returns when they can all be done.
func (b *Search) keep(n neighbour) float64 {
	i := len(b.kept)
	for b.kept = append(b.kept, n); i > 0 && b.kept[i-1].begins > n.begins; i-- {
		b.kept[i] = b.kept[i-1]
	}
	b.kept[i] = n
	done := -model.Inf
	for _, kept := range b.kept {
		done = model.Later(done, kept.begins) + kept.time
	}
	b.work += 2 + len(b.kept)
	return done
}
