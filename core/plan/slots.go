package plan

import (
	"iter"

	"fogpath/core/model"
)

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
	p.candidates = p.candidates[:0]
	for instance := range p.Instances() {
		if time := p.RunTime(t, instance.Machine); time < model.Inf {
			start := model.Later(p.readyOn(p.arrivalAt(t, instance.Type.Site), instance), instance.LastFinish())
			p.candidates = append(p.candidates, Slot{instance, start, start + time})
		}
	}
	return p.candidates
}

// Instances yields those that the plan may use: the hired ones, oldest first,
// and then a fresh one of each machine.
func (p *Plan) Instances() iter.Seq[*Instance] {
	return func(yield func(*Instance) bool) {
		for _, instance := range p.Fleet.Hired {
			if p.usable[instance.Machine] && !yield(instance) {
				return
			}
		}
		for _, m := range p.Machines {
			if fresh := p.Fleet.Fresh(m); fresh != nil && !yield(fresh) {
				return
			}
		}
	}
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
	return slot.Instance.LeaseGrowth(slot.Start, slot.Finish) + p.OwnCost(t, slot.Instance)
}

// OwnCost is the part of a task's cost that does not depend on when it runs:
// its usage or service, and its transfers to and from the tasks placed so far.
func (p *Plan) OwnCost(t int, instance *Instance) float64 {
	cost := 0.0
	if instance.Type.Billing != model.Lease {
		cost = p.Platform.RunCost(&p.Tasks[t], instance.Machine)
	}
	if len(p.Platform.Sites) == 1 {
		return cost
	}
	if link := p.inputLink(t, instance.Type.Site); link != nil {
		cost += link.Cost(p.Tasks[t].Input)
	}
	for _, source := range p.sources(t) {
		cost += p.transferCost(source.Instance, instance, source.Data)
	}
	for _, parent := range p.Parents(t) {
		if p.Placed(parent.Task) {
			cost += p.transferCost(p.Slots[parent.Task].Instance, instance, parent.Data)
		}
	}
	for _, child := range p.Children(t) {
		if p.Placed(child.Task) {
			cost += p.transferCost(instance, p.Slots[child.Task].Instance, child.Data)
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

// Least is the index of the first candidate with the least key, then the least
// tie-break, or model.None if every key is +Inf.
func Least(count int, keys func(i int) (key, tieBreak float64)) int {
	best, least := model.None, standing{model.Inf, model.Inf}
	for i := range count {
		key, tieBreak := keys(i)
		if s := (standing{key, tieBreak}); key < model.Inf && s.beats(least) {
			best, least = i, s
		}
	}
	return best
}
