package branch

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/search/space"
)

func (b *Search) findAncestors() {
	tasks := b.root.tasks
	for t := range tasks {
		b.apart = append(b.apart, model.Filled(len(tasks), -model.Inf))
		for _, arc := range b.arcs[early][t] {
			tasks[t].ahead[early] |= tasks[arc.Task].ahead[early] | 1<<arc.Task
			b.apart[arc.Task][t] = max(b.apart[arc.Task][t], 0)
			for u := range arc.Task {
				b.apart[u][t] = max(b.apart[u][t], b.apart[u][arc.Task]+tasks[arc.Task].time)
			}
		}
		for u := range t {
			if tasks[t].ahead[early]&(1<<u) != 0 {
				tasks[u].ahead[late] |= 1 << t
			}
		}
	}
}

func (b *Search) findTwins() {
	b.twins = make([]set, len(b.Tasks))
	for t := range b.Tasks {
		for u := range t {
			if b.alike(t, u) {
				b.twins[t] |= 1 << u
				b.twins[u] |= 1 << t
			}
		}
	}
}

func (b *Search) alike(t, u int) bool {
	if b.Tasks[t].Workflow != b.Tasks[u].Workflow || !sameArcs(b.arcs[early][t], b.arcs[early][u]) || !sameArcs(b.arcs[late][t], b.arcs[late][u]) {
		return false
	}
	for m := range b.Machines {
		time := b.Time(t, m)
		if time != b.Time(u, m) || (time < model.Inf && (b.Release(t, m) != b.Release(u, m) || b.Fee(t, m) != b.Fee(u, m))) {
			return false
		}
	}
	return true
}

func sameArcs(x, y []space.Arc) bool {
	return len(x) == len(y) && !slices.ContainsFunc(x, func(arc space.Arc) bool { return !slices.Contains(y, arc) })
}
