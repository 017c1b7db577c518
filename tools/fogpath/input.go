package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fogpath/core/engine"
	"fogpath/core/formats"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

// inputFlags change the scenario that the inputs make.
type inputFlags struct {
	command    *cobra.Command
	algorithm  string
	options    []string
	deadline   float64
	platform   string
	processors int
	adapt      bool
	importing  formats.Options
}

func addInputFlags(command *cobra.Command) *inputFlags {
	f, flags := &inputFlags{command: command}, command.Flags()
	flags.StringVar(&f.algorithm, "algorithm", "", "schedule with `ID`; 'fogpath algorithms' lists them")
	flags.StringArrayVar(&f.options, "option", nil, "set an option of the algorithm, as `NAME=VALUE`")
	flags.Float64Var(&f.deadline, "deadline", 0, "give every workflow a deadline, in `SECONDS` after its arrival")
	flags.StringVar(&f.platform, "platform", "", "run on a `PRESET|FILE` of hardware")
	flags.IntVar(&f.processors, "processors", 0, "run on `N` free machines of speed 1")
	flags.BoolVar(&f.adapt, "adapt-tasks", false, "on new hardware, give a task that fits no machine the mean of its times, and lift its \"only\"")
	flags.BoolVar(&f.importing.KilobyteSizes, "sizes-in-kb", false, "read WfFormat's file sizes as KB, not bytes")
	return f
}

// loaded is a valid scenario. Its text is set when positions in it still hold.
type loaded struct {
	scenario *scenario.Scenario
	problem  *model.Problem
	text     []byte
}

// located adds lines and columns to faults in the scenario.
func (l loaded) located(err error) error {
	if _, isFaults := errors.AsType[scenario.Faults](err); isFaults && l.text != nil {
		return scenario.Located(err, l.text)
	}
	return err
}

// load makes one scenario of the inputs and the flags, and prints what was assumed.
func (f *inputFlags) load(inputs []string) (loaded, error) {
	overrides, err := f.overrides()
	if err != nil {
		return loaded{}, err
	}
	imported, err := f.importAll(inputs)
	if err != nil {
		return loaded{}, err
	}
	l := loaded{text: imported.Text}
	var notes []string
	l.scenario, notes = imported.Apply(nil, formats.Replace)
	if f.platform != "" || f.command.Flags().Changed("processors") {
		var swapNotes []string
		if l.scenario, swapNotes, err = f.swapHardware(l.scenario, imported); err != nil {
			return loaded{}, err
		}
		l.text, notes = nil, slices.Concat(imported.Notes, swapNotes)
	}
	for _, note := range notes {
		fmt.Fprintln(f.command.ErrOrStderr(), printable(note))
	}
	if err := overrides.Apply(l.scenario); err != nil {
		return loaded{}, usageError{err}
	}
	l.problem, err = l.scenario.Compile()
	if _, _, choiceErr := engine.Chosen(l.scenario); err != nil || choiceErr != nil {
		return loaded{}, errors.Join(l.located(err), l.located(choiceErr))
	}
	return l, nil
}

func (f *inputFlags) overrides() (engine.Overrides, error) {
	overrides := engine.Overrides{Algorithm: f.algorithm, Options: map[string]any{}}
	for _, option := range f.options {
		name, value, hasValue := strings.Cut(option, "=")
		if !hasValue {
			return overrides, usageError{fmt.Errorf("--option takes NAME=VALUE, not %q", option)}
		}
		overrides.Options[name] = value
	}
	if f.command.Flags().Changed("deadline") {
		if inRange := f.deadline >= 0 && f.deadline <= scenario.MaxAmount; !inRange {
			return overrides, usageError{fmt.Errorf("--deadline takes from 0 to %v seconds, not %v", scenario.MaxAmount, f.deadline)}
		}
		overrides.Deadline = &f.deadline
	}
	return overrides, nil
}

func (f *inputFlags) importAll(inputs []string) (*formats.Imported, error) {
	var files []formats.File
	for _, input := range inputs {
		file, err := readInput(f.command, input)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return f.importing.Import(files...)
}

func (f *inputFlags) swapHardware(s *scenario.Scenario, imported *formats.Imported) (*scenario.Scenario, []string, error) {
	platform, err := f.hardware(s)
	if err != nil {
		return nil, nil, err
	}
	swapped, notes, err := engine.SwapPlatform(s, platform, f.adapt)
	if _, stranded := errors.AsType[*engine.Stranded](err); stranded {
		return nil, nil, fmt.Errorf("%w; --adapt-tasks lets such tasks run anywhere", err)
	}
	if imported.EdgesAreTimes && f.platform != "" {
		notes = append(notes, "The file's edges are times, but count as MB on this hardware.")
	}
	return swapped, notes, err
}

func (f *inputFlags) hardware(s *scenario.Scenario) (*scenario.Platform, error) {
	switch {
	case f.platform != "" && f.command.Flags().Changed("processors"):
		return nil, usageError{errors.New("give --platform or --processors, not both")}
	case f.platform == "" && (f.processors < 1 || f.processors > scenario.MaxInstances):
		return nil, usageError{fmt.Errorf("--processors takes from 1 to %d, not %d", scenario.MaxInstances, f.processors)}
	case f.platform == "":
		return engine.Processors(s, f.processors)
	}
	var presets []string
	for _, preset := range scenario.Presets() {
		presets = append(presets, preset.ID)
	}
	if slices.Contains(presets, f.platform) {
		return &scenario.Platform{Preset: f.platform}, nil
	}
	imported, err := f.importAll([]string{f.platform})
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, usageError{fmt.Errorf("--platform %q is neither a file nor a preset%s", f.platform, scenario.Suggest(f.platform, presets))}
	case err != nil:
		return nil, err
	case imported.Scenario.Platform == nil:
		return nil, fmt.Errorf("%s holds no hardware", f.platform)
	}
	return imported.Scenario.Platform, nil
}

// readInput reads at most one byte past the limit, which is enough to refuse it.
func readInput(command *cobra.Command, input string) (formats.File, error) {
	source, name := command.InOrStdin(), ""
	switch {
	case scenario.IsLink(input):
		return formats.File{Data: []byte(input)}, nil
	case input != "-":
		file, err := os.Open(input)
		if err != nil {
			return formats.File{}, err
		}
		defer file.Close()
		source, name = file, input
	}
	data, err := io.ReadAll(io.LimitReader(source, scenario.MaxBytes+1))
	return formats.File{Name: name, Data: data}, err
}
