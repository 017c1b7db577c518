package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
)

// DeadlineMDP cuts the workflow into branches and synchronisation tasks, shares
// the deadline among them in proportion to their least times, and buys the
// cheapest services for each (Yu, Buyya and Tham, 2005). A branch's Markov
// decision process has certain transitions, so the knapsack solves it. O(n+e)
// and the knapsacks.
//
// Ours: the formula that extends the sharing to any graph, with transfers.
// Rescheduling at run time is left out.
func DeadlineMDP(p *plan.Plan) error {
	if err := tooFewInstances(p, "Deadline-MDP"); err != nil {
		return err
	}
	w, e := p.NewWindows(), p.Estimates()
	stretch := plan.Ratio(p.Deadline-p.Now, slices.Max(w.EFT)-p.Now)
	w.Show()
	p.Trace.Say(nil, "The fastest schedule is stretched %s times to fill the deadline, which gives each partition of the graph a sub-deadline.", model.Number(stretch))
	for _, first := range p.Order {
		if p.Placed(first) {
			continue
		}
		partition := partitionFrom(p, first)
		deadline := p.Deadline
		for _, child := range p.Children(partition[len(partition)-1]) {
			deadline = min(deadline, p.Now+float64(stretch*(w.EST[child.Task]-p.Now))-e.Transfer(child.Data))
		}
		for len(partition) > 0 {
			placed, err := planPartition(p, partition, deadline)
			if err != nil {
				return err
			}
			partition = partition[placed:]
		}
	}
	noteInstancePerTask(p, "Deadline-MDP")
	return nil
}

// partitionFrom is a synchronisation task alone, or the whole chain of simple tasks that first begins.
func partitionFrom(p *plan.Plan, first int) []int {
	simple := func(t int) bool { return len(p.Parents(t)) <= 1 && len(p.Children(t)) <= 1 }
	partition := []int{first}
	for t := first; simple(t) && len(p.Children(t)) == 1 && simple(p.Children(t)[0].Task); {
		t = p.Children(t)[0].Task
		partition = append(partition, t)
	}
	return partition
}

// planPartition places as much of a partition as there are instances for, and returns how much.
func planPartition(p *plan.Plan, tasks []int, deadline float64) (int, error) {
	menus := make([][]service, len(tasks))
	for i, t := range tasks {
		menus[i] = menu(p, t, hasInstanceLeft(p))
	}
	if err := soldOut(p, "Deadline-MDP", tasks, menus); err != nil {
		return 0, err
	}
	var earliest float64
	menus[0], earliest = menuWithWaits(p, tasks[0])
	stages, latest := make([]stage, len(tasks)), deadline
	for i, t := range slices.Backward(tasks) {
		stages[i] = stage{menu: menus[i], latest: latest}
		if i > 0 {
			stages[i].transfer = p.Estimates().Transfer(p.DataBetween(tasks[i-1], t))
		}
		latest -= menus[i][0].time + stages[i].transfer
	}
	stages[0].earliest = earliest
	solutions, choice := solveKnapsack(stages), make([]int, len(tasks))
	sentence := "%s form a branch, and no mix of services ends by its sub-deadline, %s, so each takes its fastest."
	for cheapest := range solutions.cheapestFirst() {
		choice, sentence = cheapest, "%s form a branch, which takes the cheapest mix of services that ends by its sub-deadline, %s."
		break
	}
	if solutions.thinned {
		p.Note(approximated)
	}
	p.Trace.ShowCell(subDeadlineColumn, tasks[len(tasks)-1], deadline)
	if p.Trace != nil && len(tasks) > 1 {
		p.Trace.Say(tasks, sentence, p.Names(tasks), model.Seconds(deadline))
	}
	for i, t := range tasks {
		if outOfDate(p, menus[i]) {
			return i, nil
		}
		slot := p.EndOn(t, p.Fleet.Fresh(menus[i][choice[i]].machine))
		explainService(p, menus[i], choice[i], slot.Start-menus[i][choice[i]].wait, stages[i].latest)
		p.Place(t, slot)
		if p.Trace != nil {
			p.Trace.Decide([]int{t}, slot.Instance, serviceReason(len(tasks), slot.Finish, stages[i].latest), model.Seconds(stages[i].latest))
		}
	}
	return len(tasks), nil
}

// menuWithWaits is for a task whose parents are placed, and gives its soonest
// start too. A fast machine that its data reaches late counts as slow.
func menuWithWaits(p *plan.Plan, t int) (services []service, soonest float64) {
	services, soonest = offered(p, t, hasInstanceLeft(p)), model.Inf
	ready := make([]float64, len(services))
	for i, s := range services {
		ready[i] = p.Ready(t, p.Fleet.Fresh(s.machine))
		soonest = min(soonest, ready[i])
	}
	for i := range services {
		services[i].wait = ready[i] - soonest
		services[i].time += services[i].wait
	}
	return worthwhile(services), soonest
}
