package algo

import "fogpath/core/plan"

// HEFT places tasks in order of falling upward rank, each on the instance that
// finishes it first, idle gaps included (Topcuoglu, Hariri and Wu, 2002).
// Ties go to the earlier task, then the earlier instance. O(e + n·instances)
// searches of a calendar.
func HEFT(p *plan.Plan) {
	for t := range p.ByPriority(rankUpward(p)) {
		placeSoonest(p, t, p.EarliestFinish(t), p.Gaps)
	}
}

func rankUpward(p *plan.Plan) []float64 {
	ranks := p.UpwardRanks()
	p.Trace.Show(upwardRankColumn, ranks)
	p.Trace.Say(nil, "Each task is ranked by the longest way from it to the end, and the highest rank goes first.")
	return ranks
}
