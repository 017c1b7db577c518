package pack

import "fogpath/core/search/space"

// Repacking anneals a few leases at a time, and takes back each try that ends
// worse. The small gains of separate parts then add up, where one cooling of the
// whole would win some and lose others. Other tasks keep their hosts, but may slide.

const (
	fewestLeases, mostLeases = 3, 13
	// A try gets this much work for each of its tasks, up to so many.
	workPerTask, mostTasksPaid = 1000, 200
	// It cools in steps, in units of the mean task's share of the bill, and weighs
	// little else than the bill itself.
	trySteps              = 10
	tryHot, tryCold       = 0.05, 0.003
	hotRelief, coldRelief = 0.4, 0.1
	// firstSetback is how much worse a try may end and still be kept, on average, at first.
	firstSetback = 0.04
)

// focus is the part of the schedule that moves may change.
type focus struct {
	// frozen counts the open hosts that are left alone. They come first in Annealer.slots.
	frozen int
	// loose are the tasks on the others.
	loose []int
	// owed is the work that Repack has been given and has not done; below 0 after a try ran over.
	owed int
}

// arrangement is all that the moves of a try change.
type arrangement struct {
	tasks []task
	hosts []host
	// slots lists the hosts: first the open ones, which have tasks.
	slots []int
	open  int
	used  []int
	cost  float64
}

func (to *arrangement) copyFrom(from *arrangement) {
	to.tasks, to.hosts = append(to.tasks[:0], from.tasks...), append(to.hosts[:0], from.hosts...)
	to.slots, to.used = append(to.slots[:0], from.slots...), append(to.used[:0], from.used...)
	to.open, to.cost = from.open, from.cost
}

// Repack makes tries for so much work. It gets stricter as through goes from 0 to 1.
func (a *Annealer) Repack(work int, through float64) {
	scale := a.bestCost / float64(len(a.tasks))
	for a.owed += work; a.owed > 0; {
		began := a.work
		a.saved.copyFrom(&a.arrangement)
		a.work += 3 * len(a.tasks)
		limit := a.coldEnergy() + float64(firstSetback*scale*(1-through)*space.Luck(a.random))
		a.loosen(a.random.IntBetween(fewestLeases, mostLeases))
		for i := range trySteps {
			part := float64(i) / (trySteps - 1)
			a.Run(workPerTask/trySteps*min(len(a.loose), mostTasksPaid), scale*space.Cooled(tryHot, tryCold, part), space.Cooled(hotRelief, coldRelief, part))
		}
		if a.frozen = 0; a.coldEnergy() > limit {
			a.copyFrom(&a.saved)
		}
		a.owed -= a.work - began
	}
}

// reward is what a host's unused time takes off its bill.
func (a *Annealer) reward(h int) float64 {
	l := &a.hosts[h].lease
	return a.bill(l) - a.energy(l.machine, l.intervals, l.busy)
}

// coldEnergy is the whole schedule's energy, as the end of a try weighs it.
func (a *Annealer) coldEnergy() float64 {
	a.relief = coldRelief
	sum := a.cost
	for _, h := range a.slots[:a.open] {
		sum -= a.reward(h)
	}
	return sum
}

// loosen freezes all but so many hosts. It favours those that waste most, and
// those that exchange data with the ones already chosen.
func (a *Annealer) loosen(count int) {
	a.frozen, a.loose = a.open, a.loose[:0]
	for range min(count, a.open) {
		h := a.slots[a.random.IntN(a.frozen)]
		if other := a.slots[a.random.IntN(a.frozen)]; a.reward(other) > a.reward(h) {
			h = other
		}
		if len(a.loose) > 0 && a.random.IntN(2) == 0 {
			if u := a.relative(a.loose[a.random.IntN(len(a.loose))]); u != none && a.isFrozen(u) {
				h = a.tasks[u].host
			}
		}
		a.frozen--
		a.putInSlot(h, a.frozen)
		for t := a.hosts[h].first; t != none; t = a.tasks[t].next {
			a.loose = append(a.loose, t)
		}
	}
}

func (a *Annealer) isFrozen(t int) bool {
	return a.frozen > 0 && a.hosts[a.tasks[t].host].slot < a.frozen
}
