package algo

import (
	"maps"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
)

// published runs the published algorithms for a search to start from.
type published struct {
	problem *model.Problem
	skipped []string
}

// schedules yields each algorithm's schedule under each choice of its options.
// One that does not suit the problem has none.
func (p *published) schedules(yield func(string, *model.Schedule) bool) {
	for _, algorithm := range Catalogue() {
		if algorithm.Group == Search || algorithm.MissingDeadline(p.problem) != nil {
			continue
		}
		for _, settings := range everyChoice(algorithm) {
			if usesMSPC(settings) && !p.dispatches(algorithm) {
				continue
			}
			if slow := p.tooSlow(algorithm, settings); slow != "" {
				if !slices.Contains(p.skipped, slow) {
					p.skipped = append(p.skipped, slow)
				}
				continue
			}
			if schedule, err := algorithm.Run(Request{Problem: p.problem, Settings: settings}); err == nil && !yield(algorithm.Name, schedule) {
				return
			}
		}
	}
}

// dispatches reports whether to try an algorithm under MSPC, which has nothing to
// choose with one workflow and one site.
func (p *published) dispatches(algorithm Algorithm) bool {
	return algorithm.Group == Many || len(p.problem.Workflows) > 1 || len(p.problem.Platform.Sites) > 1
}

var nearlyLinear = []string{Default, "cpop", "peft", "ddep", "round-robin"}

// tooSlow names what to leave out because it would take many seconds, or is
// empty. It goes by counts, so that a link gives the same result everywhere.
func (p *published) tooSlow(algorithm Algorithm, settings Settings) string {
	// This lets through one workflow of 10,000 tasks on unlimited machines.
	const mostWork = 2.1e8
	var tasks, pairs, instances float64
	for _, w := range p.problem.Workflows {
		tasks, pairs = tasks+float64(len(w.Tasks)), pairs+float64(float64(len(w.Tasks))*float64(len(w.Tasks)))
	}
	for _, m := range p.problem.Platform.Machines {
		instances += float64(m.Count)
	}
	slots := float64(tasks * min(instances, tasks+float64(len(p.problem.Platform.Machines))))
	switch {
	case pairs+slots > mostWork && !slices.Contains(nearlyLinear, algorithm.ID):
		return algorithm.Name
	case usesMSPC(settings) && algorithm.Group != Many && pairs+slots > 5e6:
		return "the planners under MSPC"
	}
	return ""
}

func (p *published) notes() []string {
	if p.skipped == nil {
		return nil
	}
	return []string{"At this size the search did not start from " + plan.List(len(p.skipped), func(i int) string { return p.skipped[i] }) + ", so one of those may do better."}
}

// everyChoice lists an algorithm's settings for all combinations of its options' choices.
func everyChoice(algorithm Algorithm) []Settings {
	all := []Settings{algorithm.Defaults()}
	for _, option := range algorithm.Options {
		for _, settings := range slices.Clone(all) {
			for _, choice := range option.Choices {
				if choice != option.Default && matters(algorithm, option, settings) {
					other := maps.Clone(settings)
					other[option.Name], all = choice, append(all, other)
				}
			}
		}
	}
	return all
}

// matters reports whether an option has any effect, given the options before it.
func matters(algorithm Algorithm, option Option, settings Settings) bool {
	return !slices.ContainsFunc(algorithm.Advanced, func(group OptionGroup) bool {
		return slices.Contains(group.Options, option.Name) && settings[group.When] != group.Is
	})
}
