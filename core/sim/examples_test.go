package sim_test

import (
	"slices"
	"strings"
	"testing"
)

func (r result) journeys() (all []string) {
	for _, w := range r.problem.ByArrival() {
		all = append(all, r.journey(w))
	}
	return all
}

func TestTheExamplesShowWhatTheirNotesSay(t *testing.T) {
	shows := func(r result, scenes ...string) {
		t.Helper()
		for _, scene := range scenes {
			want(t, scene, strings.Contains(strings.Join(r.journeys(), "\n"), scene), true)
		}
	}
	refused := func(journey string) bool { return strings.Contains(journey, "refused") }

	quiet := solve(t, example("quiet-fog"))
	want(t, "quiet: all on the nearest fog", quiet.report.Metrics.FogShare == 1 && quiet.report.Cost == 0 && !slices.ContainsFunc(quiet.journeys(), refused), true)

	rush := solve(t, example("rush-hour"))
	shows(rush, "committed city", "queued abroad")
	journeys := rush.journeys()
	want(t, "rush: calm before and after", slices.ContainsFunc(slices.Concat(journeys[:6], journeys[len(journeys)-3:]), refused), false)
	want(t, "rush: dropped", rush.report.Metrics.Dropped, 0)

	shows(solve(t, example("overload")), "high", "medium", "low", "dropped queue full", "waited too long")

	failure := solve(t, example("fog-failure"))
	shows(failure, "machine failed, 44 committed mill", "44 committed depot")
	want(t, "failure: lost runs", failure.report.Metrics.AbortedRuns, 1)

	moving := solve(t, example("moving-path"))
	want(t, "calm", strings.Fields(moving.paths(0))[0], "scan-filter-report")
	want(t, "crowded", strings.Fields(moving.paths(2))[0], "scan-model-report")
}

// The suite also runs under WebAssembly, where any bit that differs would show here.
func TestRushHourIsTheSameEverywhere(t *testing.T) {
	r := solve(t, example("rush-hour"))
	want(t, "makespan and cost", [2]float64{r.report.Makespan, r.report.Cost}, [2]float64{401.7533900000001, 42.98575})
}
