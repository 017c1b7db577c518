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
	var fits []groupFit // kept from one group to the next
	for _, group := range constrainedPaths(p, priorityPaths(p, priority)) {
		inHalves(group, func(part []int) bool {
			fits = fits[:0]
			for _, slot := range p.Ends(part[0]) {
				if fit := fitGroup(p, part, slot, subDeadlines, w.LFT); fit.Finish < model.Inf {
					fits = append(fits, fit)
				}
			}
			return appendGroup(p, part, fits, subDeadlines)
		})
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

// groupFit is a group appended to one instance.
type groupFit struct {
	plan.Slot
	cost float64
	// pastSubDeadline and pastLFT are the most by which a task is late.
	pastSubDeadline, pastLFT float64
}

func appendGroup(p *plan.Plan, group []int, fits []groupFit, subDeadlines []float64) bool {
	safe := func(fit groupFit) bool { return !model.Less(0, fit.pastLFT) }
	anySafe := slices.ContainsFunc(fits, safe)
	if !anySafe && len(group) > 1 {
		if p.Trace != nil {
			p.Trace.Say(group, "No instance can take all of %s in time, so the path is split in two.", p.Names(group))
		}
		return false
	}
	best, reason := plan.Least(len(fits), func(i int) (float64, float64) {
		if safe(fits[i]) != anySafe || model.Less(0, fits[i].pastSubDeadline) {
			return model.Inf, 0
		}
		return fits[i].cost, fits[i].Finish
	}), "the cheapest machine that keeps the level's sub-deadline, %s, and every latest finish"
	if !anySafe {
		reason = "every machine passes its latest finish, and this is the cheapest that keeps the level's sub-deadline, %s"
	}
	if best == model.None {
		best, reason = plan.Least(len(fits), func(i int) (float64, float64) {
			if safe(fits[i]) != anySafe {
				return model.Inf, 0
			}
			return fits[i].Finish, fits[i].cost
		}), "nothing safely keeps every sub-deadline up to %s, so the earliest finish wins"
	}
	weighGroup(p, fits, best)
	for _, t := range group {
		p.Place(t, p.EndOn(t, p.Again(fits[best].Instance)))
	}
	if p.Trace != nil {
		p.Trace.Decide(group, fits[best].Instance, reason, model.Seconds(subDeadlines[group[len(group)-1]]))
	}
	return true
}

// fitGroup pencils the group in from its first task's slot, and rubs it out again.
func fitGroup(p *plan.Plan, group []int, slot plan.Slot, subDeadlines, latest []float64) groupFit {
	fit := groupFit{Slot: slot, pastSubDeadline: -model.Inf, pastLFT: -model.Inf}
	for i, t := range group {
		if i > 0 {
			slot = p.EndOn(t, fit.Instance)
		}
		if fit.Finish = slot.Finish; slot.Finish == model.Inf {
			break
		}
		fit.cost += p.OwnCost(t, fit.Instance)
		fit.pastSubDeadline, fit.pastLFT = model.Later(fit.pastSubDeadline, slot.Finish-subDeadlines[t]), model.Later(fit.pastLFT, slot.Finish-latest[t])
		p.Slots[t] = slot
	}
	for _, t := range group {
		p.Slots[t] = plan.Slot{}
	}
	fit.cost += fit.Instance.LeaseGrowth(fit.Start, fit.Finish)
	return fit
}

func weighGroup(p *plan.Plan, fits []groupFit, best int) {
	p.Trace.Weigh([]trace.Column{addedCostColumn}, len(fits), best, func(i int) plan.Rival {
		fit := fits[i]
		rival := plan.Rival{Slot: fit.Slot, Values: []float64{fit.cost}, Distance: fit.cost, Verdict: "is no cheaper, and no sooner"}
		switch {
		case model.Less(0, fit.pastSubDeadline):
			rival.Verdict, rival.Distance = missesSubDeadline(fit.pastSubDeadline), afterAll(fit.Finish)
		case model.Less(0, fit.pastLFT):
			rival.Verdict, rival.Distance = "passes a latest finish by "+model.Seconds(fit.pastLFT), afterAll(fit.Finish)
		case model.Less(fits[best].cost, fit.cost):
			rival.Verdict = costsMore(fit.cost - fits[best].cost)
		}
		return rival
	})
}
