package branch

import (
	"math"
	"slices"

	"fogpath/core/model"
)

// payment is a range of intervals for each host.
type payment struct{ fewest, most []float64 }

// time finds the best starts for a node whose hosts and orders are all chosen.
// Given the intervals that each lease may pay for, the earliest starts that keep
// within them are best; so it halves the range of a lease that pays more than its fewest.
func (b *Search) time(at *node) {
	order := sequence(at)
	if order == nil {
		return
	}
	solution := b.NewSolution()
	for t := range at.tasks {
		solution.Host[t] = at.tasks[t].host
	}
	b.priceHosts(at)
	fees, whole := b.bill, payment{most: model.Filled(len(at.hosts), model.Inf)}
	for h, host := range at.hosts {
		solution.Machine[h], whole.fewest = host.machine, append(whole.fewest, b.leases[h].intervals)
		fees -= float64(b.Rent(host.machine) * b.leases[h].intervals)
	}
	spans := make([]float64, len(solution.Machine))
	for open := []payment{whole}; len(open) > 0 && b.spend(); {
		p := open[len(open)-1]
		open = open[:len(open)-1]
		least := fees
		for h, host := range at.hosts {
			spans[h], least = b.Span(host.machine, p.most[h]), least+float64(b.Rent(host.machine)*p.fewest[h])
		}
		b.work += 200 + 10*len(order)*len(at.hosts)
		if least > b.mostCost() || !b.Hasten(solution, order, spans, len(at.hosts)+2) || !b.inTime(at, solution.Start) {
			continue
		}
		first, last := b.Extents(solution)
		bill, dearest, excess, paid := fees, none, 0.0, 0.0
		for h, host := range at.hosts {
			rent, intervals := b.Rent(host.machine), min(p.most[h], b.Intervals(host.machine, last[h]-first[h]))
			if bill += float64(rent * intervals); rent*(intervals-p.fewest[h]) > excess {
				dearest, excess, paid = h, rent*(intervals-p.fewest[h]), intervals
			}
		}
		if bill <= b.mostCost() {
			b.limit = min(b.limit, b.caller.Offer(solution))
			b.work += 100 * len(order)
		}
		if dearest != none {
			middle := math.Floor((p.fewest[dearest] + paid - 1) / 2)
			dearer, cheaper := payment{slices.Clone(p.fewest), p.most}, payment{p.fewest, slices.Clone(p.most)}
			dearer.fewest[dearest], cheaper.most[dearest] = middle+1, middle
			open = append(open, dearer, cheaper)
		}
	}
}

func (b *Search) inTime(at *node, starts []float64) bool {
	for t, start := range starts {
		if start+at.tasks[t].time > b.due(t)+slack {
			return false
		}
	}
	return true
}

// sequence lists the tasks after all that are ahead of them, or is nil if the hosts' orders deadlock.
func sequence(at *node) []int {
	var order []int
	for listed := set(0); len(order) < len(at.tasks); {
		before := listed
		for t := range at.tasks {
			if listed&(1<<t) == 0 && at.tasks[t].ahead[early]&^listed == 0 {
				order, listed = append(order, t), listed|1<<t
			}
		}
		if listed == before {
			return nil
		}
	}
	return order
}
