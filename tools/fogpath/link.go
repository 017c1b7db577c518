package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fogpath/core/scenario"
)

func linkCommand() *cobra.Command {
	command := &cobra.Command{Use: "link INPUT...", Short: "Print the share link", Args: cobra.MinimumNArgs(1)}
	input := addInputFlags(command)
	base := addBaseFlag(command)
	command.RunE = func(_ *cobra.Command, inputs []string) error {
		l, err := input.load(inputs)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(command.OutOrStdout(), linkTo(*base, scenario.EncodeLink(l.scenario)))
		return err
	}
	return command
}

func addBaseFlag(command *cobra.Command) *string {
	return command.Flags().String("base", fmt.Sprintf("http://127.0.0.1:%d/", defaultPort), "the `URL` of the playground that the link opens")
}

// linkTo drops the base's own fragment, as one copied from the address bar has.
func linkTo(base, fragment string) string {
	address, _, _ := strings.Cut(base, "#")
	return address + "#" + fragment
}
