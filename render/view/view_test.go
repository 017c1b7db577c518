package view_test

import (
	"reflect"
	"slices"
	"testing"

	"fogpath/core/model"
	"fogpath/core/trace"
	"fogpath/render/internal/sample"
	"fogpath/render/view"
)

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestBuildPutsTheCloudFirstAndKeepsTheFigures(t *testing.T) {
	v := sample.Schedule(t, sample.Pipeline).View(t)
	equal(t, "sites", v.Sites, []view.Site{{ID: "east", Tier: model.Cloud}, {ID: "street", Tier: model.Device}})
	equal(t, "vm", v.Rows[0], view.Row{Name: "vm", On: 4, Off: 9, PaidUntil: 12, Utilisation: 1, Cost: 10})
	equal(t, "a", v.Tasks[0].Slot, view.Slot{Row: 1, Start: 0, Finish: 2})
	equal(t, "ready times", []float64{v.Tasks[0].Ready, v.Tasks[1].Ready, v.Tasks[2].Ready}, []float64{0, 4, 8})
	equal(t, "transfers", v.Transfers, []view.Transfer{{From: 0, To: 1, FromSite: 1, ToSite: 0, Start: 2, Finish: 4, Data: 4}})
	equal(t, "links", v.Links, []view.Link{{From: 0, To: 1, Bandwidth: 2, Uplink: true}})
	equal(t, "chain", v.Workflows[0].Chain, []int{0, 1, 2})
	equal(t, "late", v.Workflows[0].Late, true)
}

func TestServiceTasksShareAsFewRowsAsHoldThem(t *testing.T) {
	v := sample.Schedule(t, `{
	  "workflows": [{"id": "w",
	    "tasks": [{"id": "a", "work": 1}, {"id": "b", "work": 2}, {"id": "c", "work": 2}, {"id": "d", "work": 2}, {"id": "e", "work": 1}],
	    "edges": [{"from": "a", "to": "b"}, {"from": "a", "to": "c"}, {"from": "a", "to": "d"}, {"from": "d", "to": "e"}]}],
	  "platform": {"machines": [{"id": "s", "billing": "service"}]}}`).View(t)
	equal(t, "rows", len(v.Rows), 3)
	rows := []int{v.Tasks[1].Row, v.Tasks[2].Row, v.Tasks[3].Row}
	slices.Sort(rows)
	equal(t, "rows of the three at once", rows, []int{0, 1, 2})
}

func stream(t *testing.T) *sample.Run {
	return sample.Explain(t, sample.Generated("montage", 20, "classroom", `, "count": 3, "rate": 0.1, "origins": ["device"]`))
}

func TestADroppedWorkflowHasNoRows(t *testing.T) {
	v := stream(t).Drop(1, "no room").View(t)
	equal(t, "reason", v.Workflows[1].Dropped, "no room")
	for _, task := range v.Tasks {
		equal(t, task.ID+" unplaced", task.Row == model.None, task.Workflow == 1)
	}
}

func TestEncodingRoundTrips(t *testing.T) {
	run := stream(t)
	v := run.View(t)
	decoded, err := view.Decode(v.Encode())
	equal(t, "error", err, nil)
	equal(t, "view", decoded, v)

	step := v.BuildStep(run.Problem, run.Trace.At(run.Problem, 30))
	decodedStep, err := view.DecodeStep(step.Encode())
	equal(t, "error", err, nil)
	equal(t, "step", decodedStep, step)
}

func TestCutOffDataIsRefused(t *testing.T) {
	data := sample.Schedule(t, sample.Pipeline).View(t).Encode()
	for n := range data {
		if _, err := view.Decode(data[:n]); err == nil {
			t.Fatalf("%d of %d bytes were accepted", n, len(data))
		}
	}
}

func TestAGhostThatWouldCoverATaskGetsItsOwnRow(t *testing.T) {
	run := sample.Schedule(t, sample.Pipeline)
	v := run.View(t)
	run.Schedule.Workflows[0].Placements[2] = model.Unplaced
	step := v.BuildStep(run.Problem, trace.State{Schedule: run.Schedule, Step: &trace.Step{Tasks: []int{2}, Candidates: []trace.Candidate{
		{Placement: model.Placement{Machine: 1, Start: 5, Finish: 6}, Verdict: "busy"},
		{Placement: model.Placement{Machine: 0, Start: 8, Finish: 9}, Verdict: "slow"},
	}}})
	equal(t, "rows", step.Rows, []view.Row{
		{Name: "vm", On: 4, Off: 8, PaidUntil: 8, Cost: 5}, {Name: "vm", Echo: true}, {Name: "camera", Machine: 1},
	})
	equal(t, "slots", step.Slots, []view.Slot{{Row: 2, Finish: 2}, {Row: 0, Start: 4, Finish: 8}, {Row: model.None}})
	equal(t, "ghost rows", []int{step.Ghosts[0].Row, step.Ghosts[1].Row}, []int{1, 2})
}

func TestOutagesAndLostRunsLieOnTheirRows(t *testing.T) {
	v := sample.Schedule(t, `{
	  "workflows": [{"id": "w", "tasks": [{"id": "a", "work": 10}]}],
	  "platform": {"machines": [{"id": "quick", "speed": 2}, {"id": "slow", "count": 100}],
	    "events": [{"at": 3, "type": "fail", "machine": "quick"}, {"at": 1, "type": "leave", "machine": "slow", "instance": 70}]}}`).View(t)
	equal(t, "rows", []string{v.Rows[0].Name, v.Rows[1].Name, v.Rows[2].Name}, []string{"quick", "slow #0", "slow #70"})
	equal(t, "lost", v.Rows[0].Lost, []view.LostRun{{Finish: 3}})
	equal(t, "failure", v.Rows[0].Outages, []view.Outage{{From: 3, Until: model.Inf, Cause: model.Failed}})
	equal(t, "an instance that never works", v.Rows[2].Outages, []view.Outage{{From: 1, Until: model.Inf, Cause: model.Left}})
	equal(t, "the second try", v.Tasks[0].Slot, view.Slot{Row: 1, Start: 3, Finish: 13})
}

func TestJourneysPathsAndOutagesSurviveEncoding(t *testing.T) {
	v := sample.Schedule(t, sample.Example(t, "fog-failure")).View(t)
	decoded, err := view.Decode(v.Encode())
	equal(t, "error", err, nil)
	equal(t, "view", decoded, v)
	equal(t, "origin", v.Sites[decoded.Workflows[0].Journey[0].Site].ID, "floor")
}

func TestOnlyIsOneWorkflowNumberedFromZero(t *testing.T) {
	run := stream(t)
	only := run.View(t).Only(1)
	var want []view.Edge
	for _, e := range run.Problem.Workflows[1].Edges {
		want = append(want, view.Edge{From: e.From, To: e.To})
	}
	equal(t, "edges", only.Edges, want)
	equal(t, "start", only.Tasks[3].Start, run.Schedule.Workflows[1].Placements[3].Start)
}

func TestASpareRowTakesItsPlaceAmongTheInstances(t *testing.T) {
	v := &view.View{
		Machines: []view.Machine{{ID: "vm", Count: 9}},
		Rows:     []view.Row{{Name: "vm #0"}, {Name: "vm #2", Instance: 2}},
		Tasks:    []view.Task{{Slot: view.Slot{Row: 0}}, {Slot: view.Slot{Row: 1}}},
	}
	spread := v.WithSpareRows()
	equal(t, "rows", spread.Rows, []view.Row{{Name: "vm #0"}, {Name: "vm #1", Instance: 1}, {Name: "vm #2", Instance: 2}})
	equal(t, "the tasks' rows", []int{spread.Tasks[0].Row, spread.Tasks[1].Row}, []int{0, 2})
}
