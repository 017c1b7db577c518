package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"fogpath/core/study"
	"fogpath/render/chart"
)

// studyOutput is where the files of a report go.
type studyOutput struct{ table, runs, charts string }

// checkFolders finds a mistyped path before the work, not hours into it.
func (o studyOutput) checkFolders() error {
	if o.charts != "" {
		if err := os.MkdirAll(o.charts, 0o777); err != nil {
			return err
		}
	}
	return checkFoldersOf(o.table, o.runs)
}

// report prints first, so that a file which cannot be written loses no result.
func (o studyOutput) report(command *cobra.Command, results *study.Results) error {
	var out page
	out.line("%s\n%s\n", results.Name(), results.Size())
	out.studyTable(results)
	out.findings(results.Findings())
	failures := []error{out.printTo(command.OutOrStdout()), o.checkFolders(), save(o.table, results.TableCSV), save(o.runs, results.RunsCSV)}
	if o.charts != "" {
		for _, figure := range chart.OfStudy(results, chart.PaperWidth) {
			failures = append(failures, save(filepath.Join(o.charts, figure.ID+".svg"), figure.SVG))
		}
	}
	return errors.Join(failures...)
}

func (p *page) studyTable(results *study.Results) {
	table := [][]string{{"Row", "Workload", "Platform", results.DeadlineTitle(), "Algorithm"}}
	for _, metric := range results.Metrics {
		table[0] = append(table[0], metric.Title())
	}
	for _, row := range results.Rows() {
		line := []string{strconv.Itoa(row.Cell + 1), row.Workload, row.Platform, row.Deadline, row.Algorithm}
		for _, estimate := range row.Estimates {
			line = append(line, estimate.String())
		}
		table = append(table, line)
	}
	if results.DeadlineTitle() == "" {
		for i := range table {
			table[i] = slices.Delete(table[i], 3, 4)
		}
	}
	p.table("", table)
	p.line("\nEach figure is a mean over seeds, ± its 95%% confidence interval.")
	for _, sentence := range results.Skipped() {
		p.line("%s", sentence)
	}
}

func (p *page) findings(findings []study.Finding) {
	var reconstructed []string
	for _, f := range findings {
		p.line("\n%s: %s", f.Verdict, f.Says)
		figures := f.Figure + ": claimed " + f.Claimed + ", measured " + f.Measured
		if f.Refine != "" {
			figures += ", with refine " + f.Refine
		}
		p.line("  %s", figures)
		if f.Reconstructed != "" && !slices.Contains(reconstructed, f.Reconstructed) {
			reconstructed = append(reconstructed, f.Reconstructed)
		}
	}
	if reconstructed != nil {
		p.line("\nWhat was reconstructed:")
	}
	for _, sentence := range reconstructed {
		p.line("  %s", sentence)
	}
}
