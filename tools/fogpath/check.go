package main

import (
	"github.com/spf13/cobra"

	"fogpath/core/engine"
	"fogpath/core/formats"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{Use: "check SCENARIO RESULT", Short: "Validate and bill anyone's placements", Args: cobra.ExactArgs(2)}
	input, output := addInputFlags(command), addOutputFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := output.check(); err != nil {
			return err
		}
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
		run, err := engine.Check(l.problem, schedule)
		if err != nil {
			return err
		}
		return output.write(run)
	}
	return command
}
