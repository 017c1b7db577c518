package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"fogpath/core/formats"
	"fogpath/core/scenario"
)

func convertCommand() *cobra.Command {
	command := &cobra.Command{Use: "convert INPUT...", Short: "Print the inputs as one complete scenario", Args: cobra.MinimumNArgs(1)}
	input := addInputFlags(command)
	to := command.Flags().String("to", "scenario", "what to print: a `scenario`, its hardware, or its graph as dot")
	command.RunE = func(_ *cobra.Command, inputs []string) error {
		l, err := input.load(inputs)
		if err != nil {
			return err
		}
		complete, err := l.scenario.Complete()
		if err != nil {
			return err
		}
		var out page
		switch *to {
		case "scenario":
			out.Write(scenario.Format(complete))
		case "hardware":
			out.Write(scenario.Format(complete.Platform))
		case "dot":
			out.Write(formats.DOT(l.problem))
		default:
			return usageError{fmt.Errorf("--to takes scenario, hardware or dot, not %q", *to)}
		}
		return out.printTo(command.OutOrStdout())
	}
	return command
}
