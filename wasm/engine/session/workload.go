package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

func init() {
	register("workload", workload)
	register("journey", journey)
	register("first-decision", firstDecision)
}

type workloadReply struct {
	Metrics   verify.Metrics `json:"metrics"`
	Workflows []fate         `json:"workflows"`
}

// fate is how one workflow ended. A dropped one has no times.
type fate struct {
	Index  int           `json:"index"`
	ID     string        `json:"id"`
	Status verify.Status `json:"status"`
	// Place is the site that ran it, or in a few words why it was dropped.
	Place    string   `json:"place"`
	Arrival  float64  `json:"arrival"`
	Waiting  *float64 `json:"waiting"`
	Response *float64 `json:"response"`
	Slack    *float64 `json:"slack"`
	Cost     float64  `json:"cost"`
}

func workload(c *call, _ struct{}) (workloadReply, error) {
	d, err := c.scheduled()
	if err != nil {
		return workloadReply{}, err
	}
	return workloadReply{d.run.Report.Metrics, mapped(model.Indexes(len(d.problem.Workflows)), func(w int) fate {
		workflow, measured, outcome := d.problem.Workflows[w], &d.run.Report.Workflows[w], &d.run.Schedule.Workflows[w]
		f := fate{Index: w, ID: workflow.ID, Status: measured.Status, Arrival: workflow.Arrival, Cost: measured.Cost}
		if measured.Status != verify.Dropped {
			f.Place, f.Waiting, f.Response, f.Slack = placeOf(d.run, w), &measured.Waiting, &measured.Response, finite(measured.Slack)
		} else if n := len(outcome.Journey); n > 0 {
			f.Place = outcome.Journey[n-1].Reason
		}
		return f
	})}, nil
}

// placeOf is the site that last took a workflow, or else the sites that its tasks ran at.
func placeOf(run *engine.Run, w int) string {
	outcome, platform := &run.Schedule.Workflows[w], run.Problem.Platform
	for _, hop := range slices.Backward(outcome.Journey) {
		if hop.Stage == model.Committed && hop.Site != model.None {
			return platform.Sites[hop.Site].ID
		}
	}
	sites, last := map[string]bool{}, ""
	for _, p := range outcome.Placements {
		last = platform.Sites[platform.Machines[p.Machine].Site].ID
		sites[last] = true
	}
	if len(sites) == 1 {
		return last
	}
	return model.Counted(len(sites), "site")
}

type journeyParams struct {
	Workflow int
}

// event is a line of a journey.
type event struct {
	Time float64 `json:"time"`
	Text string  `json:"text"`
}

type journeyReply struct {
	Workflow int     `json:"workflow"`
	Events   []event `json:"events"`
}

// journey tells what became of a workflow, or nothing if there is no such workflow.
func journey(c *call, params journeyParams) (*journeyReply, error) {
	d, err := c.scheduled()
	if err != nil || params.Workflow < 0 || params.Workflow >= len(d.problem.Workflows) {
		return nil, err
	}
	t := teller{d.problem.Platform, d.problem.Workflows[params.Workflow], &d.run.Schedule.Workflows[params.Workflow], &d.run.Report.Workflows[params.Workflow]}
	return &journeyReply{params.Workflow, t.events()}, nil
}

// firstDecision is the step at which Explain first speaks of a workflow, or 0 if it never does.
func firstDecision(c *call, params journeyParams) (int, error) {
	d, unavailable, err := c.explained()
	if err != nil || unavailable != "" {
		return 0, err
	}
	return max(0, slices.IndexFunc(d.traced.Trace.Steps, func(s trace.Step) bool { return s.Workflow == params.Workflow })), nil
}

type teller struct {
	platform *model.Platform
	workflow *model.Workflow
	outcome  *model.Outcome
	measured *verify.Workflow
}

func (t teller) events() (events []event) {
	hops := t.outcome.Journey
	if len(hops) == 0 {
		hops = []model.Hop{{Time: t.workflow.Arrival, Stage: model.Arrived, Site: t.workflow.Origin}}
	}
	for _, run := range t.outcome.Aborted {
		events = append(events, event{run.Finish, fmt.Sprintf("Loses %s of work on %s, as %s fails.",
			model.Seconds(run.Finish-run.Start), t.workflow.Tasks[run.Task].ID, t.platform.InstanceName(run.Machine, run.Instance))})
	}
	for len(hops) > 0 {
		alike := 1
		for alike < len(hops) && hops[alike].Stage == model.Refused && hops[0].Stage == model.Refused &&
			hops[alike].Time == hops[0].Time && hops[alike].Reason == hops[0].Reason {
			alike++
		}
		events, hops = append(events, event{hops[0].Time, t.sentence(hops[:alike])}), hops[alike:]
	}
	if t.measured.Status != verify.Dropped {
		events = append(events, event{t.measured.Finish, t.ending()})
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.Time, b.Time) })
	return events
}

// sentence tells one hop, or several refusals for one reason.
func (t teller) sentence(hops []model.Hop) string {
	hop, at := hops[0], ""
	if hop.Site != model.None {
		at = " at " + t.platform.Sites[hop.Site].ID
	}
	switch hop.Stage {
	case model.Arrived:
		return fmt.Sprintf("Arrives%s with %s, up to %d side by side.", at, model.Counted(len(t.workflow.Tasks), "task"), t.workflow.Parallelism())
	case model.Batched:
		return "Sets out. Its critical path is " + model.Number(hop.Ratio) + " times the average of its batch."
	case model.Refused:
		return "Turned away by " + strings.Join(mapped(hops, func(h model.Hop) string { return t.platform.Sites[h.Site].ID }), ", ") + ": " + hop.Reason + "."
	case model.Queued:
		return fmt.Sprintf("Joins the %s queue%s. Its demand is %s times the mean.", hop.Class, at, model.Number(hop.Ratio))
	case model.Committed:
		return "Is given machines" + at + "."
	case model.Disturbed:
		return "Must be planned again: " + hop.Reason + at + "."
	case model.Held:
		return "Waits for a machine to join: " + hop.Reason + "."
	default:
		return "Is dropped: " + t.outcome.Dropped + "."
	}
}

func (t teller) ending() string {
	switch slack := t.measured.Slack; {
	case t.measured.Status == verify.Late:
		return "Finishes " + model.Seconds(-slack) + " late."
	case slack < model.Inf:
		return "Finishes " + model.Seconds(slack) + " before its deadline."
	}
	return "Finishes."
}
