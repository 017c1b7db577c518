package plan

import (
	"slices"
	"sort"

	"fogpath/core/model"
)

// Calendar is an instance's reservations, in order of time.
type Calendar struct {
	bookings []booking
	// begin and end span them.
	begin, end float64
	// No gap that ends later than recent is wider than recentGap. Successive tasks
	// are ready at similar times, so what one search learns settles the next.
	recent, recentGap float64
}

type booking struct {
	start, finish float64
	// widestGap is the longest idle time before this booking or any later one.
	// It lets a search skip straight to the end.
	widestGap float64
}

// Empty reports whether nothing is booked.
func (c *Calendar) Empty() bool { return len(c.bookings) == 0 }

// FirstStart is +Inf when nothing is booked.
func (c *Calendar) FirstStart() float64 {
	if c.Empty() {
		return model.Inf
	}
	return c.begin
}

// LastFinish is 0 when nothing is booked.
func (c *Calendar) LastFinish() float64 { return c.end }

// noGapFor reports, in O(1), if it is known that only the end will do.
func (c *Calendar) noGapFor(ready, duration float64) bool {
	needed := duration - model.Epsilon
	return needed > c.recentGap && ready+needed > c.recent
}

// Earliest is the first start, at or after ready, of an idle time that is long enough.
func (c *Calendar) Earliest(ready, duration float64) float64 {
	if ready >= c.end || c.noGapFor(ready, duration) {
		return model.Later(ready, c.end)
	}
	needed := duration - model.Epsilon
	i := c.firstStartingFrom(ready + needed)
	for ; i < len(c.bookings) && c.bookings[i].widestGap >= needed; i++ {
		if start := model.Later(ready, c.finishBefore(i)); c.bookings[i].start-start >= needed {
			return start
		}
	}
	c.recent, c.recentGap = -model.Inf, 0
	if i > 0 {
		c.recent = c.bookings[i-1].start
	}
	if i < len(c.bookings) {
		c.recentGap = c.bookings[i].widestGap
	}
	return c.end
}

// Book reserves a time that Earliest offered.
func (c *Calendar) Book(start, finish float64) {
	i := len(c.bookings)
	if start < c.end {
		i = c.position(start, finish)
	}
	if len(c.bookings) == cap(c.bookings) {
		// Fourfold, as list schedulers fill many short calendars at once.
		c.bookings = slices.Grow(c.bookings, 4+3*len(c.bookings))
	}
	if c.bookings = c.bookings[:len(c.bookings)+1]; i < len(c.bookings)-1 {
		copy(c.bookings[i+1:], c.bookings[i:])
	}
	c.bookings[i] = booking{start: start, finish: finish}
	c.recentGap, c.begin, c.end = model.Later(c.recentGap, start-c.end), c.bookings[0].start, c.finishBefore(len(c.bookings))
	c.measureGaps(i + 1)
}

// Cancel takes back a booking.
func (c *Calendar) Cancel(start, finish float64) {
	i := c.position(start, finish) - 1
	c.bookings = slices.Delete(c.bookings, i, i+1)
	c.recentGap, c.end = model.Inf, c.finishBefore(len(c.bookings))
	if !c.Empty() {
		c.begin = c.bookings[0].start
	}
	c.measureGaps(i)
}

// position orders by midpoint, which keeps a zero-length booking between its neighbours.
func (c *Calendar) position(start, finish float64) int {
	return sort.Search(len(c.bookings), func(i int) bool { return c.bookings[i].start+c.bookings[i].finish > start+finish })
}

// firstStartingFrom is sort.Search written out, as each call through it is dear in WebAssembly.
func (c *Calendar) firstStartingFrom(time float64) int {
	low, high := 0, len(c.bookings)
	for low < high {
		if middle := int(uint(low+high) >> 1); c.bookings[middle].start < time {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

func (c *Calendar) finishBefore(i int) float64 {
	if i == 0 {
		return 0
	}
	return c.bookings[i-1].finish
}

// measureGaps renews widestGap after the gaps before bookings changed and changed-1 have.
func (c *Calendar) measureGaps(changed int) {
	widest := 0.0
	if changed+1 < len(c.bookings) {
		widest = c.bookings[changed+1].widestGap
	}
	for i := min(changed, len(c.bookings)-1); i >= 0; i-- {
		widest = model.Later(widest, c.bookings[i].start-c.finishBefore(i))
		if i < changed-1 && c.bookings[i].widestGap == widest {
			return
		}
		c.bookings[i].widestGap = widest
	}
}
