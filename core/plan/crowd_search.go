package plan

import "fogpath/core/model"

// crowdedFrom is the number of instances in use, for each machine, beyond
// which searching a crowd beats a pass over them all.
const crowdedFrom = 32

// crowded reports whether to search through the crowds.
func (p *Plan) crowded() bool { return len(p.Fleet.Hired) > crowdedFrom*len(p.Machines) }

// crowdQuery says which slot a search through the crowds wants: the one that
// finishes first, and of equals that on the earlier machine and instance.
type crowdQuery struct {
	inGaps bool
	// byAge first breaks ties for the instance that was hired first.
	byAge bool
	// terms, unless it is nil, rules slots out, and first breaks ties by price.
	terms *Terms
}

// Terms limit a search by what a slot adds to its instance's lease.
type Terms struct {
	Among Shortlist
	// Price is +Inf for a slot that is ruled out. It must not fall as the growth rises.
	Price func(machine int, growth float64) float64
	// Hires says whether a fresh instance of a machine may be taken.
	Hires func(machine int) bool
}

// SoonestOnTerms is the slot that finishes first among the Gaps that some terms
// allow, and of equals the first with the least price.
func (p *Plan) SoonestOnTerms(t int, terms *Terms) (slot Slot, found bool) {
	p.forgetArrivals()
	slot = p.soonestInCrowds(t, terms.Among, crowdQuery{inGaps: true, terms: terms})
	return slot, slot.Instance != nil
}

// crowdSearch is the search for one task's slot, a machine at a time.
type crowdSearch struct {
	crowdQuery
	plan *Plan
	// limit is a finish that the winner is known not to pass.
	limit float64
	best  Slot
	lead  standing

	machine int
	// winsTies says that the machine comes before the best slot's.
	winsTies bool
	crowd    *crowd
	arrival  *arrival
	time     float64
	// No instance is ready before ready, but the one in the sender's seat.
	ready      float64
	senderSeat int
}

// soonestInCrowds takes about O(log² instances) for each machine that might be
// fast enough. It uses the arrivals of the search in hand.
func (p *Plan) soonestInCrowds(t int, among Shortlist, query crowdQuery) Slot {
	s := crowdSearch{crowdQuery: query, plan: p, limit: model.Inf, lead: standing{model.Inf, -model.Inf}}
	parentsDone, work, plain := p.Now, p.scalingWork(t), p.IsPlain(t)
	if len(among) > 1 {
		parentsDone = p.parentsDone(t)
	}
	for _, listed := range among {
		if s.time = work / listed.speed; parentsDone+s.time > s.limit {
			break
		}
		if !plain {
			s.time = p.RunTime(t, listed.machine)
		}
		if s.arrival = &p.arrivals[listed.site]; s.arrival.search != p.search {
			p.arrivalAt(t, listed.site)
		}
		if soonest := s.arrival.onSender + s.time; soonest <= s.limit && soonest < model.Inf && s.turnTo(listed.machine, soonest) {
			s.lowerLimit()
			s.visit(1, 0, len(s.crowd.nodes)/2)
		}
	}
	return s.best
}

// turnTo reports whether the machine has an instance that could take the lead.
func (s *crowdSearch) turnTo(m int, soonest float64) bool {
	p, offer := s.plan, s.plan.Fleet.OnOffer(m)
	s.machine, s.winsTies = m, s.best.Instance != nil && p.turn[m] < p.turn[s.best.Instance.Machine]
	if len(offer) == 0 || !s.leads(soonest, s.tieBreak(offer[0], 0)) {
		return false
	}
	s.crowd, s.senderSeat = p.Fleet.crowdOf(m), model.None
	if s.inGaps && s.crowd.gaps == nil {
		s.crowd.listGaps()
	}
	s.ready = model.Later(s.arrival.elsewhere, offer[0].Type.Boot)
	if sender := s.arrival.sender; sender != nil && sender.crowd == s.crowd {
		s.senderSeat = sender.seat
	}
	return true
}

// tieBreak is also a lower bound for the machine's later instances, and for more growth.
func (s *crowdSearch) tieBreak(instance *Instance, growth float64) float64 {
	switch {
	case s.terms != nil:
		return s.terms.Price(s.machine, growth)
	case s.byAge:
		return float64(instance.seniority())
	}
	return 0
}

// leads reports whether such a slot on the machine in hand would be the best so far.
func (s *crowdSearch) leads(finish, tieBreak float64) bool {
	slot := standing{finish, tieBreak}
	return tieBreak < model.Inf && (slot.beats(s.lead) || (s.winsTies && !s.lead.beats(slot)))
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
	ready, growth := s.ready, 0.0
	if from <= s.senderSeat && s.senderSeat < to {
		ready = model.Sooner(ready, s.arrival.onSender)
	}
	finish := s.crowd.soonest(node, ready, s.time, s.inGaps) + s.time
	if from >= len(s.crowd.seated) || finish > s.limit {
		return
	}
	first := s.crowd.seated[from]
	if s.terms != nil {
		growth = s.crowd.nodes[node].leastGrowth(first.Type, s.limit-s.time, finish)
	}
	if !s.leads(finish, s.tieBreak(first, growth)) {
		return
	}
	if middle := (from + to) / 2; middle > from {
		s.visit(2*node, from, middle)
		s.visit(2*node+1, middle, to)
	} else if slot, tieBreak := s.slotOn(first); s.leads(slot.Finish, tieBreak) {
		s.best, s.lead, s.winsTies, s.limit = slot, standing{slot.Finish, tieBreak}, false, model.Sooner(s.limit, slot.Finish+tieMargin)
	}
}

// slotOn gives +Inf for both if the terms rule the slot out.
func (s *crowdSearch) slotOn(instance *Instance) (slot Slot, tieBreak float64) {
	start, growth := s.plan.readyOn(s.arrival, instance), 0.0
	if s.inGaps {
		start = instance.Earliest(start, s.time)
	} else {
		start = model.Later(start, instance.end)
	}
	if s.terms != nil {
		growth = instance.LeaseGrowth(start, start+s.time)
	}
	if tieBreak = s.tieBreak(instance, growth); tieBreak == model.Inf || (s.terms != nil && instance.Fresh() && !s.terms.Hires(s.machine)) {
		return Slot{Finish: model.Inf}, model.Inf
	}
	return Slot{instance, start, start + s.time}, tieBreak
}
