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
		if p.tooSlow(algorithm) {
			p.skipped = append(p.skipped, algorithm.Name)
			continue
		}
		for _, settings := range everyChoice(algorithm) {
			if usesMSPC(settings) && !p.dispatches(algorithm) {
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

func (p *published) tooSlow(algorithm Algorithm) bool {
	return algorithm.ID != Default && p.problem.TaskCount() > 5000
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
