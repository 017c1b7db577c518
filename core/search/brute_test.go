package search_test

import (
	"fmt"
	"math"

	"pgregory.net/rapid"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// horizon is the last second that the brute force looks at.
const horizon = 13

// bruteForce tries every instance and every whole-second start for every task,
// so it sees every deliberate delay. It shares no code with the searches. Where
// all the problem's times are whole, some best schedule has whole starts.
type bruteForce struct {
	*model.Problem
	minimisesCost bool
	refs          [][2]int
	at            [][]model.Placement
	best          float64
}

// optimum is the best objective of a schedule within the constraints and the horizon, or +Inf.
func optimum(problem *model.Problem, minimisesCost bool) float64 {
	b := bruteForce{Problem: problem, minimisesCost: minimisesCost, best: math.Inf(1)}
	for w, workflow := range problem.Workflows {
		b.at = append(b.at, make([]model.Placement, len(workflow.Tasks)))
		for _, t := range workflow.Order {
			b.refs = append(b.refs, [2]int{w, t})
		}
	}
	b.place(0)
	return b.best
}

func (b *bruteForce) placed(i int) model.Placement { return b.at[b.refs[i][0]][b.refs[i][1]] }

func (b *bruteForce) together(x, y model.Placement) bool {
	return x.Machine == y.Machine && x.Instance == y.Instance && b.Platform.Machines[x.Machine].Billing != model.Service
}

func (b *bruteForce) place(count int) {
	makespan, cost, booted := b.measure(count)
	value := makespan
	if b.minimisesCost {
		value = cost
	}
	if value >= b.best-1e-9 || (!b.minimisesCost && cost > b.Workflows[0].Budget+1e-9) {
		return
	}
	if count == len(b.refs) {
		if booted {
			b.best = value
		}
		return
	}
	w, t := b.refs[count][0], b.refs[count][1]
	for m, machine := range b.Platform.Machines {
		time, inUse := b.Platform.RunTime(&b.Workflows[w].Tasks[t], m), 0
		for i := range count {
			if b.placed(i).Machine == m && machine.Billing != model.Service {
				inUse = max(inUse, b.placed(i).Instance+1)
			}
		}
		for instance := range min(inUse+1, machine.Count) {
			for start := b.Workflows[w].Arrival; start+time <= min(horizon, b.Workflows[w].Deadline); start++ {
				if b.at[w][t] = (model.Placement{Machine: m, Instance: instance, Start: start, Finish: start + time}); b.fits(count) {
					b.place(count + 1)
				}
			}
		}
	}
}

// transfers calls back with each link that brings a task data, and when the data leaves.
func (b *bruteForce) transfers(i int, each func(link model.Link, data, leaves float64)) {
	workflow, t, at := b.Workflows[b.refs[i][0]], b.refs[i][1], b.placed(i)
	site := b.Platform.Machines[at.Machine].Site
	if input := workflow.Tasks[t].Input; input > 0 && workflow.Origin != model.None && workflow.Origin != site {
		each(*b.Platform.Link(workflow.Origin, site), input, workflow.Arrival)
	}
	for _, parent := range workflow.Parents(t) {
		if from := b.at[b.refs[i][0]][parent.Task]; b.together(from, at) {
			each(model.Link{Bandwidth: 1}, 0, from.Finish)
		} else {
			each(*b.Platform.Link(b.Platform.Machines[from.Machine].Site, site), parent.Data, from.Finish)
		}
	}
}

func (b *bruteForce) fits(i int) bool {
	at, fits := b.placed(i), true
	b.transfers(i, func(link model.Link, data, leaves float64) {
		fits = fits && leaves+link.Latency+data/link.Bandwidth <= at.Start
	})
	for j := range i {
		other := b.placed(j)
		fits = fits && (!b.together(at, other) || other.Finish <= at.Start || at.Finish <= other.Start)
	}
	return fits
}

// measure bills the first so many tasks. More tasks can only add to both figures.
func (b *bruteForce) measure(count int) (makespan, cost float64, booted bool) {
	booted = true
	for i := range count {
		at, workflow := b.placed(i), b.Workflows[b.refs[i][0]]
		m, first, last, arrival, leads := &b.Platform.Machines[at.Machine], at.Start, at.Finish, workflow.Arrival, true
		for j := range count {
			if other := b.placed(j); b.together(at, other) {
				first, last, arrival, leads = min(first, other.Start), max(last, other.Finish), min(arrival, b.Workflows[b.refs[j][0]].Arrival), leads && j >= i
			}
		}
		makespan, booted = max(makespan, at.Finish), booted && first >= arrival+m.Boot
		b.transfers(i, func(link model.Link, data, _ float64) { cost += link.Price * data / 1000 })
		own, priced := workflow.Tasks[b.refs[i][1]].Costs.Get(at.Machine)
		switch {
		case m.Billing == model.Usage:
			cost += m.Price * (at.Finish - at.Start) / m.Interval
		case priced:
			cost += own
		case m.Billing == model.Service:
			cost += m.Price * math.Ceil((at.Finish-at.Start)/m.Interval)
		case leads:
			cost += m.Price * max(1, math.Ceil((last-first+m.Boot)/m.Interval))
		}
	}
	return makespan, cost, booted
}

// tinyScenario draws up to five tasks with whole times, on any mix of billing.
// It has deadlines, or a budget, or neither.
func tinyScenario(t *rapid.T) *scenario.Scenario {
	draw := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "n") }
	amount := func(least, most int) float64 { return float64(draw(least, most)) }
	sites := []string{"near", "far"}
	p := &scenario.Platform{
		Sites: []scenario.Site{{ID: "near", Tier: "fog"}, {ID: "far", Tier: "cloud", Latency: new(amount(0, 1))}},
		Links: []scenario.Link{{From: "near", To: "far", Latency: new(amount(0, 1)), Price: 250 * amount(0, 1)}, {From: "far", To: "near", Bandwidth: new(1 / amount(1, 2))}},
	}
	for i := range draw(1, 3) {
		m := scenario.Machine{
			ID: fmt.Sprint("m", i), Site: sites[draw(0, 1)], Speed: new(1 / amount(1, 2)), Price: 3 - amount(0, 3), Interval: new(amount(2, 6)),
			Billing: []string{"lease", "lease", "lease", "usage", "service"}[draw(0, 4)],
		}
		if m.Billing != "service" {
			m.Count = new([]scenario.Count{scenario.Unlimited, 1, 2}[draw(0, 2)])
		}
		if m.Billing == "lease" {
			m.Boot = amount(0, 1)
		}
		p.Machines = append(p.Machines, m)
	}
	s, limit, tasks := &scenario.Scenario{Platform: p}, draw(0, 3), 5-draw(0, 3)
	for tasks > 0 {
		w := scenario.Workflow{ID: fmt.Sprint("w", tasks), Arrival: amount(0, 2), Origin: "near"}
		size := tasks
		if limit < 2 {
			w.Deadline = new(11 - amount(0, 7))
		}
		if limit == 2 {
			w.Budget = new(amount(2, 10))
		} else if s.Workflows == nil {
			size = max(1, tasks-draw(0, 2))
		}
		for i := range size {
			task := scenario.Task{ID: fmt.Sprint("t", i), Work: new(float64(draw(1, 4) % 4)), Input: amount(0, 1)}
			if m := p.Machines[draw(0, len(p.Machines)-1)]; draw(0, 4) == 4 {
				task.Only = []string{m.ID}
			} else if m.Billing == "service" {
				task.Times, task.Costs = map[string]float64{m.ID: amount(0, 3)}, map[string]float64{m.ID: amount(0, 4)}
			}
			for parent := range i {
				if draw(0, 2) == 1 {
					w.Edges = append(w.Edges, scenario.Edge{From: fmt.Sprint("t", parent), To: task.ID, Data: amount(0, 2)})
				}
			}
			w.Tasks = append(w.Tasks, task)
		}
		s.Workflows, tasks = append(s.Workflows, w), tasks-size
	}
	return s
}
