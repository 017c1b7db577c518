package plan

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

// offers is every instance that the plan may use, a site at a time and the
// fastest first, laid out for the inner loop of the list schedulers.
type offers struct {
	machines []int
	list     []offer
	// stretches cuts the list wherever the site changes.
	stretches []stretch
	edition   int
}

type offer struct {
	instance *Instance
	// pace is a little under 1/speed, as a product is quicker than a quotient.
	pace float64
}

type stretch struct{ site, from, to int }

// bySiteAndSpeed sorts the machines once for all of a fleet's plans.
func (f *Fleet) bySiteAndSpeed() []int {
	if machines := f.Platform.Machines; f.sorted == nil {
		f.sorted = model.Indexes(len(machines))
		slices.SortFunc(f.sorted, func(a, b int) int {
			return cmp.Or(machines[a].Site-machines[b].Site, cmp.Compare(machines[b].Speed, machines[a].Speed), a-b)
		})
	}
	return f.sorted
}

func (p *Plan) offersAreStale() bool {
	return p.offers.machines == nil || p.offers.edition != p.Fleet.edition
}

func (p *Plan) renewOffers() {
	o := &p.offers
	if o.machines == nil {
		o.machines = slices.DeleteFunc(slices.Clone(p.Fleet.bySiteAndSpeed()), func(m int) bool { return !p.usable(m) })
		o.list = make([]offer, 0, len(o.machines))
	}
	o.list, o.stretches, o.edition = o.list[:0], o.stretches[:0], p.Fleet.edition
	for _, m := range o.machines {
		machine := &p.Platform.Machines[m]
		if len(o.stretches) == 0 || o.stretches[len(o.stretches)-1].site != machine.Site {
			o.stretches = append(o.stretches, stretch{site: machine.Site, from: len(o.list)})
		}
		for _, instance := range p.Fleet.OnOffer(m) {
			o.list = append(o.list, offer{instance, (1 - model.Rounding) / machine.Speed})
		}
		o.stretches[len(o.stretches)-1].to = len(o.list)
	}
}
