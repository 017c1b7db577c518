package session

import (
	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/verify"
)

func init() { register("placements", placements) }

// summary is a result without its placements, which the page asks for only to list them.
type summary struct {
	Headline    string        `json:"headline"`
	Status      verify.Status `json:"status"`
	Quality     string        `json:"quality"`
	Tasks       int           `json:"tasks"`
	Edges       int           `json:"edges"`
	Makespan    float64       `json:"makespan"`
	Cost        float64       `json:"cost"`
	Instances   int           `json:"instances"`
	Utilisation float64       `json:"utilisation"`
	DataMoved   float64       `json:"dataMoved"`
	Energy      float64       `json:"energy"`
	Notes       []string      `json:"notes"`
	Tiers       []tierSummary `json:"tiers"`
	Workflows   int           `json:"workflows"`
	// SuccessRate is the share of workflows that finish on time.
	SuccessRate float64      `json:"successRate"`
	Chain       []placedTask `json:"chain"`
}

type tierSummary struct {
	Tier        string  `json:"tier"`
	Tasks       int     `json:"tasks"`
	Utilisation float64 `json:"utilisation"`
	Cost        float64 `json:"cost"`
}

type placedTask struct {
	Workflow int     `json:"workflow"`
	Task     int     `json:"task"`
	Name     string  `json:"name"`
	Instance string  `json:"instance"`
	Start    float64 `json:"start"`
	Finish   float64 `json:"finish"`
}

func summarise(run *engine.Run) *summary {
	report := run.Report
	s := &summary{
		Headline: run.Headline(), Status: run.Tally().Status(), Tasks: run.Problem.TaskCount(),
		Makespan: report.Makespan, Cost: report.Cost, Instances: len(report.Instances),
		Utilisation: report.Utilisation, DataMoved: report.DataMoved, Energy: report.Energy,
		Notes: run.Notes(), Quality: run.Quality().Text, Workflows: len(report.Workflows), SuccessRate: report.Metrics.SuccessRate,
		Tiers: mapped(report.Tiers, func(t verify.Tier) tierSummary {
			return tierSummary{t.Tier.String(), t.Tasks, t.Utilisation, t.Cost}
		}),
	}
	var latest verify.Workflow
	for i, w := range report.Workflows {
		s.Edges += len(run.Problem.Workflows[i].Edges)
		if w.Status == verify.Late && w.Slack < latest.Slack {
			latest = w
		}
	}
	s.Chain = mapped(latest.Chain, func(t verify.TaskRef) placedTask { return placed(run, t) })
	return s
}

func placed(run *engine.Run, t verify.TaskRef) placedTask {
	p := run.Schedule.Workflows[t.Workflow].Placements[t.Task]
	return placedTask{t.Workflow, t.Task, run.TaskName(t), instanceName(run.Problem, p), p.Start, p.Finish}
}

func instanceName(problem *model.Problem, p model.Placement) string {
	if !p.Placed() {
		return ""
	}
	return problem.Platform.InstanceName(p.Machine, p.Instance)
}

func placements(c *call, _ struct{}) ([]placedTask, error) {
	d, err := c.scheduled()
	if err != nil {
		return nil, err
	}
	tasks := make([]placedTask, 0, d.problem.TaskCount())
	for w, outcome := range d.run.Schedule.Workflows {
		for t, p := range outcome.Placements {
			if p.Placed() {
				tasks = append(tasks, placed(d.run, verify.TaskRef{Workflow: w, Task: t}))
			}
		}
	}
	return tasks, nil
}
