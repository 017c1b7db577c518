package lesson

import (
	"math"
	"strings"
	"testing"
)

// worked is a question's right answer, and a wrong one with its points and part
// of its feedback. They are worked out from the lesson's text, not by the engine.
type worked struct {
	right, wrong string
	points       float64
	feedback     string
}

var workedCourse = [][]worked{
	{
		{"load faces save", "load denoise sharpen save", 0, "That path takes 8 s. Another one takes longer."},
		{"core: load faces save; core: denoise sharpen preview", "core: load preview faces save; core: denoise sharpen", 0, "2 s too late"},
	},
	{
		{"read frames merge", "read sound merge", 0, "takes 11 s"},
		{"server: read frames merge; server: sound", "server: read sound merge; server: frames", 0, "read → frames → merge"},
	},
	{
		{"rank_u:a=16 rank_u:b=9 rank_u:c=12,0 rank_u:d=6s", "rank_u:a=12 rank_u:b=9 rank_u:c=9 rank_u:d=5", 0.25, "The rank_u of d leaves out the time to send data"},
		{"b @ P2", "d @ P2", 0, "does not take d yet"},
		{"d @ P1", "d @ P2", 0.5, "finishes 1 s later"},
	},
	{
		{"large: split north south west join", "small: split north south west join", 0, "Misses the deadline by 6 s"},
		{"small: split north west join; small: south", "large: split north south west join", 0.5, "It costs 6, which is 3 too much. You pay for 20 s of large #0, and it works for 13 s."},
	},
	{
		{"EST:b=3 EST:c=3 EST:d=6 LFT:b=18 LFT:c=15 LFT:d=18", "EST:b=3 EST:c=3 EST:d=6 LFT:b=21", 0.5, "The LFT of d is still empty"},
		{"a b e @ a new fast", "a b e @ a new slow", 0.5, "misses the deadline by 3 s"},
		{"c d @ fast #0", "c @ fast #0", 0, "takes 1 more task with it"},
	},
	{
		{"clean @ slow", "clean @ medium", 0.5, "not to medium"},
		{"clean @ fast", "sort @ medium", 0, "does not take sort yet"},
		{"medium: clean; slow: scan; fast: sort", "fast: clean; medium: scan sort", 0.5, "It costs 25, and SC-PCP's costs 23"},
	},
	{
		{"DEP:a=4 DEP:b=12 DEP:c=20 SD:a=5.4", "DEP:a=4 DEP:b=12 DEP:c=20 SD:a=9", 0.75, "The SD of a is too high"},
		{"a @ a new fast", "a @ a new slow", 0.5, "misses the sub-deadline by 0.6 s"},
		{"DEP:b=10 DEP:c=18 SD:b=15", "DEP:b=12 DEP:c=20 SD:b=16.2", 0, "The DEP of b is too high"},
	},
	{{"camera: film unlock; gateway: crop; server: recognise", "camera: film unlock; server: crop recognise", 0, "Misses the deadline by 23.8 s"}},
	{{"small big", "small small small", 0, "faces-2"}},
	{{"S1: t2 t1 t5; S2: t6 t9; S3: t3 t4 t7; S3: t8", "S2: t2 t6 t9; S2: t5 t8; S3: t3; S3: t1 t4 t7", 0.5, "It costs 14, and IC-PCP's costs 14"}},
}

func TestEveryLessonIsMarkedRightAndWrong(t *testing.T) {
	course := Course()
	if len(course) != len(workedCourse) {
		t.Fatalf("%d lessons, and answers to %d", len(course), len(workedCourse))
	}
	for i, lesson := range course {
		t.Run(lesson.Name, func(t *testing.T) {
			good, poor, poorPoints := begin(t, lesson, "Good"), begin(t, lesson, "Poor"), 0.0
			for n, answers := range workedCourse[i] {
				if n > 0 {
					good.next()
					poor.next()
				}
				if page := good.answer(answers.right); page.State != Right {
					t.Fatalf("question %d: %v", n+1, page.Feedback)
				}
				page := poor.answer(answers.wrong)
				if said := strings.Join(page.Feedback, " "); page.State != Unanswered || page.Solution != "" || !strings.Contains(said, answers.feedback) {
					t.Errorf("question %d: %s, %q; want %q", n+1, page.State, said, answers.feedback)
				}
				if poor.do(Action{Do: "reveal"}); poor.sheet().Page.Solution == "" {
					t.Errorf("question %d shows no answer", n+1)
				}
				poorPoints += answers.points
			}
			for st, want := range map[*student]float64{good: float64(len(lesson.Exercise.Questions)), poor: poorPoints} {
				sheet, mark := st.sheet(), graded(t, lesson, st.s)
				if !sheet.Done || math.Abs(sheet.Points-want) > 1e-9 || mark.Total != want {
					t.Errorf("%s: %v points on the page and %+v when graded, want %v", sheet.Student, sheet.Points, mark, want)
				}
			}
		})
	}
}

func TestTheAnswersThatAreShownAreRight(t *testing.T) {
	for _, lesson := range Course() {
		for n, q := range begin(t, lesson, "").desk().questions {
			if answer, err := q.solve(); err != nil || q.mark(answer).share != 1 {
				t.Errorf("%s, question %d: %v, %v", lesson.Name, n+1, err, q.mark(answer))
			}
		}
	}
}
