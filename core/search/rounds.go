package search

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/search/list"
	"fogpath/core/search/pack"
	"fogpath/core/search/space"
)

// The methods, as Milestone.Source names them.
const (
	packing    = "moving tasks between leases and machines"
	reordering = "moving and reordering tasks"
	exhaustion = "branch and bound"
)

// mostHistory bounds Result.History.
const mostHistory = 8

// A round cools from hot to cold, in units of the mean task's share of the objective.
const (
	packHot  = 1.0
	packCold = 0.007
	// A round that repacking follows can stop warmer.
	packCool    = 0.015
	firstRelief = 0.92
	lastRelief  = 0.5
	listHot     = 0.15
	listCold    = 0.01
	// Full heat needs this much work for each task, or each pair of tasks.
	packWork = 100_000.0
	listWork = 2_000.0
)

// Shares of a round's effort.
const (
	// On a small problem the tree search has this share of each round but the first.
	treePercent = 25
	// Repacking the best schedule has this share of the rounds that lower the cost.
	repackPercent = 25
)

// round is one cooling. A short one comes first, so that little effort already
// gains much; the next few fill a Cycle, and later ones grow.
func (r *run) round(number int) {
	const first = 4
	// Small problems gain from fresh tries, and large ones from slow cooling.
	fullRounds := max(1, min(3, 400/len(r.space.Tasks)))
	before, units := r.Schedule, (Cycle-first)/fullRounds
	if number == 0 {
		units = first
	} else if number > fullRounds {
		units = Cycle << min((number-fullRounds-1)/2, 8)
	}
	if r.tree != nil && number > 0 && !r.Impossible {
		r.exhaust(r.limit(), units*treePercent/100)
		units -= units * treePercent / 100
	}
	switch {
	case r.MinimisesCost && r.Late == 0 && number > 0 && r.warmth(units) == 1:
		// The rounds of the first Cycle pool their shares, for the best of them.
		share := units * repackPercent / 100
		r.pack(r.Milestone, r.deadlines, units-share, packCool)
		if r.repackUnits += share; number >= fullRounds {
			r.repack()
		}
	case r.MinimisesCost && r.Late == 0:
		r.pack(r.Milestone, r.deadlines, units, packCold)
	case r.MinimisesCost:
		r.reorder(units / 2)
		r.pack(r.Milestone, r.dues(), units-units/2, packCold)
	case r.space.Budget < model.Inf && r.fastest.Cost > 0:
		r.bargain(units)
	default:
		r.reorder(units)
	}
	if r.KeepsHistory && r.Schedule != before {
		r.History = append(r.History[max(0, len(r.History)+1-mostHistory):], r.Milestone)
	}
}

// dues let no workflow become late, or later.
func (r *run) dues() []float64 {
	dues := slices.Clone(r.deadlines)
	for w, finish := range r.finishes {
		dues[w] = max(dues[w], finish)
	}
	return dues
}

// cool runs an annealer a unit at a time, telling it how far through the round it is.
func (r *run) cool(source string, units int, step func(work int, through float64), best func() *space.Solution) {
	const stepsInUnit = 8
	// Checking a large schedule costs as much as several units.
	checkEvery := 1 + len(r.space.Tasks)/4_000
	for unit := 0; unit < units && r.going(); unit++ {
		for i := range stepsInUnit {
			step(r.unit/stepsInUnit, float64(unit*stepsInUnit+i)/float64(units*stepsInUnit-1))
		}
		if (unit+1)%checkEvery == 0 {
			r.offer(source, best())
		}
		r.tick()
	}
	r.offer(source, best())
}

// warmth scales a round's first temperature: heat that there is no time to anneal out only does harm.
func (r *run) warmth(units int) float64 {
	return min(1, float64(units)*float64(r.unit)/float64(len(r.space.Tasks))/packWork)
}

func (r *run) pack(from Milestone, dues []float64, units int, cold float64) {
	if !r.going() {
		return
	}
	annealer := pack.New(r.space, r.space.Read(from.Schedule), dues, r.random.Fork())
	scale := r.warmth(units) * min(from.Cost, r.Cost) / float64(len(r.space.Tasks))
	r.cool(packing, units, func(work int, through float64) {
		annealer.Run(work, scale*space.Cooled(packHot, cold, through), space.Cooled(firstRelief, lastRelief, through))
	}, annealer.Best)
}

func (r *run) repack() {
	if !r.going() {
		return
	}
	annealer := pack.New(r.space, r.space.Read(r.Schedule), r.deadlines, r.random.Fork())
	r.cool(packing, r.repackUnits, annealer.Repack, annealer.Best)
	r.repackUnits = 0
}

func (r *run) reorder(units int) {
	if !r.going() {
		return
	}
	annealer := list.New(r.space, r.space.Read(r.Schedule), r.deadlines, !r.MinimisesCost, r.random.Fork())
	n := float64(len(r.space.Tasks))
	scale := (r.Makespan - r.space.Opens) / n * min(1, float64(units)*float64(r.unit)/n/n/listWork)
	r.cool(reordering, units, func(work int, through float64) {
		annealer.Run(work, scale*space.Cooled(listHot, listCold, through))
	}, annealer.Best)
}

// bargain shortens a schedule within its budget. It packs the fastest schedule
// for a deadline halfway between the best so far and one that cost too much.
func (r *run) bargain(units int) {
	const tries = 3
	r.tooSoon = max(r.fastest.Makespan, r.tooSoon-float64((r.Makespan-r.tooSoon)/2))
	for range tries {
		from, due := r.fastest, (r.tooSoon+r.Makespan)/2
		if r.Overspent > 0 {
			from, due = r.Milestone, model.Inf
		}
		if due < from.Makespan {
			break
		}
		r.pack(from, model.Filled(len(r.deadlines), due), units/(tries+1), packCold)
		if r.Makespan > due+tolerance {
			r.tooSoon = due
		}
	}
	r.reorder(max(1, units-tries*(units/(tries+1))))
}
