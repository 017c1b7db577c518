package lesson

import (
	"slices"
	"strings"
	"testing"

	"fogpath/core/scenario"
)

func TestPathsThatAreNotWholeSayWhy(t *testing.T) {
	for brief, want := range map[string]string{
		"":                        "No task is marked",
		"load faces preview save": "No arrow leads from faces to preview",
		"faces save":              "begins at faces",
		"load faces":              "stops at faces",
	} {
		if said := begin(t, pathLesson(), "").answer(brief).Feedback[0]; !strings.Contains(said, want) {
			t.Errorf("%q: got %q, want %q", brief, said, want)
		}
	}
}

func TestEquallyLongPathsAreAllRight(t *testing.T) {
	exercise := pathLesson()
	exercise.Workflows[0].Tasks[4].Work = new(7.0)
	for _, brief := range []string{"load faces save", "save preview load"} {
		if page := begin(t, exercise, "").answer(brief); page.State != Right {
			t.Errorf("%q: %v", brief, page.Feedback)
		}
	}
}

func TestFiguresMayBeRounded(t *testing.T) {
	for _, c := range []struct {
		text  string
		value float64
		right bool
	}{{"13.3", 40.0 / 3, true}, {"13", 40.0 / 3, false}, {"0.033", 0.1 / 3, true}, {"0", 0.1 / 3, false}, {"0", 0, true}, {"", 0, false}, {"NaN", 1, false}} {
		if closeEnough(c.text, c.value) != c.right {
			t.Errorf("%+v", c)
		}
	}
}

// stepsShown is how many of the algorithm's steps the page gets, or -1 for the whole run.
func (st *student) stepsShown() int {
	st.t.Helper()
	d := st.desk()
	run, err := d.Withheld(d.problem)
	switch {
	case err != nil:
		st.t.Fatal(err)
	case run == nil:
		return -1
	case len(run.Result().Placements) > 0:
		st.t.Error("a withheld run has placements")
	}
	return len(run.Trace.Steps)
}

func TestNothingIsShownAheadOfAnOpenQuestion(t *testing.T) {
	st := begin(t, heftLesson(), "")
	_, err := st.desk().Act(Action{Do: "turn", Question: 1})
	wantError(t, err, "answer question 1 first")
	_, err = st.desk().Act(Action{Do: "reveal"})
	wantError(t, err, "an answer of your own first")
	if text := string(scenario.Format(st.sheet())); strings.Contains(text, `"16"`) || strings.Contains(text, "Work backwards") {
		t.Errorf("the sheet has a rank or a hint: %s", text)
	}
	// HEFT's steps are the ranks and then a task each; questions 2 and 3 ask for the fourth and fifth.
	shown := []int{st.stepsShown()}
	for n, answers := range workedCourse[2] {
		st.do(Action{Do: "turn", Question: n})
		st.answer(answers.right)
		shown = append(shown, st.stepsShown())
	}
	if want := []int{0, 3, 4, -1}; !slices.Equal(shown, want) {
		t.Errorf("got %v, want %v", shown, want)
	}

	st = begin(t, pathLesson(), "")
	if st.answer("load faces save"); st.stepsShown() != 0 {
		t.Error("HEFT's schedule is on show, and answers the next question")
	}
}

func TestAnswersSurviveTurningAndCannotChangeOnceShown(t *testing.T) {
	st := begin(t, billingLesson(), "")
	st.s.Schedule = lanes("large: split north")
	st.next()
	st.answer(workedCourse[3][1].wrong)
	if st.s.Schedule = lanes("small: split"); st.sheet().Page.Feedback != nil {
		t.Error("feedback outlives the schedule that it was about")
	}
	st.answer(workedCourse[3][1].wrong)
	st.do(Action{Do: "reveal"}, Action{Do: "check"}, Action{Do: "turn"})
	if got := st.s.Schedule; len(got) != 1 || len(got[0].Tasks) != 2 {
		t.Errorf("the first question's schedule came back as %v", got)
	}
	if points := st.desk().points(); !slices.Equal(points, []float64{0, 0.5}) {
		t.Errorf("got %v", points)
	}
}

func TestLockedPartsCannotChange(t *testing.T) {
	for want, change := range map[string]func(*scenario.Scenario){
		"locks the tasks and edges": func(s *scenario.Scenario) { s.Workflows[0].Edges = nil },
		"locks the deadline":        func(s *scenario.Scenario) { s.Workflows[0].Deadline = new(99.0) },
		"locks the hardware":        func(s *scenario.Scenario) { s.Platform.Machines[0].Price = 0 },
		"locks the algorithm":       func(s *scenario.Scenario) { s.Algorithm.ID = "heft" },
		"locks its questions":       func(s *scenario.Scenario) { s.Exercise.Locked = &[]string{} },
	} {
		s := begin(t, billingLesson(), "").s
		change(s)
		_, err := s.Compile()
		wantError(t, err, want)
	}

	exercise := billingLesson()
	exercise.Exercise.Locked = &[]string{scenario.LockWorkflows}
	st := begin(t, exercise, "Ann")
	st.s.Workflows[0].Deadline, st.s.Workflows[0].Tasks[0].At = new(99.0), &scenario.Spot{X: 5, Y: 5}
	st.s.Platform.Machines[0].Price = 0
	st.take(st.s.Complete())
	st.next()
	st.answer("small: split north south west join")
	if mark := graded(t, exercise, st.s); mark.Total != 1 || len(mark.Notes) > 0 {
		t.Errorf("what is unlocked should count: %+v", mark)
	}
}

func TestVariantsFollowTheName(t *testing.T) {
	exercise := heftLesson()
	exercise.Exercise.Vary = 0.5
	figures := func(name string) string { return scenario.Fingerprint(begin(t, exercise, name).s.Workflows) }
	if figures("Ann Lee") != figures("  ann  LEE") || figures("Ann Lee") == figures("Bo") {
		t.Error("a variant should depend on the name, but not on its case or spacing")
	}
	_, err := Start(exercise, " ", &Memo{})
	wantError(t, err, "give one first")

	st := begin(t, exercise, "Ann Lee")
	for i, task := range st.s.Workflows[0].Tasks {
		if was, is := exercise.Workflows[0].Tasks[i].Times["P1"], task.Times["P1"]; is < was*0.5-0.5 || is > was*1.5+0.5 || is != float64(int(is)) {
			t.Errorf("%v s became %v s", was, is)
		}
	}
	solution, _ := st.desk().questions[0].solve()
	st.s.Attempt.Answers = []scenario.Answer{solution}
	if mark := graded(t, exercise, st.s); mark.Total != 1 || len(mark.Notes) > 0 {
		t.Errorf("got %+v", mark)
	}
	st.s.Attempt.Student = "Bo"
	if mark := graded(t, exercise, st.s); mark.Total == 1 || len(mark.Notes) != 1 {
		t.Errorf("Ann's answers under Bo's name: %+v", mark)
	}
}

func TestEveryVariantHasAnAnswer(t *testing.T) {
	exercise := pathLesson()
	exercise.Exercise.Vary = 0.4
	for _, name := range strings.Fields("1 2 3 4 5 6 7 8") {
		if unsolved := begin(t, exercise, name).desk().Unsolved(); unsolved != nil {
			t.Errorf("%s: %v", name, unsolved)
		}
	}
}

func TestQuestionsThatCannotBeAskedAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"kind": "critcal-path"}`:                                       `Question 1, kind: "critcal-path" is not a kind`,
		`{"kind": "table"}`:                                              `Question 1: a table question needs "columns"`,
		`{"kind": "table", "columns": ["rank"]}`:                         `HEFT has no column "rank"`,
		`{"kind": "table", "columns": ["rank_u"], "tasks": ["z"]}`:       `unknown task "z"`,
		`{"kind": "next-decision", "decision": 6}`:                       "HEFT makes 5 decisions here",
		`{"kind": "critical-path", "cost": 1}`:                           `only a schedule question has "cost"`,
		`{"kind": "schedule", "goal": "beat", "algorithm": {"id": "x"}}`: `unknown algorithm "x"`,
		`{"kind": "hardware", "budget": 1, "prices": {"P3": 1}}`:         `unknown machine "P3"`,
		`{"kind": "hardware", "budget": 1, "prices": {"P1": 0}}`:         "must be more than 0",

		`{"kind": "next-decision", "decision": 1, "algorithm": {"id": "ic-pcp"}}`: "needs a deadline",

		`{"kind": "hardware", "budget": 1, "prices": {"P1": 1}}, {"kind": "critical-path"}`: "Question 2: put it before the hardware question",
	} {
		exercise, err := scenario.Decode[scenario.Exercise]([]byte(`{"questions": [` + text + `]}`))
		if err == nil {
			_, err = Set(heftLesson(), "Title", *exercise, false, &Memo{})
		}
		wantError(t, ByQuestion(err), want)
	}
}

func TestTheTeacherIsWarnedOfAnUnreachableGoal(t *testing.T) {
	d, err := Set(billingLesson(), "Title", scenario.Exercise{Questions: []scenario.Question{{Kind: scenario.AskSchedule, Cost: new(2.0)}}}, false, &Memo{})
	if err != nil || len(d.Unsolved()) != 1 {
		t.Fatalf("26 s of work cannot be had for 2, but got %v", err)
	}
}
