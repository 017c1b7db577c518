package main

import (
	"github.com/spf13/cobra"

	"fogpath/core/generate"
	"fogpath/core/scenario"
)

func generateCommand() *cobra.Command {
	var families [][]string
	for _, family := range generate.Families() {
		families = append(families, []string{family.ID, family.Description})
	}
	var help page
	help.line("Print a scenario with a generated workflow. The families:\n")
	help.table("  ", families)
	command := &cobra.Command{Use: "generate FAMILY", Short: "Print a scenario with a generated workflow", Long: help.String(), Args: cobra.ExactArgs(1)}
	var g scenario.Generate
	flags := command.Flags()
	flags.IntVar(&g.Size, "tasks", 0, "make `N` tasks (default: a size that suits the family)")
	flags.Int64Var(&g.Seed, "seed", 1, "the same seed gives the same workflow")
	flags.BoolVar(&g.Services, "services", false, "give each task ten services to choose from")
	flags.StringSliceVar(&g.Origins, "origins", nil, "draw each workflow's origin from these `SITES` or tiers")
	count := flags.Int("count", 1, "make a stream of `N` workflows")
	rate := flags.Float64("rate", 0, "the stream's mean `ARRIVALS` a second (default: all at once)")
	short := flags.Bool("short", false, "print the recipe in place of the tasks and edges")
	command.RunE = func(_ *cobra.Command, args []string) error {
		g.Family = args[0]
		if family, known := generate.Find(g.Family); known && !flags.Changed("tasks") && family.Most == 0 {
			g.Size = family.Suggested
		}
		if flags.Changed("count") {
			g.Count = count
		}
		if flags.Changed("rate") {
			g.Rate = rate
		}
		s := scenario.Generated(g)
		if _, err := s.Compile(); err != nil {
			return usageError{err}
		}
		if !*short {
			s.Workflows, _, _ = s.ExpandWorkflows()
		}
		_, err := command.OutOrStdout().Write(scenario.Format(s))
		return err
	}
	return command
}
