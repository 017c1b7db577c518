package edit_test

import (
	"fmt"
	"strings"
	"testing"

	"fogpath/core/edit"
)

const pair = `{
 "workflows": [{"id": "w", "tasks": [{"id": "a", "work": 1}, {"id": "b", "work": 2}], "edges": [{"from": "a", "to": "b", "data": 3}]}],
 "platform": {"machines": [{"id": "P1"}, {"id": "P2"}]}}`

func paste(table edit.Table, row int, field, text string) edit.Op {
	return edit.Op{Do: edit.Paste, Table: table, Row: row, Field: field, Text: text}
}

func TestPastedTimes(t *testing.T) {
	const want = `[{"id": "a", "work": 1, "times": {"P1": 1.5, "P2": 4}}, {"id": "b", "work": 2, "times": {"P2": 6}}]`
	for name, op := range map[string]edit.Op{
		"bare":                 paste(edit.Times, 0, "times.P1", "1.5\t4\n\t6\n"),
		"decimal commas":       paste(edit.Times, 0, "times.P1", "1,500\t4,0\r\n-\t6\r\n"),
		"names":                paste(edit.Times, 0, "id", "b\t\t6\na\t1.5\t4"),
		"names, on a time":     paste(edit.Times, 1, "times.P1", "a\t1.5\t4\nb\tn/a\t6"),
		"headings":             paste(edit.Times, 0, "times.P2", "P2\tP1\n4\t1.5\n6"),
		"names and headings":   paste(edit.Times, 1, "times.P2", "Task\tp_2\tp1 (s)\nb\t6\t\na\t4\t1.5"),
		"an unlabelled corner": paste(edit.Times, 0, "id", "\tP1\tP2\na\t1.5\t4\n\nb\t\t6"),
	} {
		t.Run(name, func(t *testing.T) { expect(t, apply(t, parse(t, pair), op).Scenario.Workflows[0].Tasks, want) })
	}
}

func TestAPastedMatrixAddsTasksAndMachines(t *testing.T) {
	edited := apply(t, parse(t, pair), paste(edit.Times, 0, "id", "\tP1\tP3\n1\t14\t9\n2\t13\t18\n3\t\t19"))
	expect(t, edited.Scenario, `{
	 "workflows": [{"id": "w", "edges": [{"from": "1", "to": "2", "data": 3}], "tasks": [
	   {"id": "1", "work": 1, "times": {"P1": 14, "P3": 9}}, {"id": "2", "work": 2, "times": {"P1": 13, "P3": 18}}, {"id": "3", "times": {"P3": 19}}]}],
	 "platform": {"machines": [{"id": "P1"}, {"id": "P2"}, {"id": "P3"}]}}`)
	expect(t, edited.Notes, `["The headings added 1 machine: P3.", "The pasted names renamed 2 rows."]`)
}

func TestNamesWithAnEAreNotTakenForNumbers(t *testing.T) {
	s := apply(t, parse(t, pair), paste(edit.Times, 0, "id", "\tP1\tE1\na\t1e1\t2"), paste(edit.Times, 1, "times.P1", "e\t3\t4")).Scenario
	expect(t, s.Workflows[0].Tasks, `[{"id": "a", "work": 1, "times": {"P1": 10, "E1": 2}}, {"id": "e", "work": 2, "times": {"P1": 3, "P2": 4}}]`)
}

func TestAnEmptyCellInAColumnKeepsItsPlace(t *testing.T) {
	s := apply(t, parse(t, pair), paste(edit.Times, 0, "times.P2", "\n7\n8\n")).Scenario
	expect(t, s.Workflows[0].Tasks, `[{"id": "a", "work": 1}, {"id": "b", "work": 2, "times": {"P2": 7}}, {"id": "t3", "times": {"P2": 8}}]`)
}

func TestAPastedTaskListMayNameLaterTasks(t *testing.T) {
	s := apply(t, parse(t, pair), paste(edit.Tasks, 0, "work", "Task\tPredecessors\tDuration (s)\nb\ta; c\t5\nc\t-\t6")).Scenario
	expect(t, s.Workflows[0], `{"id": "w", "tasks": [{"id": "a", "work": 1}, {"id": "b", "work": 5}, {"id": "c", "work": 6}],
	 "edges": [{"from": "a", "to": "b", "data": 3}, {"from": "c", "to": "b", "data": 3}]}`)
}

func TestPastedEdgesAndMachines(t *testing.T) {
	s := apply(t, parse(t, pair), edit.Op{Do: edit.Add, Table: edit.Tasks}, paste(edit.Edges, 0, "from", "b\ta\t1\na\tt3\t2"),
		paste(edit.Machines, 0, "id", "Name\tSpeed\tCount\nP2\t2\tunlimited\nbig\t8\t3")).Scenario
	expect(t, s.Workflows[0].Edges, `[{"from": "b", "to": "a", "data": 1}, {"from": "a", "to": "t3", "data": 2}]`)
	expect(t, s.Platform.Machines[1:], `[{"id": "P2", "speed": 2, "count": "unlimited"}, {"id": "big", "speed": 8, "count": 3}]`)
}

func TestABadPasteIsRefusedWhole(t *testing.T) {
	for want, op := range map[string]edit.Op{
		`P2 of b: the value "x" is not a number`: paste(edit.Times, 0, "times.P1", "1\t2\n3\tx"),
		"3 columns, and there is room for 2":     paste(edit.Times, 0, "times.P1", "1\t2\t3"),
		`two rows named "c"`:                     paste(edit.Tasks, 0, "id", "c\nc"),
		"tasks[1].work: must not be negative":    paste(edit.Tasks, 0, "work", "1\n-2"),
		"cycle":                                  paste(edit.Tasks, 0, "id", "a\t1\tb"),
		"nothing to paste":                       paste(edit.Tasks, 0, "id", "\t\n"),
		"at most 200 rows":                       paste(edit.Machines, 0, "speed", strings.Repeat("1\n", 201)),
	} {
		if got := refusal(t, parse(t, pair), op).Message; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func chainCells(tasks int) string {
	var cells strings.Builder
	cells.WriteString("n0\t1\n")
	for i := 1; i < tasks; i++ {
		fmt.Fprintf(&cells, "n%d\t1\tn%d\n", i, i-1)
	}
	return cells.String()
}

func BenchmarkEdits(b *testing.B) {
	pasted := paste(edit.Tasks, 0, "id", chainCells(10_000))
	chain, err := edit.Apply(edit.Blank(), pasted)
	if err != nil {
		b.Fatal(err)
	}
	pasted.Text = strings.ReplaceAll(pasted.Text, "n", "m")
	for _, op := range []edit.Op{pasted, set(edit.Tasks, 5000, "id", "middle"), connect(0, 9999), remove(edit.Tasks, 1)} {
		b.Run(string(op.Do)+"/10000", func(b *testing.B) {
			for b.Loop() {
				if _, err := edit.Apply(chain.Scenario, op); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	b.Run("read/10000", func(b *testing.B) {
		for b.Loop() {
			if _, err := edit.Read(chain.Scenario, chain.Problem, nil, edit.Window{Table: edit.Tasks, First: 5000, Count: 72}); err != nil {
				b.Fatal(err)
			}
		}
	})
}
