package lesson

import (
	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/trace"
)

// openSecret reports whether a question is one that the page could still spoil.
func (d *Desk) openSecret(i int) bool {
	_, isSecret := d.questions[i].(secret)
	return isSecret && d.state(i) == Unanswered
}

// lastReachable is the last question that the student may turn to: a later one
// could show the answer to an open one.
func (d *Desk) lastReachable() int {
	for i := range d.questions {
		if d.openSecret(i) {
			return i
		}
	}
	return len(d.questions) - 1
}

// Withheld stands in for the scenario's run while that would answer an open
// question, and is nil otherwise. It has no schedule, and only the harmless steps.
func (d *Desk) Withheld(problem *model.Problem) (*engine.Run, error) {
	if d.scenario.Attempt == nil {
		return engine.Withhold(d.scenario, problem, &trace.Trace{}, "An exercise: start it in the Learn tab")
	}
	steps, withheld := d.harmlessSteps()
	if !withheld {
		return nil, nil
	}
	shown := &trace.Trace{}
	if steps > 0 {
		run, err := d.run(d.scenario.Algorithm, true)
		if err != nil {
			return nil, err
		}
		shown.Columns, shown.Steps = run.Trace.Columns, run.Trace.Steps[:steps]
	}
	return engine.Withhold(d.scenario, problem, shown, "The schedule is hidden while a question is open")
}

func (d *Desk) harmlessSteps() (steps int, withheld bool) {
	onShow := scenario.Fingerprint(d.scenario.Algorithm)
	harmless := func(i int) (int, bool) {
		if scenario.Fingerprint(algorithmOf(d.scenario, d.asked(i))) == onShow {
			return d.questions[i].(secret).harmless(), true
		}
		return 0, d.asked(i).Kind == scenario.AskCriticalPath && !d.scenario.IsManual()
	}
	if i := d.current(); d.openSecret(i) {
		steps, _ = harmless(i)
		return steps, true
	}
	for i, q := range d.questions {
		if later, isTarget := q.(*target); isTarget && i > d.current() && d.state(i) == Unanswered && later.metBy(d.scenario.Algorithm) {
			return 0, true
		}
		if !d.openSecret(i) {
			continue
		}
		if most, spoils := harmless(i); spoils && (!withheld || most < steps) {
			steps, withheld = most, true
		}
	}
	return steps, withheld
}

// Picture is what to draw of a withheld run: the decision just answered, or how
// things stand after the harmless steps. There is none while nothing is placed.
func (d *Desk) Picture(withheld *engine.Run) (state trace.State, exists bool) {
	i, steps := d.current(), len(withheld.Trace.Steps)
	switch q := d.questions[i].(type) {
	case *decision:
		if q.index < steps {
			return withheld.Trace.At(d.problem, q.index), true
		}
	case *table:
		steps = min(steps, q.step)
	default:
		return state, false
	}
	if len(decidingSteps(&trace.Trace{Steps: withheld.Trace.Steps[:steps]})) == 0 {
		return state, false
	}
	state = withheld.Trace.At(d.problem, steps-1)
	state.Step = &trace.Step{}
	return state, true
}

// MayStartFrom reports whether the student may copy an algorithm's schedule. With
// the algorithm locked, that is only the one to be beaten.
func MayStartFrom(s *scenario.Scenario, algorithm string) bool {
	if s.Exercise == nil || !s.Exercise.Locks(scenario.LockAlgorithm) {
		return true
	}
	rival := Rival(s)
	return rival != nil && rival.ID == algorithm
}

// Rival is the algorithm that the question on show asks to beat, or nil.
func Rival(s *scenario.Scenario) *scenario.Algorithm {
	if s.Attempt == nil || s.Exercise.Questions[s.Attempt.Question].Goal != "beat" {
		return nil
	}
	return s.Exercise.Questions[s.Attempt.Question].Algorithm
}
