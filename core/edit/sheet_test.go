package edit_test

import (
	"slices"
	"strings"
	"testing"

	"fogpath/core/edit"
	"fogpath/core/scenario"
)

func read(t *testing.T, s *scenario.Scenario, window edit.Window) *edit.Sheet {
	t.Helper()
	problem, err := s.Compile()
	sheet, err := edit.Read(s, problem, scenario.Located(err, nil), window)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func TestEveryFieldHasHelpAndTakesBackWhatItShows(t *testing.T) {
	s := apply(t, parse(t, street), edit.Op{Do: edit.Add, Table: edit.Events}, set(edit.Tasks, 1, "id", `b, "the second"`)).Scenario
	for _, table := range tables {
		sheet := read(t, s, edit.Window{Table: table, Count: 9})
		for _, field := range slices.Concat(sheet.Columns, sheet.Details) {
			if field.Help == "" || len(sheet.Rows) == 0 {
				t.Errorf("%s of the %s has no help, or no rows", field.Name, table)
			}
			for _, row := range sheet.Rows {
				expect(t, apply(t, s, set(table, row.Index, field.Name, row.Values[field.Name])).Scenario, string(scenario.Format(s)))
			}
		}
	}
}

func TestAWindowHoldsOnlyItsRows(t *testing.T) {
	s := apply(t, edit.Blank(), paste(edit.Tasks, 0, "id", chainCells(500))).Scenario
	sheet := read(t, s, edit.Window{Table: edit.Tasks, Workflow: 7, First: 900, Count: 2, Chosen: 40})
	expect(t, []any{sheet.Total, sheet.Workflow, len(sheet.Rows), sheet.Rows[0].Title, sheet.Chosen.Values["after"]}, `[500, 0, 2, "n498", "n39"]`)
}

func TestTheMatrixSaysWhatAnEmptyCellMeans(t *testing.T) {
	s := apply(t, parse(t, street), set(edit.Machines, 1, "speed", "4")).Scenario
	rows := read(t, s, edit.Window{Table: edit.Times, Count: 2}).Rows
	expect(t, []any{rows[0].Empty, rows[1].Empty["times.api"], rows[1].Values["times.camera"]}, `[{"times.camera": "1", "times.api": "0.25"}, "never", "7"]`)

	s = edit.Blank()
	s.Platform = &scenario.Platform{Preset: "cpea-paper"}
	hardware, _ := s.Complete()
	columns := read(t, s, edit.Window{Table: edit.Times, FirstMachine: 13}).Columns
	if len(columns) != 13 || columns[1].Label != hardware.Platform.Machines[12].ID {
		t.Errorf("the second page of machines is %v", columns)
	}
}

func TestFaultsAreShownAtTheirFields(t *testing.T) {
	s := parse(t, strings.NewReplacer(`"work": 1,`, `"work": -1,`, `"camera": 7`, `"camera": -7`, `"bandwidth": 3`, `"bandwidth": 0`).Replace(street))
	rows := read(t, s, edit.Window{Table: edit.Tasks, Count: 3}).Rows
	expect(t, []any{rows[0].Faults, rows[1].Faults, rows[2].Faults}, `[
	 [{"field": "work", "message": "must not be negative, but is -1"}], [{"field": "", "message": "times.camera: must not be negative, but is -7"}], null]`)
	expect(t, read(t, s, edit.Window{Table: edit.Links}).Chosen.Faults, `[{"field": "bandwidth", "message": "must be more than 0, but is 0"}]`)
	expect(t, read(t, s, edit.Window{Table: edit.Workflows}).Chosen.Faults, `null`)
}

func TestChoicesAreMarkedTickedAndFiltered(t *testing.T) {
	find := func(s *scenario.Scenario, search edit.Search) (names []string) {
		found, err := edit.Find(s, search)
		if err != nil {
			t.Fatal(err)
		}
		for _, choice := range found.Choices {
			names = append(names, choice.Name+map[bool]string{true: "*"}[choice.Chosen])
		}
		return names
	}
	s := apply(t, parse(t, street), edit.Op{Do: edit.Tick, Table: edit.Tasks, Field: "only", Text: "api"},
		edit.Op{Do: edit.Untick, Table: edit.Tasks, Field: "only", Text: "camera"}).Scenario
	expect(t, find(s, edit.Search{Among: []edit.Table{edit.Sites, edit.Machines}, Table: edit.Tasks, Field: "only"}), `["street", "cabinet*", "camera", "api*"]`)

	s = apply(t, edit.Blank(), paste(edit.Tasks, 0, "id", chainCells(500))).Scenario
	parents := edit.Search{Among: []edit.Table{edit.Tasks}, Table: edit.Tasks, Row: 400, Field: "after", Filter: "N3"}
	if names := find(s, parents); len(names) != 50 || !slices.Equal(names[:3], []string{"n3", "n399*", "n30"}) {
		t.Errorf("the choices are %v", names)
	}
}

func TestEventsFollowTheirMachinesAndSites(t *testing.T) {
	add := edit.Op{Do: edit.Add, Table: edit.Events}
	s := apply(t, parse(t, street), add, add, add, set(edit.Events, 2, "target", "cabinet"),
		set(edit.Machines, 0, "id", "eye"), set(edit.Sites, 1, "id", "box")).Scenario
	expect(t, s.Platform.Events, `[{"at": 10, "type": "fail", "machine": "eye"}, {"at": 20, "type": "join", "machine": "eye"}, {"at": 30, "type": "fail", "site": "box"}]`)
	expect(t, apply(t, s, remove(edit.Machines, 0)).Scenario.Platform.Events, `[{"at": 30, "type": "fail", "site": "box"}]`)
	expect(t, len(apply(t, s, remove(edit.Machines, 1)).Scenario.Platform.Events), `2`)
}

func TestAnExercisesLocksRefuseEdits(t *testing.T) {
	s := parse(t, pair)
	s.Exercise = &scenario.Exercise{Locked: &[]string{scenario.LockPlatform}, Questions: []scenario.Question{{Kind: "critical-path"}}}
	s.Exercise.Seal, _ = s.Fingerprints()
	apply(t, s, set(edit.Tasks, 0, "work", "5"))
	if got := refusal(t, s, set(edit.Machines, 0, "speed", "5")).Message; !strings.Contains(got, "locks the hardware") {
		t.Errorf("the refusal is %q", got)
	}
}

func TestQuestionsAndAnswersFollowRenames(t *testing.T) {
	text := strings.TrimSuffix(pair, "}") + `,
	 "exercise": {"questions": [{"kind": "table", "columns": ["EST"], "tasks": ["a", "b"]}, {"kind": "hardware", "budget": 5, "prices": {"P1": 2}}]},
	 "attempt": {"owned": {"P1": 1}, "answers": [
	   {"tasks": ["a"], "cells": {"a": {"EST": "0"}}, "schedule": [{"machine": "P1", "tasks": [{"task": "a"}]}]}, {"bought": {"P1": 1}}]}}`
	s := parse(t, text)
	renamed := apply(t, s, set(edit.Tasks, 0, "id", "x"), set(edit.Machines, 0, "id", "y")).Scenario
	expect(t, renamed, strings.NewReplacer(`"a"`, `"x"`, `"P1"`, `"y"`).Replace(text))
	expect(t, s, text)
}
