package algo

import (
	"math"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// ICPCP puts each partial critical path, whole, on the cheapest instance that
// keeps the deadline (Abrishami, Naghibzadeh and Epema, 2013). Start times float
// until the end. O(paths·(instances + n+e)), and O(n+e) for each position that bounds
// cannot rule out, which few are.
//
// Ours: a position is judged by its effect on every task and on the whole bill,
// not by the path's own windows, which go stale; and an instance in use is taken
// only when it is strictly cheaper than a new one. A path that nothing can take
// in time is halved, and a single task goes where the workflow ends soonest.
func ICPCP(p *plan.Plan) {
	draft := p.NewDraft()
	draft.Show()
	p.Trace.Say(nil, firstWindows)
	for path := range p.PartialCriticalPaths(draft.EFT) {
		inHalves(path, func(part []int) bool { return assignPath(p, draft, part) })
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

func assignPath(p *plan.Plan, draft *plan.Draft, path []int) bool {
	draft.Consider(path)
	effects := draft.Cheapest(false)
	best := plan.Least(len(effects), func(i int) (float64, float64) { return effects[i].Cost, effects[i].TieBreak() })
	if best != model.None {
		chosen := effects[best]
		if p.Trace != nil {
			weighPositions(p, chosen, draft.Cheapest(true), draft.Choices(false))
		}
		assign(p, draft, path, chosen, "the cheapest place that keeps the deadline, adding %s to the bill", chosen.Cost)
		return true
	}
	// The path may be late already on its fastest machines: then no worse will do.
	last, alone := path[len(path)-1], len(path) == 1
	tolerated := draft.EFT[last] - draft.LFT[last]
	if alone {
		tolerated = model.Inf
	}
	effects = draft.LeastLate(alone, tolerated, false)
	best = plan.Least(len(effects), func(i int) (float64, float64) { return effects[i].Overrun, effects[i].Finish })
	if !alone && (best == model.None || model.Less(tolerated, effects[best].Overrun)) {
		if p.Trace != nil {
			p.Trace.Say(path, "No instance can take all of %s in time, so the path is split in two.", p.Names(path))
		}
		return false
	}
	chosen := effects[best]
	if p.Trace != nil {
		weighPositions(p, chosen, draft.LeastLate(alone, model.Inf, true), draft.Choices(alone))
	}
	assign(p, draft, path, chosen, "none of the usual places keeps the deadline, and here the work that follows can end soonest, at %s s", p.Deadline+chosen.Overrun)
	return true
}

func assign(p *plan.Plan, draft *plan.Draft, path []int, chosen plan.Effect, reason string, figure float64) {
	draft.Assign(chosen.Position)
	if p.Trace != nil {
		draft.Show()
		p.Trace.Decide(path, chosen.Instance(), reason, model.Number(figure))
	}
}

var pathMeasures = []trace.Column{
	addedCostColumn,
	{Name: "Spare", Meaning: "Time to spare before the deadline, for the work that follows the path", Unit: "s"},
}

func weighPositions(p *plan.Plan, chosen plan.Effect, rivals []plan.Effect, choices int) {
	effects := append(slices.DeleteFunc(rivals, func(e plan.Effect) bool { return e.Position == chosen.Position }), chosen)
	p.Trace.Weigh(pathMeasures, len(effects), len(effects)-1, func(i int) plan.Rival {
		effect := effects[i]
		rival := plan.Rival{Slot: plan.Slot{Instance: effect.Instance(), Start: effect.Start, Finish: effect.Finish}, Distance: effect.Cost, Verdict: "is no cheaper"}
		rival.Values = plan.Values{effect.Cost, -effect.Overrun}
		switch {
		case effect.Cost == model.Inf:
			rival.Values[0], rival.Verdict, rival.Distance = math.NaN(), "leaves no more time to spare", afterAll(effect.Overrun)
			if model.Less(0, effect.Overrun) {
				rival.Verdict, rival.By = missesDeadline, effect.Overrun
			}
		case model.Less(chosen.Cost, effect.Cost):
			rival.Verdict, rival.By = costsMore, effect.Cost-chosen.Cost
		}
		return rival
	})
	p.Trace.Among(choices)
}
