package engine_test

import (
	"strings"
	"testing"

	"fogpath/core/engine"
	"fogpath/core/internal/arbitrary"
)

func runOf(t *testing.T, algorithm, text string) *engine.Run {
	t.Helper()
	s := parsed(t, text)
	run, err := engine.ScheduleWith(algorithm, s, arbitrary.Problem(t, s), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// Two machines need 8 s for these tasks, where the bounds allow 7 s.
func crowded(price string) string {
	return `{"workflows": [{"id": "w", "deadline": 7, "tasks": [{"id": "a", "work": 4}, {"id": "b", "work": 4}, {"id": "c", "work": 5}]}],
		"platform": {"machines": [{"id": "m", "count": 2, "price": ` + price + `}]}}`
}

func TestASearchThatProvesADeadlineImpossibleDoesNotAlsoDoubtIt(t *testing.T) {
	for _, c := range []struct{ algorithm, price, want string }{
		{"heft", "0", "This schedule is late, but no bound proves that every schedule must be."},
		{"exact", "0", `The deadline of "w" is impossible: no schedule can finish it in less than 8 s.`},
		{"exact", "1", "No schedule keeps every deadline and budget. This is the nearest that was found."},
	} {
		if got := strings.Join(runOf(t, c.algorithm, crowded(c.price)).Notes(), " "); got != c.want {
			t.Errorf("%s at a price of %s: %s", c.algorithm, c.price, got)
		}
	}
}

func TestDispatchersAreJudgedByTimeWhichIsTheirAim(t *testing.T) {
	for _, algorithm := range []string{"cpea", "hybrid-edf"} {
		if got := runOf(t, algorithm, strings.Replace(crowded("1"), `"deadline": 7`, `"deadline": 70`, 1)).Quality(); got.Objective != "makespan" {
			t.Errorf("%s: %+v", algorithm, got)
		}
	}
}

// The fast machine finishes in 1 s, but the budget buys only the slow one.
func TestABoundUnderABudgetSaysSo(t *testing.T) {
	run := runOf(t, "exact", `{"workflows": [{"id": "w", "budget": 1, "tasks": [{"id": "t", "work": 10}]}],
		"platform": {"machines": [{"id": "slow", "price": 1}, {"id": "fast", "speed": 10, "price": 5}]}}`)
	if got := run.Quality().Text; got != "Optimal: no schedule finishes sooner within the same limits." {
		t.Error(got)
	}
	run.Schedule.Optimal, run.Schedule.Bound = false, 8 // as if its effort had run out
	if got := run.Quality().Text; got != "Makespan is at most 25% above the best possible within the same limits." {
		t.Error(got)
	}
}
