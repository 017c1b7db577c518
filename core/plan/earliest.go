package plan

import "fogpath/core/model"

// tieMargin lets through whatever could tie with the winner.
const tieMargin = 4 * model.Epsilon

// EarliestFinish is the slot that finishes a task first, idle gaps included.
// Ties go to the earlier machine, then the earlier instance. The task's parents
// must be placed.
//
// It begins with the instance that has the task's last data. A calendar is
// searched only if it might do as well, and slower machines only while they might.
func (p *Plan) EarliestFinish(t int) Slot {
	if p.forgetArrivals(); p.crowded() {
		return p.soonestInCrowds(t, p.Shortlist(), crowdQuery{inGaps: true})
	}
	if p.offersAreStale() {
		p.renewOffers()
	}
	s := slotSearch{plan: p, task: t, work: p.scalingWork(t), plain: p.IsPlain(t), best: Slot{Finish: model.Inf}}
	for _, stretch := range p.offers.stretches {
		s.arrival = p.arrivalAt(t, stretch.site)
		if sender := s.arrival.sender; sender != nil && sender.Type.Site == stretch.site && p.onOffer(sender) {
			s.try(sender)
		}
		s.tryHopeful(p.offers.list[stretch.from:stretch.to])
	}
	return s.best
}

// onOffer is for an instance that has been hired.
func (p *Plan) onOffer(instance *Instance) bool {
	return p.usable(instance.Machine) && !instance.out && instance.Type.Billing != model.Service
}

// slotSearch is the search for one task's slot, a site at a time.
type slotSearch struct {
	plan    *Plan
	task    int
	work    float64
	plain   bool
	arrival *arrival
	best    Slot
}

// tryHopeful passes over the sender, and the offers that surely finish later than the best.
func (s *slotSearch) tryHopeful(list []offer) {
	ready, work, limit := s.arrival.elsewhere, s.work, s.best.Finish+tieMargin
	for _, o := range list {
		time, c := float64(work*o.pace), &o.instance.Calendar
		if ready+time > limit {
			return
		}
		if (c.end+time <= limit || !c.noGapFor(ready, time)) && o.instance != s.arrival.sender {
			s.try(o.instance)
			limit = s.best.Finish + tieMargin
		}
	}
}

// try does the usual cases of RunTime, readyOn and Earliest itself, as three calls would cost more than they do.
func (s *slotSearch) try(instance *Instance) {
	time, start := s.work/instance.Type.Speed, s.arrival.on(instance)
	if !s.plain {
		time = s.plan.RunTime(s.task, instance.Machine)
	}
	if time == model.Inf {
		return
	}
	if instance.Type.Boot > 0 {
		start = s.plan.readyOn(s.arrival, instance)
	}
	if start < instance.end && !model.Less(s.best.Finish, start+time) {
		if instance.noGapFor(start, time) {
			start = instance.end
		} else {
			start = instance.Earliest(start, time)
		}
	}
	if finish := start + time; model.Less(finish, s.best.Finish) || (!model.Less(s.best.Finish, finish) && s.listedFirst(instance)) {
		s.best = Slot{instance, start, finish}
	}
}

// listedFirst reports whether an instance comes before the best, if there is one.
func (s *slotSearch) listedFirst(instance *Instance) bool {
	best, turn := s.best.Instance, s.plan.turn
	return best != nil && (turn[instance.Machine] < turn[best.Machine] || (instance.Machine == best.Machine && instance.Index < best.Index))
}

// BestGaps is some of the task's Gaps, among them the first that finishes
// earliest on each machine. An explanation gets them all.
func (p *Plan) BestGaps(t int) []Slot {
	if p.crowded() && p.Trace == nil {
		return p.soonestInEachCrowd(t)
	}
	return p.Gaps(t)
}

func (p *Plan) soonestInEachCrowd(t int) []Slot {
	p.forgetArrivals()
	p.candidates = p.candidates[:0]
	for _, m := range p.Machines {
		machine := &p.Platform.Machines[m]
		if slot := p.soonestInCrowds(t, Shortlist{{m, machine.Site, machine.Speed}}, crowdQuery{inGaps: true}); slot.Instance != nil {
			p.candidates = append(p.candidates, slot)
		}
	}
	return p.candidates
}
