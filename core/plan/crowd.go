package plan

import "fogpath/core/model"

// crowd is a tournament tree over one machine's instances on offer. Each node
// bounds how soon a task can start on any instance below it.
type crowd struct {
	seated []*Instance
	// nodes has the root at 1 and the instances in its second half.
	nodes []outlook
	// gaps is by node too. It is nil until a search needs it.
	gaps   []gapList
	merged gapList
}

// outlook is the most hopeful of some instances' last finishes and paid times.
type outlook struct{ end, paidFrom, paidUntil float64 }

var noOutlook = outlook{model.Inf, model.Inf, -model.Inf}

// soonest is a lower bound on a task's start on any instance below a node.
func (c *crowd) soonest(node int, ready, duration float64, inGaps bool) float64 {
	end, needed := c.nodes[node].end, duration-model.Epsilon
	switch {
	case !inGaps || end <= ready:
		return model.Later(ready, end)
	case needed <= 0 && end < model.Inf:
		return ready
	}
	return model.Sooner(end, c.gaps[node].soonest(ready, needed))
}

// leastGrowth is a lower bound on LeaseGrowth, for a slot that starts no later and finishes no sooner.
func (o *outlook) leastGrowth(machine *model.Machine, start, finish float64) float64 {
	beyond := model.Later(o.paidFrom-start, finish-o.paidUntil)
	return float64(machine.Price * machine.Intervals(beyond-margin(machine, finish)))
}

func (c *crowd) set(seat int, o outlook) {
	for node := len(c.nodes)/2 + seat; node > 0 && c.nodes[node] != o; node /= 2 {
		c.nodes[node] = o
		other := &c.nodes[node^1]
		o.end, o.paidFrom, o.paidUntil = model.Sooner(o.end, other.end), model.Sooner(o.paidFrom, other.paidFrom), model.Later(o.paidUntil, other.paidUntil)
	}
}

// tellCrowd passes on a change to the instance's calendar.
func (i *Instance) tellCrowd() {
	o := outlook{i.end, -model.Inf, model.Inf}
	if i.leaseCost > 0 {
		// The paid time could move earlier by as much as it outlasts the bookings.
		o.paidFrom, o.paidUntil = i.begin-(i.paidUntil-i.end), i.paidUntil
	}
	i.crowd.set(i.seat, o)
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
		c.reseated(c.seated[last])
		c.seated[last].crowd, c.seated = nil, c.seated[:last]
		c.set(last, noOutlook)
	}
	for _, instance := range offer[len(c.seated):] {
		instance.crowd, instance.seat, c.seated = c, len(c.seated), append(c.seated, instance)
		c.reseated(instance)
		instance.tellCrowd()
	}
	return c
}

func (c *crowd) reseated(instance *Instance) {
	if !instance.Empty() {
		c.gaps = nil
	}
}

// FirstFree is the earliest end of the bookings of any of a machine's instances on offer.
func (f *Fleet) FirstFree(machine int) float64 {
	if offer := f.onOffer[machine]; len(offer) == 1 {
		return offer[0].end
	}
	return f.crowdOf(machine).nodes[1].end
}
