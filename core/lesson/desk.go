// Package lesson sets, answers and marks exercises. No answer is stored: each is
// computed from the scenario, most of them from an algorithm's own trace.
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

type verdict struct {
	share    float64
	feedback []string
}

func wrong(share float64, format string, args ...any) verdict {
	return verdict{share, []string{fmt.Sprintf(format, args...)}}
}

func right(format string, args ...any) verdict { return wrong(1, format, args...) }

// Desk is an exercise with its questions prepared.
type Desk struct {
	scenario *scenario.Scenario
	// base is the scenario without the student's purchases, and problem is its own.
	base      *scenario.Scenario
	problem   *model.Problem
	questions []question
	memo      *Memo
	// workload tells the base's workflows and hardware from any others in the memo.
	workload string
}

// Memo keeps algorithms' runs from one Desk to the next. The zero value is ready.
type Memo struct{ runs map[string]*engine.Run }

// Open prepares the exercise of a scenario that compiles. A question that cannot
// be asked of this scenario is reported in scenario.Faults.
func Open(s *scenario.Scenario, memo *Memo) (*Desk, error) {
	base, err := s.WithoutPurchases()
	if err != nil {
		return nil, err
	}
	base.Exercise, base.Attempt, base.Schedule, base.Algorithm = nil, nil, nil, nil
	problem, err := base.Compile()
	if err != nil {
		return nil, err
	}
	var faults scenario.Faults
	if tasks := problem.TaskCount(); tasks > scenario.MaxExerciseTasks {
		faults.Add("exercise", "an exercise has at most %d tasks, and this scenario has %d", scenario.MaxExerciseTasks, tasks)
		return nil, faults
	}
	if effort := searchEffort(s); effort > mostEffort {
		faults.Add("exercise.questions", "their searches have an effort of %s in all, and the limit is %d; a hardware question's counts %d times", model.Number(effort), mostEffort, mostTried)
		return nil, faults
	}
	d := &Desk{scenario: s, base: base, problem: problem, memo: memo, workload: scenario.Fingerprint(base)}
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

// mostEffort bounds the searches that merely opening or marking an exercise can start.
const mostEffort = 2_000

// searchEffort counts a search once however many questions share it, as the memo does.
func searchEffort(s *scenario.Scenario) (sum float64) {
	counted := map[string]bool{}
	for _, q := range s.Exercise.Questions {
		choice := algorithmOf(s, &q)
		// A faulty choice has no effort, and is reported with its question.
		_, settings, _ := engine.Chosen(&scenario.Scenario{Algorithm: choice})
		effort, _ := settings["effort"].(float64)
		if key := scenario.Fingerprint(choice); isHardware(q) {
			sum += float64(effort * mostTried)
		} else if !counted[key] {
			sum, counted[key] = sum+effort, true
		}
	}
	return sum
}

func (d *Desk) prepare(q *scenario.Question) (question, error) {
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

// run is an algorithm's result on the base.
func (d *Desk) run(algorithm *scenario.Algorithm, explain bool) (*engine.Run, error) {
	const mostKept = 100
	key := fmt.Sprint(d.workload, scenario.Fingerprint(algorithm), explain)
	if run := d.memo.runs[key]; run != nil {
		return run, nil
	}
	s := *d.base
	s.Algorithm = algorithm
	run, err := engine.Schedule(&s, d.problem, engine.Options{Explain: explain})
	if err != nil {
		return nil, err
	}
	if d.memo.runs == nil || len(d.memo.runs) == mostKept {
		d.memo.runs = map[string]*engine.Run{}
	}
	d.memo.runs[key] = run
	return run, nil
}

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

// Points marks every answer as it stands, checked or not.
func (d *Desk) Points() []float64 {
	points := make([]float64, len(d.questions))
	for i, q := range d.questions {
		points[i] = float64(d.asked(i).Worth() * q.mark(d.answer(i)).share)
	}
	return points
}

// OutOf is the most points that an exercise gives.
func OutOf(e *scenario.Exercise) (sum float64) {
	for _, q := range e.Questions {
		sum += q.Worth()
	}
	return sum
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
