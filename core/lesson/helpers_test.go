package lesson

import (
	"strings"
	"testing"

	"fogpath/core/scenario"
)

// student works on an exercise as the page does: through its JSON, one action at a time.
type student struct {
	t    *testing.T
	s    *scenario.Scenario
	memo *Memo
}

func begin(t *testing.T, exercise *scenario.Scenario, name string) *student {
	t.Helper()
	st := &student{t: t, memo: &Memo{}}
	st.take(Start(exercise, name, st.memo))
	return st
}

func (st *student) take(s *scenario.Scenario, err error) {
	st.t.Helper()
	if err == nil {
		st.s, _, err = scenario.Load(scenario.Format(s))
	}
	if err != nil {
		st.t.Fatal(err)
	}
}

func (st *student) desk() *Desk {
	st.t.Helper()
	d, err := Open(st.s, st.memo)
	if err != nil {
		st.t.Fatal(err)
	}
	return d
}

func (st *student) do(actions ...Action) {
	st.t.Helper()
	for _, action := range actions {
		st.take(st.desk().Act(action))
	}
}

func (st *student) sheet() *Sheet {
	st.t.Helper()
	sheet, err := st.desk().Sheet()
	if err != nil {
		st.t.Fatal(err)
	}
	return sheet
}

// answer gives and checks an answer to the question on show, written in brief:
//
//	critical-path  "a b c"
//	table          "EST:b=3 LFT:b=18"
//	next-decision  "a b @ a new fast"
//	schedule       "core: a b; core: c", a lane to an instance
//	hardware       "small big big"
func (st *student) answer(brief string) *Page {
	st.t.Helper()
	kind := st.sheet().Page.Kind
	words, instance, _ := strings.Cut(brief, " @ ")
	for _, word := range strings.Fields(words) {
		switch kind {
		case scenario.AskCriticalPath, scenario.AskDecision:
			st.do(Action{Do: "mark", Task: word})
		case scenario.AskTable:
			column, rest, _ := strings.Cut(word, ":")
			task, text, _ := strings.Cut(rest, "=")
			st.do(Action{Do: "type", Task: task, Column: column, Text: text})
		case scenario.AskHardware:
			st.do(Action{Do: "buy", Text: word, Count: 1})
		}
	}
	if kind == scenario.AskSchedule {
		st.s.Schedule = lanes(brief)
	} else if instance != "" {
		st.do(Action{Do: "choose", Text: instance})
	}
	st.do(Action{Do: "check"})
	return st.sheet().Page
}

func lanes(brief string) (all []scenario.Lane) {
	used := map[string]int{}
	for part := range strings.SplitSeq(brief, "; ") {
		machine, tasks, _ := strings.Cut(part, ": ")
		lane := scenario.Lane{Machine: machine, Instance: used[machine]}
		for _, task := range strings.Fields(tasks) {
			lane.Tasks = append(lane.Tasks, scenario.Turn{Task: task})
		}
		used[machine]++
		all = append(all, lane)
	}
	return all
}

func (st *student) next() { st.do(Action{Do: "turn", Question: st.s.Attempt.Question + 1}) }

func graded(t *testing.T, exercise, submission *scenario.Scenario) Mark {
	t.Helper()
	grader, err := NewGrader(exercise)
	if err != nil {
		t.Fatal(err)
	}
	return grader.Mark(handedIn(submission))
}

func handedIn(s *scenario.Scenario) Submission {
	return Submission{"work.json", func() (*scenario.Scenario, error) { return s, nil }}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got %v, want an error about %q", err, part)
	}
}

// The lessons that other tests use as fixtures.
func pathLesson() *scenario.Scenario     { return Course()[0] }
func heftLesson() *scenario.Scenario     { return Course()[2] }
func billingLesson() *scenario.Scenario  { return Course()[3] }
func hardwareLesson() *scenario.Scenario { return Course()[8] }
