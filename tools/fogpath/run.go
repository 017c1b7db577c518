package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/formats"
	"fogpath/core/scenario"
	"fogpath/render/svg"
	"fogpath/render/view"
)

func runCommand() *cobra.Command {
	command := &cobra.Command{Use: "run INPUT...", Short: "Schedule, and print a summary or the result", Args: cobra.MinimumNArgs(1)}
	input, output := addInputFlags(command), addOutputFlags(command)
	explain := command.Flags().Bool("explain", false, "print each decision, with its candidates and figures")
	command.RunE = func(_ *cobra.Command, inputs []string) error {
		if *explain && output.json {
			return usageError{errors.New("give --explain or --json, not both")}
		}
		l, err := input.load(inputs)
		if err != nil {
			return err
		}
		bar := newProgress(command.ErrOrStderr(), "Scheduling")
		run, err := engine.Schedule(l.scenario, l.problem, engine.Options{Explain: *explain, Progress: func(p algo.Progress) bool {
			bar.show(p.Done, p.Total)
			return true
		}})
		bar.close()
		if err != nil {
			return err
		}
		return output.write(run)
	}
	return command
}

func checkCommand() *cobra.Command {
	command := &cobra.Command{Use: "check SCENARIO RESULT", Short: "Validate and bill anyone's placements", Args: cobra.ExactArgs(2)}
	input, output := addInputFlags(command), addOutputFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		l, err := input.load(args[:1])
		if err != nil {
			return err
		}
		placements, err := readInput(command, args[1])
		if err != nil {
			return err
		}
		schedule, err := formats.ReadPlacements(l.problem, placements.Data)
		if err != nil {
			return err
		}
		run, err := engine.Check(l.scenario, l.problem, schedule)
		if err != nil {
			return err
		}
		return output.write(run)
	}
	return command
}

// outputFlags say how a run is reported.
type outputFlags struct {
	command               *cobra.Command
	json                  bool
	svg, pane, csv, trace string
}

func addOutputFlags(command *cobra.Command) *outputFlags {
	f, flags := &outputFlags{command: command}, command.Flags()
	flags.BoolVar(&f.json, "json", false, "print the whole result as JSON")
	flags.StringVar(&f.svg, "svg", "", "draw the schedule in `FILE`")
	flags.StringVar(&f.pane, "pane", "all", "the `PANE` that --svg draws: graph, placement, timeline or all")
	flags.StringVar(&f.csv, "csv", "", "write the placements to `FILE`")
	flags.StringVar(&f.trace, "chrome-trace", "", "write the schedule to `FILE`, for Perfetto")
	return f
}

func (f *outputFlags) write(run *engine.Run) error {
	if err := f.writeFiles(run); err != nil {
		return err
	}
	var out page
	if f.json {
		out.Write(scenario.Format(run.Result()))
	} else {
		out.explanation(run)
		out.summary(run)
	}
	return out.printTo(f.command.OutOrStdout())
}

func (f *outputFlags) writeFiles(run *engine.Run) error {
	var errs []error
	save := func(path string, data []byte) { errs = append(errs, os.WriteFile(path, data, 0o644)) }
	if f.svg != "" {
		picture, err := svg.Render(view.Build(run.Algorithm.Name, run.Problem, run.Schedule, run.Report), svg.Options{Pane: f.pane})
		if err != nil {
			return usageError{err}
		}
		save(f.svg, picture)
	}
	if f.csv != "" {
		save(f.csv, formats.PlacementsCSV(run.Problem, run.Schedule, run.Report))
	}
	if f.trace != "" {
		save(f.trace, formats.ChromeTrace(run.Problem, run.Schedule, run.Report))
	}
	return errors.Join(errs...)
}
