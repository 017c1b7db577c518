package algo

import (
	"cmp"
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
}

// knapsack holds each stage's labels, in the order of their menu positions.
type knapsack struct {
	labels [][]label
	// thinned says that labels were dropped which might have led to the cheapest mix.
	thinned bool
}

// solveKnapsack extends every label by every service, stage by stage, and keeps
// those that are in time and that no cheaper label finishes as early as.
func solveKnapsack(stages []stage) knapsack {
	var k knapsack
	var extended []label
	limit := min(maxLabels, max(minLabels, labelBudget/len(stages)))
	labels := []label{{finish: -model.Inf}}
	for _, s := range stages {
		extended = extended[:0]
		for i, l := range labels {
			for choice, service := range s.menu {
				finish := model.Later(s.earliest, l.finish+s.transfer) + service.time
				if model.Less(s.latest, finish) {
					break
				}
				extended = append(extended, label{l.cost + service.cost, finish, int32(i), int32(choice)})
			}
		}
		front := paretoFront(extended)
		if len(front) > limit {
			k.thinned = true
			for i := range limit { // evenly, keeping the cheapest and the fastest
				front[i] = front[i*(len(front)-1)/(limit-1)]
			}
			front = front[:limit]
		}
		slices.Sort(front)
		labels = make([]label, len(front))
		for i, kept := range front {
			labels[i] = extended[kept]
		}
		k.labels = append(k.labels, labels)
	}
	return k
}

// paretoFront lists the labels worth keeping, cheapest first.
func paretoFront(labels []label) []int {
	order := model.Indexes(len(labels))
	slices.SortFunc(order, func(a, b int) int {
		if byCost := model.Compare(labels[a].cost, labels[b].cost); byCost != 0 {
			return byCost
		}
		return cmp.Or(model.Compare(labels[a].finish, labels[b].finish), a-b)
	})
	front, soonest := order[:0], model.Inf
	for _, i := range order {
		if model.Less(labels[i].finish, soonest) {
			front, soonest = append(front, i), labels[i].finish
		}
	}
	return front
}

// cheapestFirst yields each solution as a menu position for every stage.
func (k knapsack) cheapestFirst() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		choices := make([]int, len(k.labels))
		for _, i := range paretoFront(k.labels[len(k.labels)-1]) {
			for s, labels := range slices.Backward(k.labels) {
				choices[s], i = int(labels[i].choice), int(labels[i].previous)
			}
			if !yield(choices) {
				return
			}
		}
	}
}
