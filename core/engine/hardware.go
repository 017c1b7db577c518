package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Stranded says that new hardware would leave tasks with no machine, because
// their "times" or "only" name just the old ones.
type Stranded struct {
	Workflow, Task, Field string
	// Others is how many more tasks are stranded.
	Others int
}

func (e *Stranded) Error() string {
	text := fmt.Sprintf("the new hardware has no machine for task %q of workflow %q: its %q names only hardware that would be gone", e.Task, e.Workflow, e.Field)
	if e.Others > 0 {
		text += " (likewise " + model.Counted(e.Others, "other task") + ")"
	}
	return text
}

// SwapPlatform returns the scenario on other hardware, without its references
// to what is gone, and says what it dropped. If that strands a task the error
// is *Stranded, unless adapt is set: then the mean of a task's times becomes its
// work, and an "only" that allows nothing is lifted.
func SwapPlatform(s *scenario.Scenario, platform *scenario.Platform, adapt bool) (*scenario.Scenario, []string, error) {
	hardware, err := platform.WrittenOut()
	if err != nil {
		return nil, nil, err
	}
	swap := newSwap(hardware, adapt)
	swapped := *s
	swapped.Platform, swapped.Workflows = platform, slices.Clone(s.Workflows)
	for i := range swapped.Workflows {
		swap.workflow(&swapped.Workflows[i])
	}
	if swap.stranded != nil {
		return nil, nil, swap.stranded
	}
	swapped.Schedule = slices.DeleteFunc(slices.Clone(s.Schedule), func(lane scenario.Lane) bool { return !swap.machines[lane.Machine] })
	if len(swapped.Schedule) < len(s.Schedule) {
		swap.note("Tasks that were placed by hand on the old machines are now unplaced.")
	}
	return &swapped, swap.notes, nil
}

// Processors is n free machines of speed 1, joined as the scenario's platform is by default.
func Processors(s *scenario.Scenario, n int) (*scenario.Platform, error) {
	hardware, err := s.Platform.WrittenOut()
	if err != nil {
		return nil, err
	}
	platform := scenario.Processors(n)
	platform.Bandwidth, platform.Latency = hardware.Bandwidth, hardware.Latency
	return platform, nil
}

type swap struct {
	// places are the sites and their tiers; hosts are the names that cover a machine.
	machines, services, sites, places, hosts map[string]bool
	adapt                                    bool
	notes                                    []string
	stranded                                 *Stranded
}

func newSwap(hardware *scenario.Platform, adapt bool) *swap {
	w := &swap{machines: map[string]bool{}, services: map[string]bool{}, sites: map[string]bool{}, places: map[string]bool{}, hosts: map[string]bool{}, adapt: adapt}
	sites, tiers := hardware.Sites, map[string]string{}
	if len(sites) == 0 {
		sites = []scenario.Site{{ID: model.Cloud.String(), Tier: model.Cloud.String()}}
	}
	for _, site := range sites {
		tiers[site.ID], w.sites[site.ID], w.places[site.ID], w.places[site.Tier] = site.Tier, true, true, true
	}
	for _, machine := range hardware.Machines {
		site := cmp.Or(machine.Site, sites[0].ID)
		w.machines[machine.ID], w.services[machine.ID] = true, machine.Billing == model.Service.String()
		w.hosts[machine.ID], w.hosts[site], w.hosts[tiers[site]] = true, true, true
	}
	return w
}

func (w *swap) note(sentence string) {
	if !slices.Contains(w.notes, sentence) {
		w.notes = append(w.notes, sentence)
	}
}

func (w *swap) workflow(workflow *scenario.Workflow) {
	const originGone = "Origins that the new hardware lacks were removed, so inputs from them are free."
	if workflow.Origin != "" && !w.sites[workflow.Origin] {
		workflow.Origin = ""
		w.note(originGone)
	}
	if g := workflow.Generate; g != nil {
		if kept := among(g.Origins, w.places); len(kept) < len(g.Origins) {
			workflow.Generate = new(*g)
			workflow.Generate.Origins = kept
			w.note(originGone)
		}
	}
	workflow.Tasks = slices.Clone(workflow.Tasks)
	for t := range workflow.Tasks {
		if field := w.task(&workflow.Tasks[t]); field != "" && w.stranded == nil {
			w.stranded = &Stranded{Workflow: workflow.ID, Task: workflow.Tasks[t].ID, Field: field}
		} else if field != "" {
			w.stranded.Others++
		}
	}
}

// task returns the field that strands the task, if one does.
func (w *swap) task(task *scenario.Task) (field string) {
	times, costs, only := entriesOn(task.Times, w.machines), entriesOn(task.Costs, w.services), among(task.Only, w.hosts)
	if len(times) < len(task.Times) || len(costs) < len(task.Costs) {
		w.note("Times and costs for machines that the new hardware lacks were removed.")
	}
	if task.Work == nil && len(times) == 0 && len(task.Times) > 0 {
		if !w.adapt {
			return "times"
		}
		sum := 0.0
		for _, time := range slices.Sorted(maps.Values(task.Times)) {
			sum += time
		}
		task.Work = new(sum / float64(len(task.Times)))
		w.note("Tasks that had times only for the old machines now have the mean of those as their work.")
	}
	if only == nil && task.Only != nil {
		if !w.adapt {
			return "only"
		}
		w.note("Tasks that were allowed only on the old hardware may now run anywhere.")
	}
	task.Times, task.Costs, task.Only = times, costs, only
	return ""
}

// among is nil if no name is present.
func among(names []string, present map[string]bool) (kept []string) {
	for _, name := range names {
		if present[name] {
			kept = append(kept, name)
		}
	}
	return kept
}

func entriesOn(values map[string]float64, present map[string]bool) map[string]float64 {
	kept := maps.Clone(values)
	maps.DeleteFunc(kept, func(machine string, _ float64) bool { return !present[machine] })
	return kept
}
