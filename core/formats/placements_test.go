package formats

import (
	"reflect"
	"slices"
	"testing"

	"fogpath/core/model"
)

var result = pasted(`{"algorithm": "mine", "makespan": 5.1,
	"workflows": [{"id": "w", "status": "on-time"}, {"id": "late", "status": "dropped", "reason": "no room"}],
	"placements": [
		{"workflow": "w", "task": "b, \"c\"", "machine": "vm", "instance": 1, "start": 5, "finish": 5.1},
		{"workflow": "w", "task": "=1+1", "machine": "vm", "instance": 0, "start": 0, "finish": 2}]}`)

func TestReadResult(t *testing.T) {
	problem, want, _ := scheduled(t)
	if got, err := ReadPlacements(problem, result.Data); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestReadShortPlacements(t *testing.T) {
	problem := mustCompile(t, mustImport(t, pasted("1 [work=2]; 1 -> 2"), profile))
	want := []model.Placement{{Start: 0.5, Finish: 2.5}, {Start: 3, Finish: 4}}
	for _, text := range []string{
		`[{"task": 1, "machine": "pi", "start": 0.5}, {"task": "2", "machine": "pi", "start": 3}]`,
		"\ufeffMy schedule\r\n\r\nMachine;Task;Start (s)\r\npi; 1 ;0,5\r\npi;2;3\r\n",
	} {
		if got, err := ReadPlacements(problem, []byte(text)); err != nil || !slices.Equal(got.Workflows[0].Placements, want) {
			t.Errorf("got %+v and %v from %s", got, err, text)
		}
	}
}

func TestPlacementFaults(t *testing.T) {
	problem, _, _ := scheduled(t)
	for want, file := range map[string]File{
		`placements[1]: unknown task "=1+2"; did you mean "=1+1"?`: edited(t, result, "=1+1", "=1+2"),
		`placements[1]: unknown machine "pc"`:                      edited(t, result, `"vm"`, `"pc"`),
		`workflows[1]: unknown workflow "later"`:                   edited(t, result, `"late"`, `"later"`),
		`the workflow "w" is listed twice`:                         edited(t, result, `"late"`, `"w"`),
		`the task "=1+1" is placed twice`:                          edited(t, result, `b, \"c\"`, "=1+1"),
		"no workflow is named":                                     edited(t, result, `"workflow": "w", `, ""),
		"has no start":                                             edited(t, result, `"start": 0,`, ""),
		"instances are numbered":                                   edited(t, result, `"instance": 1`, `"instance": 1.5`),
		`no "placements"`:                                          fixture(t, "diamond-scenario.json"),
		"these are not placements":                                 fixture(t, "tasks.csv"),
		`line 2: the start "soon"`:                                 pasted("workflow,task,machine,start\nlate,x,vm,soon\n"),
	} {
		_, err := ReadPlacements(problem, file.Data)
		wantError(t, err, want)
	}
}
