// Package formats reads the workflow files that people have, recognising each
// by its content, and writes schedules and graphs for other programs.
package formats

import (
	"errors"
	"fmt"
	"path"
	"reflect"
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
	Text []byte
	View string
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

// part is what one of several files holds.
type part struct {
	name string
	*Imported
}

// merge joins the parts' workflows. The first whole scenario gives the name,
// algorithm and seed.
func merge(parts []part) (*Imported, error) {
	all := &Imported{Kind: Workflows, Scenario: &scenario.Scenario{Version: scenario.Version}}
	var workflows []scenario.Workflow
	var names []string
	for _, p := range parts {
		if p.Kind == WholeScenario && all.Kind != WholeScenario {
			all.Kind, *all.Scenario = WholeScenario, *p.Scenario
		}
		if p.Kind != Hardware && p.Scenario.Name != "" {
			names = append(names, p.Scenario.Name)
		}
		workflows = append(workflows, p.Scenario.Workflows...)
		all.EdgesAreTimes = all.EdgesAreTimes || p.EdgesAreTimes
		all.HasFileSizes = all.HasFileSizes || p.HasFileSizes
		for _, note := range p.Notes {
			all.Notes = append(all.Notes, label(p.name)+": "+note)
		}
	}
	if all.Kind != WholeScenario {
		all.Scenario.Name = listed(names)
	}
	all.Scenario.Workflows = withDistinctIDs(workflows)
	if err := checkTotals(workflows); err != nil {
		return nil, err
	}
	return all, all.chooseHardware(parts)
}

// chooseHardware takes the hardware profile, or else the first file's hardware.
func (im *Imported) chooseHardware(parts []part) error {
	var chosen *part
	for i, p := range parts {
		switch {
		case p.Scenario.Platform == nil:
		case chosen == nil || (p.Kind == Hardware && chosen.Kind != Hardware):
			chosen = &parts[i]
		case p.Kind == Hardware:
			return fmt.Errorf("%s and %s are both hardware profiles; give only one", label(chosen.name), label(p.name))
		}
	}
	if chosen == nil {
		return nil
	}
	im.Scenario.Platform = chosen.Scenario.Platform
	for _, p := range parts {
		switch {
		case reflect.DeepEqual(p.Scenario.Platform, chosen.Scenario.Platform):
		case p.Scenario.Platform != nil:
			im.Notes = append(im.Notes, fmt.Sprintf("The hardware of %s is used, and that of %s is left out.", label(chosen.name), label(p.name)))
		case p.EdgesAreTimes:
			im.Notes = append(im.Notes, label(p.name)+": "+timesAsDataNote)
		}
	}
	return nil
}

func checkTotals(workflows []scenario.Workflow) error {
	tasks, edges := 0, 0
	for _, w := range workflows {
		tasks, edges = tasks+len(w.Tasks), edges+len(w.Edges)
	}
	switch {
	case tasks > scenario.MaxTasks:
		return errTooManyTasks
	case edges > scenario.MaxEdges:
		return errTooManyEdges
	}
	return nil
}

// withDistinctIDs numbers the later workflows of one name: w, w-2, w-3.
func withDistinctIDs(workflows []scenario.Workflow) []scenario.Workflow {
	taken, last := make(map[string]bool, len(workflows)), map[string]int{}
	for _, w := range workflows {
		taken[w.ID] = true
	}
	for i := range workflows {
		id := workflows[i].ID
		if last[id]++; last[id] == 1 {
			continue
		}
		for taken[fmt.Sprintf("%s-%d", id, last[id])] {
			last[id]++
		}
		workflows[i].ID = fmt.Sprintf("%s-%d", id, last[id])
		taken[workflows[i].ID] = true
	}
	return workflows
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
