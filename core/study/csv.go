package study

import "fogpath/core/formats"

// TableCSV has a row for each cell: each metric's mean, its interval's margin, and the runs that have it.
func (r *Results) TableCSV() []byte {
	var table formats.CSV
	header := []any{"row", "workload", "platform", "deadline", "algorithm"}
	for _, metric := range r.Metrics {
		header = append(header, metric.ID, metric.ID+"Margin95", metric.ID+"Runs")
	}
	table.Row(header...)
	for _, row := range r.Rows() {
		cells := r.heading(row.Cell)
		for _, e := range row.Estimates {
			cells = append(cells, onlyIf(e.N > 0, e.Mean), onlyIf(e.N > 1, e.Margin), e.N)
		}
		table.Row(cells...)
	}
	return table.Bytes()
}

// RunsCSV has a row for each run.
func (r *Results) RunsCSV() []byte {
	var table formats.CSV
	header := []any{"row", "workload", "platform", "deadline", "algorithm", "seed"}
	for _, metric := range r.Metrics {
		header = append(header, metric.ID)
	}
	table.Row(append(header, "lacks")...)
	for i, cell := range r.cells {
		for _, record := range cell {
			cells := append(r.heading(i), record.Seed)
			for _, metric := range r.Metrics {
				value, has := record.Values[metric.ID]
				cells = append(cells, onlyIf(has, value))
			}
			table.Row(append(cells, onlyIf(record.Lacks != "", record.Lacks))...)
		}
	}
	return table.Bytes()
}

func (r *Results) heading(cell int) []any {
	c := r.Cell(cell)
	var deadline any
	if r.deadlines != nil {
		deadline = r.deadlines[c.Deadline]
	}
	return []any{cell + 1, r.Workloads[c.Workload], r.Platforms[c.Platform], deadline, r.Algorithms[c.Algorithm]}
}

func onlyIf(present bool, value any) any {
	if present {
		return value
	}
	return nil
}
