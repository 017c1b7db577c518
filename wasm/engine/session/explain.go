package session

import (
	"cmp"
	"errors"
	"fmt"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/verify"
)

func init() {
	register("explain", explain)
	register("why", why)
}

type explainParams struct {
	// Step is brought into range.
	Step int
	// Task, if set, asks instead for the step that placed it.
	Task *taskRef
}

// explainReply is a decision, or else why there is none to show.
type explainReply struct {
	Decision    *decision `json:"decision,omitempty"`
	Unavailable string    `json:"unavailable,omitempty"`
}

type decision struct {
	engine.Explanation
	// Instances says where each task stands after the step.
	Instances []string `json:"instances"`
	Picture   Blob     `json:"picture"`
}

// explained is scheduled, with the decisions recorded too. If they cannot be, it says why.
func (c *call) explained() (d *document, unavailable string, err error) {
	if d, err = c.scheduled(); err != nil {
		return nil, "", err
	}
	if d.traced == nil {
		d.traced, err = c.unlessStopped(func(options engine.Options) (*engine.Run, error) {
			options.Explain = true
			return engine.Schedule(d.scenario, d.problem, options)
		})
	}
	if lack, lacks := errors.AsType[plan.Lack](err); lacks {
		return d, fmt.Sprintf("There is no explanation: %s.", lack), nil
	}
	if err == nil && len(d.traced.Trace.Steps) == 0 {
		return d, cmp.Or(d.run.Unfinished(), d.run.Algorithm.Name+" recorded no decisions") + ".", nil
	}
	return d, "", err
}

func explain(c *call, params explainParams) (explainReply, error) {
	d, unavailable, err := c.explained()
	if err != nil || unavailable != "" {
		return explainReply{Unavailable: unavailable}, err
	}
	trace := d.traced.Trace
	step := max(0, min(params.Step, len(trace.Steps)-1))
	if params.Task != nil {
		if deciding := trace.Deciding(params.Task.Workflow, params.Task.Task); deciding != model.None {
			step = deciding
		}
	}
	state := trace.At(d.problem, step)
	placements := state.Schedule.Workflows[state.Step.Workflow].Placements
	return explainReply{Decision: &decision{
		Explanation: d.traced.ExplainState(step, state),
		Instances:   mapped(placements, func(p model.Placement) string { return instanceName(d.problem, p) }),
		Picture:     c.attach(d.view.BuildStep(d.problem, state).Encode()),
	}}, nil
}

type whyParams struct {
	Task taskRef
}

// reason has Step model.None when no decision can be shown.
type reason struct {
	Name string `json:"name"`
	Step int    `json:"step"`
	Text string `json:"text"`
}

// why gives the sentence of the decision that placed a task, or nil if there is no such task.
func why(c *call, params whyParams) (*reason, error) {
	d, unavailable, err := c.explained()
	if err != nil || !params.Task.in(d.problem) {
		return nil, err
	}
	r := &reason{Name: d.run.TaskName(verify.TaskRef(params.Task)), Step: model.None, Text: unavailable}
	if unavailable != "" {
		return r, nil
	}
	if r.Step = d.traced.Trace.Deciding(params.Task.Workflow, params.Task.Task); r.Step == model.None {
		r.Text = cmp.Or(d.run.Withheld, "No decision of "+d.run.Algorithm.Name+" placed it") + "."
	} else {
		r.Text = d.traced.Trace.Steps[r.Step].Text
	}
	return r, nil
}
