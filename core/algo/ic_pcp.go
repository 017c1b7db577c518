package algo

import (
	"math"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// ICPCP puts each partial critical path, whole, on the cheapest instance that
// keeps the deadline (Abrishami, Naghibzadeh and Epema, 2013). Start times float
// until the end. O(paths·instances·(n+e)) at worst.
//
// Ours: a position is judged by its effect on every task and on the whole bill,
// not by the path's own windows, which go stale; and an instance in use is taken
// only when it is strictly cheaper than a new one. A path that nothing can take
// in time is halved, and a single task goes where the workflow ends soonest.
func ICPCP(p *plan.Plan) {
	draft := p.NewDraft()
	draft.Show()
	p.Trace.Say(nil, firstWindows)
	placer := pathPlacer{p: p, draft: draft}
	for path := range p.PartialCriticalPaths(draft.EFT) {
		inHalves(path, placer.assignPath)
	}
	draft.Commit()
}

const firstWindows = "Each task gets a window, from its earliest start to its latest finish, as if all ran on their fastest machines."

// inHalves offers a path to take and, wherever that refuses, its halves in order.
// take must accept a single task. The depth is the logarithm of the length.
func inHalves(path []int, take func(part []int) bool) {
	if !take(path) {
		inHalves(path[:len(path)/2], take)
		inHalves(path[len(path)/2:], take)
	}
}

// pathPlacer keeps its lists from one path to the next.
type pathPlacer struct {
	p         *plan.Plan
	draft     *plan.Draft
	positions []plan.Position
	effects   []plan.Effect
}

func (s *pathPlacer) assignPath(path []int) bool {
	p, draft, last := s.p, s.draft, path[len(path)-1]
	draft.Consider(path)
	s.listPapersPositions(last)
	// Only an explanation needs to know how late the hopeless positions are.
	effects := s.tryAll(0, p.Trace == nil)
	if best := cheapestEffect(effects); best != model.None {
		assign(p, draft, path, effects, best, "the cheapest place that keeps the deadline, adding %s to the bill", effects[best].Cost)
		return true
	}
	// The path may be late already on its fastest machines: then no worse will do.
	tolerated := draft.EFT[last] - draft.LFT[last]
	if len(path) == 1 {
		s.positions, tolerated = s.positions[:0], model.Inf
		for instance := range p.Instances() {
			s.positions = draft.AllPositions(s.positions, instance)
		}
	}
	effects = s.tryAll(-model.Inf, false)
	best := plan.Least(len(effects), func(i int) (float64, float64) { return effects[i].Overrun, effects[i].Finish })
	if best == model.None || model.Less(tolerated, effects[best].Overrun) {
		if p.Trace != nil {
			p.Trace.Say(path, "No instance can take all of %s in time, so the path is split in two.", p.Names(path))
		}
		return false
	}
	assign(p, draft, path, effects, best, "none of the usual places keeps the deadline, and here the work that follows can end soonest, at %s s", p.Deadline+effects[best].Overrun)
	return true
}

// listPapersPositions lists, on each instance in use: ahead of a child of the path's
// last task, at the end, and at the front. Then comes a new instance of each machine.
func (s *pathPlacer) listPapersPositions(last int) {
	aheadOfChild := s.draft.AheadOfChildren(last)
	s.positions = s.positions[:0]
	for instance := range s.p.Instances() {
		end, front := s.draft.End(instance), plan.Position{Instance: instance, After: model.None}
		ahead, hasChild := aheadOfChild[instance]
		if hasChild {
			s.positions = append(s.positions, ahead)
		}
		if s.positions = append(s.positions, end); front != end && front != ahead {
			s.positions = append(s.positions, front)
		}
	}
}

// tryAll leaves out the positions that are impossible.
func (s *pathPlacer) tryAll(tolerated float64, skipLate bool) []plan.Effect {
	s.effects = s.effects[:0]
	for _, position := range s.positions {
		if skipLate && s.draft.TooLate(position) {
			continue
		}
		if effect := s.draft.Try(position, tolerated); effect.Overrun < model.Inf {
			s.effects = append(s.effects, effect)
		}
	}
	return s.effects
}

// cheapestEffect breaks ties for a new instance, the lowest priced; then for the oldest.
func cheapestEffect(effects []plan.Effect) int {
	return plan.Least(len(effects), func(i int) (float64, float64) {
		if instance := effects[i].Instance; instance.Fresh() {
			return effects[i].Cost, instance.Type.Price
		}
		return effects[i].Cost, model.Inf
	})
}

var pathMeasures = []trace.Column{
	addedCostColumn,
	{Name: "Spare", Meaning: "Time to spare before the deadline, for the work that follows the path", Unit: "s"},
}

func assign(p *plan.Plan, draft *plan.Draft, path []int, effects []plan.Effect, best int, reason string, figure float64) {
	chosen := effects[best]
	p.Trace.Weigh(pathMeasures, len(effects), best, func(i int) plan.Rival {
		effect := effects[i]
		rival := plan.Rival{Slot: plan.Slot{Instance: effect.Instance, Start: effect.Start, Finish: effect.Finish}, Distance: effect.Cost, Verdict: "is no cheaper"}
		rival.Values = []float64{effect.Cost, -effect.Overrun}
		switch {
		case effect.Cost == model.Inf:
			rival.Values[0], rival.Verdict, rival.Distance = math.NaN(), "leaves no more time to spare", afterAll(effect.Overrun)
			if model.Less(0, effect.Overrun) {
				rival.Verdict = "misses the deadline by " + model.Seconds(effect.Overrun)
			}
		case model.Less(chosen.Cost, effect.Cost):
			rival.Verdict = costsMore(effect.Cost - chosen.Cost)
		}
		return rival
	})
	draft.Assign(chosen.Position)
	if p.Trace != nil {
		draft.Show()
		p.Trace.Decide(path, chosen.Instance, reason, model.Number(figure))
	}
}
