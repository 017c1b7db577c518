package main

import (
	"errors"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func compareCommand() *cobra.Command {
	command := &cobra.Command{Use: "compare INPUT...", Short: "Run every algorithm that applies, and print a table", Args: cobra.MinimumNArgs(1)}
	input := addInputFlags(command)
	asJSON := command.Flags().Bool("json", false, "print the table as JSON")
	asCSV := command.Flags().Bool("csv", false, "print the table as CSV")
	command.RunE = func(_ *cobra.Command, inputs []string) error {
		if *asJSON && *asCSV {
			return usageError{errors.New("give --json or --csv, not both")}
		}
		l, err := input.load(inputs)
		if err != nil {
			return err
		}
		rows, err := compareAll(l, newProgress(command.ErrOrStderr(), "Comparing"))
		if err != nil {
			return err
		}
		var out page
		switch {
		case *asJSON:
			out.Write(scenario.Format(rows))
		case *asCSV:
			out.Write(engine.ComparisonCSV(rows))
		default:
			out.comparison(rows, len(l.problem.Workflows))
		}
		return out.printTo(command.OutOrStdout())
	}
	return command
}

func compareAll(l loaded, bar *progress) (rows []engine.Comparison, err error) {
	defer bar.close()
	total := float64(len(engine.Algorithms(l.scenario)))
	options := engine.Options{Progress: func(p algo.Progress) bool {
		bar.show(float64(len(rows))+p.Done/max(1, p.Total), total)
		return true
	}}
	for row, err := range engine.Compare(l.scenario, l.problem, options) {
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
		bar.show(float64(len(rows)), total)
	}
	engine.MarkNonDominated(rows)
	return rows, nil
}

func (p *page) comparison(rows []engine.Comparison, workflows int) {
	table := [][]string{{"Algorithm", "Makespan", "Cost", "Instances", "Utilisation", "Energy", "Solve time", "Against the best", "Outcome"}}
	if workflows > 1 {
		table[0] = slices.Insert(table[0], 1, "Success", "Mean wait", "Mean response")
	}
	for _, row := range rows {
		if row.Lacks != "" {
			continue
		}
		cells := []string{
			row.Name, model.Seconds(row.Makespan), model.Number(row.Cost), strconv.Itoa(row.InstancesUsed),
			percent(row.Utilisation), model.Number(row.Energy) + " J", milliseconds(row.Seconds), row.Quality.Short, row.Headline,
		}
		if row.NonDominated {
			cells[0] += " *"
		}
		if workflows > 1 {
			cells = slices.Insert(cells, 1, percent(float64(row.OnTime)/float64(workflows)), meanTime(row.MeanWaiting), meanTime(row.MeanResponse))
		}
		table = append(table, cells)
	}
	p.table("", table)
	rivals := "No other"
	if slices.ContainsFunc(rows, func(row engine.Comparison) bool { return row.Dropped > 0 }) {
		rivals = "No other that drops as few workflows"
	}
	p.line("\n* %s is both as fast and as cheap, and better in one.", rivals)
	for _, row := range rows {
		if row.Lacks != "" {
			p.line("Not run: %s.", row.Lacks)
		}
	}
}

func meanTime(seconds *float64) string {
	if seconds == nil {
		return "n/a"
	}
	return model.Seconds(*seconds)
}
