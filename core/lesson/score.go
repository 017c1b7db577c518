package lesson

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Standing is one schedule on the scoreboard.
type Standing struct {
	Algorithm string  `json:"algorithm"`
	Name      string  `json:"name"`
	Makespan  float64 `json:"makespan"`
	Cost      float64 `json:"cost"`
	// Missed counts the workflows that are late or dropped.
	Missed int `json:"missed"`
	// Optimal says that it is proved the best possible.
	Optimal bool `json:"optimal"`
}

// standingOf measures a run.
func standingOf(run *engine.Run) Standing {
	tally := run.Tally()
	missed := tally.Late + tally.Dropped
	return Standing{run.Algorithm.ID, run.Algorithm.Name, run.Report.Makespan, run.Report.Cost, missed, run.Schedule.Optimal && missed == 0}
}

// Standings runs every algorithm that applies, with its standard options.
func Standings(s *scenario.Scenario, problem *model.Problem, options engine.Options) iter.Seq[Standing] {
	return func(yield func(Standing) bool) {
		for _, algorithm := range algo.Catalogue() {
			variant := *s
			variant.Algorithm = &scenario.Algorithm{ID: algorithm.ID}
			if run, err := engine.Schedule(&variant, problem, options); err == nil && !yield(standingOf(run)) {
				return
			}
		}
	}
}

// Score is a hand-made schedule among the algorithms', best first.
type Score struct {
	// Measure says what they are ranked by.
	Measure   string     `json:"measure"`
	Standings []Standing `json:"standings"`
	Verdict   string     `json:"verdict"`
}

// Rank scores a hand-made run. An unfinished one is not ranked.
func Rank(own *engine.Run, rivals []Standing) Score {
	score := Score{Measure: "Ranked by finish time.", Standings: append([]Standing{}, rivals...)}
	value, amount := func(s Standing) float64 { return s.Makespan }, model.Seconds
	if algo.MinimisesCost(own.Problem) {
		score.Measure = "Ranked by cost, late ones last."
		value, amount = func(s Standing) float64 { return s.Cost }, model.Number
	}
	order := func(a, b Standing) int { return cmp.Or(a.Missed-b.Missed, model.Compare(value(a), value(b))) }
	mine, finished := standingOf(own), own.Unfinished() == ""
	if finished {
		score.Standings = slices.Insert(score.Standings, 0, mine)
	}
	slices.SortStableFunc(score.Standings, order)
	if !finished || len(rivals) == 0 {
		return score
	}
	counts := map[int]int{}
	for _, rival := range rivals {
		counts[cmp.Compare(order(mine, rival), 0)]++
	}
	score.Verdict = fmt.Sprintf("You beat %d of %s, and tie with %d.", counts[-1], model.Counted(len(rivals), "algorithm"), counts[0])
	switch best := slices.IndexFunc(rivals, func(s Standing) bool { return s.Optimal }); {
	case best < 0:
	case order(mine, rivals[best]) <= 0:
		score.Verdict += " No schedule is better than yours."
	case mine.Missed == 0:
		score.Verdict += fmt.Sprintf(" The best possible is %s, so there is %s to gain.", amount(value(rivals[best])), amount(value(mine)-value(rivals[best])))
	}
	return score
}
