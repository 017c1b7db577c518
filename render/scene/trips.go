package scene

import (
	"cmp"
	"slices"
	"sort"

	"fogpath/core/model"
	"fogpath/render/view"
)

// berth is a part of a site where a workflow can be.
type berth uint8

const (
	// tray holds the workflows that are booked at a site, or wait there to set out.
	tray berth = iota
	// door is just outside, where a workflow is turned away.
	door
	queue
	// fallen is where a dropped workflow ends.
	fallen
)

// stop is a place on a workflow's trip.
type stop struct {
	site   int
	berth  berth
	class  model.Class
	reason string
}

// leg is the move to a stop, as it is shown.
type leg struct {
	stop
	// hop is the one of the journey that it shows.
	hop           int
	start, finish float64
}

// trip is a journey spread out for the eye. Its first leg takes no time.
type trip struct {
	legs []leg
	// gone is when nothing more is to be seen of it.
	gone float64
	// fall numbers the dropped workflows in the order that they fall.
	fall int
}

// These are in beats.
const (
	climbBeats  = 0.5
	bounceBeats = 0.33
	fallBeats   = 2.2
	// noticeBeats is how long a refusal stays written.
	noticeBeats = 0.7
)

// refusalsShown keeps a workflow that tries dozens of sites from lagging far behind its tasks.
const refusalsShown = 3

// beat is the simulated time that passes in a second of play at normal speed.
func (s *subject) beat() float64 { return cmp.Or(s.end, 1) / s.playSeconds() }

func (s *subject) planTrips() []trip {
	trips := make([]trip, len(s.Workflows))
	var dropped []*trip
	for w := range trips {
		if trips[w] = s.planTrip(&s.Workflows[w]); s.Workflows[w].Dropped != "" {
			dropped = append(dropped, &trips[w])
		}
	}
	slices.SortStableFunc(dropped, func(a, b *trip) int { return cmp.Compare(a.gone, b.gone) })
	for n, t := range dropped {
		t.fall = n
	}
	return trips
}

// planTrip gives time to hops that take none. A workflow reaches the first site
// that it tries at the moment of the decision, so that it never bounces off a
// site that is yet to fill; the later hops of that moment follow one by one.
func (s *subject) planTrip(w *view.Workflow) trip {
	legs := []leg{{stop{site: w.Origin}, 0, w.Arrival, w.Arrival}}
	move := func(to stop, hop int) {
		time := w.Journey[hop].Time
		last, beats := &legs[len(legs)-1], climbBeats
		if last.site == to.site || (last.site != model.None && to.site != model.None && s.Sites[last.site].Tier == s.Sites[to.site].Tier) {
			beats = bounceBeats
		}
		if len(s.Workflows) > numberedCrowd {
			beats /= 2
		}
		if to.berth == fallen {
			beats = fallBeats
		} else if len(legs) == 1 {
			time = max(0, time-beats*s.beat())
			last.start = min(last.start, max(0, time-bounceBeats*s.beat()))
			last.finish = last.start
		}
		start := max(time, last.finish)
		legs = append(legs, leg{to, hop, start, start + beats*s.beat()})
	}
	refusals := 0
	for n, hop := range w.Journey {
		to := stop{site: hop.Site, class: hop.Class, reason: hop.Reason}
		switch last := legs[len(legs)-1]; hop.Stage {
		case model.Refused:
			if to.berth, refusals = door, refusals+1; refusals <= refusalsShown {
				move(to, n)
			}
		case model.Queued:
			to.berth = queue
			move(to, n)
		case model.Committed:
			if refusals = 0; last.berth != tray || last.site != hop.Site {
				move(to, n)
			}
		case model.GivenUp:
			if last.site != hop.Site {
				move(stop{site: hop.Site, berth: door}, n)
			}
			to.berth = fallen
			move(to, n)
		}
	}
	return trip{legs: legs, gone: max(w.End(), legs[len(legs)-1].finish)}
}

// legAt is the last leg begun by a time, or model.None.
func (t *trip) legAt(time float64) int {
	n := len(t.legs) - 1
	for n >= 0 && t.legs[n].start > time {
		n--
	}
	return n
}

func (l *leg) share(time float64) float64 { return (time - l.start) / (l.finish - l.start) }

// hopsMade is how much of a workflow's journey is shown. Under a decision
// nothing is spread out, and every workflow is where it truly is.
func (o *overview) hopsMade(w int) int {
	journey, t := o.Workflows[w].Journey, &o.trips[w]
	made := sort.Search(len(journey), func(n int) bool { return journey[n].Time > o.Time })
	switch {
	case o.explained != nil && o.explained.Workflow == w:
		return o.explained.Hops
	case o.explained == nil && !o.finished():
		if n := slices.IndexFunc(t.legs, func(l leg) bool { return l.finish > o.Time }); n >= 0 {
			made = min(made, t.legs[n].hop)
		}
	}
	return made
}

// legsWithin are the legs that show the first so many hops.
func (t *trip) legsWithin(hops int) []leg {
	return t.legs[:sort.Search(len(t.legs), func(n int) bool { return t.legs[n].hop >= hops })]
}
