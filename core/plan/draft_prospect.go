package plan

import (
	"math"
	"slices"

	"fogpath/core/model"
)

// prospect is how the path would fare on an instance if that were idle. In any
// real position no task is sooner, and none is later by more than the path waits.
// That bounds a position's effect in O(1), where a trial may move every task.
type prospect struct {
	// serial is that of the path that it is for.
	serial  int
	machine *model.Machine
	// runTime is +Inf if the machine cannot run the path.
	runTime, start, finish, overrun, ownCost float64
	// surely scales a finish down to allow for the rounding of runTime.
	surely float64
	// hastens says that other tasks would start sooner, which saves this much on
	// their leases. A wait that is no longer than harmless saves no more.
	hastens         bool
	saves, harmless float64
	// late and dearer are the limits of the path's last task, and dearerBy the origin of the second.
	late, dearer float64
	dearerBy     int32
}

// prospects are worked out as they are needed. Lines that are not kin to the path
// share their machine's.
type prospects struct {
	serial int
	shared []prospect
	kin    []*line
	idle   line
	glance glance
	// waste is that of all the leases.
	waste float64
}

func (d *Draft) forgetProspects() {
	s := &d.prospects
	for _, l := range s.kin {
		l.kin, l.aheadOfChild, l.prospect = false, absent, &s.shared[l.instance.Machine]
	}
	s.serial, s.kin, s.glance = s.serial+1, s.kin[:0], d.glanceAt(d.trial.path)
	for _, t := range d.trial.path {
		for _, parent := range d.parents.of(t) {
			s.addKin(d.lineOf[parent.task])
		}
		for _, child := range d.children.of(t) {
			s.addKin(d.lineOf[child.task])
		}
	}
	for _, child := range d.children.of(d.trial.last()) {
		if l := d.lineOf[child.task]; l != nil && (l.aheadOfChild == absent || d.position[child.task] < d.position[d.following(l, l.aheadOfChild)]) {
			l.aheadOfChild = d.ahead[child.task]
		}
	}
}

func (s *prospects) addKin(l *line) {
	if l != nil && !l.kin {
		l.kin, l.prospect, s.kin = true, &prospect{}, append(s.kin, l)
	}
}

func (d *Draft) prospect(l *line) *prospect {
	if l.prospect.serial != d.prospects.serial {
		d.foresee(l)
	}
	return l.prospect
}

func (d *Draft) foresee(l *line) {
	tr, p := &d.trial, l.prospect
	*p = prospect{serial: d.prospects.serial, machine: l.instance.Type, finish: model.Inf, overrun: model.Inf, surely: 1}
	if len(tr.path) > 1 {
		p.surely -= model.Rounding
	}
	for _, t := range tr.path {
		p.runTime += d.plan.RunTime(t, l.instance.Machine)
	}
	if p.runTime == model.Inf {
		return
	}
	for _, t := range tr.path {
		p.ownCost += d.plan.OwnCost(t, l.instance.Machine)
	}
	d.prospects.idle = line{instance: l.instance, head: model.None, tail: model.None}
	d.insert(Position{&d.prospects.idle, model.None}, allowance{spare: model.Inf})
	p.start, p.finish, p.overrun, p.hastens, p.harmless = d.EST[tr.path[0]], d.EFT[tr.last()], tr.overrun, tr.hastens, tr.harmless
	// A side chain counts towards the overrun only if it moves, which one that is hastened here may not.
	if slices.ContainsFunc(tr.moved, func(m movedTask) bool { return d.EFT[m.task] < m.eft && !tr.marks[m.task].onPath }) {
		p.overrun = -model.Inf
	}
	p.late, _ = d.limitNow(&d.late, tr.last())
	p.late += float64(model.Rounding * (math.Abs(p.late) + d.plan.Deadline))
	p.dearer, p.dearerBy = d.limitNow(&d.dearer, tr.last())
	if p.hastens && d.prospects.waste > 0 {
		d.moveAll()
		for _, other := range d.movedLines() {
			if other.lease.waste > 0 && d.EFT[other.tail] < other.lease.until {
				p.saves += model.Later(0, other.lease.cost-d.leaseCost(other))
				p.harmless = model.Sooner(p.harmless, d.delayToShorten(other))
			}
		}
	}
	d.restore()
}
