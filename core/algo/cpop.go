package algo

import (
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// CPOP keeps the critical path on the one instance that runs it fastest, and
// places the other tasks as HEFT does (Topcuoglu, Hariri and Wu, 2002). Tasks go
// in order of upward plus downward rank. O(e + n·instances).
//
// Where no machine can run the whole path, a task that does not fit a machine
// counts there at its slowest time, and is placed like any other task.
func CPOP(p *plan.Plan) {
	up, down := p.UpwardRanks(), p.DownwardRanks()
	priority := make([]float64, len(p.Tasks))
	for t := range priority {
		priority[t] = up[t] + down[t]
	}
	path := criticalPath(p, up)
	machine := fastestForPath(p, path)
	critical := make([]bool, len(p.Tasks))
	sentence := "The critical path is %s, and %s runs it fastest."
	for _, t := range path {
		if critical[t] = p.RunTime(t, machine) < model.Inf; !critical[t] {
			sentence = "The critical path is %s. No machine can run all of it, and %s does best with the tasks that it can run."
		}
	}
	p.Trace.Show(upwardRankColumn, up)
	p.Trace.Show(trace.Column{Name: "rank_d", Meaning: "Downward rank: the longest way from the beginning to its start, at mean times", Unit: "s"}, down)
	p.Trace.Show(trace.Column{Name: "Priority", Meaning: "rank_u + rank_d: the longest path through the task", Unit: "s"}, priority)
	p.Trace.Say(path, sentence, p.Names(path), p.Platform.Machines[machine].ID)

	var processor *plan.Instance
	for t := range p.ByPriority(priority) {
		if !critical[t] {
			placeSoonest(p, t, p.EarliestFinish(t), p.Gaps)
			continue
		}
		if processor == nil {
			processor = soonestInstance(p, t, machine)
		}
		slot := p.GapOn(t, p.Again(processor))
		if p.Trace != nil {
			weighByFinish(p, p.Gaps(t), slot, "is not the critical path's machine")
		}
		p.Place(t, slot)
		p.Trace.Decide([]int{t}, slot.Instance, "it is on the critical path, which stays on one machine")
	}
}

// criticalPath follows the longest way from an entry task to an exit. Following
// equal priorities would not do, as an edge can skip part of the path.
func criticalPath(p *plan.Plan, up []float64) (path []int) {
	var next []model.Arc
	for t := range p.Tasks {
		if len(p.Parents(t)) == 0 {
			next = append(next, model.Arc{Task: t})
		}
	}
	for len(next) > 0 {
		t := plan.Greatest(next, func(arc model.Arc) float64 { return p.Estimates().Transfer(arc.Data) + up[arc.Task] })
		path, next = append(path, t), p.Children(t)
	}
	return path
}

func fastestForPath(p *plan.Plan, path []int) int {
	return p.Machines[plan.Least(len(p.Machines), func(i int) (unfit, total float64) {
		for _, t := range path {
			time := p.RunTime(t, p.Machines[i])
			if time == model.Inf {
				time, unfit = p.Estimates().Most[t], unfit+1
			}
			total += time
		}
		if unfit == float64(len(path)) {
			return model.Inf, 0
		}
		return min(1, unfit), total
	})]
}

func soonestInstance(p *plan.Plan, t, machine int) *plan.Instance {
	instances := p.Fleet.OnOffer(machine)
	return instances[plan.Least(len(instances), func(i int) (float64, float64) { return p.GapOn(t, instances[i]).Finish, 0 })]
}
