package plan

import (
	"cmp"
	"slices"
)

// Shortlist is some of a plan's machines, the fastest first, so that a search
// can stop at the first that is too slow.
type Shortlist []listed

type listed struct {
	machine, site int
	speed         float64
}

// Shortlist has every machine of the plan.
func (p *Plan) Shortlist() Shortlist {
	if p.shortlist == nil {
		p.shortlist = p.Fleet.fastestFirst().Where(p.usable)
	}
	return p.shortlist
}

// Where is a shorter list.
func (s Shortlist) Where(keep func(machine int) bool) Shortlist {
	return slices.DeleteFunc(slices.Clone(s), func(l listed) bool { return !keep(l.machine) })
}

// fastestFirst sorts the machines once for all of a fleet's plans.
func (f *Fleet) fastestFirst() Shortlist {
	if f.bySpeed == nil {
		for m, machine := range f.Platform.Machines {
			f.bySpeed = append(f.bySpeed, listed{m, machine.Site, machine.Speed})
		}
		slices.SortStableFunc(f.bySpeed, func(a, b listed) int { return cmp.Compare(b.speed, a.speed) })
	}
	return f.bySpeed
}
