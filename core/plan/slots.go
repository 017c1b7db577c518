package plan

import "fogpath/core/model"

// Every search here is for a task whose parents are placed. A returned list
// lasts until the next search.

// Gaps lists the task's first slot on each instance, idle gaps included, by
// machine and then instance.
func (p *Plan) Gaps(t int) []Slot {
	p.forgetArrivals()
	p.candidates = p.candidates[:0]
	for _, m := range p.Machines {
		if time := p.RunTime(t, m); time < model.Inf {
			a := p.arrivalAt(t, p.Platform.Machines[m].Site)
			for _, instance := range p.Fleet.OnOffer(m) {
				start := instance.Earliest(p.readyOn(a, instance), time)
				p.candidates = append(p.candidates, Slot{instance, start, start + time})
			}
		}
	}
	return p.candidates
}

// Ends lists the task's slot after the last booking of each instance in use,
// oldest first, and then on a fresh instance of each machine.
func (p *Plan) Ends(t int) []Slot {
	p.forgetArrivals()
	for _, m := range p.Machines {
		if p.Fleet.quotes[m].time = p.RunTime(t, m); p.Fleet.quotes[m].time < model.Inf {
			p.Fleet.quotes[m].arrival = p.arrivalAt(t, p.Platform.Machines[m].Site)
		}
	}
	slots, count := p.candidates[:cap(p.candidates)], 0
	for _, instances := range [...][]*Instance{p.Fleet.Hired, p.freshInstances()} {
		for _, instance := range instances {
			if q := &p.Fleet.quotes[instance.Machine]; p.usable(instance.Machine) && q.time < model.Inf {
				start := model.Later(q.arrival.on(instance), instance.end)
				if instance.Type.Boot > 0 {
					start = model.Later(start, p.booted(instance))
				}
				// Storing a pointer is dear while garbage is collected, and most are there from last time.
				if count == len(slots) {
					slots = append(slots, Slot{})
				}
				if slots[count].Instance != instance {
					slots[count].Instance = instance
				}
				slots[count].Start, slots[count].Finish, count = start, start+q.time, count+1
			}
		}
	}
	p.candidates = slots[:count]
	return p.candidates
}

// freshInstances lists the next unused instance of each machine that has one.
func (p *Plan) freshInstances() []*Instance {
	p.fresh = p.fresh[:0]
	for _, m := range p.Machines {
		if fresh := p.Fleet.Fresh(m); fresh != nil {
			p.fresh = append(p.fresh, fresh)
		}
	}
	return p.fresh
}

// quote is what a task needs on a machine, worked out once for all its instances.
type quote struct {
	time, ownCost float64
	arrival       *arrival
}

// GapOn is the task's first slot on one instance, idle gaps included.
func (p *Plan) GapOn(t int, instance *Instance) Slot {
	time := p.RunTime(t, instance.Machine)
	start := instance.Earliest(p.Ready(t, instance), time)
	return Slot{instance, start, start + time}
}

// EndOn is the task's slot after one instance's last booking.
func (p *Plan) EndOn(t int, instance *Instance) Slot {
	start := model.Later(p.Ready(t, instance), instance.LastFinish())
	return Slot{instance, start, start + p.RunTime(t, instance.Machine)}
}

// Again is where to put one more task "on the same instance": a service is bought anew.
func (p *Plan) Again(instance *Instance) *Instance {
	if instance.Type.Billing == model.Service {
		return p.Fleet.Fresh(instance.Machine)
	}
	return instance
}

// AddedCost is what it adds to the bill to place a task in a slot.
func (p *Plan) AddedCost(t int, slot Slot) float64 {
	return slot.Instance.LeaseGrowth(slot.Start, slot.Finish) + p.OwnCost(t, slot.Instance.Machine)
}

// AddedCosts is AddedCost for each of many slots. The list lasts until the next call.
func (p *Plan) AddedCosts(t int, slots []Slot) []float64 {
	for _, m := range p.Machines {
		p.Fleet.quotes[m].ownCost = p.OwnCost(t, m)
	}
	costs := p.costs[:0]
	for i := range slots {
		slot := &slots[i]
		costs = append(costs, slot.Instance.LeaseGrowth(slot.Start, slot.Finish)+p.Fleet.quotes[slot.Instance.Machine].ownCost)
	}
	p.costs = costs
	return costs
}

// OwnCost is the part of a task's cost that does not depend on when it runs:
// its usage or service, and its transfers to and from the tasks placed so far.
func (p *Plan) OwnCost(t, machine int) float64 {
	cost, site := 0.0, p.Platform.Machines[machine].Site
	if p.Platform.Machines[machine].Billing != model.Lease {
		cost = p.Platform.RunCost(&p.Tasks[t], machine)
	}
	if p.Fleet.freeLinks {
		return cost
	}
	if link := p.inputLink(t, site); link != nil {
		cost += link.Cost(p.Tasks[t].Input)
	}
	for _, source := range p.sources(t) {
		cost += p.Platform.Link(source.Instance.Type.Site, site).Cost(source.Data)
	}
	for _, parent := range p.Parents(t) {
		if from := p.Slots[parent.Task].Instance; from != nil {
			cost += p.Platform.Link(from.Type.Site, site).Cost(parent.Data)
		}
	}
	for _, child := range p.Children(t) {
		if to := p.Slots[child.Task].Instance; to != nil {
			cost += p.Platform.Link(site, to.Type.Site).Cost(child.Data)
		}
	}
	return cost
}

// Soonest is the first of the slots that finishes earliest.
func Soonest(slots []Slot) Slot {
	best := slots[0]
	for _, slot := range slots[1:] {
		if model.Less(slot.Finish, best.Finish) {
			best = slot
		}
	}
	return best
}
