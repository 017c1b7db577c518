package branch

import (
	"fogpath/core/model"
	"fogpath/core/search/space"
)

// crowd is tasks that share one host: they need their time between their outermost edges.
type crowd struct {
	edge [2]float64
	busy float64
}

var nobody = crowd{edge: [2]float64{model.Inf, model.Inf}}

// add takes in a task, and reports whether the crowd still fits.
func (c *crowd) add(edge *[2]float64, time float64) bool {
	c.edge[early], c.edge[late], c.busy = space.Earlier(c.edge[early], edge[early]), space.Earlier(c.edge[late], edge[late]), c.busy+time
	return c.edge[early]+c.busy+c.edge[late] <= slack
}

// squeezesIn reports whether an option's host has time for one more task.
func (b *Search) squeezesIn(at *node, side int, o *option) bool {
	all := crowd{o.edge, o.time}
	urgent := all
	b.work += 2 * len(b.queues[o.host])
	for _, u := range b.queues[o.host] {
		other := &at.tasks[u]
		if !all.add(&other.edge, other.time) || (other.edge[1-side] >= o.edge[1-side] && !urgent.add(&other.edge, other.time)) {
			return false
		}
	}
	return true
}

// hostsCope reports whether each host has time for its tasks, even if they could be interrupted.
func (b *Search) hostsCope(at *node) bool {
	for _, queue := range b.queues[:len(at.hosts)] {
		for _, t := range queue {
			urgent := nobody
			for _, u := range queue {
				if other := &at.tasks[u]; other.edge[late] >= at.tasks[t].edge[late] && !urgent.add(&other.edge, other.time) {
					return false
				}
			}
		}
		b.work += len(queue) * len(queue)
	}
	return true
}

// capacity is a host, or a machine's unused instances, with all the tasks that might join.
type capacity struct {
	crowd
	taken float64
}

// roomFor reports whether the counted instances have time for the tasks that can go nowhere else.
func (b *Search) roomFor(at *node) bool {
	b.capacities = b.capacities[:0]
	for range len(at.hosts) + len(b.Machines) {
		b.capacities = append(b.capacities, capacity{crowd: nobody})
	}
	needed := 0.0
	for t := range at.tasks {
		if task := &at.tasks[t]; task.host != none {
			b.capacities[task.host].add(&task.edge, task.time)
			b.capacities[task.host].taken += task.time
		} else {
			needed += b.claim(at, t)
		}
	}
	for i, c := range b.capacities {
		if c.busy == 0 {
			continue
		}
		m, count := i-len(at.hosts), 1
		if m < 0 {
			m = at.hosts[i].machine
		} else {
			count = b.Machines[m].Count - b.used[m]
		}
		window := float64(float64(count) * (slack - c.edge[early] - c.edge[late]))
		needed -= float64(b.Machines[m].Speed * (space.Earlier(window, c.busy) - c.taken))
	}
	b.work += 2 * (len(b.capacities) + len(at.tasks))
	return needed <= 1e3*slack
}

// claim enters a task at each of its options, and returns the least work that it brings.
func (b *Search) claim(at *node, t int) float64 {
	least := model.Inf
	for i := range b.options[t] {
		o := &b.options[t][i]
		index := o.host
		if index == none {
			index = len(at.hosts) + o.machine
		}
		b.capacities[index].add(&o.edge, o.time)
		least = space.Earlier(least, o.time*b.Machines[o.machine].Speed)
	}
	b.work += 2 * len(b.options[t])
	return least
}
