package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
)

// Policy chooses a service for each task of a path, starting from the fastest.
type Policy struct {
	choose func(*servicePath)
	// reason ends a sentence that explains its choice.
	reason string
}

var policies = map[string]Policy{
	"optimized":     {optimized, "the cheapest mix that keeps every latest finish"},
	"decrease-cost": {decreaseCost, "spare time goes first to the task that saves most per second"},
	"fair":          {fair, "each task in turn takes its next slower service while there is time"},
}

// optimized solves the path as a multiple-choice knapsack, and takes the cheapest
// valid solution, or the fastest services if there is none.
func optimized(path *servicePath) {
	stages := make([]stage, len(path.tasks))
	for i, t := range path.tasks {
		stages[i] = stage{menu: path.menus[i], earliest: path.w.EST[t], latest: path.w.LFT[t]}
		if i > 0 {
			stages[i].transfer = path.p.Estimates().Transfer(path.p.DataBetween(path.tasks[i-1], t))
		}
	}
	solutions := solveKnapsack(stages)
	found := false
	for choice := range solutions.cheapestFirst() {
		if copy(path.choice, choice); path.valid() {
			found = true
			break
		}
	}
	if !found {
		clear(path.choice)
	}
	if solutions.thinned {
		path.p.Note(approximated)
		thinned, cost := slices.Clone(path.choice), path.cost()
		clear(path.choice)
		if decreaseCost(path); !model.Less(path.cost(), cost) {
			path.choice = thinned
		}
	}
}

// decreaseCost repeatedly slows, by one service, the task that saves most per
// added second and still fits. Ties go to the earlier task.
func decreaseCost(path *servicePath) {
	var steps plan.Queue
	offer := func(i int) {
		if extra, saving, exists := path.nextStep(i); exists {
			steps.Push(i, -saving/extra)
		}
	}
	for i := range path.tasks {
		offer(i)
	}
	path.retime()
	// Slack only shrinks, and by no more than the time spent since it was
	// measured, so most steps are settled without measuring again.
	spent := 0.0
	for steps.Len() > 0 {
		i := steps.Pop()
		extra, _, _ := path.nextStep(i)
		if !model.Less(path.slack(i), extra) && model.Less(path.slack(i)-spent, extra) {
			path.retime()
			spent = 0
		}
		if !model.Less(path.slack(i), extra) {
			path.choice[i]++
			spent += extra
			offer(i)
		}
	}
}

// fair sweeps the path from first to last, slowing each task by one service if
// that fits, until a sweep changes nothing.
func fair(path *servicePath) {
	for changed := true; changed; {
		changed = false
		path.retime()
		for n := range path.nodes {
			node := &path.nodes[n]
			if path.renewStart(node); node.step == model.None {
				continue
			}
			if extra, _, exists := path.nextStep(node.step); exists && !model.Less(path.slack(node.step), extra) {
				path.choice[node.step]++
				node.time, changed = path.service(node.step).time, true
			}
		}
	}
}
