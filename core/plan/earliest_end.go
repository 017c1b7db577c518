package plan

import "fogpath/core/model"

// EarliestEnd is the first of the task's Ends that finishes earliest.
func (p *Plan) EarliestEnd(t int) Slot {
	// An outage can leave a crowd's seats out of their order of age.
	if p.forgetArrivals(); p.crowded() && len(p.Platform.Outages) == 0 {
		return p.soonestInCrowds(t, p.Shortlist(), crowdQuery{byAge: true})
	}
	if p.offersAreStale() {
		p.renewOffers()
	}
	best, plain, work := Slot{Finish: model.Inf}, p.IsPlain(t), p.scalingWork(t)
	for _, stretch := range p.offers.stretches {
		arrival, list := p.arrivalAt(t, stretch.site), p.offers.list[stretch.from:stretch.to]
		for i := nextHopefulEnd(list, 0, arrival.onSender, work, best.Finish); i < len(list); i = nextHopefulEnd(list, i+1, arrival.onSender, work, best.Finish) {
			instance := list[i].instance
			time, start := work/instance.Type.Speed, model.Later(arrival.on(instance), instance.end)
			if !plain {
				time = p.RunTime(t, instance.Machine)
			}
			if instance.Type.Boot > 0 {
				start = model.Later(start, p.booted(instance))
			}
			if finish := start + time; model.Less(finish, best.Finish) || (finish < model.Inf && !model.Less(best.Finish, finish) && p.endsFirst(instance, best.Instance)) {
				best = Slot{instance, start, finish}
			}
		}
	}
	return best
}

// nextHopefulEnd passes over the offers that surely finish later than the best.
func nextHopefulEnd(list []offer, i int, ready, work, best float64) int {
	for limit := best + tieMargin; i < len(list); i++ {
		time := float64(work * list[i].pace)
		if ready+time > limit {
			return len(list)
		}
		if list[i].instance.end+time <= limit {
			break
		}
	}
	return i
}

// endsFirst reports whether Ends lists one instance before another.
func (p *Plan) endsFirst(a, b *Instance) bool {
	return a.seniority() < b.seniority() || (a.Fresh() && b.Fresh() && p.turn[a.Machine] < p.turn[b.Machine])
}
