package verify

import (
	"slices"

	"fogpath/core/model"
)

// findChains walks back from each workflow's last task through whatever held
// each task up. A chain ends at another workflow's task, whose own chain goes on.
func (c *checker) findChains() {
	ahead := make([][]TaskRef, len(c.problem.Workflows))
	for w, workflow := range c.problem.Workflows {
		ahead[w] = model.Filled(len(workflow.Tasks), TaskRef{model.None, model.None})
	}
	for _, instance := range c.report.Instances {
		for i, run := range instance.Runs[1:] {
			if !run.Aborted && !instance.Runs[i].Aborted {
				ahead[run.Workflow][run.Task] = instance.Runs[i].TaskRef
			}
		}
	}
	for w, workflow := range c.problem.Workflows {
		if c.report.Workflows[w].Status == Dropped {
			continue
		}
		ref := TaskRef{w, workflow.Order[0]}
		for _, t := range workflow.Order {
			if c.placement(TaskRef{w, t}).Finish >= c.placement(ref).Finish {
				ref.Task = t
			}
		}
		chain := []TaskRef{ref}
		onChain := make([]bool, len(workflow.Tasks)) // zero-length tasks can hold each other up
		for ref.Workflow == w {
			onChain[ref.Task] = true
			if ref = c.blocker(ref, ahead[w][ref.Task]); ref.Task == model.None || (ref.Workflow == w && onChain[ref.Task]) {
				break
			}
			chain = append(chain, ref)
		}
		slices.Reverse(chain)
		c.report.Workflows[w].Chain = chain
	}
}

// blocker is the parent whose data came last or, if it finished later still,
// the task ahead on the instance. There is none if the input or arrival came last.
func (c *checker) blocker(ref, ahead TaskRef) TaskRef {
	workflow := c.problem.Workflows[ref.Workflow]
	run := placedRun{TaskRef: ref, Placement: c.placement(ref)}
	input, _ := c.inputTransfer(run)
	blocker, latest := TaskRef{model.None, model.None}, max(workflow.Arrival, input.Finish)
	for _, parent := range workflow.Parents(ref.Task) {
		if transfer, _ := c.edgeTransfer(run, parent); transfer.Finish >= latest {
			blocker, latest = TaskRef{ref.Workflow, parent.Task}, transfer.Finish
		}
	}
	if ahead.Task != model.None && before(latest, c.placement(ahead).Finish) {
		return ahead
	}
	return blocker
}
