// Command fogpath schedules workflows on fog and cloud from the command line.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"fogpath/core/engine"
	"fogpath/core/model"
)

// Exit statuses.
const (
	badInput = 1
	badUsage = 2
)

// usageError is a fault in the arguments that only running the command finds.
type usageError struct{ error }

func main() { os.Exit(execute(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func execute(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "fogpath",
		Short: "Schedule workflows on fog and cloud",
		Long: "Schedule workflows on fog and cloud.\n\n" +
			"INPUT is a file in any supported format, a share link, or - for standard input.\nSeveral inputs make one scenario.",
		SilenceErrors: true, SilenceUsage: true,
	}
	root.AddCommand(
		runCommand(), compareCommand(), convertCommand(), linkCommand(), checkCommand(), generateCommand(),
		studyCommand(), gradeCommand(), algorithmsCommand(), schemaCommand(), serveCommand(),
	)
	// Whatever fails before a command starts is a fault in how it was called.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	command, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "fogpath:", printable(err.Error()))
	if offer, offered := errors.AsType[*engine.NeedsDeadline](err); offered {
		fmt.Fprintf(stderr, "Try --deadline %s.\n", model.Number(offer.Suggested))
	}
	if _, misused := errors.AsType[usageError](err); misused || !started {
		fmt.Fprintf(stderr, "See '%s --help'.\n", command.CommandPath())
		return badUsage
	}
	return badInput
}
