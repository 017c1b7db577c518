package session

import (
	"slices"

	"fogpath/core/engine"
	"fogpath/core/model"
)

func init() {
	register("compare", compare)
	register("watch", watch)
}

// comparison is the table so far. It is sent whole after each row, as a new row can change the others' marks.
type comparison struct {
	Rows  []engine.Comparison `json:"rows"`
	Total int                 `json:"total"`
	// Deadline is on the makespan's axis; nil unless all workflows share it.
	Deadline *float64 `json:"deadline"`
}

func compare(c *call, _ struct{}) (comparison, error) {
	d, err := c.load()
	if err != nil {
		return comparison{}, err
	}
	table := comparison{Rows: []engine.Comparison{}, Total: len(engine.Algorithms(d.scenario)), Deadline: sharedDeadline(d.problem)}
	for row, err := range engine.Compare(d.scenario, d.problem, c.stoppable()) {
		// A search that was stopped part way is not that algorithm's result.
		if err != nil || c.caller.Stopped() {
			return table, err
		}
		table.Rows = append(table.Rows, row)
		engine.MarkNonDominated(table.Rows)
		if !c.progress(table) {
			break
		}
	}
	return table, nil
}

func sharedDeadline(problem *model.Problem) *float64 {
	deadline := problem.Workflows[0].Deadline
	if slices.ContainsFunc(problem.Workflows, func(w *model.Workflow) bool { return w.Deadline != deadline }) {
		return nil
	}
	return finite(deadline)
}

type watchParams struct {
	Algorithms []string
}

type watchReply struct {
	Views []Blob `json:"views"`
}

// watch gives the scenario's picture under each of some algorithms.
func watch(c *call, params watchParams) (reply watchReply, err error) {
	d, err := c.load()
	if err != nil {
		return reply, err
	}
	for _, id := range params.Algorithms {
		if d.run != nil && d.run.Algorithm.ID == id && d.run.Withheld == "" {
			reply.Views = append(reply.Views, c.attach(d.view.Encode()))
			continue
		}
		run, err := c.unlessStopped(func(options engine.Options) (*engine.Run, error) {
			return engine.ScheduleWith(id, d.scenario, d.problem, options)
		})
		if err != nil {
			return reply, err
		}
		reply.Views = append(reply.Views, c.attach(viewOf(run).Encode()))
	}
	return reply, nil
}
