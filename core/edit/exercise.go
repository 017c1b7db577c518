package edit

import (
	"slices"

	"fogpath/core/scenario"
)

// These carry a new name, or with an empty one a deletion, into the hand-made
// schedule, the questions and the answers. A sealed exercise locks its
// questions, so an edit that would change one is refused when it is compiled.

func (e *editor) followTaskInLessons(old, name string) {
	workflow := e.workflow.ID
	e.followSchedules(func(s *scenario.Scenario) { s.FollowTask(workflow, old, name) })
	// Only questions about a lone workflow name tasks.
	if len(e.Workflows) > 1 {
		return
	}
	e.changeQuestions(func(q *scenario.Question) { q.Tasks = replaced(q.Tasks, old, name) })
	e.changeAnswers(func(a *scenario.Answer) { a.Tasks, a.Cells = replaced(a.Tasks, old, name), rekeyed(a.Cells, old, name) })
}

func (e *editor) followMachineInLessons(old, name string) {
	e.followSchedules(func(s *scenario.Scenario) { s.FollowMachine(old, name) })
	e.changeQuestions(func(q *scenario.Question) { q.Prices = rekeyed(q.Prices, old, name) })
	e.changeAnswers(func(a *scenario.Answer) { a.Bought = rekeyed(a.Bought, old, name) })
	if e.Attempt != nil {
		e.Attempt.Owned = rekeyed(e.Attempt.Owned, old, name)
	}
}

// followSchedules changes the scenario's own schedule, and those that were handed in as answers.
func (e *editor) followSchedules(follow func(*scenario.Scenario)) {
	follow(e.Scenario)
	e.changeAnswers(func(a *scenario.Answer) {
		answered := scenario.Scenario{Schedule: a.Schedule}
		follow(&answered)
		a.Schedule = answered.Schedule
	})
}

func (e *editor) changeQuestions(change func(*scenario.Question)) {
	if e.Exercise != nil {
		e.Exercise = new(*e.Exercise)
		e.Exercise.Questions = changed(e.Exercise.Questions, change)
	}
}

func (e *editor) changeAnswers(change func(*scenario.Answer)) {
	if e.Attempt != nil {
		e.Attempt = new(*e.Attempt)
		e.Attempt.Answers = changed(e.Attempt.Answers, change)
	}
}

func changed[T any](items []T, change func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		change(&items[i])
	}
	return items
}
