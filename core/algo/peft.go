package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// maxTableCells keeps PEFT's table within 200 MB.
const maxTableCells = 25_000_000

// PEFT looks ahead with an optimistic cost table: OCT(t, m) is the least time
// from t's finish on machine m to the end, were every machine free (Arabnejad
// and Barbosa, 2014). Tasks go in order of mean OCT, each to the instance with
// the least finish plus OCT. O(e·machines + n·instances).
func PEFT(p *plan.Plan) error {
	machines := len(p.Platform.Machines)
	if len(p.Tasks)*machines > maxTableCells {
		return plan.Lacks("PEFT keeps a figure for each task on each machine, and %d tasks on %d machines are more than its limit of %d", len(p.Tasks), machines, maxTableCells)
	}
	oct, ranks := optimisticCosts(p)
	explainOCT(p, oct, ranks)
	for t := range p.ByPriority(ranks) {
		slots := p.BestGaps(t)
		outlook := func(i int) float64 { return slots[i].Finish + oct[t][slots[i].Instance.Machine] }
		best := plan.Least(len(slots), func(i int) (float64, float64) { return outlook(i), 0 })
		p.Trace.Weigh(peftMeasures, len(slots), best, func(i int) plan.Rival {
			verdict, worse := "promises the same, but comes later in the list", outlook(i)-outlook(best)
			if model.Less(0, worse) {
				verdict = "promises an end %s s later"
			}
			return plan.Rival{Slot: slots[i], Values: plan.Values{oct[t][slots[i].Instance.Machine], outlook(i)}, Verdict: verdict, By: worse, Distance: outlook(i)}
		})
		p.Place(t, slots[best])
		if p.Trace != nil {
			p.Trace.Decide([]int{t}, slots[best].Instance, "its finish there, %s, promises the earliest end, %s", model.Seconds(slots[best].Finish), model.Seconds(outlook(best)))
		}
	}
	return nil
}

func optimisticCosts(p *plan.Plan) (oct [][]float64, ranks []float64) {
	e := p.Estimates()
	oct, ranks = make([][]float64, len(p.Tasks)), make([]float64, len(p.Tasks))
	// anywhere[t] is the least time from t's start to the end, on any machine.
	anywhere := model.Filled(len(p.Tasks), model.Inf)
	for _, t := range slices.Backward(p.Order) {
		oct[t] = make([]float64, len(p.Platform.Machines))
		instances := 0.0
		for _, m := range p.Machines {
			machine := &p.Platform.Machines[m]
			for _, child := range p.Children(t) {
				onward := anywhere[child.Task] + e.Transfer(child.Data)
				if here := oct[child.Task][m] + p.RunTime(child.Task, m); here < onward && machine.Billing != model.Service {
					onward = here
				}
				oct[t][m] = model.Later(oct[t][m], onward)
			}
			if time := p.RunTime(t, m); time < model.Inf {
				anywhere[t] = min(anywhere[t], oct[t][m]+time)
				ranks[t] += float64(plan.Weight(machine) * oct[t][m])
				instances += plan.Weight(machine)
			}
		}
		ranks[t] /= instances
	}
	return oct, ranks
}

const octMeaning = "Optimistic cost: the least time from the task's finish on this machine to the end"

var peftMeasures = []trace.Column{
	{Name: "OCT", Meaning: octMeaning, Unit: "s"},
	{Name: "OEFT", Meaning: "Optimistic end: the finish plus OCT", Unit: "s"},
}

func explainOCT(p *plan.Plan, oct [][]float64, ranks []float64) {
	const mostColumns = 8
	if p.Trace == nil {
		return
	}
	if len(p.Platform.Machines) <= mostColumns {
		for _, m := range p.Machines {
			column := trace.Column{Name: "OCT " + p.Platform.Machines[m].ID, Meaning: octMeaning, Unit: "s"}
			for t := range oct {
				p.Trace.ShowCell(column, t, oct[t][m])
			}
		}
	}
	p.Trace.Show(trace.Column{Name: "rank_oct", Meaning: "The mean of the task's OCT over the instances that can run it", Unit: "s"}, ranks)
	p.Trace.Say(nil, "Each task is ranked by the least time that must follow it, and the highest rank among the ready tasks goes first.")
}
