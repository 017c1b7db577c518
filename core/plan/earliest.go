package plan

import "fogpath/core/model"

// tieMargin lets through whatever could tie with the winner.
const tieMargin = 4 * model.Epsilon

// offers is every instance that the plan may use, by machine and then instance,
// laid out for the inner loop of the list schedulers.
type offers struct {
	list []offer
	// stretches cuts the list wherever the site changes.
	stretches []stretch
	edition   int
}

type offer struct {
	instance *Instance
	speed    float64
	// time and soonest, a lower bound on the finish, are for the task in hand.
	time, soonest float64
}

type stretch struct{ site, from, to int }

func (p *Plan) renewOffers() {
	o := &p.offers
	if o.list != nil && o.edition == p.Fleet.edition {
		return
	}
	o.list, o.stretches, o.edition = o.list[:0], o.stretches[:0], p.Fleet.edition
	for _, m := range p.Machines {
		machine := &p.Platform.Machines[m]
		if len(o.stretches) == 0 || o.stretches[len(o.stretches)-1].site != machine.Site {
			o.stretches = append(o.stretches, stretch{site: machine.Site, from: len(o.list)})
		}
		for _, instance := range p.Fleet.OnOffer(m) {
			o.list = append(o.list, offer{instance: instance, speed: machine.Speed})
		}
		o.stretches[len(o.stretches)-1].to = len(o.list)
	}
}

// EarliestFinish is the slot that finishes a task first, idle gaps included.
// Ties go to the earlier machine, then the earlier instance. The task's parents
// must be placed.
//
// One quick pass bounds every instance's finish from below. Calendars are
// searched only where that bound could still beat the most promising instance.
func (p *Plan) EarliestFinish(t int) Slot {
	if p.crowded() {
		return Soonest(p.soonestInCrowds(t, true, true))
	}
	p.forgetArrivals()
	p.renewOffers()
	list, plain := p.offers.list, p.isPlain(t)
	if !plain {
		for i := range list {
			list[i].time = p.RunTime(t, list[i].instance.Machine)
		}
	}
	var favourite *offer
	for _, s := range p.offers.stretches {
		if o := boundFinishes(list[s.from:s.to], p.arrivalAt(t, s.site), p.Tasks[t].Work, plain); o != nil && (favourite == nil || o.soonest < favourite.soonest) {
			favourite = o
		}
	}
	best := Slot{Finish: model.Inf}
	if favourite == nil {
		return best
	}
	first := p.slotOn(t, favourite)
	limit := first.Finish + tieMargin
	for i := range list {
		if list[i].soonest > limit {
			continue
		}
		slot := first
		if &list[i] != favourite {
			slot = p.slotOn(t, &list[i])
		}
		if model.Less(slot.Finish, best.Finish) {
			best, limit = slot, min(limit, slot.Finish-model.Epsilon)
		}
	}
	return best
}

// boundFinishes returns the offer with the least bound, or nil if the task fits none.
func boundFinishes(list []offer, a *arrival, work float64, plain bool) (favourite *offer) {
	least, elsewhere, sender := model.Inf, a.elsewhere, a.sender
	for i := range list {
		o := &list[i]
		if plain {
			o.time = work / o.speed
		}
		start := elsewhere
		if o.instance == sender {
			start = a.onSender
		}
		if c := &o.instance.Calendar; c.end > start && c.noGapFor(start, o.time) {
			start = c.end
		}
		if o.soonest = start + o.time; o.soonest < least {
			least, favourite = o.soonest, o
		}
	}
	return favourite
}

func (p *Plan) slotOn(t int, o *offer) Slot {
	start := o.instance.Earliest(p.readyOn(p.arrivalAt(t, o.instance.Type.Site), o.instance), o.time)
	return Slot{o.instance, start, start + o.time}
}

// EarliestEnd is the first of the task's Ends that finishes earliest.
func (p *Plan) EarliestEnd(t int) Slot {
	// An outage can leave a machine's instances out of their order of age.
	if !p.crowded() || len(p.Platform.Outages) > 0 {
		return Soonest(p.Ends(t))
	}
	slots := p.soonestInCrowds(t, false, true)
	return slots[Least(len(slots), func(i int) (float64, float64) {
		if slots[i].Instance.Fresh() {
			return slots[i].Finish, model.Inf
		}
		return slots[i].Finish, float64(slots[i].Instance.hiring)
	})]
}

// BestGaps is some of the task's Gaps, among them the first that finishes
// earliest on each machine. An explanation gets them all.
func (p *Plan) BestGaps(t int) []Slot {
	if p.crowded() && p.Trace == nil {
		return p.soonestInCrowds(t, true, false)
	}
	return p.Gaps(t)
}
