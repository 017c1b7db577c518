package algo

import (
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// DeadlineDDEP gives each wave of ready tasks a sub-deadline from the dynamic
// essential paths, and appends each task where the sum of a time quality and a
// cost quality is least (Shao, Xie, Xin and Yang, 2019). Every equation is
// reconstructed from the paper's prose. O(waves·(n+e) + n·instances).
//
// The literal mode follows the paper's wording of equation 13, which rewards
// dearer machines; the default follows its stated aim. Capping sub-deadlines at
// the first LFT is our addition: without it the deadline is often missed.
func DeadlineDDEP(p *plan.Plan, literal bool) {
	paths, latest := exitPaths{essentialPaths: newEssentialPaths(p), exits: p.Exits()}, p.NewWindows().LFT
	chooser := qualityChooser{p: p, literal: literal}
	subDeadlines := make([]float64, len(p.Tasks))
	var placed []int
	for wave := range paths.waves() {
		paths.renew(placed)
		placed = wave
		// Equations 8 and 10.
		shared := p.Now + float64((p.Deadline-p.Now)*plan.Ratio(meanOf(paths.dep, wave), meanOf(paths.dep, paths.exits)))
		for _, t := range wave {
			if subDeadlines[t] = max(p.Now, min(shared, latest[t])); len(p.Children(t)) == 0 {
				subDeadlines[t] = p.Deadline
			}
		}
		explainWave(p, wave, paths.dep, subDeadlines)
		for _, t := range wave {
			slot, inTime := chooser.choose(t, subDeadlines[t])
			paths.freeze(t, slot.Instance)
			p.Place(t, slot)
			if p.Trace != nil {
				reason := "the best balance of time and cost among those that finish it by its sub-deadline, %s"
				if !inTime {
					reason = noneInTime
				}
				p.Trace.Decide([]int{t}, slot.Instance, reason, model.Seconds(subDeadlines[t]))
			}
		}
	}
}

func meanOf(values []float64, tasks []int) float64 {
	sum := 0.0
	for _, t := range tasks {
		sum += values[t]
	}
	return sum / float64(len(tasks))
}

type qualityChooser struct {
	p            *plan.Plan
	literal      bool
	literalCosts []float64
}

// choose takes the least QM, or the earliest finish if all are late. Ties go to the lower cost.
func (c *qualityChooser) choose(t int, subDeadline float64) (slot plan.Slot, inTime bool) {
	slots := c.p.Ends(t)
	costs := c.costs(t, slots)
	soonest, last, cheapest, dearest := model.Inf, -model.Inf, model.Inf, -model.Inf
	for i, cost := range costs {
		soonest, last = model.Sooner(soonest, slots[i].Finish), model.Later(last, slots[i].Finish)
		cheapest, dearest = model.Sooner(cheapest, cost), model.Later(dearest, cost)
	}
	q := qualities{subDeadline, cheapest, plan.Divisor(last - soonest), plan.Divisor(dearest - cheapest)}
	if c.literal {
		q.costSpread = -q.costSpread
	}
	inTime = !model.Less(subDeadline, soonest)
	contest := plan.NewContest()
	for i, cost := range costs {
		if !inTime {
			contest.Enter(i, slots[i].Finish, cost)
		} else {
			_, _, qm := q.of(slots[i].Finish, cost)
			contest.Enter(i, qm, cost)
		}
	}
	best := contest.Winner
	c.p.Trace.Weigh(qualityMeasures, len(slots), best, func(i int) plan.Rival {
		tq, cq, qm := q.of(slots[i].Finish, costs[i])
		rival := plan.Rival{Slot: slots[i], Values: plan.Values{costs[i], tq, cq, qm}, Verdict: "has a higher QM", Distance: qm}
		if _, _, least := q.of(slots[best].Finish, costs[best]); qm == model.Inf {
			rival.Verdict, rival.By, rival.Distance = missesSubDeadline, slots[i].Finish-subDeadline, afterAll(slots[i].Finish)
		} else if !model.Less(least, qm) {
			rival.Verdict = "has the same QM, and is no cheaper"
		}
		return rival
	})
	return slots[best], inTime
}

func (c *qualityChooser) costs(t int, slots []plan.Slot) []float64 {
	if !c.literal {
		return c.p.AddedCosts(t, slots)
	}
	c.literalCosts = c.literalCosts[:0]
	for _, slot := range slots {
		c.literalCosts = append(c.literalCosts, float64(c.p.RunTime(t, slot.Instance.Machine)*slot.Instance.Type.Price))
	}
	return c.literalCosts
}

// qualities rates one task's candidates against each other.
type qualities struct{ subDeadline, cheapest, timeSpread, costSpread float64 }

// of is equations 12, 13 and 14.
func (q *qualities) of(finish, cost float64) (tq, cq, qm float64) {
	tq, cq = (q.subDeadline-finish)/q.timeSpread, (cost-q.cheapest)/q.costSpread
	if model.Less(q.subDeadline, finish) {
		return tq, cq, model.Inf
	}
	return tq, cq, tq + cq
}

var qualityMeasures = []trace.Column{
	{Name: "C", Meaning: "What this choice adds to the bill; in literal mode, run time × price"},
	{Name: "TQ", Meaning: "Time quality: the time left before the sub-deadline, over the spread of the candidates' finishes"},
	{Name: "CQ", Meaning: "Cost quality: the cost above the cheapest, over the spread of the candidates' costs; negative in literal mode"},
	{Name: "QM", Meaning: "TQ + CQ, infinite when late. The least wins"},
}

func explainWave(p *plan.Plan, wave []int, dep, subDeadlines []float64) {
	if p.Trace == nil {
		return
	}
	p.Trace.Show(depColumn, dep)
	for _, t := range wave {
		p.Trace.ShowCell(subDeadlineColumn, t, subDeadlines[t])
	}
	p.Trace.Say(wave, "The next wave of ready tasks, longest essential path first, is %s; each gets a sub-deadline.", p.Names(wave))
}
