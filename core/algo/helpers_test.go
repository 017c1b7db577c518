package algo_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

// solved is a schedule that has passed the checker.
type solved struct {
	problem  *model.Problem
	schedule *model.Schedule
	report   *verify.Report
	trace    *trace.Trace
}

// attempt takes an id, or "id option=value ...".
func attempt(t rapid.TB, choice string, problem *model.Problem, decisions *trace.Trace) (solved, error) {
	t.Helper()
	words, options := strings.Fields(choice), map[string]any{}
	for _, option := range words[1:] {
		name, value, _ := strings.Cut(option, "=")
		options[name] = value
	}
	algorithm, err := algo.Find(words[0])
	if err != nil {
		t.Fatal(err)
	}
	settings, err := algorithm.Settings(options)
	if err != nil {
		t.Fatal(err)
	}
	schedule, err := algorithm.Run(algo.Request{Problem: problem, Settings: settings, Trace: decisions})
	if err != nil {
		return solved{}, err
	}
	report, err := verify.Check(problem, schedule)
	if err != nil {
		t.Fatalf("%s: %v", choice, err)
	}
	return solved{problem, schedule, report, decisions}, nil
}

func solveProblem(t rapid.TB, choice string, problem *model.Problem, decisions *trace.Trace) solved {
	t.Helper()
	s, err := attempt(t, choice, problem, decisions)
	if err != nil {
		t.Fatalf("%s: %v", choice, err)
	}
	return s
}

func solveTraced(t rapid.TB, choice string, s *scenario.Scenario) solved {
	t.Helper()
	return solveProblem(t, choice, arbitrary.Problem(t, s), &trace.Trace{})
}

func parseScenario(t testing.TB, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func exampleScenario(t testing.TB, id string) *scenario.Scenario {
	t.Helper()
	for _, example := range scenario.Examples() {
		if example.ID == id {
			return parseScenario(t, string(example.Text))
		}
	}
	t.Fatalf("no example %q", id)
	return nil
}

// runs writes each task as "machine start-finish", in the scenario's order.
func (s solved) runs() string {
	var runs []string
	for _, outcome := range s.schedule.Workflows {
		for _, at := range outcome.Placements {
			runs = append(runs, fmt.Sprintf("%s %s-%s", s.problem.Platform.InstanceName(at.Machine, at.Instance), model.Number(at.Start), model.Number(at.Finish)))
		}
	}
	return strings.Join(runs, ", ")
}

// column is a column of the task table after a step; -1 is the last.
func (s solved) column(name string, step int) string {
	state := s.trace.At(s.problem, (step+len(s.trace.Steps))%len(s.trace.Steps))
	var cells []string
	for i, column := range s.trace.Columns {
		if column.Name == name {
			for _, value := range state.Values[i] {
				cells = append(cells, model.Number(value))
			}
		}
	}
	return strings.Join(cells, " ")
}

// decided lists the tasks of each deciding step, numbered from 1.
func (s solved) decided() string {
	var groups []string
	for _, step := range s.trace.Steps {
		if step.Decides {
			var tasks []string
			for _, task := range step.Tasks {
				tasks = append(tasks, fmt.Sprint(task+1))
			}
			groups = append(groups, strings.Join(tasks, "-"))
		}
	}
	return strings.Join(groups, " ")
}

func wantSame[T comparable](t rapid.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func nearly(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(b)) }

// publishedChoices is every algorithm of some groups, with each choice of its own option.
func publishedChoices(groups ...algo.Group) (choices []string) {
	for _, a := range algo.Catalogue() {
		if !slices.Contains(groups, a.Group) {
			continue
		}
		choices = append(choices, a.ID)
		for _, option := range a.Options {
			for _, choice := range option.Choices {
				if (option.Name == "policy" || option.Name == "mode") && choice != option.Default {
					choices = append(choices, a.ID+" "+option.Name+"="+choice)
				}
			}
		}
	}
	return choices
}
