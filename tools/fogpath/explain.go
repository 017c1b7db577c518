package main

import (
	"fmt"
	"slices"

	"fogpath/core/engine"
)

// explanation prints each step with its candidates, and the task rows that it changed.
func (p *page) explanation(run *engine.Run) {
	if run.Trace == nil {
		return
	}
	legend := slices.Clone(run.Trace.Columns)
	for step, state := range run.Trace.Replay(run.Problem) {
		for _, measure := range state.Step.Measures {
			if !slices.Contains(legend, measure) {
				legend = append(legend, measure)
			}
		}
		explained := run.ExplainChanges(step, state)
		p.line("%d. %s", step+1, explained.Text)
		p.explainedTable("Candidate", explained.Candidates)
		if more := explained.Considered - len(explained.Candidates.Rows); more > 0 {
			p.line("     and %d more", more)
		}
		p.explainedTable("Task", explained.Tasks)
		p.line("")
	}
	for _, column := range legend {
		p.line("%s: %s.", column.Name, column.Meaning)
	}
	p.line("* marks a figure that the step changed.\n")
}

func (p *page) explainedTable(heading string, table engine.Table) {
	if len(table.Rows) == 0 {
		return
	}
	header := []string{heading}
	for _, column := range table.Columns {
		if column.Unit != "" {
			column.Name = fmt.Sprintf("%s (%s)", column.Name, column.Unit)
		}
		header = append(header, column.Name)
	}
	rows := [][]string{header}
	for _, row := range table.Rows {
		for column := range row.Cells {
			if slices.Contains(row.Changed, column) {
				row.Cells[column] += "*"
			}
		}
		rows = append(rows, slices.Concat([]string{row.Name}, row.Cells, []string{row.Verdict}))
	}
	p.table("     ", rows)
}
