// Package formats reads the workflow files that people have, recognising each
// by its content, and writes schedules and graphs for other programs.
package formats

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"fogpath/core/scenario"
)

// File is one input. Its name titles the workflow and the messages, and may be
// empty, as for pasted text.
type File struct {
	Name string
	Data []byte
}

// Kind is what an import amounts to.
type Kind string

const (
	// WholeScenario is a scenario or a share link, with whatever came beside it.
	WholeScenario Kind = "scenario"
	// Workflows is task graphs. Scenario.Platform is set if hardware came too.
	Workflows Kind = "workflows"
	// Hardware is a hardware profile alone.
	Hardware Kind = "hardware"
)

// Imported is what some files hold. Apply makes a scenario to run from it.
type Imported struct {
	Kind Kind
	// Scenario holds only what the files say: its Platform is nil when none
	// brings hardware.
	Scenario *scenario.Scenario
	// Text is the JSON as it was written, when the input is one scenario or link
	// and nothing else. View is that link's view state.
	Text     []byte
	FromLink bool
	View     string
	// EdgesAreTimes says that edges hold seconds, and so need a bandwidth of 1.
	EdgesAreTimes bool
	// HasFileSizes says that Options.KilobyteSizes applies to one of the files.
	HasFileSizes bool
	// Notes say what was read and what was assumed, a sentence or two each.
	Notes []string
}

// Options settle what a file cannot.
type Options struct {
	// KilobyteSizes reads WfFormat file sizes as KB, in place of bytes.
	KilobyteSizes bool
}

// Import reads files into one scenario. Each workflow file adds a workflow, the
// three CSV matrices count as one, and a hardware profile sets the platform.
func Import(files ...File) (*Imported, error) { return Options{}.Import(files...) }

// Import is the package's Import, with these options.
func (o Options) Import(files ...File) (*Imported, error) {
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	if size > scenario.MaxBytes {
		return nil, errTooLarge
	}
	var parts []part
	var matrices []*matrix
	for _, file := range files {
		switch imported, m, err := o.read(file); {
		case err != nil:
			return nil, inFile(file.Name, err)
		case m != nil:
			matrices = append(matrices, m)
		default:
			parts = append(parts, part{file.Name, imported})
		}
	}
	if matrices != nil {
		set, err := readMatrices(matrices)
		if err != nil {
			return nil, err
		}
		parts = append(parts, set)
	}
	switch len(parts) {
	case 0:
		return nil, errors.New("there is no file to import")
	case 1:
		return parts[0].Imported, nil
	}
	return merge(parts)
}

// stem is a file's name without its folder and extension.
func stem(name string) string {
	base := name[strings.LastIndexAny(name, `/\`)+1:]
	base = strings.TrimSpace(strings.TrimSuffix(base, path.Ext(base)))
	if base == "" || base == "-" {
		return "workflow"
	}
	return base
}

func label(name string) string {
	if name == "" || name == "-" {
		return "the text"
	}
	return name
}

func inFile(name string, err error) error {
	if err == nil || name == "" || name == "-" {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}
