package plan

import "fogpath/core/model"

// idleTimes has the idle spans of the instances below a node of a crowd, less
// those that lie within another. Booking only shortens spans, so an old list is
// still a bound: it is renewed once it has misled for as long as renewing takes.
type idleTimes struct {
	// spans rise in both start and end. The last never ends.
	spans  []span
	known  bool
	wasted int
}

type span struct{ from, until float64 }

// firstLastingUntil is the earliest start of a span that lasts until a time.
func (i *idleTimes) firstLastingUntil(time float64) float64 {
	time *= 1 - model.Rounding
	low, high := 0, len(i.spans)-1
	for low < high {
		if middle := int(uint(low+high) >> 1); i.spans[middle].until < time {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return i.spans[low].from
}

// forgetIdle is for a seat that has gained idle time.
func (c *crowd) forgetIdle(seat int) {
	for node := (len(c.idle) + seat) / 2; node > 0; node /= 2 {
		c.idle[node].known = false
	}
}

// searchedInVain counts a node seen as two spans merged, and a renewal as sixteen besides.
func (c *crowd) searchedInVain(node, seen int) {
	if idle := &c.idle[node]; idle.wasted+seen < 8+len(idle.spans)/2 {
		idle.wasted += seen
	} else {
		c.renewIdle(node)
	}
}

func (c *crowd) renewIdle(node int) {
	left, right, idle := c.spansBelow(2*node), c.spansBelow(2*node+1), &c.idle[node]
	spans, until := idle.spans[:0], -model.Inf
	for until < model.Inf {
		var next span
		switch {
		case len(left) > 0 && (len(right) == 0 || left[0].from <= right[0].from):
			next, left = left[0], left[1:]
		case len(right) > 0:
			next, right = right[0], right[1:]
		default:
			next = span{model.Inf, model.Inf} // no seat is taken
		}
		if next.until > until {
			spans, until = append(spans, next), next.until
		}
	}
	*idle = idleTimes{spans: spans, known: true}
}

func (c *crowd) spansBelow(node int) (spans []span) {
	if node < len(c.idle) {
		if !c.idle[node].known {
			c.renewIdle(node)
		}
		return c.idle[node].spans
	}
	if seat := node - len(c.idle); seat < len(c.seated) {
		calendar := &c.seated[seat].Calendar
		spans = c.leafSpans[node&1][:0]
		for b := range calendar.bookings {
			spans = append(spans, span{calendar.finishBefore(b), calendar.bookings[b].start})
		}
		spans = append(spans, span{calendar.end, model.Inf})
		c.leafSpans[node&1] = spans
	}
	return spans
}
