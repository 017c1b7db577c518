package algo_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

func TestEveryAlgorithmIsValidRepeatableAndExplained(t *testing.T) {
	choices := publishedChoices(algo.Time, algo.Cost)
	arbitrary.Check(t, func(t *rapid.T) {
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 14, Workflows: 3})
		t.Log(string(scenario.Format(s)))
		problem := arbitrary.Problem(t, s)
		for _, choice := range choices {
			traced, err := attempt(t, choice, problem, &trace.Trace{})
			if _, lacks := errors.AsType[plan.Lack](err); lacks && slices.Contains([]string{"sc-pcp", "deadline-mdp", "grp-heft"}, strings.Fields(choice)[0]) {
				continue
			} else if err != nil {
				t.Fatalf("%s: %v", choice, err)
			}
			if again := solveProblem(t, choice, problem, nil); !reflect.DeepEqual(again.schedule, traced.schedule) {
				t.Fatalf("%s gives %s, but %s when traced", choice, again.runs(), traced.runs())
			}
			checkTrace(t, choice, traced)
			if choice == "grp-heft" && slices.ContainsFunc(traced.report.Workflows, func(w verify.Workflow) bool { return w.OverBudget }) {
				t.Fatalf("GRP-HEFT is over budget: %+v", traced.report.Workflows)
			}
		}
	})
}

func checkTrace(t *rapid.T, choice string, s solved) {
	last := s.trace.At(s.problem, len(s.trace.Steps)-1)
	for w, outcome := range s.schedule.Workflows {
		for task, at := range outcome.Placements {
			replayed := last.Schedule.Workflows[w].Placements[task]
			if replayed.Machine != at.Machine || replayed.Instance != at.Instance || !nearly(replayed.Start, at.Start) {
				t.Fatalf("%s: the trace ends with task %d at %+v, not %+v", choice, task, replayed, at)
			}
			step := s.trace.Deciding(w, task)
			if step == model.None || s.trace.Steps[step].Candidates[0].Machine != at.Machine {
				t.Fatalf("%s: no step says why task %d is on machine %d", choice, task, at.Machine)
			}
		}
	}
	for _, step := range s.trace.Steps {
		if strings.Contains(step.Text, "%!") || strings.Contains(step.Text, "NaN") || !strings.HasSuffix(step.Text, ".") {
			t.Fatalf("%s says %q", choice, step.Text)
		}
	}
}

// fastestPath relaxes every edge until nothing changes.
func fastestPath(problem *model.Problem) float64 {
	w, speed := problem.Workflows[0], 0.0
	for _, m := range problem.Platform.Machines {
		speed = max(speed, m.Speed)
	}
	starts, end := make([]float64, len(w.Tasks)), 0.0
	for range w.Tasks {
		for _, e := range w.Edges {
			starts[e.To] = max(starts[e.To], starts[e.From]+w.Tasks[e.From].Work/speed+problem.Platform.Link(0, 0).Time(e.Data))
		}
	}
	for t, start := range starts {
		end = max(end, start+w.Tasks[t].Work/speed)
	}
	return end
}

func TestDeadlineAlgorithmsMeetAnyDeadlineThatTheFastestMachinesCan(t *testing.T) {
	choices := publishedChoices(algo.Cost)
	arbitrary.Check(t, func(t *rapid.T) {
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 18, Uniform: true})
		s.Workflows[0].Deadline = new(fastestPath(arbitrary.Problem(t, s)) * rapid.SampledFrom([]float64{1, 1.05, 1.3, 2, 3, 8}).Draw(t, "factor"))
		t.Log(string(scenario.Format(s)))
		for _, choice := range choices {
			if w := solveProblem(t, choice, arbitrary.Problem(t, s), nil).report.Workflows[0]; w.Status != verify.OnTime {
				t.Fatalf("%s is %v s late", choice, -w.Slack)
			}
		}
	})
}

func TestOptimizedPolicyEqualsBruteForceOnAChain(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		s := scenario.Generated(scenario.Generate{Family: "chain", Size: rapid.IntRange(2, 4).Draw(t, "size"), Seed: rapid.Int64Range(1, 1e6).Draw(t, "seed"), Services: true})
		problem := arbitrary.Problem(t, s)
		w := problem.Workflows[0]
		w.Deadline = solveProblem(t, "heft", problem, nil).report.Makespan * rapid.Float64Range(1, 6).Draw(t, "factor")
		transfers := 0.0
		for _, e := range w.Edges {
			transfers += problem.Platform.Link(0, 0).Time(e.Data)
		}
		var cheapest func(task int, time float64) float64
		cheapest = func(task int, time float64) float64 {
			if time > w.Deadline+1e-9 {
				return model.Inf
			} else if task == len(w.Tasks) {
				return 0
			}
			least := model.Inf
			for i, offer := range w.Tasks[task].Times {
				least = min(least, w.Tasks[task].Costs[i].Value+cheapest(task+1, time+offer.Value))
			}
			return least
		}
		for _, choice := range []string{"sc-pcp", "deadline-mdp"} {
			if got, want := solveProblem(t, choice, problem, nil).report.Cost, cheapest(0, transfers); !nearly(got, want) {
				t.Fatalf("%s costs %v, and the cheapest mix %v", choice, got, want)
			}
		}
	})
}

func TestHEFTEqualsTheTextbook(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		family := rapid.SampledFrom([]string{"random", "montage", "ligo", "fork-join"}).Draw(t, "family")
		problem := onSpreadMachines(t, family, rapid.IntRange(30, 80).Draw(t, "size"), rapid.Int64Range(1, 1e6).Draw(t, "seed"), rapid.IntRange(2, 9).Draw(t, "machines"))
		got, want := solveProblem(t, "heft", problem, nil).schedule.Workflows[0].Placements, textbookHEFT(problem)
		for task := range want {
			if got[task].Machine != want[task].Machine || !nearly(got[task].Start, want[task].Start) {
				t.Fatalf("task %d is at %+v, not %+v", task, got[task], want[task])
			}
		}
	})
}

// Min-Min and Max-Min keep each ready task's best finish from step to step.
func TestMinMinEqualsSearchingAfreshAtEveryStep(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		wantFreshSearches(t, arbitrary.Problem(t, arbitrary.Scenario(t, arbitrary.Shape{Tasks: 14, Workflows: 2})))
	})
	for _, preset := range []string{"four-processors", "fogworkflowsim", "ddep"} {
		wantFreshSearches(t, generatedOn(t, "sipht", 240, preset))
	}
}

func wantFreshSearches(t rapid.TB, problem *model.Problem) {
	for id, sign := range map[string]float64{"min-min": 1, "max-min": -1} {
		algorithm, _ := algo.Find(id)
		algorithm.Plan = func(p *plan.Plan, _ algo.Settings) error {
			for range p.Tasks {
				next := plan.Least(len(p.Tasks), func(task int) (float64, float64) {
					if p.Placed(task) || slices.ContainsFunc(p.Parents(task), func(a model.Arc) bool { return !p.Placed(a.Task) }) {
						return model.Inf, 0
					}
					return sign * plan.Soonest(p.Ends(task)).Finish, 0
				})
				p.Place(next, plan.Soonest(p.Ends(next)))
			}
			return nil
		}
		want, err := algorithm.Run(algo.Request{Problem: problem, Settings: algorithm.Defaults()})
		if got := solveProblem(t, id, problem, nil); err != nil || !reflect.DeepEqual(got.schedule, want) {
			t.Fatalf("%s gives %s, not %+v (%v)", id, got.runs(), want, err)
		}
	}
}
