package plan

import "fogpath/core/model"

// lateBound is the best that a position could do: its key bounds the Overrun, and its tie-break the Finish.
type lateBound struct {
	after int
	standing
}

// boundLateness fills in the bounds of some positions on a line.
func (d *Draft) boundLateness(l *line, bounds []lateBound) {
	p := d.prospect(l)
	for i := range bounds {
		b := &bounds[i]
		b.tieBreak = p.finishFrom(d.freeAt(l, b.after))
		b.key = d.leastOverrun(p, b.tieBreak, d.following(l, b.after))
	}
}

// leastOverrun is for a path that finishes no sooner than a time, just ahead of next.
func (d *Draft) leastOverrun(p *prospect, finish float64, next int) float64 {
	overrun := model.Later(p.overrun, finish-p.late-float64(model.Rounding*finish))
	if next == model.None {
		return overrun
	}
	return model.Later(overrun, finish+d.duration[next]-d.LFT[next])
}

func (p *prospect) finishFrom(free float64) float64 {
	return model.Later(p.finish, float64((free+p.runTime)*p.surely))
}

// tryPromising offers the search each of some lines' usual positions that might
// cost less than its ceiling. This is IC-PCP's inner loop, so it is kept in one piece.
func (d *Draft) tryPromising(lines []*line) {
	for _, l := range lines {
		if l.prospect.serial != d.prospects.serial && d.hopeless(l) {
			continue
		}
		p, s := d.prospect(l), &l.lease
		if p.runTime == model.Inf || (model.Less(0, p.overrun) && !d.showsLate()) {
			continue
		}
		// Most lines have too little room, wherever the path stands.
		if p.ownCost+float64(s.price*p.machine.Intervals(float64(p.runTime*p.surely)-s.room))-d.prospects.waste >= d.search.ceiling {
			continue
		}
		for _, after := range l.usual() {
			if after == absent {
				continue
			}
			free, next := d.freeAt(l, after), d.following(l, after)
			start, finish := model.Later(p.start, free), p.finishFrom(free)
			if model.Less(0, d.leastOverrun(p, finish, next)) && !d.showsLate() {
				continue
			}
			cost, wait := p.ownCost, start-p.start

			// The growth of the line's own lease.
			from, until := s.from, finish
			if after == model.None {
				until += float64(l.busy * (1 - model.Rounding))
				if s.floats {
					from = start
				}
			}
			if !p.hastens {
				until = model.Later(until, s.until)
			}
			own := float64(s.price * (p.machine.LeaseIntervals(from, until) - s.intervals))

			// What the delay might save on other leases, and what it must add to one.
			excess, by, mayShorten := finish-p.dearer, p.dearerBy, wait > p.harmless
			if next != model.None {
				if pushed := finish - d.dearer.start[next]; pushed > excess {
					excess, by = pushed, d.dearer.origin[next]
				}
				mayShorten = mayShorten || p.hastens || p.finish+wait > d.cheaper.start[next]
			}
			if mayShorten {
				cost -= d.prospects.waste
			} else {
				cost -= p.saves
			}
			spare, growth := d.search.ceiling-cost-own, 0.0
			if spare > 0 && excess > 0 && d.lineOf[by] != l {
				growth = float64(d.lineOf[by].lease.price * d.lineOf[by].instance.Type.Intervals(excess))
			}
			if growth < spare {
				d.price(Position{l, after}, allowance{own, spare})
			}
		}
	}
}
