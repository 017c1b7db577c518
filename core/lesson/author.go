package lesson

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Set makes a scenario into an exercise, with its locks shut. The students start
// from its hand-made schedule only if that is kept. The error is scenario.Faults.
func Set(from *scenario.Scenario, title string, exercise scenario.Exercise, keepSchedule bool, memo *Memo) (*Desk, error) {
	s := *from
	exercise.Seal = nil
	s.Name, s.Notes, s.Exercise, s.Attempt = title, "", &exercise, nil
	if !keepSchedule {
		s.Schedule = nil
	}
	if _, err := s.Compile(); err != nil {
		return nil, err
	}
	set, err := sealed(&s)
	if err != nil {
		return nil, err
	}
	return Open(set, memo)
}

// Unsolved has a sentence for each question that Fogpath itself cannot answer.
func (d *Desk) Unsolved() (warnings []string) {
	for i, q := range d.questions {
		if _, err := q.solve(); err != nil {
			warnings = append(warnings, fmt.Sprintf("Question %d: %v.", i+1, err))
		}
	}
	return warnings
}

// Topics is what can be asked about a scenario under its algorithm.
type Topics struct {
	Algorithm *scenario.Algorithm `json:"algorithm"`
	// Kinds are the kinds of question that suit it.
	Kinds     []string `json:"kinds"`
	Columns   []string `json:"columns"`
	Decisions int      `json:"decisions"`
	// Machines are those that could be put on sale.
	Machines []string `json:"machines"`
}

// TopicsOf feeds the teacher's form.
func TopicsOf(s *scenario.Scenario, problem *model.Problem) Topics {
	topics := Topics{Algorithm: algorithmOf(s, &scenario.Question{}), Columns: []string{}, Machines: []string{}}
	if len(problem.Workflows) == 1 {
		topics.addTraced(&runner{base: s, problem: problem, memo: &Memo{}})
	}
	topics.Kinds = append(topics.Kinds, scenario.AskSchedule)
	for _, m := range problem.Platform.Machines {
		if m.Count != model.Unlimited {
			topics.Machines = append(topics.Machines, m.ID)
		}
	}
	if len(topics.Machines) > 0 {
		topics.Kinds = append(topics.Kinds, scenario.AskHardware)
	}
	return topics
}

// addTraced adds the kinds that need a lone workflow, and a trace of its planning.
func (t *Topics) addTraced(r *runner) {
	t.Kinds = append(t.Kinds, scenario.AskCriticalPath)
	run, step, err := r.decisionStep(t.Algorithm, 1)
	if err != nil {
		return
	}
	if t.Columns = append(t.Columns, filledColumns(run, valuesBefore(run, step))...); len(t.Columns) > 0 {
		t.Kinds = append(t.Kinds, scenario.AskTable)
	}
	t.Kinds, t.Decisions = append(t.Kinds, scenario.AskDecision), len(decidingSteps(run.Trace))
}

var questionPath = regexp.MustCompile(`^exercise\.questions\[(\d+)\]\.?`)

// ByQuestion words faults for a form, which numbers questions from 1 and shows no JSON.
func ByQuestion(err error) error {
	var lines []string
	for _, fault := range scenario.Located(err, nil) {
		if match := questionPath.FindStringSubmatch(fault.Path); match != nil {
			index, _ := strconv.Atoi(match[1])
			fault.Path = strings.TrimSuffix(fmt.Sprintf("Question %d, %s", index+1, fault.Path[len(match[0]):]), ", ")
		}
		lines = append(lines, strings.TrimPrefix(fault.Error(), "exercise."))
	}
	return errors.New(strings.Join(lines, "\n"))
}
