package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
)

// RoundRobin deals the tasks, in the scenario's order as far as their parents
// allow, to the instances in turn, passing over those that cannot run them. An
// unlimited machine takes part with two instances, as it does in every mean.
// O(e + n·instances).
func RoundRobin(p *plan.Plan) {
	for t := range p.ByPriority(make([]float64, len(p.Tasks))) {
		slot := p.EndOn(t, nextInTurn(p, t))
		if p.Trace != nil {
			weighByFinish(p, p.Ends(t), slot, "is not next in turn")
		}
		p.Place(t, slot)
		p.Trace.Decide([]int{t}, slot.Instance, "it is the next in turn that can run it")
	}
}

func nextInTurn(p *plan.Plan, t int) *plan.Instance {
	turn, seat := 0, 0
	if last := p.Fleet.LastUsed(); last != nil && slices.Contains(p.Machines, last.Machine) {
		turn = slices.Index(p.Machines, last.Machine)
		if seat = slices.Index(p.Fleet.OnOffer(last.Machine), last) + 1; seat == 0 {
			turn++ // a service has one seat, and its last instance is gone
		}
	}
	for ; ; turn, seat = turn+1, 0 {
		m := p.Machines[turn%len(p.Machines)]
		if seats := p.Fleet.OnOffer(m); seat < min(len(seats), int(plan.Weight(&p.Platform.Machines[m]))) && p.RunTime(t, m) < model.Inf {
			return seats[seat]
		}
	}
}
