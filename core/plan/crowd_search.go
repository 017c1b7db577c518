package plan

import "fogpath/core/model"

// crowdedFrom is the number of instances in use, for each machine, beyond
// which searching a crowd beats a pass over them all.
const crowdedFrom = 32

// crowded reports whether to search through the crowds.
func (p *Plan) crowded() bool { return len(p.Fleet.Hired) > crowdedFrom*len(p.Machines) }

// crowdSearch is the search for one task's slot, a machine at a time.
type crowdSearch struct {
	plan   *Plan
	inGaps bool
	best   Slot
	// limit is a finish that the winner is known not to pass.
	limit float64
	// terms, unless it is nil, rules slots out, and breaks ties by the growth of the lease.
	terms  *Terms
	growth float64

	machine int
	crowd   *crowd
	arrival *arrival
	time    float64
	// No instance is ready before ready, but the one in the sender's seat, which is no sooner than senderReady.
	ready, senderReady float64
	senderSeat         int
}

// soonestInCrowds lists the task's earliest finish on each machine, in about
// O(log instances) each. With onlyBest it may leave out those that another beats.
func (p *Plan) soonestInCrowds(t int, inGaps, onlyBest bool) []Slot {
	p.forgetArrivals()
	p.candidates = p.candidates[:0]
	s := crowdSearch{plan: p, inGaps: inGaps, limit: model.Inf}
	for _, m := range p.Machines {
		if onlyBest && s.turnTo(t, m) {
			s.limit = model.Sooner(s.limit, s.likelyFinish())
		}
	}
	for _, m := range p.Machines {
		if !s.turnTo(t, m) {
			continue
		}
		if s.best = (Slot{Finish: model.Inf}); !onlyBest {
			s.limit = s.likelyFinish()
		}
		if s.visit(1, 0, len(s.crowd.nodes)/2); s.best.Instance != nil {
			p.candidates = append(p.candidates, s.best)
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
	p.forgetArrivals()
	p.candidates = p.candidates[:0]
	s := crowdSearch{plan: p, inGaps: true, limit: model.Inf, terms: terms}
	for _, m := range p.Machines {
		if !s.turnTo(t, m) {
			continue
		}
		s.best, s.growth, s.limit = Slot{Finish: model.Inf}, 0, model.Sooner(s.limit, s.likelyFinish())
		if s.visit(1, 0, len(s.crowd.nodes)/2); s.best.Instance != nil {
			p.candidates, s.limit = append(p.candidates, s.best), model.Sooner(s.limit, s.best.Finish+tieMargin)
		}
	}
	return p.candidates
}

// turnTo reports whether the machine has an instance for the task.
func (s *crowdSearch) turnTo(t, m int) bool {
	p, machine := s.plan, &s.plan.Platform.Machines[m]
	if s.time = p.RunTime(t, m); s.time == model.Inf || len(p.Fleet.OnOffer(m)) == 0 {
		return false
	}
	s.machine, s.crowd, s.arrival, s.senderSeat = m, p.Fleet.crowdOf(m), p.arrivalAt(t, machine.Site), model.None
	s.ready, s.senderReady = model.Later(s.arrival.elsewhere, machine.Boot), s.arrival.onSender
	if sender := s.arrival.sender; sender != nil && sender.crowd == s.crowd {
		s.senderSeat = sender.seat
	}
	return true
}

// likelyFinish tries the two instances that most often win.
func (s *crowdSearch) likelyFinish() float64 {
	slot, _ := s.slotOn(s.crowd.firstFree())
	if s.senderSeat != model.None {
		onSender, _ := s.slotOn(s.arrival.sender)
		slot.Finish = model.Sooner(slot.Finish, onSender.Finish)
	}
	return slot.Finish + tieMargin
}

// visit searches the seats below a node, in order, and counts the nodes that it sees.
func (s *crowdSearch) visit(node, from, to int) (seen int) {
	ready := s.ready
	if from <= s.senderSeat && s.senderSeat < to {
		ready = model.Sooner(ready, s.senderReady)
	}
	start, before := s.crowd.soonest(node, ready, s.time, s.inGaps), s.best.Instance
	if from >= len(s.crowd.seated) || start+s.time > s.limit {
		return 1
	}
	if (s.terms == nil && !model.Less(start+s.time, s.best.Finish)) || (s.terms != nil && !s.mightDoOnTerms(node, start+s.time)) {
		return 1
	}
	middle := (from + to) / 2
	if middle == from {
		if slot, growth := s.slotOn(s.crowd.seated[from]); (standing{slot.Finish, growth}).beats(standing{s.best.Finish, s.growth}) {
			s.best, s.growth = slot, growth
		}
		return 1
	}
	seen = 1 + s.visit(2*node, from, middle) + s.visit(2*node+1, middle, to)
	if s.inGaps && s.best.Instance == before {
		s.crowd.searchedInVain(node, seen)
	}
	return seen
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
		recent, recentGap := instance.recent, instance.recentGap
		// The calendar may learn something that spares the next search.
		if start = instance.Earliest(start, s.time); instance.recent != recent || instance.recentGap != recentGap {
			instance.tellCrowd()
		}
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
