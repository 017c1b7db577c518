// Package lesson sets, answers and marks exercises. No answer is stored: each is
// computed from the scenario, most of them from an algorithm's own trace.
package lesson

import (
	"fmt"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Desk is an exercise with its questions prepared.
type Desk struct {
	scenario *scenario.Scenario
	// The runner's base is the scenario without the student's purchases.
	*runner
	questions []question
}

// Open prepares the exercise of a scenario that compiles. A question that cannot
// be asked of this scenario is reported in scenario.Faults.
func Open(s *scenario.Scenario, memo *Memo) (*Desk, error) {
	base, err := s.WithoutPurchases()
	if err != nil {
		return nil, err
	}
	base.Exercise, base.Attempt, base.Schedule, base.Algorithm = nil, nil, nil, nil
	r, err := newRunner(base, memo)
	if err != nil {
		return nil, err
	}
	var faults scenario.Faults
	if tasks := r.problem.TaskCount(); tasks > scenario.MaxExerciseTasks {
		faults.Add("exercise", "an exercise has at most %d tasks, and this scenario has %d", scenario.MaxExerciseTasks, tasks)
		return nil, faults
	}
	if effort := searchEffort(s); effort > mostEffort {
		faults.Add("exercise.questions", "their searches have an effort of %s in all, and the limit is %d; a hardware question's counts %d times", model.Number(effort), mostEffort, mostTried)
		return nil, faults
	}
	d := &Desk{scenario: s, runner: r}
	for i, q := range s.Exercise.Questions {
		q.Algorithm = algorithmOf(s, &q)
		prepared, err := d.prepare(&q)
		if err != nil {
			faults.Add(fmt.Sprintf("exercise.questions[%d]", i), "%s", scenario.Located(err, nil)[0].Message)
		}
		d.questions = append(d.questions, prepared)
	}
	return d, faults.Err()
}

// Scenario is the document that the desk was opened on.
func (d *Desk) Scenario() *scenario.Scenario { return d.scenario }

// current is the question on show.
func (d *Desk) current() int {
	if d.scenario.Attempt == nil {
		return 0
	}
	return d.scenario.Attempt.Question
}

func (d *Desk) asked(i int) *scenario.Question { return &d.scenario.Exercise.Questions[i] }

func (d *Desk) stored(i int) scenario.Answer {
	if a := d.scenario.Attempt; a != nil && i < len(a.Answers) {
		return a.Answers[i]
	}
	return scenario.Answer{}
}

// State is how a question stands.
type State string

// A question is settled once it is right or its answer was shown.
const (
	Unanswered State = "open"
	Right      State = "right"
	Shown      State = "shown"
)

func (d *Desk) state(i int) State {
	switch answer := d.stored(i); {
	case answer.Revealed:
		return Shown
	case answer.Checked && d.questions[i].mark(answer).share == 1:
		return Right
	}
	return Unanswered
}

// answer is the student's answer. For the open question on show, a schedule or
// a purchase is whatever the scenario has now.
func (d *Desk) answer(i int) scenario.Answer {
	answer := d.stored(i)
	if i != d.current() || d.scenario.Attempt == nil || d.state(i) != Unanswered {
		return answer
	}
	before := scenario.Fingerprint(answer)
	switch q := d.questions[i].(type) {
	case *target:
		answer.Schedule = d.scenario.Schedule
	case *hardware:
		answer.Bought = q.boughtIn(d.scenario)
	}
	answer.Checked = answer.Checked && scenario.Fingerprint(answer) == before
	return answer
}

// points marks every answer as it stands, checked or not.
func (d *Desk) points() []float64 {
	points := make([]float64, len(d.questions))
	for i, q := range d.questions {
		points[i] = float64(d.asked(i).Worth() * q.mark(d.answer(i)).share)
	}
	return points
}

// outOf is the most points that an exercise gives.
func outOf(e *scenario.Exercise) (sum float64) {
	for _, q := range e.Questions {
		sum += q.Worth()
	}
	return sum
}
