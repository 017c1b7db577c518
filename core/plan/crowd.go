package plan

import "fogpath/core/model"

// crowdedFrom is the number of instances in use, for each machine, beyond
// which searching a crowd beats a pass over them all.
const crowdedFrom = 32

// crowd is a tournament tree over one machine's instances on offer. Each node
// bounds how soon a task can start on any instance below it.
type crowd struct {
	seated []*Instance
	// nodes has the root at 1 and the instances in its second half.
	nodes []outlook
}

// outlook is the most hopeful of some calendars' fields of the same names.
type outlook struct{ end, recent, recentGap float64 }

var noOutlook = outlook{model.Inf, -model.Inf, -model.Inf}

func (o *outlook) soonest(ready, duration float64) float64 {
	if needed := duration - model.Epsilon; o.end > ready && needed > o.recentGap && ready+needed > o.recent {
		return o.end
	}
	return ready
}

func (c *crowd) set(seat int, o outlook) {
	for node := len(c.nodes)/2 + seat; node > 0 && c.nodes[node] != o; node /= 2 {
		c.nodes[node] = o
		other := &c.nodes[node^1]
		if other.end < o.end {
			o.end = other.end
		}
		o.recent, o.recentGap = model.Later(o.recent, other.recent), model.Later(o.recentGap, other.recentGap)
	}
}

// tellCrowd passes on a change to the instance's calendar.
func (i *Instance) tellCrowd() {
	if i.crowd != nil {
		i.crowd.set(i.seat, outlook{i.end, i.recent, i.recentGap})
	}
}

// crowdOf brings a machine's crowd up to date. Between outages, an offer changes only at its end.
func (f *Fleet) crowdOf(machine int) *crowd {
	offer, c := f.onOffer[machine], f.crowds[machine]
	if c == nil || len(c.nodes) < 2*len(offer) {
		size := 2
		for size < 2*len(offer) {
			size *= 2
		}
		c = &crowd{nodes: make([]outlook, size)}
		for node := range c.nodes {
			c.nodes[node] = noOutlook
		}
		f.crowds[machine] = c
	}
	for last := len(c.seated) - 1; last >= 0 && (last >= len(offer) || c.seated[last] != offer[last]); last-- {
		c.seated[last].crowd, c.seated = nil, c.seated[:last]
		c.set(last, noOutlook)
	}
	for _, instance := range offer[len(c.seated):] {
		instance.crowd, instance.seat, c.seated = c, len(c.seated), append(c.seated, instance)
		instance.tellCrowd()
	}
	return c
}

// firstFree is the instance whose last booking ends first.
func (c *crowd) firstFree() *Instance {
	node := 1
	for node < len(c.nodes)/2 {
		if node *= 2; c.nodes[node+1].end < c.nodes[node].end {
			node++
		}
	}
	return c.seated[node-len(c.nodes)/2]
}

// crowdSearch is the search for one task's slot, a machine at a time.
type crowdSearch struct {
	plan *Plan
	best Slot
	// limit is a finish that the winner is known not to pass.
	limit float64

	crowd   *crowd
	arrival *arrival
	time    float64
	// No instance is ready before ready, but the one in the sender's seat, which is no sooner than senderReady.
	ready, senderReady float64
	senderSeat         int
}

// earliestInCrowds is EarliestFinish, in about O(log instances) for each machine.
func (p *Plan) earliestInCrowds(t int) Slot {
	s := crowdSearch{plan: p, best: Slot{Finish: model.Inf}, limit: model.Inf}
	for _, m := range p.Machines {
		if s.turnTo(t, m) {
			s.limit = min(s.limit, s.slotOn(s.crowd.firstFree()).Finish+tieMargin)
		}
	}
	for _, m := range p.Machines {
		if s.turnTo(t, m) {
			s.visit(1, 0, len(s.crowd.nodes)/2)
		}
	}
	return s.best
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

// visit searches the seats below a node, in order.
func (s *crowdSearch) visit(node, from, to int) {
	ready := s.ready
	if from <= s.senderSeat && s.senderSeat < to {
		ready = min(ready, s.senderReady)
	}
	soonest := s.crowd.nodes[node].soonest(ready, s.time) + s.time
	if from >= len(s.crowd.seated) || soonest > s.limit || !model.Less(soonest, s.best.Finish) {
		return
	}
	if middle := (from + to) / 2; middle > from {
		s.visit(2*node, from, middle)
		s.visit(2*node+1, middle, to)
	} else if slot := s.slotOn(s.crowd.seated[from]); model.Less(slot.Finish, s.best.Finish) {
		s.best = slot
	}
}

func (s *crowdSearch) slotOn(instance *Instance) Slot {
	start := instance.Earliest(s.plan.readyOn(s.arrival, instance), s.time)
	// The calendar may have learnt something that spares the next search.
	instance.tellCrowd()
	return Slot{instance, start, start + s.time}
}
