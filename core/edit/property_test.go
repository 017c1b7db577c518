package edit_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/edit"
	"fogpath/core/engine"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/scenario"
)

var (
	tables = []edit.Table{
		edit.Scenario, edit.Workflows, edit.Tasks, edit.Times, edit.Costs, edit.Edges, edit.Platform, edit.Sites, edit.Machines, edit.Links, edit.Events,
	}
	verbs = []edit.Verb{edit.Add, edit.Add, edit.Set, edit.Set, edit.Set, edit.Delete, edit.Connect, edit.Disconnect, edit.Tick, edit.Untick, edit.Paste}
	words = []string{
		"", "0", "1", "2", "2,5", "-1", "1e99", "unlimited", "t0", "t1", "t2, t0", "m0", "m1", "s0", "s1", "w0", "fog", "cloud", "device",
		"service", "usage", "lease", "join", "fail", "new", `a, "b"`, "<b>", "Work",
	}
)

func drawScenario(t *rapid.T) *scenario.Scenario {
	switch rapid.IntRange(0, 5).Draw(t, "start") {
	case 0:
		return edit.Blank()
	case 1:
		return scenario.Generated(scenario.Generate{Family: "montage", Size: 20, Count: new(2), Origins: []string{"gate", "fog"}})
	case 2:
		return scenario.Generated(scenario.Generate{Family: "montage", Size: 20, Services: true})
	}
	return arbitrary.Scenario(t, arbitrary.Shape{Tasks: 6, Workflows: 2})
}

// drawOp fills in the fields that the forms show, with sense and with nonsense.
func drawOp(t *rapid.T, s *scenario.Scenario) edit.Op {
	index, word := rapid.IntRange(-1, 3), rapid.SampledFrom(words)
	op := edit.Op{
		Do: rapid.SampledFrom(verbs).Draw(t, "do"), Table: rapid.SampledFrom(tables).Draw(t, "table"), Text: word.Draw(t, "text"),
		Workflow: rapid.IntRange(0, 1).Draw(t, "workflow"), Row: index.Draw(t, "row"), From: rapid.Ptr(index, true).Draw(t, "from"), To: new(index.Draw(t, "to")),
	}
	problem := arbitrary.Problem(t, s)
	sheet, err := edit.Read(s, problem, nil, edit.Window{Table: op.Table, Workflow: op.Workflow, Count: 3, Chosen: op.Row})
	if err != nil {
		t.Fatal(err)
	}
	op.Field = rapid.SampledFrom(slices.Concat(sheet.Columns, sheet.Details)).Draw(t, "field").Name
	switch op.Do {
	case edit.Disconnect:
		if edges := problem.Workflows[sheet.Workflow].Edges; len(edges) > 0 {
			op.From, op.To = &edges[0].From, &edges[0].To
		}
	case edit.Set:
		op.Values = map[string]string{op.Field: op.Text}
	case edit.Paste:
		line := rapid.Map(rapid.SliceOfN(word, 0, 3), func(cells []string) string { return strings.Join(cells, "\t") })
		op.Text = strings.Join(rapid.SliceOfN(line, 1, 4).Draw(t, "cells"), "\n")
	}
	return op
}

func TestAnyEditCompilesOrIsRefusedAndLeavesItsInputAlone(t *testing.T) {
	made := map[edit.Verb]int{}
	arbitrary.Check(t, func(t *rapid.T) {
		s := drawScenario(t)
		for range 40 {
			before, op := scenario.Format(s), drawOp(t, s)
			edited, err := edit.Apply(s, op)
			if !bytes.Equal(before, scenario.Format(s)) {
				t.Fatalf("%+v changed its input", op)
			}
			if _, refused := errors.AsType[*edit.Refused](err); refused {
				continue
			}
			if err != nil || edited.Problem == nil {
				t.Fatalf("%+v gave no problem: %v", op, err)
			}
			if _, _, err := scenario.Load(scenario.Format(edited.Scenario)); err != nil {
				t.Fatalf("after %+v: %v", op, err)
			}
			s = edited.Scenario
			made[op.Do]++
		}
	})
	for _, verb := range verbs {
		if made[verb] == 0 {
			t.Errorf("no %s was ever made", verb)
		}
	}
}

func TestRenamingEverythingKeepsTheMakespanAndTheCost(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		measure := func(s *scenario.Scenario) [2]float64 {
			run, err := engine.Schedule(s, arbitrary.Problem(t, s), engine.Options{})
			if err != nil {
				t.Fatal(err)
			}
			return [2]float64{run.Result().Makespan, run.Result().Cost}
		}
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 6})
		want := measure(s)
		for _, table := range []edit.Table{edit.Workflows, edit.Tasks, edit.Sites, edit.Machines} {
			sheet, _ := edit.Read(s, nil, nil, edit.Window{Table: table, Count: 10})
			for _, row := range sheet.Rows {
				edited, err := edit.Apply(s, set(table, row.Index, "id", "new "+row.Title))
				if err != nil {
					t.Fatal(err)
				}
				s = edited.Scenario
			}
		}
		if got := measure(s); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAddingASiteIsNeverRefused(t *testing.T) {
	for _, preset := range scenario.Presets() {
		s := edit.Blank()
		s.Platform = &scenario.Platform{Preset: preset.ID}
		s = apply(t, s, edit.Op{Do: edit.Add, Table: edit.Tasks, From: new(0)}).Scenario
		edited := apply(t, s, addSite("device"), addSite("fog"), addSite("cloud"), addSite("fog"))
		if slices.Min(edited.Problem.Platform.Routes) < 0 {
			t.Errorf("%s has two sites that no link joins", preset.ID)
		}
	}
}
