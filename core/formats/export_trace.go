package formats

import (
	"bytes"
	"cmp"
	"fmt"
	"math"

	"github.com/goccy/go-json"

	"fogpath/core/model"
	"fogpath/core/verify"
)

// traceEvent is an event of the Trace Event Format. Times are in microseconds.
type traceEvent struct {
	Name     string   `json:"name"`
	Category string   `json:"cat,omitempty"`
	Phase    string   `json:"ph"`
	Time     float64  `json:"ts"`
	Duration *float64 `json:"dur,omitempty"`
	Process  int      `json:"pid"`
	Thread   int      `json:"tid"`
	ID       int      `json:"id,omitempty"`
	Binding  string   `json:"bp,omitempty"`
	Scope    string   `json:"s,omitempty"`
	Args     any      `json:"args,omitempty"`
}

type traceTask struct {
	Workflow string  `json:"workflow"`
	Start    float64 `json:"start (s)"`
	Finish   float64 `json:"finish (s)"`
}

type traceTransfer struct {
	From string  `json:"from"`
	To   string  `json:"to"`
	Data float64 `json:"data (MB)"`
}

type tracer struct {
	problem *model.Problem
	out     bytes.Buffer
	encoder *json.Encoder
	// middles has, for each task that runs, a point within its slice for arrows to hold on to.
	middles [][]traceEvent
}

// microseconds are whole, so that rounding cannot make neighbours overlap, which viewers refuse.
func microseconds(seconds float64) float64 { return math.Round(seconds * 1e6) }

// ChromeTrace writes the schedule for Perfetto and chrome://tracing. A site is
// a process, an instance a thread and a task a slice. Edges are arrows,
// transfers are spans at the receiving site, and deadlines are marks.
func ChromeTrace(problem *model.Problem, schedule *model.Schedule, report *verify.Report) []byte {
	t := tracer{problem: problem}
	t.encoder = json.NewEncoder(&t.out)
	t.encoder.SetEscapeHTML(false)
	for _, w := range problem.Workflows {
		t.middles = append(t.middles, make([]traceEvent, len(w.Tasks)))
	}
	t.out.WriteString(`{"displayTimeUnit":"ms","traceEvents":[` + "\n")
	for i, site := range problem.Platform.Sites {
		t.write(traceEvent{Name: "process_name", Phase: "M", Process: i + 1, Args: map[string]string{"name": fmt.Sprintf("%s (%s)", site.ID, site.Tier)}})
	}
	for i, instance := range report.Instances {
		// A thread with its process's number would be shown as the main one.
		t.instance(len(problem.Platform.Sites)+1+i, instance)
	}
	t.edges(schedule)
	t.transfers(report)
	t.deadlines()
	t.out.Truncate(t.out.Len() - len(",\n"))
	t.out.WriteString("\n]}\n")
	return t.out.Bytes()
}

func (t *tracer) write(event traceEvent) {
	// A checked schedule's numbers are finite, so they always encode.
	_ = t.encoder.Encode(&event)
	t.out.Truncate(t.out.Len() - len("\n"))
	t.out.WriteString(",\n")
}

func (t *tracer) instance(thread int, instance verify.Instance) {
	platform := t.problem.Platform
	process := platform.Machines[instance.Machine].Site + 1
	t.write(traceEvent{Name: "thread_name", Phase: "M", Process: process, Thread: thread, Args: map[string]string{"name": platform.InstanceName(instance.Machine, instance.Index)}})
	free := 0.0
	for _, run := range instance.Runs {
		w := t.problem.Workflows[run.Workflow]
		task, start := &w.Tasks[run.Task], max(free, microseconds(run.Start))
		free = max(start, microseconds(run.Finish))
		slice := traceEvent{
			Name: task.ID, Category: cmp.Or(task.Kind, "task"), Phase: "X", Time: start, Duration: new(free - start),
			Process: process, Thread: thread, Args: traceTask{w.ID, run.Start, run.Finish},
		}
		if run.Aborted {
			slice.Name, slice.Category = task.ID+" (aborted)", abortedStatus
		} else {
			t.middles[run.Workflow][run.Task] = traceEvent{Name: "edge", Category: "edge", Time: math.Floor((start + free) / 2), Process: process, Thread: thread}
		}
		t.write(slice)
	}
}

func (t *tracer) edges(schedule *model.Schedule) {
	id := 0
	for w, workflow := range t.problem.Workflows {
		for _, edge := range workflow.Edges {
			if schedule.Workflows[w].Placements[edge.To].Placed() {
				id++
				from, to := t.middles[w][edge.From], t.middles[w][edge.To]
				from.Phase, from.ID = "s", id
				to.Phase, to.ID, to.Binding = "f", id, "e"
				t.write(from)
				t.write(to)
			}
		}
	}
}

func (t *tracer) transfers(report *verify.Report) {
	id := 0
	for transfer := range report.Transfers() {
		id++
		start, finish := microseconds(transfer.Start), microseconds(transfer.Finish)
		if start == finish {
			continue
		}
		tasks, sender := t.problem.Workflows[transfer.Workflow].Tasks, "input"
		if transfer.From != model.None {
			sender = tasks[transfer.From].ID
		}
		// Viewers stack spans of one name on one track, so the tasks go in the arguments.
		span := traceEvent{Name: "incoming data", Category: "transfer", Process: transfer.ToSite + 1, Thread: transfer.ToSite + 1, ID: id}
		span.Phase, span.Time, span.Args = "b", start, traceTransfer{sender, tasks[transfer.To].ID, transfer.Data}
		t.write(span)
		span.Phase, span.Time, span.Args = "e", finish, nil
		t.write(span)
	}
}

func (t *tracer) deadlines() {
	for _, w := range t.problem.Workflows {
		if w.Deadline < model.Inf {
			t.write(traceEvent{Name: "deadline of " + w.ID, Category: "deadline", Phase: "i", Scope: "g", Time: microseconds(w.Deadline), Process: 1, Thread: 1})
		}
	}
}
