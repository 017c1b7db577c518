package main

import (
	"errors"

	"github.com/spf13/cobra"

	"fogpath/core/algo"
	"fogpath/core/engine"
)

func runCommand() *cobra.Command {
	command := &cobra.Command{Use: "run INPUT...", Short: "Schedule, and print a summary or the result", Args: cobra.MinimumNArgs(1)}
	input, output := addInputFlags(command), addOutputFlags(command)
	explain := command.Flags().Bool("explain", false, "print each decision, with its candidates and figures")
	command.RunE = func(_ *cobra.Command, inputs []string) error {
		if *explain && output.json {
			return usageError{errors.New("give --explain or --json, not both")}
		}
		if err := output.check(); err != nil {
			return err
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
