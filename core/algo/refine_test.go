package algo_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/bound"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

// searchValue is a schedule's objective, or +Inf if it breaks a constraint.
func searchValue(problem *model.Problem, report *verify.Report) float64 {
	if slices.ContainsFunc(report.Workflows, func(w verify.Workflow) bool { return w.Status != verify.OnTime || w.OverBudget }) {
		return model.Inf
	}
	if algo.MinimisesCost(problem) {
		return report.Cost
	}
	return report.Makespan
}

func hasNote(s searched, words string) bool {
	return slices.ContainsFunc(s.Notes, func(note string) bool { return strings.Contains(note, words) })
}

func TestBoundExactRefineAndPublishedAreInOrder(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 4, Workflows: 2, Uniform: rapid.Bool().Draw(t, "uniform")})
		if rapid.IntRange(0, 2).Draw(t, "no deadline") == 2 {
			s.Workflows[0].Deadline = nil
		}
		problem := arbitrary.Problem(t, s)
		bounds := bound.Of(problem)
		least := map[bool]float64{true: bounds.Cost, false: bounds.Makespan}[algo.MinimisesCost(problem)]
		exact, refined := searchAt(t, "exact", problem, 8), searchValue(problem, searchAt(t, "refine", problem, 2).report)
		if values := []float64{least, exact.Bound, searchValue(problem, exact.report), refined}; !slices.IsSortedFunc(values, model.Compare) {
			t.Fatalf("bound, exact's bound, exact and refine are %v for\n%s", values, scenario.Format(s))
		}
		for _, choice := range publishedChoices(algo.Time, algo.Cost, algo.Many) {
			id, option, _ := strings.Cut(choice, " ")
			algorithm, _ := algo.Find(id)
			settings := algorithm.Defaults()
			if name, value, given := strings.Cut(option, "="); given {
				settings[name] = value
			}
			if schedule, err := algorithm.Run(algo.Request{Problem: problem, Settings: settings}); err == nil {
				report, err := verify.Check(problem, schedule)
				if value := searchValue(problem, orFail(t, report, err)); model.Less(value, refined) {
					t.Fatalf("%s reaches %v, and refine only %v, for\n%s", choice, value, refined, scenario.Format(s))
				}
			}
		}
	})
}

func generatedOn(t testing.TB, family string, size int, preset string) *model.Problem {
	s := scenario.Generated(scenario.Generate{Family: family, Size: size, Seed: 1})
	s.Platform = &scenario.Platform{Preset: preset}
	return searchProblem(t, s)
}

func cheapMontage(t testing.TB, size int) *model.Problem {
	return onServers(t, scenario.Generated(scenario.Generate{Family: "montage", Size: size, Seed: 1}), 60, 2)
}

func TestAStoppedSearchIsRepeatedByItsEffort(t *testing.T) {
	for name, problem := range map[string]*model.Problem{"cost": cheapMontage(t, 40), "makespan": generatedOn(t, "random", 40, scenario.DefaultPreset)} {
		// The stops fall among the starts, in the first cooling, in the tree search and in a later cooling.
		for _, stop := range []float64{0, 3, 6, 15} {
			var heard algo.Progress
			stopped := searchWith(t, "refine", algo.Request{Problem: problem, Progress: func(p algo.Progress) bool {
				heard = p
				return p.Done < stop
			}}, nil)
			if again := searchAt(t, "refine", problem, heard.Done); heard.Done != stop || heard.Total != 100 || !reflect.DeepEqual(stopped.Schedule, again.Schedule) {
				t.Errorf("%s: stopped at %+v with %v for %v, but that effort gives %v for %v", name, heard, stopped.report.Makespan, stopped.report.Cost, again.report.Makespan, again.report.Cost)
			}
			if stop > 0 && (stopped.report.Cost > heard.Cost+1e-9 || stopped.report.Makespan > heard.Makespan+1e-9) {
				t.Errorf("%s: the result is worse than the last progress, %+v", name, heard)
			}
		}
	}
}

// This runs natively and in WebAssembly, which must take the same course.
func TestRefineGivesTheSameResultEverywhere(t *testing.T) {
	var got []string
	// An effort of 85 reaches the repacking.
	for _, s := range []searched{searchAt(t, "refine", cheapMontage(t, 80), 85), searchAt(t, "refine", generatedOn(t, "random", 50, scenario.DefaultPreset), 16)} {
		got = append(got, fmt.Sprint(s.report.Makespan, s.report.Cost))
	}
	if want := []string{"140.03867191999998 12.21875", "40.9592 22"}; !slices.Equal(got, want) {
		t.Errorf("makespans and costs are %q, want %q", got, want)
	}
}

func TestRefineImprovesOnItsStart(t *testing.T) {
	withinBudget := cheapMontage(t, 70)
	withinBudget.Workflows[0].Deadline, withinBudget.Workflows[0].Budget = model.Inf, 12
	for name, problem := range map[string]*model.Problem{"cost": cheapMontage(t, 70), "makespan": generatedOn(t, "random", 70, scenario.DefaultPreset), "budget": withinBudget} {
		start, refined := searchValue(problem, searchAt(t, "refine", problem, 0).report), searchValue(problem, searchAt(t, "refine", problem, 4).report)
		if refined >= start {
			t.Errorf("%s: from %v to %v", name, start, refined)
		}
	}
}

func TestRefineMeetsADeadlineThatEveryStartMisses(t *testing.T) {
	problem := generatedOn(t, "random", 70, scenario.DefaultPreset)
	problem.Workflows[0].Deadline = 1.005 * searchAt(t, "refine", problem, 4).report.Makespan
	if start, refined := searchAt(t, "refine", problem, 0), searchAt(t, "refine", problem, 24); start.report.Workflows[0].Status != verify.Late || refined.report.Workflows[0].Status != verify.OnTime {
		t.Errorf("the start ends at %v and refine at %v, for a deadline of %v", start.report.Makespan, refined.report.Makespan, problem.Workflows[0].Deadline)
	}
}

func TestRefineLabelsAndExplainsAnOfflinePlan(t *testing.T) {
	problem := searchProblem(t, scenario.Generated(scenario.Generate{Family: "random", Size: 30, Count: new(3), Rate: new(0.1)}))
	var decisions trace.Trace
	refined := searchWith(t, "refine", algo.Request{Problem: problem, Trace: &decisions}, map[string]any{"effort": 4})
	if !hasNote(refined, "offline plan") || !strings.Contains(decisions.Steps[0].Text, "starts from") {
		t.Errorf("notes %q and first step %q", refined.Notes, decisions.Steps[0].Text)
	}
	if replayed := decisions.At(problem, len(decisions.Steps)-1).Schedule; !reflect.DeepEqual(replayed.Workflows, refined.Workflows) {
		t.Error("the trace does not replay to the schedule")
	}
	for w, workflow := range problem.Workflows {
		for task := range workflow.Tasks {
			if decisions.Deciding(w, task) == model.None {
				t.Fatalf("no step decides task %d of workflow %d", task, w)
			}
		}
	}
}

func TestSearchesRefuseMachinesThatComeAndGo(t *testing.T) {
	problem := generatedOn(t, "chain", 3, scenario.DefaultPreset)
	problem.Platform.Outages = []model.Outage{{From: 1, Until: 2, Cause: model.Failed}}
	for _, solve := range []func(algo.Request) (*model.Schedule, error){algo.Refine, algo.Exact} {
		var lack plan.Lack
		if _, err := solve(algo.Request{Problem: problem}); !errors.As(err, &lack) {
			t.Errorf("got %v, want a lack", err)
		}
	}
}

func TestRefineStartsFromEveryAlgorithmAtThousandsOfTasks(t *testing.T) {
	for preset, size := range map[string]int{scenario.DefaultPreset: 2_000, "ddep": 5_000} {
		if s := searchAt(t, "refine", generatedOn(t, "ligo", size, preset), 0); hasNote(s, "did not start") {
			t.Errorf("%s: notes %q", preset, s.Notes)
		}
	}
}

func TestSearchesTakeALongChain(t *testing.T) {
	problem := generatedOn(t, "chain", 50_000, scenario.DefaultPreset)
	problem.Workflows[0].Deadline = 1.5 * searchFor(t, "heft", problem).report.Makespan
	s := searchAt(t, "exact", problem, 2)
	if value := searchValue(problem, s.report); value == model.Inf || s.Optimal || s.Bound <= 0 || s.Bound > value || !hasNote(s, "only up to 64 tasks") || !hasNote(s, "Min-Min") {
		t.Errorf("cost %v, bound %v, optimal %v, notes %q", value, s.Bound, s.Optimal, s.Notes)
	}
}
