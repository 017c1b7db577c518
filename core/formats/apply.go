package formats

import (
	"fmt"
	"reflect"
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Mode is what becomes of the workflows that are already there.
type Mode string

const (
	// Replace puts the imported workflows in their place.
	Replace Mode = "replace"
	// Join adds the imported workflows to them.
	Join Mode = "join"
)

// defaultProcessors run a workflow whose edges are times, when nothing says how many.
const defaultProcessors = 4

const timesAsDataNote = "Its edges are times, but they count as MB on this hardware; they keep their meaning only at a bandwidth of 1."

// Apply returns the scenario that results from bringing the import into the
// present one, which is nil when there is none, and the whole account: the
// import's notes and what was done about hardware. It changes neither scenario,
// and the result still has to be compiled.
//
// A hardware profile replaces the hardware alone. Under Replace, a whole
// scenario replaces everything, and workflows keep the present algorithm and,
// unless they bring their own, the present hardware. Under Join, all that is
// present stays.
func (im *Imported) Apply(present *scenario.Scenario, mode Mode) (*scenario.Scenario, []string) {
	result, notes := *im.Scenario, slices.Clone(im.Notes)
	switch {
	case present == nil && im.Kind == Workflows && result.Platform == nil:
		platform, note := im.defaultHardware()
		result.Platform, notes = platform, append(notes, note)
	case present == nil:
	case im.Kind == Hardware:
		result = *present
		result.Platform = im.Scenario.Platform
	case mode == Join:
		result = *present
		setWorkflows(&result, slices.Concat(present.Workflows, im.Scenario.Workflows), 0)
		if im.Scenario.Platform != nil && !reflect.DeepEqual(im.Scenario.Platform, present.Platform) {
			notes = append(notes, "The present hardware stays, and the imported hardware is left out.")
		}
		if im.hasTimedEdges() && !hasUnitBandwidth(present.Platform) {
			notes = append(notes, timesAsDataNote)
		}
	case im.Kind == Workflows:
		result.Algorithm, result.Seed = present.Algorithm, present.Seed
		if present.IsManual() {
			// The hand-made schedule stays behind with its tasks.
			result.Algorithm = nil
		}
		switch {
		case result.Platform != nil:
			notes = append(notes, "The imported hardware replaces the present hardware.")
		case im.hasTimedEdges():
			result.Platform = atUnitBandwidth(present.Platform)
			notes = append(notes, "The present machines stay, with every bandwidth set to 1 and no latency, so that each edge takes the time that the file gives.")
		default:
			result.Platform = present.Platform
		}
	}
	return &result, notes
}

func (im *Imported) defaultHardware() (*scenario.Platform, string) {
	if im.EdgesAreTimes {
		return scenario.Processors(defaultProcessors),
			fmt.Sprintf("No hardware was given, so it runs on %s at a bandwidth of 1.", model.Counted(defaultProcessors, "identical processor"))
	}
	return &scenario.Platform{Preset: scenario.DefaultPreset}, fmt.Sprintf("No hardware was given, so it runs on the preset %q.", scenario.DefaultPreset)
}

// hasTimedEdges reports whether the bandwidth has to be 1 for some edge's sake.
func (im *Imported) hasTimedEdges() bool {
	return im.EdgesAreTimes && slices.ContainsFunc(im.Scenario.Workflows, func(w scenario.Workflow) bool {
		return slices.ContainsFunc(w.Edges, func(e scenario.Edge) bool { return e.Data > 0 })
	})
}

// hasUnitBandwidth reports whether every transfer takes as many seconds as it has MB.
func hasUnitBandwidth(platform *scenario.Platform) bool {
	hardware, _ := platform.WrittenOut() // compiling reports an unknown preset
	isUnit := func(bandwidth, latency *float64) bool {
		return (bandwidth == nil || *bandwidth == 1) && (latency == nil || *latency == 0)
	}
	return isUnit(hardware.Bandwidth, &hardware.Latency) &&
		!slices.ContainsFunc(hardware.Sites, func(s scenario.Site) bool { return !isUnit(s.Bandwidth, s.Latency) }) &&
		!slices.ContainsFunc(hardware.Links, func(l scenario.Link) bool { return !isUnit(l.Bandwidth, l.Latency) })
}

// atUnitBandwidth is a copy of the hardware that hasUnitBandwidth.
func atUnitBandwidth(platform *scenario.Platform) *scenario.Platform {
	hardware, err := platform.WrittenOut()
	if err != nil {
		return platform // an unknown preset, which compiling reports
	}
	unit := *hardware
	unit.Bandwidth, unit.Latency = new(1.0), 0
	unit.Sites, unit.Links = slices.Clone(unit.Sites), slices.Clone(unit.Links)
	for i := range unit.Sites {
		unit.Sites[i].Bandwidth, unit.Sites[i].Latency = nil, nil
	}
	for i := range unit.Links {
		unit.Links[i].Bandwidth, unit.Links[i].Latency = nil, nil
	}
	return &unit
}
