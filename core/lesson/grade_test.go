package lesson

import (
	"strconv"
	"strings"
	"testing"

	"fogpath/core/formats"
	"fogpath/core/scenario"
)

func TestTamperingGainsNothing(t *testing.T) {
	for note, tamper := range map[string]func(*scenario.Scenario){
		"Changed the deadline;":        func(s *scenario.Scenario) { s.Workflows[0].Deadline = new(99.0) },
		"Changed the hardware;":        func(s *scenario.Scenario) { s.Platform.Machines[0].Speed = new(9.0) },
		"Changed the tasks and edges;": func(s *scenario.Scenario) { s.Workflows[0].Tasks[1].Work = new(0.0) },
		"Changed its questions":        func(s *scenario.Scenario) { s.Exercise.Questions[0].Points = new(50.0) },
		"Changed the deadline and its questions": func(s *scenario.Scenario) {
			s.Exercise, s.Workflows[0].Deadline = nil, nil
		},
	} {
		st := begin(t, billingLesson(), "Eve")
		st.answer(workedCourse[3][0].wrong)
		if tamper(st.s); st.s.Exercise != nil {
			st.s.Exercise.Seal, _ = st.s.Fingerprints()
		}
		if mark := graded(t, billingLesson(), st.s); mark.Total != 0 || len(mark.Notes) != 1 || !strings.HasPrefix(mark.Notes[0], note) {
			t.Errorf("got %+v, want the note %q", mark, note)
		}
	}
}

func TestFreeHardwareGainsNothing(t *testing.T) {
	st := begin(t, hardwareLesson(), "Eve")
	if page := st.answer("big big big"); !strings.Contains(page.Feedback[0], "8 over the budget") {
		t.Errorf("got %v", page.Feedback)
	}
	st.s.Attempt.Owned["big"] = 4
	st.s.Attempt.Answers[0].Bought = map[string]int{"big": 3, "small": -100}
	for _, revealed := range []bool{false, true} {
		st.s.Attempt.Answers[0].Revealed = revealed
		if mark := graded(t, hardwareLesson(), st.s); mark.Total != 0 {
			t.Errorf("got %+v", mark)
		}
	}
}

func TestMarksOfAWholeClass(t *testing.T) {
	ann, unchecked := begin(t, pathLesson(), "Ann"), begin(t, pathLesson(), "=1+1")
	ann.answer("load faces save")
	unchecked.answer("load faces save")
	unchecked.next()
	unchecked.s.Schedule = lanes(workedCourse[0][1].right)
	link := func(s *scenario.Scenario) string { return "page.html#" + scenario.EncodeLink(s) }
	wrapped := link(ann.s)[:70] + "\r\n" + link(ann.s)[70:]

	grader, err := NewGrader(pathLesson())
	if err != nil {
		t.Fatal(err)
	}
	var marks []Mark
	for _, file := range []formats.File{
		{Name: "ann.json", Data: append([]byte("\ufeff"), scenario.Format(ann.s)...)},
		{Name: "form.csv", Data: []byte("who,link\nx," + link(unchecked.s) + "\ny,\"" + link(begin(t, heftLesson(), "Cy").s) + "\"\nz," + link(ann.s)[:60])},
		{Name: "mail.txt", Data: []byte(wrapped)},
		{Name: "blank.json", Data: scenario.Format(pathLesson())},
		{Name: "essay.txt", Data: []byte("No link here.")},
	} {
		for _, submission := range Submissions(file) {
			marks = append(marks, grader.Mark(submission))
		}
	}
	rows := strings.Split(string(grader.CSV(marks)), "\n")
	for i, want := range []string{
		"student,total,outOf,q1,q2,source,notes",
		"Ann,1,2,1,0,ann.json,",
		"'=1+1,2,2,1,1,form.csv (link 1),",
		`Cy,,2,,,form.csv (link 2),"Not marked: it answers another exercise`,
		`,,2,,,form.csv (link 3),"Not marked: the link is cut off`,
		"Ann,1,2,1,0,mail.txt,The same name is in ann.json.",
		",,2,,,blank.json,Not marked: it holds no answers.",
		",,2,,,essay.txt,Not marked: it is neither",
	} {
		if !strings.HasPrefix(rows[i], want) {
			t.Errorf("got %s\nwant %s", rows[i], want)
		}
	}
	_, err = NewGrader(ann.s)
	wantError(t, err, "it is a student's")
}

// BenchmarkMarkVariant marks one student's variant of a nine-task exercise, which has to be drawn and solved again.
func BenchmarkMarkVariant(b *testing.B) {
	exercise := Course()[9]
	exercise.Exercise.Vary = 0.3
	grader, err := NewGrader(exercise)
	if err != nil {
		b.Fatal(err)
	}
	for student := 0; b.Loop(); student++ {
		given := &scenario.Scenario{Attempt: &scenario.Attempt{Student: strconv.Itoa(student), Exercise: grader.id}}
		if mark := grader.Mark(handedIn(given)); mark.Points == nil {
			b.Fatal(mark.Notes)
		}
	}
}
