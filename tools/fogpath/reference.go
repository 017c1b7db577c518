package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fogpath/core/algo"
	"fogpath/core/scenario"
	"fogpath/core/scenario/schema"
)

func algorithmsCommand() *cobra.Command {
	command := &cobra.Command{Use: "algorithms [ID]", Short: "List the algorithms, or describe one and its options", Args: cobra.MaximumNArgs(1)}
	asJSON := command.Flags().Bool("json", false, "print the catalogue as JSON")
	command.RunE = func(_ *cobra.Command, args []string) error {
		algorithms := algo.Catalogue()
		if len(args) == 1 {
			algorithm, err := algo.Find(args[0])
			if err != nil {
				return usageError{err}
			}
			algorithms = []algo.Algorithm{algorithm}
		}
		var out page
		switch {
		case *asJSON:
			out.Write(scenario.Format(algorithms))
		case len(args) == 1:
			out.algorithm(algorithms[0])
		default:
			out.catalogue(algorithms)
		}
		return out.printTo(command.OutOrStdout())
	}
	return command
}

func (p *page) catalogue(algorithms []algo.Algorithm) {
	rows := [][]string{{"Id", "Name", "Minimises"}}
	for _, a := range algorithms {
		if a.Reconstructed {
			a.Name += " *"
		}
		rows = append(rows, []string{a.ID, a.Name, a.Minimises})
	}
	p.table("", rows)
	p.line("\n* Partly reconstructed: some of its rules are our reading of the paper.")
}

func (p *page) algorithm(a algo.Algorithm) {
	p.line("%s minimises %s.\n%s", a.Name, a.Minimises, a.Idea)
	if a.Paper != "" {
		p.line("Paper: %s.", a.Paper)
	}
	if a.Reconstructed {
		p.line("Some of its rules are our reconstruction.")
	}
	for _, option := range a.Options {
		values := strings.Join(option.Choices, "|")
		if option.Choices == nil {
			values = fmt.Sprintf("%v..%v", option.Min, option.Max)
		}
		p.line("\n--option %s=%s (default %v)\n    %s", option.Name, values, option.Default, option.Meaning)
	}
}

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the scenario's JSON Schema", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := command.OutOrStdout().Write(schema.JSON())
			return err
		},
	}
}
