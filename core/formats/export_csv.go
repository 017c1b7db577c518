package formats

import (
	"fogpath/core/model"
	"fogpath/core/verify"
)

// abortedStatus marks a run that a failure cut short, in place of its workflow's status.
const abortedStatus = "aborted"

// PlacementsCSV lists each task's run, in the scenario's order. A workflow's aborted
// runs follow, and if it was dropped, a row without a task gives the reason.
func PlacementsCSV(problem *model.Problem, schedule *model.Schedule, report *verify.Report) []byte {
	var table CSV
	table.Row("workflow", "task", "machine", "instance", "start", "finish", "site", "tier", "kind", "status", "reason")
	for w, workflow := range problem.Workflows {
		outcome, status := schedule.Workflows[w], report.Workflows[w].Status
		addRun := func(t int, at model.Placement, status string) {
			task, machine := &workflow.Tasks[t], &problem.Platform.Machines[at.Machine]
			site := problem.Platform.Sites[machine.Site]
			table.Row(workflow.ID, task.ID, machine.ID, at.Instance, at.Start, at.Finish, site.ID, site.Tier, task.Kind, status, nil)
		}
		for t, at := range outcome.Placements {
			if at.Placed() {
				addRun(t, at, string(status))
			}
		}
		for _, run := range outcome.Aborted {
			addRun(run.Task, run.Placement, abortedStatus)
		}
		if outcome.Dropped != "" {
			table.Row(workflow.ID, nil, nil, nil, nil, nil, nil, nil, nil, status, outcome.Dropped)
		}
	}
	return table.Bytes()
}
