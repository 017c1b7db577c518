package engine

import (
	"fogpath/core/model"
	"fogpath/core/verify"
)

// Result is a run as JSON, with names in place of indexes.
type Result struct {
	Algorithm string `json:"algorithm"`
	Headline  string `json:"headline"`
	Figures
	TransferCost float64           `json:"transferCost"`
	DataMoved    float64           `json:"dataMoved"`
	Optimal      bool              `json:"optimal,omitempty"`
	Quality      Quality           `json:"quality"`
	Notes        []string          `json:"notes,omitempty"`
	Workflows    []WorkflowResult  `json:"workflows"`
	Tiers        []TierResult      `json:"tiers"`
	Instances    []InstanceResult  `json:"instances"`
	Placements   []PlacementResult `json:"placements"`
	// Aborted are the runs that failures cut short. They are billed.
	Aborted []PlacementResult `json:"aborted,omitempty"`
	// Metrics are given when there are several workflows.
	Metrics *verify.Metrics `json:"metrics,omitempty"`
}

// Figures are the numbers by which runs are compared.
type Figures struct {
	Makespan      float64 `json:"makespan"`
	Cost          float64 `json:"cost"`
	Seconds       float64 `json:"seconds"`
	InstancesUsed int     `json:"instancesUsed"`
	Utilisation   float64 `json:"utilisation"`
	Energy        float64 `json:"energy"`
}

// WorkflowResult is how one workflow ended.
type WorkflowResult struct {
	ID     string        `json:"id"`
	Status verify.Status `json:"status"`
	// Reason is why it was dropped.
	Reason   string  `json:"reason,omitempty"`
	Finish   float64 `json:"finish"`
	Response float64 `json:"response"`
	// Slack is absent without a deadline, and negative when late.
	Slack      *float64 `json:"slack,omitempty"`
	Cost       float64  `json:"cost"`
	OverBudget bool     `json:"overBudget,omitempty"`
	// LateChain is the tasks that make it late, first to last.
	LateChain []string `json:"lateChain,omitempty"`
}

// TierResult sums one tier.
type TierResult struct {
	Tier        string  `json:"tier"`
	Instances   int     `json:"instances"`
	Tasks       int     `json:"tasks"`
	Busy        float64 `json:"busy"`
	Utilisation float64 `json:"utilisation"`
	Cost        float64 `json:"cost"`
	Energy      float64 `json:"energy"`
}

// InstanceResult measures one instance that runs something.
type InstanceResult struct {
	Machine     string  `json:"machine"`
	Instance    int     `json:"instance"`
	On          float64 `json:"on"`
	Off         float64 `json:"off"`
	Busy        float64 `json:"busy"`
	Utilisation float64 `json:"utilisation"`
	Cost        float64 `json:"cost"`
	Energy      float64 `json:"energy"`
}

// PlacementResult is one task's run.
type PlacementResult struct {
	Workflow string  `json:"workflow"`
	Task     string  `json:"task"`
	Machine  string  `json:"machine"`
	Instance int     `json:"instance"`
	Start    float64 `json:"start"`
	Finish   float64 `json:"finish"`
}

// Figures measures the run.
func (r *Run) Figures() Figures {
	return Figures{
		Makespan: r.Report.Makespan, Cost: r.Report.Cost, Seconds: r.Seconds,
		InstancesUsed: len(r.Report.Instances), Utilisation: r.Report.Utilisation, Energy: r.Report.Energy,
	}
}

// Result lists the run in full.
func (r *Run) Result() Result {
	result := Result{
		Algorithm: r.Algorithm.ID, Headline: r.Headline(), Figures: r.Figures(), Optimal: r.Schedule.Optimal, Quality: r.Quality(), Notes: r.Notes(),
		TransferCost: r.Report.TransferCost, DataMoved: r.Report.DataMoved,
		Workflows:  make([]WorkflowResult, 0, len(r.Problem.Workflows)),
		Instances:  make([]InstanceResult, 0, len(r.Report.Instances)),
		Placements: make([]PlacementResult, 0, r.Problem.TaskCount()),
	}
	for _, t := range r.Report.Tiers {
		result.Tiers = append(result.Tiers, TierResult{t.Tier.String(), t.Instances, t.Tasks, t.Busy, t.Utilisation, t.Cost, t.Energy})
	}
	for _, i := range r.Report.Instances {
		result.Instances = append(result.Instances, InstanceResult{r.Problem.Platform.Machines[i.Machine].ID, i.Index, i.On, i.Off, i.Busy, i.Utilisation, i.Cost, i.Energy})
	}
	for w, outcome := range r.Schedule.Workflows {
		result.Workflows = append(result.Workflows, r.workflowResult(w))
		for t, at := range outcome.Placements {
			if at.Placed() {
				result.Placements = append(result.Placements, r.placementResult(w, t, at))
			}
		}
		for _, aborted := range outcome.Aborted {
			result.Aborted = append(result.Aborted, r.placementResult(w, aborted.Task, aborted.Placement))
		}
	}
	if len(r.Problem.Workflows) > 1 {
		result.Metrics = &r.Report.Metrics
	}
	return result
}

func (r *Run) placementResult(w, t int, at model.Placement) PlacementResult {
	workflow := r.Problem.Workflows[w]
	return PlacementResult{workflow.ID, workflow.Tasks[t].ID, r.Problem.Platform.Machines[at.Machine].ID, at.Instance, at.Start, at.Finish}
}

func (r *Run) workflowResult(w int) WorkflowResult {
	measured := r.Report.Workflows[w]
	result := WorkflowResult{
		ID: r.Problem.Workflows[w].ID, Status: measured.Status, Reason: r.Schedule.Workflows[w].Dropped,
		Finish: measured.Finish, Response: measured.Response, Cost: measured.Cost, OverBudget: measured.OverBudget,
	}
	if measured.Slack < model.Inf && measured.Status != verify.Dropped {
		result.Slack = new(measured.Slack)
	}
	if measured.Status == verify.Late {
		for _, ref := range measured.Chain {
			result.LateChain = append(result.LateChain, r.TaskName(ref))
		}
	}
	return result
}

// TaskName is a task as people read it.
func (r *Run) TaskName(ref verify.TaskRef) string { return r.Problem.TaskName(ref.Workflow, ref.Task) }
