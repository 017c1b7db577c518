package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fogpath/core/engine"
	"fogpath/core/formats"
	"fogpath/core/scenario"
	"fogpath/render/scene"
	"fogpath/render/svg"
	"fogpath/render/view"
)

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

// check finds a mistyped flag before the work.
func (f *outputFlags) check() error {
	if !slices.Contains(scene.PaneNames, f.pane) {
		return usageError{fmt.Errorf("--pane takes one of %s, not %q", strings.Join(scene.PaneNames, ", "), f.pane)}
	}
	return checkFoldersOf(f.svg, f.csv, f.trace)
}

// checkFoldersOf finds a file that has no folder to go in. An empty path passes.
func checkFoldersOf(paths ...string) error {
	for _, path := range paths {
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
	}
	return nil
}

// save writes a file, if a flag gave its path.
func save(path string, content func() []byte) error {
	if path == "" {
		return nil
	}
	return os.WriteFile(path, content(), 0o666)
}

// write prints first, so that a file which cannot be written loses no result.
func (f *outputFlags) write(run *engine.Run) error {
	var out page
	if f.json {
		out.Write(scenario.Format(run.Result()))
	} else {
		out.explanation(run)
		out.summary(run)
	}
	return errors.Join(
		out.printTo(f.command.OutOrStdout()),
		save(f.svg, func() []byte {
			// Only an unknown pane fails, and check has seen to that.
			picture, _ := svg.Render(view.Build(run.Algorithm.Name, run.Problem, run.Schedule, run.Report), svg.Options{Pane: f.pane})
			return picture
		}),
		save(f.csv, func() []byte { return formats.PlacementsCSV(run.Problem, run.Schedule, run.Report) }),
		save(f.trace, func() []byte { return formats.ChromeTrace(run.Problem, run.Schedule, run.Report) }),
	)
}
