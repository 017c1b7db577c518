package formats

import (
	"fmt"
	"reflect"

	"fogpath/core/scenario"
)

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
	ownAt := 0
	for _, p := range parts {
		if p.Kind == WholeScenario && all.Kind != WholeScenario {
			all.Kind, *all.Scenario, ownAt = WholeScenario, *p.Scenario, len(workflows)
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
	setWorkflows(all.Scenario, workflows, ownAt)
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

// setWorkflows gives a scenario more workflows, among which its own start at ownAt.
// Its hand-made schedule then has to name the one that it had.
func setWorkflows(s *scenario.Scenario, workflows []scenario.Workflow, ownAt int) {
	workflows = withDistinctIDs(workflows)
	if len(s.Workflows) == 1 && len(workflows) > 1 && len(s.Schedule) > 0 {
		s.FollowWorkflow(s.Workflows[0].ID, workflows[ownAt].ID)
	}
	s.Workflows = workflows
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
