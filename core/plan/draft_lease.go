package plan

import "fogpath/core/model"

// lease is what a line's instance is paid for. It is zero but for a priced lease.
type lease struct {
	price float64
	// cost is what the line adds to the bill, and waste the most of that which
	// other start times could save.
	cost, waste float64
	// The intervals run from the first start to the last finish, earlier workflows' included.
	from, until, intervals float64
	// room is the paid time that the line does not use.
	room float64
	// floats says that there are no earlier workflows, so the lease begins with the head.
	floats bool
}

func (d *Draft) leaseCost(l *line) float64 {
	return l.instance.LeaseGrowth(d.EST[l.head], d.EFT[l.tail])
}

func (d *Draft) measureLease(l *line) {
	instance, machine := l.instance, l.instance.Type
	if machine.Billing != model.Lease || machine.Price == 0 {
		return
	}
	s := lease{price: machine.Price, from: instance.FirstStart(), until: instance.LastFinish(), floats: instance.Empty()}
	if l.head != model.None {
		s.from, s.until, s.cost = min(s.from, d.EST[l.head]), d.EFT[l.tail], d.leaseCost(l)
		if s.waste = s.cost; s.floats {
			s.waste -= machine.LeaseCost(float64(model.Rounding*s.until), l.busy)
		}
	}
	if s.from < model.Inf {
		s.intervals = machine.LeaseIntervals(s.from, s.until)
	}
	s.room = float64(s.intervals*machine.Interval) - machine.Boot - float64(l.busy*(1-model.Rounding))
	total, removed := &d.prospects.waste, l.lease.waste
	l.lease, *total = s, *total+(s.waste-removed)
	// Taking a large amount from the total may leave mostly its rounding.
	if removed > 1000**total {
		*total = 0
		for _, other := range d.inUse {
			*total += other.lease.waste
		}
	}
}

// anchored reports whether no other line can delay the start of a lease, which
// therefore grows with its tail.
func (d *Draft) anchored(l *line) bool { return !l.lease.floats || len(d.parents.of(l.head)) == 0 }

// delayToShorten is the least delay to a line's head that could save an interval:
// what it uses of its last one.
func (d *Draft) delayToShorten(l *line) float64 {
	if d.anchored(l) {
		return model.Inf
	}
	machine, from, until := l.instance.Type, d.EST[l.head], d.EFT[l.tail]
	return until - from + machine.Boot - float64((machine.LeaseIntervals(from, until)-1)*machine.Interval) - margin(machine, until)
}

// margin covers rounding, and the tolerance of the bill, near the end of an interval.
func margin(machine *model.Machine, time float64) float64 {
	return float64(2*model.Epsilon*machine.Interval) + float64(model.Rounding*(time+machine.Interval))
}

// renewLeases measures some lines again, and renews the limits that their leases
// set. The changed tasks have new neighbours, so they may be heads or tails no longer.
func (d *Draft) renewLeases(lines []*line, changed []int) {
	for _, t := range changed {
		d.dearer.own[t], d.cheaper.own[t] = model.Inf, model.Inf
	}
	for _, l := range lines {
		if d.measureLease(l); l.lease.price == 0 {
			continue
		}
		dearer, cheaper := model.Inf, model.Inf
		if machine, s := l.instance.Type, &l.lease; d.anchored(l) && (l.head != l.tail || !s.floats) {
			dearer = s.from - machine.Boot + float64(s.intervals*machine.Interval) + margin(machine, s.until)
		} else if s.waste > 0 {
			cheaper = d.EFT[l.head] + d.delayToShorten(l)
		}
		if dearer != d.dearer.own[l.tail] || cheaper != d.cheaper.own[l.head] {
			d.dearer.own[l.tail], d.cheaper.own[l.head], changed = dearer, cheaper, append(changed, l.head, l.tail)
		}
	}
	d.renew(&d.dearer, changed)
	d.renew(&d.cheaper, changed)
}
