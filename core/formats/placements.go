package formats

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// placementEntry is one task's run, as a result or a table names it.
type placementEntry struct {
	Workflow identifier `json:"workflow"`
	Task     identifier `json:"task"`
	Machine  identifier `json:"machine"`
	Instance float64    `json:"instance"`
	Start    *float64   `json:"start"`
	Finish   *float64   `json:"finish"`
}

// placer fills a schedule from names, and gathers what is wrong with them.
type placer struct {
	problem             *model.Problem
	schedule            *model.Schedule
	workflows, machines directory
	tasks               []directory
	faults              []error
}

const (
	mostPlacementFaults = 20
	// latestTime is past the end of the longest tasks and transfers, all in a row.
	latestTime = 1e30
)

// ReadPlacements reads a result's JSON, or a table with the columns of
// PlacementsCSV, into a schedule for verify.Check. It resolves names, and leaves
// the rules of scheduling to the checker. The instance may be left out (0), as
// may the finish, and the workflow when there is only one.
func ReadPlacements(problem *model.Problem, data []byte) (*model.Schedule, error) {
	if len(data) > scenario.MaxBytes {
		return nil, errTooLarge
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	p := placer{problem: problem, schedule: model.NewSchedule(problem), workflows: directory{what: "workflow"}, machines: directory{what: "machine"}}
	for _, machine := range problem.Platform.Machines {
		p.machines.add(machine.ID)
	}
	for _, workflow := range problem.Workflows {
		p.workflows.add(workflow.ID)
		tasks := directory{what: "task"}
		for _, task := range workflow.Tasks {
			tasks.add(task.ID)
		}
		p.tasks = append(p.tasks, tasks)
	}
	if text = withoutFence(text); isJSON(text) {
		err = p.readJSON(text)
	} else {
		err = p.readTable(text)
	}
	if err := errors.Join(append(p.faults, err)...); err != nil {
		return nil, err
	}
	return p.schedule, nil
}

var errManyFaults = fmt.Errorf("there may be more faults; these are the first %d", mostPlacementFaults)

func (p *placer) readJSON(text []byte) error {
	var result struct {
		Placements *[]placementEntry `json:"placements"`
		Aborted    []placementEntry  `json:"aborted"`
		Workflows  []struct {
			ID     identifier `json:"id"`
			Status string     `json:"status"`
			Reason string     `json:"reason"`
		} `json:"workflows"`
	}
	var target any = &result
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		target = &result.Placements
	}
	if err := decodeJSON(text, outlineOf(text), target); err != nil {
		return err
	}
	if result.Placements == nil {
		return errors.New("this JSON is not a result: it has no \"placements\"")
	}
	listed := map[identifier]bool{}
	for i, w := range result.Workflows {
		err := p.setStatus(string(w.ID), w.Status, w.Reason)
		if listed[w.ID] {
			err = fmt.Errorf("the workflow %s is listed twice", quoted(string(w.ID)))
		}
		if listed[w.ID] = true; !p.tolerates("workflows[%d]: %w", i, err) {
			return errManyFaults
		}
	}
	for i, entry := range *result.Placements {
		if !p.tolerates("placements[%d]: %w", i, p.place(entry)) {
			return errManyFaults
		}
	}
	for i, entry := range result.Aborted {
		if !p.tolerates("aborted[%d]: %w", i, p.abort(entry)) {
			return errManyFaults
		}
	}
	return nil
}

// tolerates records a fault, if there is one, and reports whether to read on.
func (p *placer) tolerates(format string, at int, err error) bool {
	if err != nil {
		p.faults = append(p.faults, fmt.Errorf(format, at, err))
	}
	return len(p.faults) < mostPlacementFaults
}

func (p *placer) workflow(id string) (int, error) {
	if id == "" && len(p.problem.Workflows) == 1 {
		return 0, nil
	}
	return p.workflows.find(id)
}

func (p *placer) setStatus(workflow, status, reason string) error {
	w, err := p.workflow(workflow)
	if err != nil {
		return err
	}
	if outcome := &p.schedule.Workflows[w]; strings.EqualFold(status, string(verify.Dropped)) {
		outcome.Dropped = cmp.Or(reason, outcome.Dropped, "no reason was given")
	}
	return nil
}

func (p *placer) place(entry placementEntry) error {
	ref, at, err := p.resolve(entry)
	if err != nil {
		return err
	}
	placement := &p.schedule.Workflows[ref.Workflow].Placements[ref.Task]
	if placement.Placed() {
		return fmt.Errorf("the task %s is placed twice", quoted(string(entry.Task)))
	}
	*placement = at
	return nil
}

func (p *placer) abort(entry placementEntry) error {
	ref, at, err := p.resolve(entry)
	if err != nil {
		return err
	}
	outcome := &p.schedule.Workflows[ref.Workflow]
	outcome.Aborted = append(outcome.Aborted, model.AbortedRun{Task: ref.Task, Placement: at})
	return nil
}

func (p *placer) resolve(entry placementEntry) (ref verify.TaskRef, at model.Placement, err error) {
	if ref.Workflow, err = p.workflow(string(entry.Workflow)); err != nil {
		return ref, at, err
	}
	if ref.Task, err = p.tasks[ref.Workflow].find(string(entry.Task)); err != nil {
		return ref, at, err
	}
	machine, err := p.machines.find(string(entry.Machine))
	task := &p.problem.Workflows[ref.Workflow].Tasks[ref.Task]
	switch {
	case err != nil:
		return ref, at, err
	case entry.Start == nil:
		return ref, at, fmt.Errorf("the task %s has no start", quoted(task.ID))
	case math.Abs(*entry.Start) > latestTime || (entry.Finish != nil && math.Abs(*entry.Finish) > latestTime):
		return ref, at, fmt.Errorf("the task %s has a start or finish past the limit of %g s", quoted(task.ID), latestTime)
	case entry.Instance != math.Trunc(entry.Instance) || math.Abs(entry.Instance) > model.Unlimited:
		return ref, at, fmt.Errorf("the task %s is on instance %v; instances are numbered 0, 1, 2 and so on", quoted(task.ID), entry.Instance)
	}
	at = model.Placement{Machine: machine, Instance: int(entry.Instance), Start: *entry.Start}
	if at.Finish = at.Start + p.problem.Platform.RunTime(task, machine); entry.Finish != nil {
		at.Finish = *entry.Finish
	}
	return ref, at, nil
}
