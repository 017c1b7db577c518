package lesson

import (
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
)

// criticalPath asks for a longest path at the mean times that HEFT ranks by.
// Any of several equally long ones is right.
type criticalPath struct {
	plan   *plan.Plan
	ranks  []float64
	length float64
}

func newCriticalPath(d *Desk) *criticalPath {
	p := emptyPlan(d.problem)
	ranks := p.UpwardRanks()
	return &criticalPath{p, ranks, slices.Max(ranks)}
}

func (*criticalPath) harmless() int { return 0 }

func (q *criticalPath) show(page *Page, answer scenario.Answer) {
	page.Ask = "Mark the tasks of the critical path: the longest way from a first task to a last one."
	if hasTransfers(q.plan) {
		page.Ask += " Count the time on the edges too."
	}
	page.showGraph(q.plan, false)
	if answer.Revealed {
		answer, _ = q.solve()
		page.Solution = q.mark(answer).feedback[0]
	}
	page.showTasks(q.plan.Workflow, answer.Tasks)
}

func (q *criticalPath) mark(answer scenario.Answer) verdict {
	p, e := q.plan, q.plan.Estimates()
	path := taskIndexes(p.Workflow, answer.Tasks)
	if len(path) == 0 {
		return wrong(0, "No task is marked yet.")
	}
	length := e.Mean[path[0]]
	for i, t := range path[1:] {
		edge := slices.IndexFunc(p.Parents(t), func(parent model.Arc) bool { return parent.Task == path[i] })
		if edge < 0 {
			return wrong(0, "No arrow leads from %s to %s, so these tasks are not one path.", p.Tasks[path[i]].ID, p.Tasks[t].ID)
		}
		length += e.Transfer(p.Parents(t)[edge].Data) + e.Mean[t]
	}
	switch first, last := path[0], path[len(path)-1]; {
	case len(p.Parents(first)) > 0:
		return wrong(0, "Your path begins at %s, which has to wait for another task. Begin further back.", p.Tasks[first].ID)
	case len(p.Children(last)) > 0:
		return wrong(0, "Your path stops at %s, but more work follows it. Go on to the end.", p.Tasks[last].ID)
	case q.length-length > model.Epsilon*max(1, length):
		return wrong(0, "That path takes %s. Another one takes longer.", model.Seconds(length))
	}
	return right("%s takes %s, and no path is longer.", strings.Join(taskIDs(p.Workflow, path), " → "), model.Seconds(length))
}

func (q *criticalPath) solve() (scenario.Answer, error) {
	p := q.plan
	var entries []model.Arc
	for t := range p.Tasks {
		if len(p.Parents(t)) == 0 {
			entries = append(entries, model.Arc{Task: t})
		}
	}
	var path []int
	t := plan.Greatest(entries, func(entry model.Arc) float64 { return q.ranks[entry.Task] })
	for t != model.None {
		path = append(path, t)
		t = plan.Greatest(p.Children(t), func(child model.Arc) float64 { return p.Estimates().Transfer(child.Data) + q.ranks[child.Task] })
	}
	return scenario.Answer{Tasks: taskIDs(p.Workflow, path)}, nil
}
