package algo

import (
	"fogpath/core/model"
	"fogpath/core/plan"
)

// SCPCP buys each task its own service. For one partial critical path at a time
// a policy picks the services; the path's start times then become deadlines for
// its parents (Abrishami and Naghibzadeh, 2012). O(paths·(n+e)) and the policy.
//
// Ours: a choice is tested against side chains too. On machines that are not
// services each task takes a new instance, and when a machine runs out the rest
// of the path is chosen again without it.
func SCPCP(p *plan.Plan, policy Policy) error {
	if err := tooFewInstances(p, "SC-PCP"); err != nil {
		return err
	}
	w, bought := p.NewWindows(), make([]*plan.Instance, len(p.Tasks))
	w.Show()
	p.Trace.Say(nil, firstWindows)
	for tasks := range p.PartialCriticalPaths(w.EFT) {
		for len(tasks) > 0 {
			path := newServicePath(p, w, tasks, hasInstanceLeft(p))
			if err := soldOut(p, "SC-PCP", tasks, path.menus); err != nil {
				return err
			}
			policy.choose(path)
			tasks = tasks[buy(path, policy, bought):]
		}
	}
	// The pinned times rest on mean transfers; each task starts when its data is really there.
	moved := false
	for _, t := range p.Order {
		p.Place(t, p.EndOn(t, bought[t]))
		moved = moved || model.Compare(p.Slots[t].Start, w.EST[t]) != 0
	}
	if moved {
		p.Trace.Say(nil, "With every machine known, each task starts when its data really arrives.")
	}
	noteInstancePerTask(p, "SC-PCP")
	return nil
}

// buy hires and pins as much of the path as there are instances for, and returns how much.
func buy(path *servicePath, policy Policy, bought []*plan.Instance) (count int) {
	p, w := path.p, path.w
	starts, finishes := path.times()
	if p.Trace != nil && len(path.tasks) > 1 {
		reason := policy.reason
		if !path.valid() {
			reason = "no mix keeps every latest finish, so the late tasks take their fastest"
		}
		p.Trace.Say(path.tasks, "The next partial critical path is %s, and its services will cost %s: %s.", p.Names(path.tasks), model.Number(path.cost()), reason)
	}
	for i, t := range path.tasks {
		if outOfDate(p, path.menus[i]) {
			w.Pin(path.tasks[:i], starts, finishes)
			return i
		}
		bought[t] = p.Fleet.Fresh(path.service(i).machine)
		explainService(p, path.menus[i], path.choice[i], starts[i], w.LFT[t])
		p.Fleet.Hire(bought[t])
		if i == len(path.tasks)-1 {
			w.Pin(path.tasks, starts, finishes)
			w.Show()
		}
		if p.Trace != nil {
			p.Trace.Move(t, plan.Slot{Instance: bought[t], Start: starts[i], Finish: finishes[i]})
			p.Trace.Decide([]int{t}, bought[t], serviceReason(len(path.tasks), finishes[i], w.LFT[t]), model.Seconds(w.LFT[t]))
		}
	}
	return len(path.tasks)
}

func serviceReason(together int, finish, latest float64) string {
	switch {
	case model.Less(latest, finish) && together == 1:
		return "nothing finishes it by %s, its latest finish, so it takes the fastest service"
	case model.Less(latest, finish):
		return "its part in the mix chosen for its path, though that passes %s, its latest finish"
	case together == 1:
		return "the cheapest service that finishes it by %s, its latest finish"
	}
	return "its part in the mix chosen for its path, which must finish it by %s"
}
