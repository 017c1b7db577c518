package view

import (
	"cmp"
	"slices"

	"fogpath/core/model"
	"fogpath/core/verify"
	"fogpath/render/layout"
)

// Build lays out the workflows and flattens a schedule that has passed the
// checker. The title names the result, usually by its algorithm.
func Build(title string, problem *model.Problem, schedule *model.Schedule, report *verify.Report) *View {
	v := &View{Title: title, Makespan: report.Makespan, Cost: report.Cost, Charges: report.Charges}
	h := newHardware(problem.Platform)
	v.Sites, v.Machines = h.sites, h.machines
	v.addWorkflows(problem, schedule, report, h)

	placed := placements(schedule)
	for _, outcome := range schedule.Workflows {
		for _, run := range outcome.Aborted {
			placed = append(placed, run.Placement)
		}
	}
	rows, slots := h.rows(placed, report.Instances)
	v.Rows = rows
	for t := range v.Tasks {
		v.Tasks[t].Slot = slots[t]
	}
	v.addLostRuns(schedule, slots[len(v.Tasks):])
	v.addJourneys(schedule, h)
	v.addLoads(report)
	v.addTransfers(report, h)
	v.Links = h.links(v.Transfers)
	v.findReadyTimes()
	return v
}

func placements(schedule *model.Schedule) []model.Placement {
	each := make([][]model.Placement, len(schedule.Workflows))
	for w := range each {
		each[w] = schedule.Workflows[w].Placements
	}
	return slices.Concat(each...)
}

func (v *View) addWorkflows(problem *model.Problem, schedule *model.Schedule, report *verify.Report, h *hardware) {
	kinds := map[string]int{}
	edges := 0
	for _, workflow := range problem.Workflows {
		edges += len(workflow.Edges)
	}
	v.Workflows, v.Tasks, v.Edges = make([]Workflow, 0, len(problem.Workflows)), make([]Task, 0, problem.TaskCount()), make([]Edge, 0, edges)
	for w, workflow := range problem.Workflows {
		first := len(v.Tasks)
		v.Workflows = append(v.Workflows, Workflow{
			ID: workflow.ID, First: first, Count: len(workflow.Tasks),
			Arrival: workflow.Arrival, Deadline: workflow.Deadline, Finish: report.Workflows[w].Finish,
			Late: report.Workflows[w].Status == verify.Late, Dropped: schedule.Workflows[w].Dropped,
			Origin: h.site(workflow.Origin),
		})
		for t, node := range layout.Layered(&workflow.Graph) {
			task := &workflow.Tasks[t]
			kind, known := kinds[task.Kind]
			if !known {
				kind = len(v.Kinds)
				kinds[task.Kind], v.Kinds = kind, append(v.Kinds, task.Kind)
			}
			v.Tasks = append(v.Tasks, Task{ID: task.ID, Workflow: w, Kind: kind, Layer: node.Layer, Across: node.Across})
			if task.At != nil {
				v.Tasks[first+t].Pinned, v.Tasks[first+t].At = true, *task.At
			}
		}
		for _, e := range workflow.Edges {
			v.Edges = append(v.Edges, Edge{first + e.From, first + e.To})
		}
	}
	for w := range v.Workflows {
		for _, ref := range report.Workflows[w].Chain {
			v.Workflows[w].Chain = append(v.Workflows[w].Chain, v.Workflows[ref.Workflow].First+ref.Task)
		}
	}
}

// addLostRuns takes a slot for each aborted run, in the schedule's order.
func (v *View) addLostRuns(schedule *model.Schedule, slots []Slot) {
	for w, outcome := range schedule.Workflows {
		for _, run := range outcome.Aborted {
			row := &v.Rows[slots[0].Row]
			row.Lost, slots = append(row.Lost, LostRun{v.Workflows[w].First + run.Task, run.Start, run.Finish}), slots[1:]
		}
	}
	for r := range v.Rows {
		slices.SortStableFunc(v.Rows[r].Lost, func(a, b LostRun) int { return cmp.Compare(a.Start, b.Start) })
	}
}

func (v *View) addLoads(report *verify.Report) {
	v.CourseStart, v.CourseStep = report.Metrics.CourseStart, report.Metrics.CourseStep
	for i, tier := range slices.Backward(report.Tiers) {
		v.Loads = append(v.Loads, Load{tier.Tier, tier.Utilisation, report.Metrics.Tiers[i].Course})
	}
}

func (v *View) addTransfers(report *verify.Report, h *hardware) {
	v.Transfers = slices.Grow(v.Transfers, report.TransferCount)
	for t := range report.Transfers() {
		if t.Lost {
			continue
		}
		first, from := v.Workflows[t.Workflow].First, model.None
		if t.From != model.None {
			from = first + t.From
		}
		v.Transfers = append(v.Transfers, Transfer{from, first + t.To, h.site(t.FromSite), h.site(t.ToSite), t.Start, t.Finish, t.Data})
	}
	model.SortBy(v.Transfers, func(t Transfer) float64 { return t.Start })
}

func (v *View) findReadyTimes() {
	for t := range v.Tasks {
		v.Tasks[t].Ready = v.Workflows[v.Tasks[t].Workflow].Booked()
	}
	for _, e := range v.Edges {
		v.Tasks[e.To].Ready = max(v.Tasks[e.To].Ready, v.Tasks[e.From].Finish)
	}
	for _, t := range v.Transfers {
		v.Tasks[t.To].Ready = max(v.Tasks[t.To].Ready, t.Finish)
	}
}
