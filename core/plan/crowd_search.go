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

// turnTo reports whether the machine has an instance for the task.
func (s *crowdSearch) turnTo(t, m int) bool {
	p, machine := s.plan, &s.plan.Platform.Machines[m]
	if s.time = p.RunTime(t, m); s.time == model.Inf || len(p.Fleet.OnOffer(m)) == 0 {
		return false
	}
	s.crowd, s.arrival, s.senderSeat = p.Fleet.crowdOf(m), p.arrivalAt(t, machine.Site), model.None
	s.ready, s.senderReady = model.Later(s.arrival.elsewhere, machine.Boot), s.arrival.onSender
	if sender := s.arrival.sender; sender != nil && sender.crowd == s.crowd {
		s.senderSeat = sender.seat
	}
	return true
}

// likelyFinish tries the two instances that most often win.
func (s *crowdSearch) likelyFinish() float64 {
	finish := s.slotOn(s.crowd.firstFree()).Finish
	if s.senderSeat != model.None {
		finish = model.Sooner(finish, s.slotOn(s.arrival.sender).Finish)
	}
	return finish + tieMargin
}

// visit searches the seats below a node, in order, and counts the nodes that it sees.
func (s *crowdSearch) visit(node, from, to int) (seen int) {
	ready := s.ready
	if from <= s.senderSeat && s.senderSeat < to {
		ready = model.Sooner(ready, s.senderReady)
	}
	soonest, before := s.crowd.soonest(node, ready, s.time, s.inGaps)+s.time, s.best.Finish
	if from >= len(s.crowd.seated) || soonest > s.limit || !model.Less(soonest, before) {
		return 1
	}
	middle := (from + to) / 2
	if middle == from {
		if slot := s.slotOn(s.crowd.seated[from]); model.Less(slot.Finish, before) {
			s.best = slot
		}
		return 1
	}
	seen = 1 + s.visit(2*node, from, middle) + s.visit(2*node+1, middle, to)
	if s.inGaps && s.best.Finish == before {
		s.crowd.searchedInVain(node, seen)
	}
	return seen
}

func (s *crowdSearch) slotOn(instance *Instance) Slot {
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
	return Slot{instance, start, start + s.time}
}
