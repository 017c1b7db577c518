package engine_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"fogpath/core/engine"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/scenario"
)

func parsed(t *testing.T, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestQualityClaimsOnlyWhatIsProved(t *testing.T) {
	const threeOnTwo = `{"workflows":[{"id":"w","deadline":20,"tasks":[{"id":"a","work":2},{"id":"b","work":2},{"id":"c","work":4}]}],
		"platform":{"machines":[{"id":"m","count":2,"price":1,"interval":10}]}}`
	s := parsed(t, threeOnTwo)
	for algorithm, want := range map[string]string{
		"heft":        "Optimal: no schedule finishes sooner.",
		"round-robin": "Makespan is at most 50% above the best possible.",
		"ic-pcp":      "Optimal: no schedule is on time for less.",
	} {
		run, err := engine.ScheduleWith(algorithm, s, arbitrary.Problem(t, s), engine.Options{})
		if err != nil || run.Quality().Text != want {
			t.Errorf("%s: got %+v, %v; want %q", algorithm, run.Quality(), err, want)
		}
	}
}

func TestNonDominatedRows(t *testing.T) {
	row := func(makespan, cost float64, dropped int) engine.Comparison {
		return engine.Comparison{Figures: engine.Figures{Makespan: makespan, Cost: cost}, Tally: engine.Tally{Dropped: dropped}}
	}
	rows := []engine.Comparison{row(10, 5, 0), row(10, 5, 0), row(10, 6, 0), row(20, 1, 0), {Lacks: "a deadline"}, row(1, 0, 1)}
	engine.MarkNonDominated(rows)
	for i, want := range []bool{true, true, false, true, false, true} {
		if rows[i].NonDominated != want {
			t.Errorf("row %d: got %v", i, rows[i].NonDominated)
		}
	}
}

func TestSwitchingAlgorithmKeepsTheOptionsThatStillApply(t *testing.T) {
	s := parsed(t, `{"workflows":[],"algorithm":{"id":"sc-pcp","options":{"policy":"fair"}}}`)
	for _, c := range []struct {
		id      string
		options int
	}{{"cd-pcp", 1}, {"heft", 0}} {
		if err := (engine.Overrides{Algorithm: c.id}).Apply(s); err != nil || s.Algorithm.ID != c.id || len(s.Algorithm.Options) != c.options {
			t.Errorf("got %+v, %v", s.Algorithm, err)
		}
	}
}

func TestASwapNamesAStrandedTaskAndCanAdaptIt(t *testing.T) {
	const text = `{"workflows":[{"id":"w","origin":"home","tasks":[{"id":"a","work":1,"times":{"pi":9}},{"id":"b","times":{"pi":2,"nas":4}},{"id":"c","work":1,"only":["fog"]}]}],
		"platform":{"sites":[{"id":"home","tier":"fog"}],"machines":[{"id":"pi"},{"id":"nas"}]},"schedule":[{"machine":"pi","tasks":[{"task":"a"}]}]}`
	s := parsed(t, text)
	_, _, err := engine.SwapPlatform(s, scenario.Processors(1), false)
	if stranded, is := errors.AsType[*engine.Stranded](err); !is || *stranded != (engine.Stranded{Workflow: "w", Task: "b", Field: "times", Others: 1}) {
		t.Errorf("got %v", err)
	}
	swapped, notes, err := engine.SwapPlatform(s, scenario.Processors(1), true)
	if err != nil {
		t.Fatal(err)
	}
	run, err := engine.Schedule(swapped, arbitrary.Problem(t, swapped), engine.Options{})
	if err != nil || run.Report.Makespan != 1+3+1 || len(notes) != 5 || len(swapped.Schedule) != 0 {
		t.Errorf("got %+v, %v, %s", run.Report, err, strings.Join(notes, "\n"))
	}
	if !reflect.DeepEqual(s, parsed(t, text)) {
		t.Error("the swap changed the scenario that it was given")
	}
}

// MSPC sends out "late" first, for its longer critical path. It hires the lease,
// and "early" then runs there for nothing; but the bill goes by arrival.
func TestABudgetExceededByASharedLeaseIsExplained(t *testing.T) {
	s := parsed(t, `{"algorithm":{"id":"grp-heft","options":{"dispatch":"mspc","queues":"off"}},
		"platform":{"machines":[{"id":"vm","price":5,"interval":100}]},"workflows":[
		{"id":"early","budget":1,"tasks":[{"id":"a","work":1}]},
		{"id":"late","arrival":1,"budget":5,"tasks":[{"id":"a","work":1},{"id":"b","work":1}],"edges":[{"from":"a","to":"b"}]}]}`)
	run, err := engine.Schedule(s, arbitrary.Problem(t, s), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const want = `The budget is exceeded for 1 workflow: "early" costs 5, and its budget is 1. A lease is billed in order of arrival`
	if notes := strings.Join(run.Notes(), "\n"); run.Report.Cost != 5 || !strings.Contains(notes, want) {
		t.Errorf("it costs %v, with the notes %q", run.Report.Cost, notes)
	}
}
