package scenario

import (
	"maps"
	"slices"
)

// exerciseFaults checks what needs no algorithm to be run, and then the locks.
func (s *Scenario) exerciseFaults() Faults {
	c, e := compiler{}, s.Exercise
	if e == nil {
		if s.Attempt != nil {
			c.faults.Add("attempt", "there is an attempt, but no exercise")
		}
		return c.faults
	}
	for i, part := range valueOr(e.Locked, nil) {
		if !slices.Contains(Lockable, part) {
			c.faults.Add(indexPath("exercise.locked", i), "%q cannot be locked%s", part, Suggest(part, Lockable))
		}
	}
	if e.Vary < 0 || e.Vary > MaxVary {
		c.faults.Add("exercise.vary", "must be from 0 to %v, but is %v", MaxVary, e.Vary)
	}
	if len(e.Questions) == 0 || len(e.Questions) > MaxQuestions {
		c.faults.Add("exercise.questions", "an exercise has from 1 to %d questions", MaxQuestions)
		return c.faults
	}
	for i := range e.Questions {
		c.checkQuestion(place{"exercise.questions", i}, &e.Questions[i])
	}
	if a := s.Attempt; a != nil && (a.Question < 0 || a.Question >= len(e.Questions) || len(a.Answers) > len(e.Questions)) {
		c.faults.Add("attempt", "it refers to a question that the exercise does not have")
	}
	if len(c.faults) > 0 {
		return c.faults
	}
	return s.lockFaults()
}

func (c *compiler) checkQuestion(at place, q *Question) {
	if !slices.Contains(questionKinds, q.Kind) {
		c.choice(at, "kind", q.Kind, questionKinds)
		return
	}
	for _, field := range []struct {
		name, kind      string
		given, required bool
	}{
		{"columns", AskTable, len(q.Columns) > 0, true},
		{"tasks", AskTable, len(q.Tasks) > 0, false},
		{"decision", AskDecision, q.Decision != 0 && q.Kind != AskTable, true},
		{"cost", AskSchedule, q.Cost != nil, false},
		{"makespan", AskSchedule, q.Makespan != nil, false},
		{"goal", AskSchedule, q.Goal != "", false},
		{"budget", AskHardware, q.Budget != nil, true},
		{"prices", AskHardware, len(q.Prices) > 0, true},
	} {
		switch {
		case field.given && field.kind != q.Kind:
			c.faults.Add(at.path(field.name), "only a %s question has %q", field.kind, field.name)
		case !field.given && field.required && field.kind == q.Kind:
			c.faults.Add(at.path(""), "a %s question needs %q", q.Kind, field.name)
		}
	}
	if len(q.Hints) > MaxHints {
		c.faults.Add(at.path("hints"), pastLimit, "hints", MaxHints)
	}
	c.limit(at, "points", q.Points)
	c.limit(at, "cost", q.Cost)
	c.limit(at, "makespan", q.Makespan)
	c.limit(at, "budget", q.Budget)
	if q.Goal != "" {
		c.choice(at, "goal", q.Goal, []string{"match", "beat"})
	}
	for _, machine := range slices.Sorted(maps.Keys(q.Prices)) {
		c.rate(at, "prices."+machine, new(q.Prices[machine]), 1)
	}
}
