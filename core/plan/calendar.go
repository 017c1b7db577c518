package plan

import (
	"slices"
	"sort"

	"fogpath/core/model"
)

// Calendar is an instance's reservations, in order of time.
type Calendar struct {
	bookings []booking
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
	return c.bookings[0].start
}

// LastFinish is 0 when nothing is booked.
func (c *Calendar) LastFinish() float64 {
	if c.Empty() {
		return 0
	}
	return c.bookings[len(c.bookings)-1].finish
}

// Earliest is the first start, at or after ready, of an idle time that is long enough.
func (c *Calendar) Earliest(ready, duration float64) float64 {
	end, needed := c.LastFinish(), duration-model.Epsilon
	if ready >= end || c.bookings[0].widestGap < needed {
		return max(ready, end)
	}
	for i := c.firstStartingFrom(ready + needed); i < len(c.bookings) && c.bookings[i].widestGap >= needed; i++ {
		if start := max(ready, c.finishBefore(i)); c.bookings[i].start-start >= needed {
			return start
		}
	}
	return end
}

// Book reserves a time that Earliest offered.
func (c *Calendar) Book(start, finish float64) {
	i := len(c.bookings)
	if start < c.LastFinish() {
		i = c.position(start, finish)
	}
	c.bookings = slices.Insert(c.bookings, i, booking{start: start, finish: finish})
	c.measureGaps(i + 1)
}

// Cancel takes back a booking.
func (c *Calendar) Cancel(start, finish float64) {
	i := c.position(start, finish) - 1
	c.bookings = slices.Delete(c.bookings, i, i+1)
	c.measureGaps(i)
}

// position orders by midpoint, which keeps a zero-length booking between its neighbours.
func (c *Calendar) position(start, finish float64) int {
	return sort.Search(len(c.bookings), func(i int) bool { return c.bookings[i].start+c.bookings[i].finish > start+finish })
}

func (c *Calendar) firstStartingFrom(time float64) int {
	return sort.Search(len(c.bookings), func(i int) bool { return c.bookings[i].start >= time })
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
