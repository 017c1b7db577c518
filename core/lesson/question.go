package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

// question is one kind of question, prepared for one scenario.
type question interface {
	// show fills in what the student sees of it.
	show(page *Page, answer scenario.Answer)
	// mark gives a share of the points, and says what is wrong without giving the answer.
	mark(answer scenario.Answer) verdict
	// solve finds a right answer.
	solve() (scenario.Answer, error)
}

// secret is a question that the algorithm's picture or explanation would answer.
type secret interface {
	// harmless is how many of the algorithm's steps give nothing away.
	harmless() int
}

// verdict is the share of a question's points that an answer earns, and why.
type verdict struct {
	share    float64
	feedback []string
}

func wrong(share float64, format string, args ...any) verdict {
	return verdict{share, []string{fmt.Sprintf(format, args...)}}
}

func right(format string, args ...any) verdict {
	return verdict{1, []string{fmt.Sprintf(format, args...)}}
}

func (d *Desk) prepare(q *scenario.Question) (question, error) {
	// Chosen alone would take the hand-made schedule for an algorithm.
	if _, err := algo.Find(q.Algorithm.ID); err != nil {
		return nil, err
	}
	if _, _, err := engine.Chosen(&scenario.Scenario{Algorithm: q.Algorithm}); err != nil {
		return nil, err
	}
	isSecret := q.Kind != scenario.AskSchedule && q.Kind != scenario.AskHardware
	if isSecret && len(d.problem.Workflows) > 1 {
		return nil, fmt.Errorf("a %s question needs a scenario with one workflow", q.Kind)
	}
	if isSecret && slices.ContainsFunc(d.scenario.Exercise.Questions[:len(d.questions)], isHardware) {
		return nil, errors.New("put it before the hardware question, whose picture would give it away")
	}
	switch q.Kind {
	case scenario.AskCriticalPath:
		return newCriticalPath(d), nil
	case scenario.AskTable:
		return newTable(d, q)
	case scenario.AskDecision:
		return newDecision(d, q)
	case scenario.AskSchedule:
		return newTarget(d, q)
	}
	return newHardware(d, q)
}

func isHardware(q scenario.Question) bool { return q.Kind == scenario.AskHardware }

// algorithmOf is the algorithm that a question is about.
func algorithmOf(s *scenario.Scenario, q *scenario.Question) *scenario.Algorithm {
	standard := s.Algorithm
	if s.IsManual() {
		standard = nil
	}
	return cmp.Or(q.Algorithm, standard, &scenario.Algorithm{ID: algo.Default})
}

// taskIndexes resolves ids, in the order of the graph. Unknown ones are left out.
func taskIndexes(w *model.Workflow, ids []string) []int {
	wanted := make(map[string]bool, len(ids))
	for _, id := range ids {
		wanted[id] = true
	}
	return slices.DeleteFunc(slices.Clone(w.Order), func(t int) bool { return !wanted[w.Tasks[t].ID] })
}

func taskIDs(w *model.Workflow, tasks []int) []string {
	ids := make([]string, len(tasks))
	for i, t := range tasks {
		ids[i] = w.Tasks[t].ID
	}
	return ids
}
