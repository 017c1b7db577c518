package verify

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"fogpath/core/model"
)

// Violations is every rule that a schedule breaks, a sentence each.
type Violations []string

func (v Violations) Error() string {
	return "the schedule is invalid:\n  " + strings.Join(v, "\n  ")
}

const maxViolations = 50

// checker works from the problem's raw figures. It repeats their arithmetic on
// purpose: a slip in what the algorithms share must not pass unseen.
type checker struct {
	problem    *model.Problem
	platform   *model.Platform
	schedule   *model.Schedule
	report     *Report
	violations Violations
	outages    map[instanceKey][]model.Outage
}

// Check validates a schedule, and bills and measures it, in O(n log n + e).
// If it is invalid, the error is Violations.
func Check(problem *model.Problem, schedule *model.Schedule) (*Report, error) {
	c := checker{problem: problem, platform: problem.Platform, schedule: schedule, report: &Report{}}
	c.indexOutages()
	if c.checkPlacements(); c.violations != nil {
		return nil, c.violations
	}
	edges := 0
	for _, workflow := range problem.Workflows {
		edges += len(workflow.Edges)
	}
	c.report.Transfers = slices.Grow(c.report.Transfers, edges)
	c.eachRun(c.checkData)
	c.collectInstances()
	c.checkInstances()
	c.checkOutages()
	if c.violations != nil {
		return nil, c.violations
	}
	c.measureWorkflows()
	c.bill()
	c.measureInstances()
	c.summarise()
	c.findChains()
	return c.report, nil
}

// before reports whether a is earlier than b by more than rounding explains.
func before(a, b float64) bool { return b-a > 1e-6+float64(1e-12*math.Abs(a)) }

func (c *checker) violation(format string, args ...any) {
	switch {
	case len(c.violations) < maxViolations:
		c.violations = append(c.violations, fmt.Sprintf(format, args...))
	case len(c.violations) == maxViolations:
		c.violations = append(c.violations, "and more")
	}
}

func (c *checker) name(ref TaskRef) string {
	w := c.problem.Workflows[ref.Workflow]
	if len(c.problem.Workflows) == 1 {
		return fmt.Sprintf("task %q", w.Tasks[ref.Task].ID)
	}
	return fmt.Sprintf("task %q of workflow %q", w.Tasks[ref.Task].ID, w.ID)
}

func (c *checker) placement(ref TaskRef) model.Placement {
	return c.schedule.Workflows[ref.Workflow].Placements[ref.Task]
}

func (c *checker) checkPlacements() {
	if len(c.schedule.Workflows) != len(c.problem.Workflows) {
		c.violation("it has %d workflows, and the scenario has %d", len(c.schedule.Workflows), len(c.problem.Workflows))
		return
	}
	for w, workflow := range c.problem.Workflows {
		outcome := &c.schedule.Workflows[w]
		if len(outcome.Placements) != len(workflow.Tasks) {
			c.violation("it has %d tasks for workflow %q, which has %d", len(outcome.Placements), workflow.ID, len(workflow.Tasks))
			continue
		}
		for t, placement := range outcome.Placements {
			if placement.Placed() {
				c.checkPlacement(TaskRef{w, t}, placement, false)
			} else if outcome.Dropped == "" {
				c.violation("%s is not placed", c.name(TaskRef{w, t}))
			}
		}
		for _, run := range outcome.Aborted {
			if run.Task < 0 || run.Task >= len(workflow.Tasks) {
				c.violation("workflow %q has an aborted run of a task that does not exist", workflow.ID)
				continue
			}
			c.checkPlacement(TaskRef{w, run.Task}, run.Placement, true)
			if again := outcome.Placements[run.Task]; again.Placed() && before(again.Start, run.Finish) {
				c.violation("%s starts again at %v s, before its earlier run is cut short at %v s", c.name(TaskRef{w, run.Task}), again.Start, run.Finish)
			}
		}
	}
}

func (c *checker) checkPlacement(ref TaskRef, at model.Placement, aborted bool) {
	if at.Machine < 0 || at.Machine >= len(c.platform.Machines) {
		c.violation("%s is on a machine that does not exist", c.name(ref))
		return
	}
	workflow, m := c.problem.Workflows[ref.Workflow], &c.platform.Machines[at.Machine]
	task := &workflow.Tasks[ref.Task]
	time, listed := task.Times.Get(at.Machine)
	if !listed {
		time = task.Work / m.Speed
	}
	switch {
	case at.Instance < 0 || at.Instance >= m.Count:
		c.violation("%s is on instance %d of %q, which does not exist (instances are numbered from 0)", c.name(ref), at.Instance, m.ID)
	case task.Memory > m.Memory:
		c.violation("%s needs %v MB of memory, and %q has %v MB", c.name(ref), task.Memory, m.ID, m.Memory)
	case task.Disk > m.Disk:
		c.violation("%s needs %v MB of disk, and %q has %v MB", c.name(ref), task.Disk, m.ID, m.Disk)
	case task.Only != nil && !task.Only[at.Machine]:
		c.violation("%s is on %q, which its \"only\" does not allow", c.name(ref), m.ID)
	case math.IsInf(time, 1):
		c.violation("%s has no run time on %q", c.name(ref), m.ID)
	case math.IsNaN(at.Finish-at.Start) || math.IsInf(at.Finish-at.Start, 0):
		c.violation("%s has a start or finish that is not a finite number", c.name(ref))
	case before(at.Start+time, at.Finish) || before(at.Finish, at.Start) || (!aborted && before(at.Finish, at.Start+time)):
		c.violation("%s runs from %v s to %v s, but takes %v s on %q", c.name(ref), at.Start, at.Finish, time, m.ID)
	case before(at.Start, workflow.Arrival):
		c.violation("%s starts at %v s, before its workflow arrives at %v s", c.name(ref), at.Start, workflow.Arrival)
	}
}

// eachRun visits every placed task, and every aborted run.
func (c *checker) eachRun(visit func(ref TaskRef, at model.Placement, aborted bool)) {
	for w := range c.schedule.Workflows {
		outcome := &c.schedule.Workflows[w]
		for t, at := range outcome.Placements {
			if at.Placed() {
				visit(TaskRef{w, t}, at, false)
			}
		}
		for _, run := range outcome.Aborted {
			visit(TaskRef{w, run.Task}, run.Placement, true)
		}
	}
}

// checkData makes sure that a run's input and parents' data come before it
// starts, and lists the transfers.
func (c *checker) checkData(ref TaskRef, at model.Placement, aborted bool) {
	workflow := c.problem.Workflows[ref.Workflow]
	if input, travels := c.inputTransfer(ref, at); travels {
		input.Lost = aborted
		c.report.Transfers = append(c.report.Transfers, input)
		if before(at.Start, input.Finish) {
			c.violation("%s starts at %v s, before its input arrives at %v s", c.name(ref), at.Start, input.Finish)
		}
	}
	for _, parent := range workflow.Parents(ref.Task) {
		if !c.placement(TaskRef{ref.Workflow, parent.Task}).Placed() {
			c.violation("%s runs, but its parent %q does not", c.name(ref), workflow.Tasks[parent.Task].ID)
			continue
		}
		transfer, travels := c.edgeTransfer(ref, at, parent)
		if travels {
			transfer.Lost = aborted
			c.report.Transfers = append(c.report.Transfers, transfer)
		}
		if before(at.Start, transfer.Finish) {
			c.violation("%s starts at %v s, before the data from %q is there at %v s", c.name(ref), at.Start, workflow.Tasks[parent.Task].ID, transfer.Finish)
		}
	}
}

func (c *checker) inputTransfer(ref TaskRef, at model.Placement) (transfer Transfer, travels bool) {
	workflow := c.problem.Workflows[ref.Workflow]
	site, input := c.platform.Machines[at.Machine].Site, workflow.Tasks[ref.Task].Input
	if input == 0 || workflow.Origin == model.None || workflow.Origin == site {
		return Transfer{}, false
	}
	return c.send(Transfer{Workflow: ref.Workflow, From: model.None, To: ref.Task, FromSite: workflow.Origin, ToSite: site, Start: workflow.Arrival, Data: input}), true
}

// edgeTransfer's Finish is when the data is there, whether or not it travels.
func (c *checker) edgeTransfer(ref TaskRef, to model.Placement, parent model.Arc) (transfer Transfer, travels bool) {
	from := c.placement(TaskRef{ref.Workflow, parent.Task})
	sender := &c.platform.Machines[from.Machine]
	if from.Machine == to.Machine && from.Instance == to.Instance && sender.Billing != model.Service {
		return Transfer{Finish: from.Finish}, false
	}
	return c.send(Transfer{
		Workflow: ref.Workflow, From: parent.Task, To: ref.Task,
		FromSite: sender.Site, ToSite: c.platform.Machines[to.Machine].Site, Start: from.Finish, Data: parent.Data,
	}), true
}

func (c *checker) send(transfer Transfer) Transfer {
	link := c.platform.Link(transfer.FromSite, transfer.ToSite)
	transfer.Finish = transfer.Start + (link.Latency + transfer.Data/link.Bandwidth)
	transfer.Cost = transfer.Data / 1000 * link.Price
	return transfer
}

func (c *checker) collectInstances() {
	var instances []Instance
	index := map[instanceKey]int{}
	c.eachRun(func(ref TaskRef, at model.Placement, aborted bool) {
		key := instanceKey{at.Machine, at.Instance}
		i, known := index[key]
		if !known || c.platform.Machines[at.Machine].Billing == model.Service {
			i = len(instances)
			index[key] = i
			instances = append(instances, Instance{Machine: at.Machine, Index: at.Instance})
		}
		instances[i].Runs = append(instances[i].Runs, Run{TaskRef: ref, Start: at.Start, Finish: at.Finish, Aborted: aborted})
	})
	slices.SortStableFunc(instances, func(a, b Instance) int { return cmp.Or(a.Machine-b.Machine, a.Index-b.Index) })
	for _, instance := range instances {
		// Midpoints keep a zero-length run beside its neighbours whatever the rounding.
		model.SortBy(instance.Runs, func(r Run) float64 { return r.Start + r.Finish })
	}
	c.report.Instances = instances
}

func (c *checker) checkInstances() {
	for _, instance := range c.report.Instances {
		firstArrival := model.Inf
		for i, run := range instance.Runs {
			firstArrival = min(firstArrival, c.problem.Workflows[run.Workflow].Arrival)
			if i > 0 && before(run.Start, instance.Runs[i-1].Finish) {
				other := instance.Runs[i-1]
				c.violation("%s is double-booked: %s runs from %v s to %v s, and %s from %v s to %v s", c.platform.InstanceName(instance.Machine, instance.Index),
					c.name(other.TaskRef), other.Start, other.Finish, c.name(run.TaskRef), run.Start, run.Finish)
			}
		}
		if first, booted := instance.Runs[0], firstArrival+c.platform.Machines[instance.Machine].Boot; before(first.Start, booted) {
			c.violation("%s starts at %v s, before %s can have booted at %v s", c.name(first.TaskRef), first.Start, c.platform.InstanceName(instance.Machine, instance.Index), booted)
		}
	}
}
