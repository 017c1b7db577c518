package algo

import (
	"iter"
	"slices"

	"fogpath/core/model"
)

// The multiple-choice knapsack keeps at most maxLabels partial solutions for a
// task, and labelBudget for a whole path, which bounds its time and memory.
const (
	maxLabels   = 4096
	minLabels   = 8
	labelBudget = 100_000
)

const approximated = "A path had too many mixes of services to try them all, so its mix is approximate and may not be the cheapest."

// stage is one task of a chain.
type stage struct {
	menu []service
	// It starts no sooner than earliest, nor than transfer after the stage before.
	earliest, transfer, latest float64
}

// label is a choice of services for the stages so far.
type label struct {
	cost, finish     float64
	previous, choice int32
	// rank orders a stage's labels by their menu positions, which breaks ties.
	rank int
}

func (a *label) before(b *label) bool {
	switch {
	case model.Less(a.cost, b.cost) || model.Less(b.cost, a.cost):
		return a.cost < b.cost
	case model.Less(a.finish, b.finish) || model.Less(b.finish, a.finish):
		return a.finish < b.finish
	}
	return a.rank < b.rank
}

// knapsack holds each stage's labels, cheapest first.
type knapsack struct {
	labels [][]label
	// thinned says that labels were dropped which might have led to the cheapest mix.
	thinned bool
}

// solveKnapsack extends every label by every service, stage by stage, and keeps
// those that are in time and that no cheaper label finishes as early as.
func solveKnapsack(stages []stage) knapsack {
	var k knapsack
	var front, extended, merged []label
	limit := min(maxLabels, max(minLabels, labelBudget/len(stages)))
	labels := []label{{finish: -model.Inf}}
	for _, s := range stages {
		front = front[:0]
		for choice, service := range s.menu {
			extended = extended[:0]
			for i := range labels {
				l := &labels[i]
				if finish := model.Later(s.earliest, l.finish+s.transfer) + service.time; !model.Less(s.latest, finish) {
					extended = append(extended, label{l.cost + service.cost, finish, int32(i), int32(choice), l.rank*len(s.menu) + choice})
				}
			}
			front, merged = mergeFronts(merged, front, extended), front
		}
		if len(front) > limit {
			k.thinned = true
			for i := range limit { // evenly, keeping the cheapest and the fastest
				front[i] = front[i*(len(front)-1)/(limit-1)]
			}
			front = front[:limit]
		}
		labels = renumbered(front)
		k.labels = append(k.labels, labels)
	}
	return k
}

// mergeFronts lists, cheapest first, those of two such lists that finish sooner
// than all before them. It reuses the room of front.
func mergeFronts(front, a, b []label) []label {
	front = slices.Grow(front[:0], len(a)+len(b))[:len(a)+len(b)]
	count, i, soonest := 0, 0, model.Inf
	keep := func(l *label) {
		if model.Less(l.finish, soonest) {
			front[count], count, soonest = *l, count+1, l.finish
		}
	}
	for j := range b {
		// Most are cheaper by far, which is quick to see.
		for cheaper := b[j].cost - model.Epsilon; i < len(a) && a[i].cost < cheaper; i++ {
			keep(&a[i])
		}
		for ; i < len(a) && a[i].before(&b[j]); i++ {
			keep(&a[i])
		}
		keep(&b[j])
	}
	for ; i < len(a); i++ {
		keep(&a[i])
	}
	return front[:count]
}

// renumbered copies labels, with their ranks closed up so that they cannot overflow.
func renumbered(front []label) []label {
	labels, order := slices.Clone(front), make([]int, len(front))
	for i := range labels {
		order[i] = labels[i].rank*maxLabels + i
	}
	slices.Sort(order)
	for rank, key := range order {
		labels[key%maxLabels].rank = rank
	}
	return labels
}

// cheapestFirst yields each solution as a menu position for every stage.
func (k knapsack) cheapestFirst() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		choices := make([]int, len(k.labels))
		for i := range k.labels[len(k.labels)-1] {
			for s, labels := range slices.Backward(k.labels) {
				choices[s], i = int(labels[i].choice), int(labels[i].previous)
			}
			if !yield(choices) {
				return
			}
		}
	}
}
