package plan

import (
	"iter"
	"math"
	"slices"

	"fogpath/core/model"
)

// search gathers the effects of the positions that the bounds cannot rule out.
type search struct {
	effects []Effect
	leaders leaders
	// runnersUp says that it is for an explanation, which shows the best of the losers too.
	runnersUp bool
	// ceiling is what a position must cost less than to join the leaders.
	ceiling float64
	// fresh has the line of a new instance of each machine.
	fresh  []*line
	bounds []lateBound
}

func (d *Draft) beginSearch(runnersUp bool) *search {
	s := &d.search
	s.effects, s.fresh, s.ceiling, s.runnersUp = s.effects[:0], s.fresh[:0], model.Inf, runnersUp
	if s.leaders.reset(1); runnersUp {
		s.leaders.reset(maxCandidates)
	}
	for _, instance := range d.plan.freshInstances() {
		s.fresh = append(s.fresh, d.line(instance))
	}
	return s
}

// Cheapest gives the effects of some of the usual positions, among them the first
// that keeps the deadline at the least cost, and then with the least TieBreak. New
// instances come first. The list lasts until the next search.
func (d *Draft) Cheapest(runnersUp bool) []Effect {
	s := d.beginSearch(runnersUp)
	for i, l := range s.fresh {
		if s.ceiling = s.leaders.last.key - model.Epsilon; l.instance.Type.Price < s.leaders.last.tieBreak {
			s.ceiling += 3*model.Epsilon + float64(model.Rounding*math.Abs(s.ceiling))
		}
		d.tryPromising(s.fresh[i : i+1])
	}
	s.ceiling = s.leaders.last.key - model.Epsilon
	d.tryPromising(d.inUse)
	return s.effects
}

// showsLate reports whether an explanation has room for positions that miss the deadline.
func (d *Draft) showsLate() bool { return d.search.runnersUp && d.search.ceiling == model.Inf }

func (d *Draft) price(at Position, allowed allowance) {
	s := &d.search
	if effect := d.try(at, allowed); effect.Overrun < model.Inf {
		s.leaders.offer(len(s.effects), standing{effect.Cost, at.TieBreak()})
		s.effects, s.ceiling = append(s.effects, effect), s.leaders.last.key-model.Epsilon
	}
}

// LeastLate gives the effects, without costs, of some of the usual positions or
// of any, among them the first with the least overrun and then the earliest finish,
// unless that overrun is more than tolerated.
func (d *Draft) LeastLate(anywhere bool, tolerated float64, runnersUp bool) []Effect {
	s := d.beginSearch(runnersUp)
	// The winner's overrun is at most limit.
	limit := tolerated + tieMargin
	tighten := func(at Position) {
		if !runnersUp && d.overrunAtAGlance(at.line) < limit {
			limit = model.Sooner(limit, d.try(at, allowance{}).Overrun+tieMargin)
		}
	}
	for _, l := range s.fresh {
		tighten(Position{l, model.None})
	}
	for _, lines := range [...][]*line{d.inUse, s.fresh} {
		for _, l := range lines {
			if d.overrunAtAGlance(l) > limit {
				continue
			}
			if p := d.prospect(l); p.overrun > limit || !(standing{p.overrun, p.finish}).beats(s.leaders.last) {
				continue
			}
			if hopeful := d.boundLine(l, anywhere); hopeful.key < limit-2*tieMargin {
				tighten(Position{l, hopeful.after})
			}
			for _, b := range s.bounds {
				if b.key > limit || !b.beats(s.leaders.last) {
					continue
				}
				if effect := d.try(Position{l, b.after}, allowance{}); effect.Overrun < model.Inf {
					s.leaders.offer(len(s.effects), standing{effect.Overrun, effect.Finish})
					s.effects = append(s.effects, effect)
				}
			}
		}
	}
	return s.effects
}

// boundLine lists the bounds of a line's positions, and returns the most hopeful.
func (d *Draft) boundLine(l *line, anywhere bool) lateBound {
	bounds := d.search.bounds[:0]
	for after := range d.positions(l, anywhere) {
		bounds = append(bounds, lateBound{after: after})
	}
	d.boundLateness(l, bounds)
	hopeful := 0
	for i := range bounds {
		if bounds[i].key < bounds[hopeful].key {
			hopeful = i
		}
	}
	d.search.bounds = bounds
	return bounds[hopeful]
}

// Choices counts the positions that the last search chose among.
func (d *Draft) Choices(anywhere bool) (count int) {
	for _, l := range slices.Concat(d.inUse, d.search.fresh) {
		for after := range d.positions(l, anywhere) {
			if d.possible(Position{l, after}) {
				count++
			}
		}
	}
	return count
}

// positions yields what each comes after: the usual ones, or all from the front on.
func (d *Draft) positions(l *line, anywhere bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		if anywhere {
			for after := model.None; yield(after) && after != l.tail; {
				after = d.following(l, after)
			}
			return
		}
		for _, after := range l.usual() {
			if after != absent && !yield(after) {
				return
			}
		}
	}
}
