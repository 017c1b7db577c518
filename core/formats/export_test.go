package formats

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/goccy/go-json"
	"gonum.org/v1/gonum/graph/formats/dot"
	"pgregory.net/rapid"

	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// scheduled is a scenario of two workflows, of which the second is dropped.
func scheduled(t testing.TB) (*model.Problem, *model.Schedule, *verify.Report) {
	t.Helper()
	problem := mustCompile(t, mustImport(t, pasted(`{"workflows": [
		{"id": "w", "deadline": 9, "tasks": [{"id": "=1+1", "work": 2, "kind": "@sum"}, {"id": "b, \"c\"", "work": 0.1}], "edges": [{"from": "=1+1", "to": "b, \"c\"", "data": 3}]},
		{"id": "late", "tasks": [{"id": "x", "work": 1}]}],
		"platform": {"machines": [{"id": "vm", "count": 2}]}}`)))
	schedule := &model.Schedule{Workflows: []model.Outcome{
		{Placements: []model.Placement{{Finish: 2}, {Instance: 1, Start: 5, Finish: 5.1}}},
		{Placements: []model.Placement{model.Unplaced}, Dropped: "no room"},
	}}
	report, err := verify.Check(problem, schedule)
	if err != nil {
		t.Fatal(err)
	}
	return problem, schedule, report
}

func TestPlacementsCSV(t *testing.T) {
	problem, schedule, report := scheduled(t)
	text, site := PlacementsCSV(problem, schedule, report), problem.Platform.Sites[0].ID
	got, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	want := [][]string{
		{"workflow", "task", "machine", "instance", "start", "finish", "site", "tier", "kind", "status", "reason"},
		{"w", "'=1+1", "vm", "0", "0", "2", site, "cloud", "'@sum", "on-time", ""},
		{"w", `b, "c"`, "vm", "1", "5", "5.1", site, "cloud", "", "on-time", ""},
		{"late", "", "", "", "", "", "", "", "", "dropped", "no room"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if back, err := ReadPlacements(problem, text); err != nil || !reflect.DeepEqual(back, schedule) {
		t.Errorf("read back %+v and %v, want %+v", back, err, schedule)
	}
}

func TestCSVGuardsTextAndNotNumbers(t *testing.T) {
	var table CSV
	table.Row("-1", -1, -1.5, "+x", "\t=x", "'x", "a=b", model.Inf, nil, true)
	if got, want := string(table.Bytes()), "'-1,-1,-1.5,'+x,'\t=x,''x,a=b,,,true\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyNameSurvivesExport(t *testing.T) {
	name := rapid.StringOfN(rapid.SampledFrom([]rune("ab1 \t\n\\\"'=+-<>{}[];,:#/*é合")), 0, 5, -1)
	rapid.Check(t, func(t *rapid.T) {
		w, schedule, clock := scenario.Workflow{ID: "w" + name.Draw(t, "workflow")}, model.Outcome{}, 0.0
		for i := range rapid.IntRange(1, 6).Draw(t, "tasks") {
			amount := rapid.Float64Range(0, 1000)
			task := scenario.Task{ID: fmt.Sprint(name.Draw(t, "before"), "t", i, "_", name.Draw(t, "after")), Kind: name.Draw(t, "kind"), Work: new(amount.Draw(t, "work")), Input: amount.Draw(t, "input")}
			if i > 0 {
				w.Edges = append(w.Edges, scenario.Edge{From: w.Tasks[rapid.IntRange(0, i-1).Draw(t, "parent")].ID, To: task.ID, Data: amount.Draw(t, "data")})
			}
			schedule.Placements = append(schedule.Placements, model.Placement{Start: clock, Finish: clock + *task.Work})
			w.Tasks, clock = append(w.Tasks, task), clock+*task.Work
		}
		problem, err := (&scenario.Scenario{Workflows: []scenario.Workflow{w}, Platform: scenario.Processors(1)}).Compile()
		if err != nil {
			t.Fatal(err)
		}
		imported, err := Import(File{Data: DOT(problem)})
		if err != nil || !reflect.DeepEqual(imported.Scenario.Workflows[0].Tasks, w.Tasks) || !slices.Equal(imported.Scenario.Workflows[0].Edges, w.Edges) {
			t.Fatalf("%v, reading back\n%s", err, DOT(problem))
		}
		want := &model.Schedule{Workflows: []model.Outcome{schedule}}
		text := PlacementsCSV(problem, want, &verify.Report{Workflows: []verify.Workflow{{Status: verify.OnTime}}})
		if got, err := ReadPlacements(problem, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v, reading back\n%s", err, text)
		}
	})
}

func TestDOTExport(t *testing.T) {
	problem, _, _ := scheduled(t)
	text := DOT(problem)
	if _, err := dot.ParseBytes(text); err != nil {
		t.Errorf("another parser refuses it: %v\n%s", err, text)
	}
	wantOutline(t, `1/=1+1:2 1/b, "c":0.1 2/x:1 | 1/=1+1>1/b, "c":3`, File{Data: text})

	timesOnly := mustImport(t, pasted(`{"workflows": [{"id": "w", "tasks": [{"id": "a", "times": {"p": 1, "q": 4}}]}], "platform": {"machines": [{"id": "p"}, {"id": "q"}]}}`))
	wantOutline(t, "a:2.5 |", File{Data: DOT(mustCompile(t, timesOnly))})
}

func TestChromeTrace(t *testing.T) {
	var trace struct {
		TraceEvents []struct {
			Name, Ph string
			Ts, Dur  int
			Tid      int
			Args     struct{ Name string }
		}
	}
	if err := json.Unmarshal(ChromeTrace(scheduled(t)), &trace); err != nil {
		t.Fatal(err)
	}
	var got []string
	threads := map[int]string{}
	for _, e := range trace.TraceEvents {
		if e.Name == "thread_name" {
			threads[e.Tid] = e.Args.Name
		} else if e.Ph != "M" {
			got = append(got, fmt.Sprintf("%s %s %d+%d on %q", e.Ph, e.Name, e.Ts, e.Dur, threads[e.Tid]))
		}
	}
	want := []string{
		`X =1+1 0+2000000 on "vm #0"`, `X b, "c" 5000000+100000 on "vm #1"`,
		`s edge 1000000+0 on "vm #0"`, `f edge 5050000+0 on "vm #1"`,
		`b incoming data 2000000+0 on ""`, `e incoming data 5000000+0 on ""`,
		`i deadline of w 9000000+0 on ""`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestAnAbortedRunIsExportedAsSuch(t *testing.T) {
	problem := mustCompile(t, mustImport(t, pasted(`{"workflows": [{"id": "w", "tasks": [{"id": "a", "work": 2}, {"id": "b", "work": 1}], "edges": [{"from": "a", "to": "b"}]}],
		"platform": {"machines": [{"id": "vm", "count": 2, "price": 1}], "events": [{"at": 1, "type": "fail", "machine": "vm", "instance": 1}]}}`)))
	schedule := &model.Schedule{Workflows: []model.Outcome{{
		Placements: []model.Placement{{Start: 1, Finish: 3}, {Start: 3, Finish: 4}},
		Aborted:    []model.AbortedRun{{Placement: model.Placement{Instance: 1, Finish: 1}}},
	}}}
	report, err := verify.Check(problem, schedule)
	if err != nil {
		t.Fatal(err)
	}
	if back, err := ReadPlacements(problem, PlacementsCSV(problem, schedule, report)); err != nil || !reflect.DeepEqual(back, schedule) {
		t.Errorf("read back %+v and %v, want %+v", back, err, schedule)
	}
	trace := ChromeTrace(problem, schedule, report)
	for _, want := range []string{`"name":"a (aborted)"`, `"ph":"s","ts":2000000,`} {
		if !bytes.Contains(trace, []byte(want)) {
			t.Errorf("the trace lacks %s: %s", want, trace)
		}
	}
}
