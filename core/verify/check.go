package verify

import (
	"fmt"
	"math"
	"strings"

	"fogpath/core/model"
)

// Violations is every rule that a schedule breaks, a sentence each.
type Violations []string

func (v Violations) Error() string {
	return "the schedule is invalid:\n  " + strings.Join(v, "\n  ")
}

const maxViolations = 50

// subject is what is being checked.
type subject struct {
	problem  *model.Problem
	platform *model.Platform
	schedule *model.Schedule
}

// placedRun is a task's placement, or a run of it that a failure cut short.
type placedRun struct {
	TaskRef
	model.Placement
	aborted bool
}

func (s subject) placement(ref TaskRef) model.Placement {
	return s.schedule.Workflows[ref.Workflow].Placements[ref.Task]
}

func (s subject) runs(yield func(placedRun) bool) {
	for w := range s.schedule.Workflows {
		outcome := &s.schedule.Workflows[w]
		for t, at := range outcome.Placements {
			if at.Placed() && !yield(placedRun{TaskRef{w, t}, at, false}) {
				return
			}
		}
		for _, run := range outcome.Aborted {
			if !yield(placedRun{TaskRef{w, run.Task}, run.Placement, true}) {
				return
			}
		}
	}
}

// checker works from the problem's raw figures. It repeats their arithmetic on
// purpose: a slip in what the algorithms share must not pass unseen.
type checker struct {
	subject
	report     *Report
	violations Violations
	outages    map[instanceKey][]model.Outage
}

// Check validates a schedule, and bills and measures it, in O(n log n + e).
// If it is invalid, the error is Violations. The report refers to the schedule,
// which must not change afterwards.
func Check(problem *model.Problem, schedule *model.Schedule) (*Report, error) {
	checked := subject{problem, problem.Platform, schedule}
	c := checker{subject: checked, report: &Report{checked: checked}}
	c.indexOutages()
	if c.checkPlacements(); c.violations != nil {
		return nil, c.violations
	}
	for run := range c.runs {
		c.checkData(run)
	}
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
