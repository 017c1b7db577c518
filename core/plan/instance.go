package plan

import (
	"iter"
	"math"

	"fogpath/core/model"
)

// Instance is one of a machine's instances, and its reservations.
type Instance struct {
	Calendar
	Machine, Index int
	Type           *model.Machine
	hired, out     bool
	// hiring orders the instances as the fleet's Hired does.
	hiring int
	// upSince is when it last joined; it boots from then at the earliest.
	upSince float64
	// leaseCost is the bill so far for a priced lease, which covers the time up to paidUntil.
	leaseCost, paidUntil float64
	// crowd, unless it is nil, has the instance in a seat and must hear of its bookings.
	crowd *crowd
	seat  int
}

// Book reserves a time that Earliest offered.
func (i *Instance) Book(start, finish float64) {
	if i.crowd == nil || i.crowd.gaps == nil || start == i.end {
		i.Calendar.Book(start, finish)
	} else {
		changed := i.idleAround(start, finish)
		i.Calendar.Book(start, finish)
		i.crowd.renewGaps(i.seat, changed)
	}
	i.rebooked()
}

// Cancel takes back a booking.
func (i *Instance) Cancel(start, finish float64) {
	i.Calendar.Cancel(start, finish)
	if i.crowd != nil && i.crowd.gaps != nil {
		i.crowd.renewGaps(i.seat, i.idleAround(start, finish))
	}
	i.rebooked()
}

func (i *Instance) rebooked() {
	switch machine := i.Type; {
	case machine.Price == 0:
		i.paidUntil = model.Inf
	case machine.Billing != model.Lease || i.Empty():
		i.leaseCost, i.paidUntil = 0, -model.Inf
	default:
		intervals := machine.LeaseIntervals(i.begin, i.end)
		i.leaseCost, i.paidUntil = float64(machine.Price*intervals), i.begin-machine.Boot+float64(machine.Interval*intervals)
	}
	if i.crowd != nil {
		i.tellCrowd()
	}
}

// Fresh reports whether the instance is not yet in use.
func (i *Instance) Fresh() bool { return !i.hired }

// seniority is least for the instance longest in use.
func (i *Instance) seniority() int {
	if i.Fresh() {
		return math.MaxInt
	}
	return i.hiring
}

// Keeps reports whether data made on this instance is already on the other.
// A service keeps nothing.
func (i *Instance) Keeps(other *Instance) bool {
	return i == other && i.Type.Billing != model.Service
}

// PaidUntil is the end of the time that the instance's bill already covers.
func (i *Instance) PaidUntil() float64 {
	if i.Empty() {
		return -model.Inf
	}
	return i.paidUntil
}

// Reserved is how much of a span is booked.
func (i *Instance) Reserved(from, until float64) float64 {
	reserved := 0.0
	for b := i.lastStartingBefore(until); b >= 0 && i.bookings[b].finish > from; b-- {
		if booked := &i.bookings[b]; booked.start >= from && booked.finish <= until {
			reserved += booked.finish - booked.start
		} else if booked.start < until {
			reserved += min(until, booked.finish) - max(from, booked.start)
		}
	}
	return reserved
}

// Idle yields the length of each unbooked stretch within a span, last first.
func (i *Instance) Idle(from, until float64) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for b := i.lastStartingBefore(until); b >= 0 && i.bookings[b].finish > from; b-- {
			if gap := until - i.bookings[b].finish; gap > 0 && !yield(gap) {
				return
			}
			until = i.bookings[b].start
		}
		if until > from {
			yield(until - from)
		}
	}
}

func (i *Instance) lastStartingBefore(time float64) int {
	if i.LastFinish() <= time {
		return len(i.bookings) - 1
	}
	return i.firstStartingFrom(time) - 1
}

// LeaseGrowth is what it adds to the instance's lease to be busy from start to
// finish as well. It is 0 under any other billing.
func (i *Instance) LeaseGrowth(start, finish float64) float64 {
	if i.Type.Billing != model.Lease || i.Type.Price == 0 {
		return 0
	}
	return i.Type.LeaseCost(model.Sooner(i.FirstStart(), start), model.Later(i.end, finish)) - i.leaseCost
}
