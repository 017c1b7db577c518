package study

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fogpath/core/model"
	"fogpath/core/verify"
)

// Results are some or all of a study's runs. Nothing in them depends on the order in which those came.
type Results struct {
	*Plan
	// Done is the number of runs present.
	Done int
	// cells holds each cell's records in order of seed.
	cells [][]Record
}

// Collect files records under their cells. One that the study does not have, or that comes twice, is an error.
func (p *Plan) Collect(records []Record) (*Results, error) {
	r := &Results{Plan: p, Done: len(records), cells: make([][]Record, p.Cells())}
	for _, record := range slices.SortedFunc(slices.Values(records), func(a, b Record) int { return cmp.Compare(a.Seed, b.Seed) }) {
		if !p.has(record.Cell, record.Seed) {
			return nil, fmt.Errorf("the study has no run with cell %d and seed %d", record.Cell, record.Seed)
		}
		cell := r.cells[record.Cell]
		if len(cell) > 0 && cell[len(cell)-1].Seed == record.Seed {
			return nil, fmt.Errorf("a run is given twice: %s", p.describe(p.Cell(record.Cell), record.Seed))
		}
		if err := record.check(); err != nil {
			return nil, fmt.Errorf("%s: %w", p.describe(p.Cell(record.Cell), record.Seed), err)
		}
		r.cells[record.Cell] = append(cell, record)
	}
	return r, nil
}

// check keeps a damaged shard from giving figures that are not numbers.
func (r Record) check() error {
	const largest = 1e100
	lists := append(slices.Collect(maps.Values(r.Times)), slices.Collect(maps.Values(r.Values)))
	for _, list := range lists {
		if slices.ContainsFunc(list, func(value float64) bool { return model.Less(value, 0) || value > largest }) {
			return fmt.Errorf("a figure is not from 0 to %g", largest)
		}
	}
	return nil
}

// Estimate is a cell's mean of a metric, over the runs that have it. Late runs count like any other.
func (r *Results) Estimate(c Cell, metric Metric) Estimate {
	var values []float64
	for _, record := range r.cells[r.Index(c)] {
		if value, has := record.Values[metric.ID]; has {
			values = append(values, value)
		}
	}
	return estimate(values)
}

// Bins is the width and the number of the bins that hold all of a metric's
// times on one workload and platform.
func (r *Results) Bins(workload, platform int, metric Metric) (width float64, count int) {
	greatest, first := 0.0, r.Index(Cell{Workload: workload, Platform: platform})
	for _, cell := range r.cells[first:][:len(r.Deadlines)*len(r.Algorithms)] {
		for _, record := range cell {
			for _, time := range record.Times[metric.ID] {
				greatest = max(greatest, time)
			}
		}
	}
	d := verify.Distribute([]float64{greatest})
	return d.BinWidth, len(d.Histogram)
}

// Histogram is, for each of the Bins, the percentage of an algorithm's completed
// workflows that fall in it. Each seed pools its runs at every deadline.
func (r *Results) Histogram(workload, platform, algorithm int, metric Metric) []Estimate {
	width, count := r.Bins(workload, platform, metric)
	bySeed := map[int][]float64{}
	for deadline := range r.Deadlines {
		for _, record := range r.cells[r.Index(Cell{workload, platform, deadline, algorithm})] {
			bySeed[record.Seed] = append(bySeed[record.Seed], record.Times[metric.ID]...)
		}
	}
	shares := make([][]float64, count)
	for _, seed := range slices.Sorted(maps.Keys(bySeed)) {
		times, counts := bySeed[seed], make([]float64, count)
		if len(times) == 0 {
			continue
		}
		for _, time := range times {
			counts[min(count-1, max(0, int(time/width+model.Epsilon)))]++
		}
		for bin := range shares {
			shares[bin] = append(shares[bin], 100*counts[bin]/float64(len(times)))
		}
	}
	bins := make([]Estimate, count)
	for bin := range bins {
		bins[bin] = estimate(shares[bin])
	}
	return bins
}

// Row is one cell of the study, as a line of its table.
type Row struct {
	Cell      int    `json:"cell"`
	Workload  string `json:"workload"`
	Platform  string `json:"platform"`
	Deadline  string `json:"deadline"`
	Algorithm string `json:"algorithm"`
	Runs      int    `json:"runs"`
	// Estimates follow the plan's Metrics.
	Estimates []Estimate `json:"estimates"`
}

// Rows is the table.
func (r *Results) Rows() []Row {
	rows := make([]Row, len(r.cells))
	for i := range rows {
		c := r.Cell(i)
		rows[i] = Row{i, r.Workloads[c.Workload], r.Platforms[c.Platform], r.Deadlines[c.Deadline], r.Algorithms[c.Algorithm], len(r.cells[i]), nil}
		for _, metric := range r.Metrics {
			rows[i].Estimates = append(rows[i].Estimates, r.Estimate(c, metric))
		}
	}
	return rows
}

// Skipped says, for each algorithm that did not apply to some runs, how many and the first reason.
func (r *Results) Skipped() []string {
	counts, reasons := make([]int, len(r.Algorithms)), make([]string, len(r.Algorithms))
	for i, cell := range r.cells {
		for _, record := range cell {
			if a := r.Cell(i).Algorithm; record.Lacks != "" {
				counts[a], reasons[a] = counts[a]+1, cmp.Or(reasons[a], record.Lacks)
			}
		}
	}
	sentences := []string{}
	for a, count := range counts {
		if count > 0 {
			sentences = append(sentences, fmt.Sprintf("%s has no result in %s: %s.", r.Algorithms[a], model.Counted(count, "run"), reasons[a]))
		}
	}
	return sentences
}
