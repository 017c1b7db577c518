package lesson

import (
	"fmt"
	"strings"
	"testing"

	"fogpath/core/formats"
	"fogpath/core/scenario"
)

func TestAnExerciseThatAsksTooMuchIsRefused(t *testing.T) {
	refine := func(effort float64) *scenario.Algorithm {
		return &scenario.Algorithm{ID: "refine", Options: map[string]any{"effort": effort}}
	}
	prices := map[string]float64{}
	for i := range mostOnSale + 1 {
		prices[fmt.Sprint("m", i)] = 1
	}
	for says, questions := range map[string][]scenario.Question{
		"an effort of 2001 in all": {
			{Kind: scenario.AskSchedule, Algorithm: refine(1000)}, {Kind: scenario.AskSchedule, Algorithm: refine(1000)}, {Kind: scenario.AskSchedule, Algorithm: refine(1001)},
		},
		"an effort of 2200 in all":   {{Kind: scenario.AskHardware, Algorithm: refine(11)}},
		"more machines on sale than": {{Kind: scenario.AskHardware, Prices: prices}},
	} {
		s := hardwareLesson()
		s.Exercise.Questions = questions
		if _, err := Open(s, &Memo{}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestTooManyLinksAreOneRefusal(t *testing.T) {
	submissions := Submissions(formats.File{Data: []byte(strings.Repeat("#v1:x\n", mostLinks+1))})
	if _, err := submissions[0].Read(); len(submissions) != 1 || err == nil || !strings.Contains(err.Error(), "more links than the limit") {
		t.Errorf("got %d submissions, and %v", len(submissions), err)
	}
}
