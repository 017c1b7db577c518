package manual

import (
	"fmt"

	"fogpath/core/model"
	"fogpath/core/trace"
)

// Why says what a task that runs waited for last.
func (t *Timing) Why(ref Ref) string {
	b := t.board
	w := t.waits[b.number(ref)]
	switch w.cause {
	case boot:
		return "once the instance has booted"
	case input:
		return "when its input arrives"
	case queue:
		return "when " + b.TaskName(b.ref(w.other)) + " leaves the instance"
	case data:
		return "when the data from " + b.TaskName(b.ref(w.other)) + " is there"
	case held:
		return "as it is held back until then"
	case outage:
		return "when the instance is available"
	}
	return "as soon as its workflow arrives"
}

// Record writes a step for each task, in order of time.
func (t *Timing) Record(to *trace.Trace) {
	b := t.board
	to.Columns = []trace.Column{
		{Name: "Start", Meaning: "When its data is there and its instance is free", Unit: "s"},
		{Name: "Finish", Meaning: "Its start plus its run time", Unit: "s"},
	}
	for _, n := range t.inTime() {
		ref := b.ref(n)
		at := t.At(ref)
		to.Steps = append(to.Steps, trace.Step{
			Workflow: ref.Workflow, Tasks: []int{ref.Task}, Decides: true,
			Text:  fmt.Sprintf("%s starts on %s at %s, %s.", b.task(ref).ID, b.problem.Platform.InstanceName(at.Machine, at.Instance), model.Seconds(at.Start), t.Why(ref)),
			Moves: []trace.Move{{Task: ref.Task, Placement: at}},
			Cells: []trace.Cell{{Task: int32(ref.Task), Column: 0, Value: at.Start}, {Task: int32(ref.Task), Column: 1, Value: at.Finish}},
		})
	}
}
