// Package sample makes the checked schedules that the picture's tests draw.
package sample

import (
	"fmt"
	"testing"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/trace"
	"fogpath/core/verify"
	"fogpath/render/view"
)

// Pipeline has one schedule whatever the algorithm. Task a runs on the camera
// from 0 to 2. Its 4 MB reach the vm at 4, where b runs until 8 and c until 9,
// a second after the deadline, within two intervals that cost 5 each.
const Pipeline = `{
  "workflows": [{"id": "w", "deadline": 8,
    "tasks": [{"id": "a", "times": {"camera": 2}}, {"id": "b", "times": {"vm": 4}}, {"id": "c", "times": {"vm": 1}}],
    "edges": [{"from": "a", "to": "b", "data": 4}, {"from": "b", "to": "c"}]}],
  "platform": {"bandwidth": 2,
    "sites": [{"id": "street", "tier": "device"}, {"id": "east", "tier": "cloud"}],
    "machines": [{"id": "camera", "site": "street"}, {"id": "vm", "site": "east", "price": 5, "interval": 4}]}
}`

// Example is the text of one of the examples.
func Example(tb testing.TB, id string) string {
	tb.Helper()
	for _, example := range scenario.Examples() {
		if example.ID == id {
			return string(example.Text)
		}
	}
	tb.Fatalf("there is no example %q", id)
	return ""
}

// Generated is a scenario of generated workflows on a preset. More is further
// fields of "generate", each after a comma.
func Generated(family string, size int, preset, more string) string {
	return fmt.Sprintf(`{"workflows": [{"id": "w", "generate": {"family": %q, "size": %d%s}}], "platform": %q}`, family, size, more, preset)
}

// Run is a scenario, scheduled.
type Run struct {
	Problem  *model.Problem
	Schedule *model.Schedule
	Trace    *trace.Trace
}

// Schedule runs a scenario's algorithm.
func Schedule(tb testing.TB, text string) *Run { return schedule(tb, text, false) }

// Explain runs it and keeps the decisions.
func Explain(tb testing.TB, text string) *Run { return schedule(tb, text, true) }

func schedule(tb testing.TB, text string, explain bool) *Run {
	tb.Helper()
	s, problem, err := scenario.Load([]byte(text))
	check(tb, err)
	run, err := engine.Schedule(s, problem, engine.Options{Explain: explain})
	check(tb, err)
	return &Run{problem, run.Schedule, run.Trace}
}

// Drop gives up one of the workflows.
func (r *Run) Drop(workflow int, reason string) *Run {
	unplaced := model.Filled(len(r.Problem.Workflows[workflow].Tasks), model.Unplaced)
	r.Schedule.Workflows[workflow] = model.Outcome{Placements: unplaced, Dropped: reason}
	return r
}

// View checks the schedule and flattens it.
func (r *Run) View(tb testing.TB) *view.View {
	tb.Helper()
	report, err := verify.Check(r.Problem, r.Schedule)
	check(tb, err)
	return view.Build("Sample", r.Problem, r.Schedule, report)
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
