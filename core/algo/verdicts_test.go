package algo_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/trace"
)

// A reader holds each sentence and verdict against the figures printed beside it.
func TestExplanationsAgreeWithTheirOwnFigures(t *testing.T) {
	for _, choice := range append(publishedChoices(algo.Time, algo.Cost, algo.Many), "cpea reserve=first-fit") {
		t.Run(choice, func(t *testing.T) {
			arbitrary.Check(t, func(t *rapid.T) {
				s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 8, Workflows: 2})
				run, err := attempt(t, choice, arbitrary.Problem(t, s), &trace.Trace{})
				if err != nil {
					return
				}
				for _, step := range run.trace.Steps {
					for _, rival := range step.Candidates[min(1, len(step.Candidates)):] {
						if words := untrueWords(step, rival); words != "" {
							t.Fatalf("%q is untrue in %q:\n%+v\n%+v\n%s", words, step.Text, step.Candidates[0], rival, scenario.Format(s))
						}
					}
				}
			})
		})
	}
}

// untrueWords are those of a step's sentence or a rival's verdict that the rival's figures refute.
func untrueWords(step trace.Step, rival trace.Candidate) string {
	chosen, cost := step.Candidates[0], 0
	if i := slices.IndexFunc(step.Measures, func(c trace.Column) bool { return c.Name == "Added cost" || c.Name == "Cost" || c.Name == "C" }); i >= 0 {
		cost = model.Compare(rival.Values[i], chosen.Values[i])
	}
	finish := model.Compare(rival.Finish, chosen.Finish)
	ruledOut := slices.ContainsFunc([]string{"misses", "too late", "passes", "already paid for", "beyond", "needs tokens"}, func(words string) bool {
		return strings.Contains(rival.Verdict, words)
	})
	for _, claim := range []struct {
		text, words string
		holds       bool
	}{
		{rival.Verdict, "no cheaper", cost >= 0},
		{rival.Verdict, "costs", cost > 0},
		{rival.Verdict, "no sooner", finish >= 0},
		{rival.Verdict, "no earlier", finish >= 0},
		{rival.Verdict, "as early", finish == 0},
		{rival.Verdict, "finishes ", finish >= 0 || strings.Contains(rival.Verdict, "too late")},
		{rival.Verdict, "other tasks of the path", !strings.Contains(step.Text, "the cheapest") && !strings.Contains(step.Text, "nothing")},
		{step.Text, ": the cheapest", cost >= 0 || ruledOut},
		{step.Text, "paid for, the cheapest", cost >= 0 || ruledOut},
		{step.Text, "first there", finish >= 0 || ruledOut},
		{step.Text, "earliest finish", finish >= 0 || (ruledOut && strings.Contains(step.Text, "safely"))},
		{step.Text, "nothing finishes it", strings.Contains(rival.Verdict, "misses") || strings.Contains(rival.Verdict, "too late")},
		{step.Text, ": the cheapest", cost >= 0 || !strings.Contains(rival.Verdict, "passes") || strings.Contains(step.Text, "latest finish")},
	} {
		if strings.Contains(claim.text, claim.words) && !claim.holds {
			return claim.words
		}
	}
	return ""
}
