package sim

import (
	"errors"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// Planner places every task of a plan, or says what it lacks.
type Planner func(p *plan.Plan) error

// job is what is left to plan of a workflow: all of it, or after a failure the
// tasks that have not started, as a workflow of their own.
type job struct {
	model.Workflow
	index int
	// original maps its tasks to the workflow's. It is nil if they are the same.
	original []int
	sources  [][]plan.Source
}

func (r *run) job(w int) *job {
	whole, outcome := r.problem.Workflows[w], &r.schedule.Workflows[w]
	j := &job{Workflow: *whole, index: w}
	if len(outcome.Aborted) == 0 && !slices.ContainsFunc(outcome.Placements, model.Placement.Placed) {
		return j
	}
	if j.Tasks = nil; j.Budget < model.Inf {
		j.Budget = max(0, j.Budget-r.spent(w))
	}
	renumbered := make([]int, len(whole.Tasks))
	for t, at := range outcome.Placements {
		if !at.Placed() {
			renumbered[t], j.original, j.Tasks = len(j.Tasks), append(j.original, t), append(j.Tasks, whole.Tasks[t])
		}
	}
	var edges []model.Edge
	j.sources = make([][]plan.Source, len(j.Tasks))
	for _, e := range whole.Edges {
		switch from, to := outcome.Placements[e.From], renumbered[e.To]; {
		case outcome.Placements[e.To].Placed():
		case from.Placed():
			j.sources[to] = append(j.sources[to], plan.Source{Slot: r.slot(from), Data: e.Data})
		default:
			edges = append(edges, model.Edge{From: renumbered[e.From], To: to, Data: e.Data})
		}
	}
	j.Graph, _ = model.NewGraph(len(j.Tasks), edges)
	return j
}

func (j *job) task(t int) int {
	if j.original == nil {
		return t
	}
	return j.original[t]
}

// misfit is not nil if one of the job's tasks can run on none of the machines.
func (r *run) misfit(j *job, machines []int) *refusal {
	for t := range j.Tasks {
		if !slices.ContainsFunc(machines, func(m int) bool { return r.platform.RunTime(&j.Tasks[t], m) < model.Inf }) {
			return new(noMachineFor(&j.Tasks[t]))
		}
	}
	return nil
}

// checkpoint returns a function that takes back all bookings and steps made since.
func (r *run) checkpoint() (undo func()) {
	mark := r.fleet.Mark()
	if r.decisions == nil {
		return func() { r.fleet.Rollback(mark) }
	}
	before := *r.decisions
	return func() {
		r.fleet.Rollback(mark)
		*r.decisions = before
	}
}

// plan runs the planner on machines that the job fits. The caller either
// commits the plan, or undoes it from a checkpoint.
func (r *run) plan(planner Planner, j *job, machines []int, due float64) (*plan.Plan, error) {
	j.Deadline = max(j.Deadline, r.now)
	p := plan.New(r.fleet, &j.Workflow, machines, r.now)
	p.Due, p.Sources = due, j.sources
	if r.decisions != nil {
		p.Record(r.decisions, j.index)
		defer func(first int) { j.renumber(r.decisions.Steps[first:]) }(len(r.decisions.Steps))
	}
	if err := planner(p); err != nil {
		return p, err
	}
	if finish := p.Finish(); model.Less(due, finish) {
		return p, plan.Overdue(finish - due)
	}
	return p, nil
}

func refusalOf(err error) *refusal {
	if _, late := errors.AsType[plan.Overdue](err); late {
		return &refusal{label: "would be late", reason: err.Error(), late: true}
	}
	return &refusal{label: "no plan found", reason: err.Error()}
}

// renumber makes steps about the job's tasks speak of the workflow's.
func (j *job) renumber(steps []trace.Step) {
	for _, step := range steps {
		for i, t := range step.Tasks {
			step.Tasks[i] = j.task(t)
		}
		for i, move := range step.Moves {
			step.Moves[i].Task = j.task(move.Task)
		}
		for i, cell := range step.Cells {
			step.Cells[i].Task = int32(j.task(int(cell.Task)))
		}
	}
}

func (r *run) commit(j *job, p *plan.Plan, site int) {
	outcome := &r.schedule.Workflows[j.index]
	for t, slot := range p.Slots {
		outcome.Placements[j.task(t)] = slot.Placement()
		if r.tenants != nil {
			r.addTenant(slot.Instance, j.index)
		}
	}
	paths, offset := &outcome.Paths, int32(len(outcome.Paths.Links))
	for i := range p.Paths.Links {
		link := &p.Paths.Links[i]
		if link.Task = int32(j.task(int(link.Task))); link.Next != model.None {
			link.Next += offset
		}
	}
	for i := range p.Paths.Decisions {
		p.Paths.Decisions[i].First += offset
	}
	paths.Links, paths.Decisions = append(paths.Links, p.Paths.Links...), append(paths.Decisions, p.Paths.Decisions...)
	for _, note := range p.Notes {
		r.note(note)
	}
	r.active = append(r.active, j.index)
	r.hop(j.index, model.Hop{Stage: model.Committed, Site: site})
}

func (r *run) note(sentence string) {
	if !slices.Contains(r.schedule.Notes, sentence) {
		r.schedule.Notes = append(r.schedule.Notes, sentence)
	}
}
