package sim

import (
	"cmp"

	"fogpath/core/model"
	"fogpath/core/plan"
)

func (r *run) addTenant(instance *plan.Instance, w int) {
	known := r.tenants[instance]
	if instance.Type.Billing == model.Lease && instance.Type.Price > 0 && (known == nil || known[len(known)-1] != w) {
		r.tenants[instance] = append(known, w)
	}
}

// eachRun visits a workflow's placed tasks, and its aborted runs.
func (r *run) eachRun(w int, visit func(t int, slot plan.Slot)) {
	outcome := &r.schedule.Workflows[w]
	for t, at := range outcome.Placements {
		if at.Placed() {
			visit(t, r.slot(at))
		}
	}
	for _, aborted := range outcome.Aborted {
		visit(aborted.Task, r.slot(aborted.Placement))
	}
}

// lease is an instance's first start and last finish, counting only some of its runs.
type lease struct {
	first, last float64
	begun       bool
}

// extend takes in a run, and returns what that adds to the bill.
func (l *lease) extend(slot plan.Slot) float64 {
	m, before := slot.Instance.Type, *l
	if !before.begun {
		*l = lease{slot.Start, slot.Finish, true}
		return m.LeaseCost(l.first, l.last)
	}
	l.first, l.last = min(l.first, slot.Start), max(l.last, slot.Finish)
	return m.LeaseCost(l.first, l.last) - m.LeaseCost(before.first, before.last)
}

// spent is what a workflow's runs so far cost, with their transfers. The bill
// charges it what it adds to the leases of earlier arrivals, who may yet give
// theirs up: so of that and its leases alone, the dearer counts.
func (r *run) spent(w int) (cost float64) {
	shared, alone := r.leasesBefore(w), map[*plan.Instance]*lease{}
	var sharedCost, aloneCost float64
	r.eachRun(w, func(t int, slot plan.Slot) {
		instance := slot.Instance
		if cost += r.transferCost(w, t, instance.Type.Site); instance.Type.Billing != model.Lease {
			cost += r.platform.RunCost(&r.problem.Workflows[w].Tasks[t], instance.Machine)
			return
		}
		alone[instance] = cmp.Or(alone[instance], &lease{})
		sharedCost, aloneCost = sharedCost+shared[instance].extend(slot), aloneCost+alone[instance].extend(slot)
	})
	return cost + max(sharedCost, aloneCost)
}

// leasesBefore has what earlier arrivals hold of each instance that a workflow runs on.
func (r *run) leasesBefore(w int) map[*plan.Instance]*lease {
	leases, earlier := map[*plan.Instance]*lease{}, map[int]bool{}
	r.eachRun(w, func(_ int, slot plan.Slot) {
		if leases[slot.Instance] != nil {
			return
		}
		leases[slot.Instance] = &lease{}
		for _, tenant := range r.tenants[slot.Instance] {
			if r.byArrival(tenant, w) < 0 {
				earlier[tenant] = true
			}
		}
	})
	for tenant := range earlier { // in any order, as only the ends of each lease are kept
		r.eachRun(tenant, func(_ int, slot plan.Slot) {
			if l := leases[slot.Instance]; l != nil {
				l.extend(slot)
			}
		})
	}
	return leases
}

// transferCost is the price of bringing a task's input and its parents' data to a site.
func (r *run) transferCost(w, t, site int) (cost float64) {
	workflow := r.problem.Workflows[w]
	if workflow.Origin != model.None {
		cost = r.platform.Link(workflow.Origin, site).Cost(workflow.Tasks[t].Input)
	}
	for _, parent := range workflow.Parents(t) {
		if from := r.schedule.Workflows[w].Placements[parent.Task]; from.Placed() {
			cost += r.platform.Link(r.platform.Machines[from.Machine].Site, site).Cost(parent.Data)
		}
	}
	return cost
}
