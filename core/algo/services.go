package algo

import (
	"math"
	"slices"
	"sort"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// service is one way to buy a task alone.
type service struct {
	machine int
	// time includes wait: how much later than the soonest this machine can start it.
	time, wait, cost float64
}

// menu lists a task's services, fastest first, each strictly cheaper than all faster ones.
func menu(p *plan.Plan, t int, onSale func(machine int) bool) []service {
	return worthwhile(offered(p, t, onSale))
}

func offered(p *plan.Plan, t int, onSale func(machine int) bool) []service {
	services := make([]service, 0, len(p.Machines))
	for _, m := range p.Machines {
		if time := p.RunTime(t, m); time < model.Inf && onSale(m) {
			services = append(services, service{machine: m, time: time, cost: p.Platform.RunCost(&p.Tasks[t], m)})
		}
	}
	return services
}

// worthwhile puts each service in its place in turn, as most are at once beaten. Of equals it keeps the first.
func worthwhile(services []service) []service {
	kept := services[:0]
	for _, s := range services {
		slower := sort.Search(len(kept), func(i int) bool { return model.Less(s.time, kept[i].time) })
		if slower > 0 && !model.Less(s.cost, kept[slower-1].cost) {
			continue
		}
		from, to := slower, slower
		if from > 0 && !model.Less(kept[from-1].time, s.time) {
			from--
		}
		for to < len(kept) && !model.Less(kept[to].cost, s.cost) {
			to++
		}
		kept = slices.Replace(kept, from, to, s)
	}
	return slices.Clone(kept)
}

// hasInstanceLeft is what is on sale to algorithms that take an instance per task.
func hasInstanceLeft(p *plan.Plan) func(machine int) bool {
	return func(machine int) bool { return p.Fleet.Fresh(machine) != nil }
}

// outOfDate reports whether a machine on the menu has run out since it was drawn up.
func outOfDate(p *plan.Plan, services []service) bool {
	return slices.ContainsFunc(services, func(s service) bool { return p.Fleet.Fresh(s.machine) == nil })
}

// tooFewInstances says so at once if the tasks outnumber the unused instances.
func tooFewInstances(p *plan.Plan, algorithm string) error {
	left := 0
	for _, m := range p.Machines {
		left += p.Fleet.Unused(m)
	}
	if left < len(p.Tasks) {
		return plan.Lacks(instancePerTask+"%s for %s", algorithm, model.Counted(left, "unused instance"), model.Counted(len(p.Tasks), "task"))
	}
	return nil
}

const instancePerTask = "%s takes an instance for each task, and the machines' counts are too small for that: "

// soldOut says so if one of the tasks has no service left.
func soldOut(p *plan.Plan, algorithm string, tasks []int, menus [][]service) error {
	if i := slices.IndexFunc(menus, func(m []service) bool { return len(m) == 0 }); i >= 0 {
		return plan.Lacks(instancePerTask+"none is left for task %q", algorithm, p.Tasks[tasks[i]].ID)
	}
	return nil
}

func noteInstancePerTask(p *plan.Plan, algorithm string) {
	if slices.ContainsFunc(p.Slots, func(slot plan.Slot) bool { return slot.Instance.Type.Billing != model.Service }) {
		p.Note(algorithm + " is made for services bought task by task, so here each task takes an instance of its own.")
	}
}

// explainService records one task's service against the rest of its menu. Call
// it before the instance is hired.
func explainService(p *plan.Plan, services []service, chosen int, start, latest float64) {
	p.Trace.Weigh([]trace.Column{{Name: "Cost", Meaning: "The price of buying the task on this machine"}}, len(services), chosen, func(i int) plan.Rival {
		s := services[i]
		rival := plan.Rival{
			Slot:   plan.Slot{Instance: p.Fleet.Fresh(s.machine), Start: start + s.wait, Finish: start + s.time},
			Values: plan.Values{s.cost}, Distance: math.Abs(float64(i - chosen)), Verdict: "takes time that other tasks of the path use",
		}
		switch {
		case i < chosen:
			rival.Verdict, rival.By = costsMore, s.cost-services[chosen].cost
		case model.Less(latest, rival.Finish):
			rival.Verdict, rival.By = "finishes %s s too late", rival.Finish-latest
		}
		return rival
	})
}
