package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// DCCP gives each level of the graph a sub-deadline, cuts the critical paths
// into constrained paths, whose tasks are ready one after another, and appends
// each, whole, to the cheapest instance that keeps the sub-deadlines (Arabnejad,
// Bubendorfer, Ng and Chard, 2015). O((n+e)·instances) and the cutting.
//
// Ours: instances that would pass a task's first LFT are ruled out first, without
// which the deadline is sometimes missed; a path that none can take is halved.
func DCCP(p *plan.Plan) {
	w := p.NewWindows()
	subDeadlines, priority := levelDeadlines(p, w), summedRanks(p)
	p.Trace.Show(subDeadlineColumn, subDeadlines)
	p.Trace.Show(trace.Column{Name: "Priority", Meaning: "Upward plus downward rank, with all of a task's transfers added up", Unit: "s"}, priority)
	p.Trace.Say(nil, "Each level of the graph gets a sub-deadline, and each task a priority that counts all its transfers.")
	placer := groupPlacer{p: p, subDeadlines: subDeadlines, latest: w.LFT, on: make([]groupNeeds, len(p.Platform.Machines))}
	for _, group := range constrainedPaths(p, priorityPaths(p, priority)) {
		inHalves(group, placer.appendGroup)
	}
}

// levelDeadlines stretches the latest EFT of each level, and of those above it, to fill the deadline.
func levelDeadlines(p *plan.Plan, w *plan.Windows) []float64 {
	level := make([]int, len(p.Tasks)) // 0 for exit tasks
	for _, t := range slices.Backward(p.Order) {
		for _, child := range p.Children(t) {
			level[t] = max(level[t], level[child.Task]+1)
		}
	}
	ends := make([]float64, slices.Max(level)+1)
	for t, l := range level {
		ends[l] = max(ends[l], w.EFT[t]-p.Now)
	}
	for l := len(ends) - 2; l >= 0; l-- {
		ends[l] = max(ends[l], ends[l+1])
	}
	p.Trace.Show(trace.Column{Name: "LFT", Meaning: "Latest finish time that still lets the workflow meet its deadline", Unit: "s"}, w.LFT)
	subDeadlines := make([]float64, len(p.Tasks))
	for t, l := range level {
		subDeadlines[t] = p.Now + plan.Ratio(ends[l]*(p.Deadline-p.Now), ends[0])
		p.Trace.ShowCell(trace.Column{Name: "Level", Meaning: "1 for a task without children, else one more than its highest child"}, t, float64(l+1))
	}
	return subDeadlines
}

// summedRanks is upward plus downward rank, with a task's transfers added up
// where the usual ranks take the largest.
func summedRanks(p *plan.Plan) []float64 {
	e, up, down := p.Estimates(), make([]float64, len(p.Tasks)), make([]float64, len(p.Tasks))
	for _, t := range slices.Backward(p.Order) {
		transfers, longest := 0.0, 0.0
		for _, child := range p.Children(t) {
			transfers, longest = transfers+e.Transfer(child.Data), max(longest, up[child.Task])
		}
		up[t] = e.Mean[t] + transfers + longest
	}
	for _, t := range p.Order {
		transfers, longest := 0.0, 0.0
		for _, parent := range p.Parents(t) {
			transfers, longest = transfers+e.Transfer(parent.Data), max(longest, e.Mean[parent.Task]+down[parent.Task])
		}
		down[t] = transfers + longest
		up[t] += down[t]
	}
	return up
}

// priorityPaths covers the graph with paths. Each begins at the highest priority
// among the tasks with no unvisited parent, and follows the highest unvisited child.
func priorityPaths(p *plan.Plan, priority []float64) (paths [][]int) {
	var heads plan.Queue
	visited := make([]bool, len(p.Tasks))
	frontier := p.NewFrontier(func(t int) { heads.Push(t, -priority[t]) })
	for heads.Len() > 0 {
		var path []int
		for t := heads.Pop(); t != model.None && !visited[t]; {
			path, visited[t] = append(path, t), true
			frontier.Done(t)
			t = plan.Greatest(p.Children(t), func(child model.Arc) float64 {
				if visited[child.Task] {
					return -model.Inf
				}
				return priority[child.Task]
			})
		}
		if path != nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// constrainedPaths goes round the paths, cutting from each the tasks whose parents are all cut.
func constrainedPaths(p *plan.Plan, paths [][]int) (groups [][]int) {
	ready := make([]bool, len(p.Tasks))
	frontier := p.NewFrontier(func(t int) { ready[t] = true })
	for len(paths) > 0 {
		for i, path := range paths {
			size := 0
			for ; size < len(path) && ready[path[size]]; size++ {
				frontier.Done(path[size])
			}
			if size > 0 {
				groups, paths[i] = append(groups, path[:size]), path[size:]
			}
		}
		paths = slices.DeleteFunc(paths, func(path []int) bool { return len(path) == 0 })
	}
	return groups
}
