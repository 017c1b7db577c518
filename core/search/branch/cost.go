package branch

import (
	"math/bits"

	"fogpath/core/model"
	"fogpath/core/search/space"
)

// lease is the least that a host can be hired for.
type lease struct {
	busy, intervals float64
	// It opens by the time opens, and cannot close before closes.
	opens, closes float64
	// worth is the most that a second of its unused time can save, and savings the most that all of it can.
	worth, savings float64
}

func (b *Search) mostCost() float64 {
	if b.minimisesCost {
		return space.Earlier(b.limit, b.budget) + slack
	}
	return b.budget + slack
}

// affordable drops the options that would cost too much, and reports whether the
// rest might not. Each task without a host pays for its own time at its best
// rate, less what it can save in intervals that are paid for already.
func (b *Search) affordable(at *node) bool {
	most := b.mostCost()
	if most == model.Inf {
		return true
	}
	b.priceHosts(at)
	rates, fees := 0.0, 0.0
	for t := range at.tasks {
		if at.tasks[t].host == none {
			rate, fee := b.priceOptions(at, t, most)
			rates, fees = rates+rate, fees+fee
		}
	}
	for h, host := range at.hosts {
		if l := &b.leases[h]; l.savings > 0 {
			rates -= space.Earlier(l.savings, float64(l.worth*(b.Span(host.machine, l.intervals)-l.busy)))
		}
	}
	return b.bill+model.Later(rates, fees) <= most
}

func (b *Search) priceHosts(at *node) {
	b.bill = 0
	for h, host := range at.hosts {
		l, span := lease{opens: model.Inf}, 0.0
		for _, t := range b.queues[h] {
			task := &at.tasks[t]
			l.busy, l.opens, l.closes = l.busy+task.time, space.Earlier(l.opens, -task.edge[late]-task.time), model.Later(l.closes, task.edge[early]+task.time)
			b.bill += b.Fee(t, host.machine) + b.tolls(at, early, t, h, host.machine)
			span = model.Later(span, b.stretch(at, t, task.time, host.members))
		}
		l.intervals = b.Intervals(host.machine, model.Later(model.Later(span, l.busy), l.closes-l.opens))
		b.leases[h], b.bill = l, b.bill+float64(b.Rent(host.machine)*l.intervals)
		b.work += 10 + 6*len(b.queues[h])
	}
}

// stretch is the least time that a task and its relatives among some others cover.
func (b *Search) stretch(at *node, t int, time float64, among set) float64 {
	span := 0.0
	for rest := among & (b.root.tasks[t].ahead[early] | b.root.tasks[t].ahead[late]); rest != 0; rest &= rest - 1 {
		u := bits.TrailingZeros64(rest)
		span = model.Later(span, time+b.apart[min(t, u)][max(t, u)]+at.tasks[u].time)
		b.work += 2
	}
	return span
}

// tolls is the price of a task's transfers with those on one side that have hosts.
func (b *Search) tolls(at *node, side, t, h, m int) float64 {
	if !b.Tolls {
		return 0
	}
	sum := 0.0
	for _, arc := range b.arcs[side][t] {
		if other := at.tasks[arc.Task].host; other != none && other != h {
			from, to := b.Machines[at.hosts[other].machine].Site, b.Machines[m].Site
			if side == late {
				from, to = to, from
			}
			sum += b.Link(from, to).Cost(arc.Data)
		}
	}
	b.work += len(b.arcs[side][t])
	return sum
}

// priceOptions drops a task's options that cost too much, and returns the least
// that it adds with leases paid by the second, and with leases free.
func (b *Search) priceOptions(at *node, t int, most float64) (rate, fee float64) {
	rate, fee = model.Inf, model.Inf
	kept := b.options[t][:0]
	for _, o := range b.options[t] {
		o.fee = b.Fee(t, o.machine) + b.tolls(at, early, t, o.host, o.machine) + b.tolls(at, late, t, o.host, o.machine)
		span, paid, rent := o.time, 0.0, b.Rent(o.machine)
		if o.host != none {
			l := &b.leases[o.host]
			span = model.Later(l.closes, o.edge[early]+o.time) - space.Earlier(l.opens, -o.edge[late]-o.time)
			span, paid = model.Later(model.Later(span, l.busy+o.time), b.stretch(at, t, o.time, at.hosts[o.host].members)), l.intervals
		}
		if o.extra = o.fee + float64(rent*model.Later(0, b.Intervals(o.machine, span)-paid)); b.bill+o.extra > most {
			at.tasks[t].bar(&o)
			b.changed = true
			continue
		}
		rate, fee, kept = space.Earlier(rate, o.fee+rent*o.time/b.Machines[o.machine].Interval), space.Earlier(fee, o.fee), append(kept, o)
	}
	b.work += 14 * len(b.options[t])
	b.options[t] = kept
	for _, o := range kept {
		if saving := rate - o.fee; o.host != none && saving > 0 {
			l := &b.leases[o.host]
			l.worth, l.savings = model.Later(l.worth, saving/o.time), l.savings+saving
		}
	}
	return rate, fee
}
