package scene

import (
	"cmp"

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
	start, finish float64
}

// trip is a journey spread out for the eye. Its first leg takes no time.
type trip struct {
	legs []leg
	// gone is when nothing more is to be seen of it.
	gone float64
}

// These are in beats.
const (
	climbBeats  = 0.55
	bounceBeats = 0.4
	fallBeats   = 1.8
	// noticeBeats is how long a refusal stays written.
	noticeBeats = 0.7
)

// refusalsShown keeps a workflow that tries dozens of sites from lagging far behind its tasks.
const refusalsShown = 3

// beat is the simulated time that passes in a second of play at normal speed.
func (s *subject) beat() float64 { return cmp.Or(s.end, 1) / s.playSeconds() }

// planTrip gives time to hops that take none. A workflow reaches the first site
// that it tries at the moment of the decision, so that it never bounces off a
// site that is yet to fill; the later hops of that moment follow one by one.
func (s *subject) planTrip(w *view.Workflow) trip {
	legs := []leg{{stop{site: w.Origin}, w.Arrival, w.Arrival}}
	move := func(to stop, time float64) {
		last, beats := &legs[len(legs)-1], climbBeats
		if last.site == to.site || (last.site != model.None && to.site != model.None && s.Sites[last.site].Tier == s.Sites[to.site].Tier) {
			beats = bounceBeats
		}
		if to.berth == fallen {
			beats = fallBeats
		} else if len(legs) == 1 {
			time = max(0, time-beats*s.beat())
			last.start = min(last.start, max(0, time-bounceBeats*s.beat()))
			last.finish = last.start
		}
		start := max(time, last.finish)
		legs = append(legs, leg{to, start, start + beats*s.beat()})
	}
	refusals := 0
	for _, hop := range w.Journey {
		to := stop{site: hop.Site, class: hop.Class, reason: hop.Reason}
		switch last := legs[len(legs)-1]; hop.Stage {
		case model.Refused:
			if to.berth, refusals = door, refusals+1; refusals <= refusalsShown {
				move(to, hop.Time)
			}
		case model.Queued:
			to.berth = queue
			move(to, hop.Time)
		case model.Committed:
			if refusals = 0; last.berth != tray || last.site != hop.Site {
				move(to, hop.Time)
			}
		case model.GivenUp:
			if last.site != hop.Site {
				move(stop{site: hop.Site, berth: door}, hop.Time)
			}
			to.berth = fallen
			move(to, hop.Time)
		}
	}
	return trip{legs, max(w.End(), legs[len(legs)-1].finish)}
}

// settledAt is when a workflow is seen to have reached its last stop.
func (s *subject) settledAt(workflow int) float64 {
	legs := s.planTrip(&s.Workflows[workflow]).legs
	return legs[len(legs)-1].finish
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
