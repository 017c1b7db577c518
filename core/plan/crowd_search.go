package plan

import "fogpath/core/model"

// crowdedFrom is the number of instances in use, for each machine, beyond
// which searching a crowd beats a pass over them all.
const crowdedFrom = 32

// crowded reports whether to search through the crowds.
func (p *Plan) crowded() bool { return len(p.Fleet.Hired) > crowdedFrom*len(p.Machines) }

// crowdQuery says which slots a search through the crowds wants.
type crowdQuery struct {
	inGaps bool
	// eachMachine asks for a machine's best even where another machine beats it.
	eachMachine bool
	// terms, unless it is nil, rules slots out, and breaks ties by the growth of the lease.
	terms *Terms
}

// crowdSearch is the search for one task's slot, a machine at a time.
type crowdSearch struct {
	crowdQuery
	plan *Plan
	// limit is a finish that the winner is known not to pass.
	limit float64

	machine int
	crowd   *crowd
	arrival *arrival
	time    float64
	// No instance is ready before ready, but the one in the sender's seat, which is no sooner than senderReady.
	ready, senderReady float64
	senderSeat         int
	best               Slot
	growth             float64
}

// soonestInCrowds lists the task's earliest finish on each machine, in about O(log² instances) each.
func (p *Plan) soonestInCrowds(t int, query crowdQuery) []Slot {
	p.forgetArrivals()
	p.candidates = p.candidates[:0]
	s := crowdSearch{crowdQuery: query, plan: p, limit: model.Inf}
	for _, m := range p.Machines {
		if !s.eachMachine && s.turnTo(t, m) {
			s.lowerLimit()
		}
	}
	for _, m := range p.Machines {
		if !s.turnTo(t, m) {
			continue
		}
		if s.eachMachine {
			s.limit = model.Inf
			s.lowerLimit()
		}
		s.best, s.growth = Slot{Finish: model.Inf}, 0
		if s.visit(1, 0, len(s.crowd.nodes)/2); s.best.Instance != nil {
			p.candidates, s.limit = append(p.candidates, s.best), model.Sooner(s.limit, s.best.Finish+tieMargin)
		}
	}
	return p.candidates
}

// Terms limit a search by what a slot adds to its instance's lease.
type Terms struct {
	// Allows must also allow any less growth on the same machine.
	Allows func(machine int, growth float64) bool
	// Hires says whether a fresh instance of a machine may be taken.
	Hires func(machine int) bool
}

// SoonestOnTerms lists, for each machine, the slot that finishes first among the
// Gaps that some terms allow: of equals, the first that adds least to its lease.
// It may leave out those that finish later than another.
func (p *Plan) SoonestOnTerms(t int, terms *Terms) []Slot {
	return p.soonestInCrowds(t, crowdQuery{inGaps: true, terms: terms})
}

// turnTo reports whether the machine has an instance that could be in time.
func (s *crowdSearch) turnTo(t, m int) bool {
	p, machine := s.plan, &s.plan.Platform.Machines[m]
	if s.time = p.RunTime(t, m); s.time == model.Inf || len(p.Fleet.OnOffer(m)) == 0 {
		return false
	}
	if s.arrival = p.arrivalAt(t, machine.Site); !s.eachMachine && s.arrival.onSender+s.time > s.limit {
		return false
	}
	s.machine, s.crowd, s.senderSeat = m, p.Fleet.crowdOf(m), model.None
	if s.inGaps && s.crowd.gaps == nil {
		s.crowd.listGaps()
	}
	s.ready, s.senderReady = model.Later(s.arrival.elsewhere, machine.Boot), s.arrival.onSender
	if sender := s.arrival.sender; sender != nil && sender.crowd == s.crowd {
		s.senderSeat = sender.seat
	}
	return true
}

// lowerLimit tries the sender, and then the instance with the best bound, if that could do better.
func (s *crowdSearch) lowerLimit() {
	c := s.crowd
	if s.senderSeat != model.None {
		slot, _ := s.slotOn(s.arrival.sender)
		s.limit = model.Sooner(s.limit, slot.Finish+tieMargin)
	}
	soonest := c.soonest(1, s.ready, s.time, s.inGaps)
	if soonest+s.time+tieMargin >= s.limit {
		return
	}
	node := 1
	for node < len(c.nodes)/2 {
		if node *= 2; c.soonest(node, s.ready, s.time, s.inGaps) > soonest && c.nodes[node+1].end < model.Inf {
			node++
		}
	}
	slot, _ := s.slotOn(c.seated[node-len(c.nodes)/2])
	s.limit = model.Sooner(s.limit, slot.Finish+tieMargin)
}

// visit searches the seats below a node, in order.
func (s *crowdSearch) visit(node, from, to int) {
	ready := s.ready
	if from <= s.senderSeat && s.senderSeat < to {
		ready = model.Sooner(ready, s.senderReady)
	}
	finish := s.crowd.soonest(node, ready, s.time, s.inGaps) + s.time
	if from >= len(s.crowd.seated) || finish > s.limit {
		return
	}
	if (s.terms == nil && !model.Less(finish, s.best.Finish)) || (s.terms != nil && !s.mightDoOnTerms(node, finish)) {
		return
	}
	if middle := (from + to) / 2; middle > from {
		s.visit(2*node, from, middle)
		s.visit(2*node+1, middle, to)
	} else if slot, growth := s.slotOn(s.crowd.seated[from]); (standing{slot.Finish, growth}).beats(standing{s.best.Finish, s.growth}) {
		s.best, s.growth = slot, growth
	}
}

func (s *crowdSearch) mightDoOnTerms(node int, soonest float64) bool {
	latest := model.Sooner(s.limit, s.best.Finish+tieMargin)
	growth := s.crowd.nodes[node].leastGrowth(&s.plan.Platform.Machines[s.machine], latest-s.time, soonest)
	return (standing{soonest, growth}).beats(standing{s.best.Finish, s.growth}) && s.terms.Allows(s.machine, growth)
}

// slotOn gives a Finish of +Inf if the terms rule the slot out. Without terms the growth is 0.
func (s *crowdSearch) slotOn(instance *Instance) (slot Slot, growth float64) {
	start := s.plan.readyOn(s.arrival, instance)
	if s.inGaps {
		start = instance.Earliest(start, s.time)
	} else {
		start = model.Later(start, instance.end)
	}
	if s.terms != nil {
		if growth = instance.LeaseGrowth(start, start+s.time); !s.terms.Allows(s.machine, growth) || (instance.Fresh() && !s.terms.Hires(s.machine)) {
			return Slot{Finish: model.Inf}, model.Inf
		}
	}
	return Slot{instance, start, start + s.time}, growth
}
