package plan

import (
	"slices"

	"fogpath/core/model"
)

// span is an idle time that ends with a booking.
type span struct{ from, until float64 }

// gapList has the gaps of some calendars, less those that lie within another,
// so both their starts and their ends rise.
type gapList []span

// firstLasting is the index of the first gap that lasts until a time.
func (g gapList) firstLasting(time float64) int {
	low, high := 0, len(g)
	for low < high {
		if middle := int(uint(low+high) >> 1); g[middle].until < time {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// soonest is a lower bound on the start, at or after ready, of a gap that is
// long enough, or +Inf if there is none. It is exact unless many short gaps come first.
func (g gapList) soonest(ready, needed float64) float64 {
	const mostPassed = 16
	first := g.firstLasting(float64((ready + needed) * (1 - model.Rounding)))
	for i := first; i < len(g); i++ {
		if g[i].until-g[i].from >= needed || i == first+mostPassed {
			return model.Later(ready, g[i].from)
		}
	}
	return model.Inf
}

// firstStarting is the index of the first gap that starts at or after a time.
func (g gapList) firstStarting(time float64) int {
	low, high := 0, len(g)
	for low < high {
		if middle := int(uint(low+high) >> 1); g[middle].from < time {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// appendMerged adds the gaps of two lists that end after one time and by another, and start before a third.
func appendMerged(merged, a, b gapList, after, by, before float64) gapList {
	for i, j := a.firstLasting(after), b.firstLasting(after); ; {
		inA, inB := i < len(a) && a[i].until <= by && a[i].from < before, j < len(b) && b[j].until <= by && b[j].from < before
		var next span
		switch {
		case inA && (!inB || a[i].from < b[j].from || (a[i].from == b[j].from && a[i].until > b[j].until)):
			next, i = a[i], i+1
		case inB:
			next, j = b[j], j+1
		default:
			return merged
		}
		if next.until > after {
			merged, after = append(merged, next), next.until
		}
	}
}

// idleAround is the span in which booking an unbooked time changes the gaps.
func (c *Calendar) idleAround(start, finish float64) span {
	i := c.position(start, finish)
	around := span{model.Sooner(c.finishBefore(i), start), finish}
	if i < len(c.bookings) {
		around.until = model.Later(finish, c.bookings[i].start)
	}
	return around
}

func (c *Calendar) appendGaps(gaps gapList, within span) gapList {
	for b := c.firstStartingFrom(within.from); b < len(c.bookings) && c.bookings[b].start <= within.until; b++ {
		if gap := (span{c.finishBefore(b), c.bookings[b].start}); gap.from >= within.from && gap.until > gap.from {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}

func (c *crowd) listGaps() {
	c.gaps = make([]gapList, len(c.nodes))
	for seat, instance := range c.seated {
		c.gaps[len(c.nodes)/2+seat] = instance.appendGaps(nil, span{0, model.Inf})
	}
	for node := len(c.nodes)/2 - 1; node > 0; node-- {
		c.gaps[node] = appendMerged(nil, c.gaps[2*node], c.gaps[2*node+1], -model.Inf, model.Inf, model.Inf)
	}
}

// renewGaps takes in that a seat's gaps within a span have changed. It climbs
// the tree only until a gap that covers the span hides the change.
func (c *crowd) renewGaps(seat int, changed span) {
	node := len(c.nodes)/2 + seat
	c.merged = c.seated[seat].appendGaps(c.merged[:0], changed)
	for leaf := node; node > 0; node /= 2 {
		gaps := c.gaps[node]
		from, after, before := gaps.firstStarting(changed.from), -model.Inf, model.Inf
		to := from
		for to < len(gaps) && gaps[to].until <= changed.until {
			to++
		}
		if from > 0 {
			after = gaps[from-1].until
		}
		if to < len(gaps) {
			before = gaps[to].from
		}
		if node != leaf {
			c.merged = appendMerged(c.merged[:0], c.gaps[2*node], c.gaps[2*node+1], after, changed.until, before)
		}
		if slices.Equal(gaps[from:to], c.merged) {
			return
		}
		c.gaps[node] = slices.Replace(gaps, from, to, c.merged...)
	}
}
