package algo_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"fogpath/core/algo"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

var thousandTasks = []string{"CyberShake_1000", "Epigenomics_997", "Inspiral_1000", "Montage_1000", "Sipht_1000_rebuilt"}

var searchFamilies = []string{"montage", "cybershake", "epigenomics", "ligo", "sipht", "random"}

// onServers puts a workflow on the five server types, with a deadline of some
// times its critical path on the fastest.
func onServers(tb testing.TB, s *scenario.Scenario, interval, factor float64) *model.Problem {
	s.Platform = &scenario.Platform{Bandwidth: new(20.0)}
	for speed := 1.0; speed > 0.05; speed /= 2 {
		s.Platform.Machines = append(s.Platform.Machines, scenario.Machine{
			ID: fmt.Sprint("cpu", 32*speed), Speed: new(speed), Count: new(scenario.Unlimited), Price: speed * (1 + speed) / 2, Interval: new(interval),
		})
	}
	problem := searchProblem(tb, s)
	w := problem.Workflows[0]
	finish, longest := make([]float64, len(w.Tasks)), 0.0
	for _, t := range w.Order {
		for _, parent := range w.Parents(t) {
			finish[t] = max(finish[t], finish[parent.Task]+parent.Data/20)
		}
		finish[t] += w.Tasks[t].Work
		longest = max(longest, finish[t])
	}
	w.Deadline = math.Ceil(factor * longest)
	return problem
}

func generatedCostCases(tb testing.TB) []searchCase {
	var cases []searchCase
	for i, family := range searchFamilies {
		for j, factor := range []float64{1.3, 2, 4} {
			s := scenario.Generated(scenario.Generate{Family: family, Size: 60 + 40*j, Seed: int64(7 + j)})
			cases = append(cases, searchCase{name: fmt.Sprint(family, " x", factor), problem: onServers(tb, s, []float64{60, 300, 3600}[(i+j)%3], factor)})
		}
	}
	return cases
}

func serviceCases(tb testing.TB) []searchCase {
	var cases []searchCase
	for _, family := range searchFamilies {
		problem := searchProblem(tb, scenario.Generated(scenario.Generate{Family: family, Size: 100, Seed: 3, Services: true}))
		problem.Workflows[0].Deadline = 2 * searchFor(tb, "heft", problem).report.Makespan
		cases = append(cases, searchCase{name: family, problem: problem})
	}
	return cases
}

func thousandTaskCases(tb testing.TB, platform func(*scenario.Scenario) *model.Problem) []searchCase {
	var cases []searchCase
	for _, name := range thousandTasks {
		cases = append(cases, searchCase{name: name, problem: platform(importForSearch(tb, "dax/"+name+".xml"))})
	}
	return cases
}

// geometric is a geometric mean.
type geometric struct{ logs, count float64 }

func (g *geometric) add(ratio float64) { g.logs, g.count = g.logs+math.Log(ratio), g.count+1 }

func (g *geometric) mean() float64 { return math.Exp(g.logs / g.count) }

// logCase prints a line for each problem under -v, where a benchmark's log would be cut short.
func logCase(format string, args ...any) {
	if testing.Verbose() {
		fmt.Printf(format+"\n", args...)
	}
}

// measureRefine reports refine's objective over a baseline's, the best published one's and the bound.
func measureRefine(b *testing.B, baseline string, cases []searchCase) {
	for b.Loop() {
		var overBaseline, overBest, overBound geometric
		late, spent := 0.0, time.Duration(0)
		for _, c := range cases {
			objective := func(s searched) float64 {
				if algo.MinimisesCost(c.problem) {
					return s.report.Cost
				}
				return s.report.Makespan
			}
			began := time.Now()
			refined := searchFor(b, "refine", c.problem)
			took := time.Since(began)
			value, best, base := objective(refined), objective(searchAt(b, "refine", c.problem, 0)), objective(searchFor(b, baseline, c.problem))
			overBaseline.add(value / base)
			overBest.add(value / best)
			overBound.add(value / refined.Bound)
			if spent += took; refined.report.Workflows[0].Status != verify.OnTime {
				late++
			}
			logCase("%-34s %s %-10.6g best published %-10.6g refine %-10.6g bound %-10.6g %v", c.name, baseline, base, best, value, refined.Bound, took.Round(time.Millisecond))
		}
		b.ReportMetric(overBaseline.mean(), "of-"+baseline)
		b.ReportMetric(overBest.mean(), "of-best-published")
		b.ReportMetric(overBound.mean(), "of-bound")
		b.ReportMetric(late, "late")
		b.ReportMetric(spent.Seconds()/float64(len(cases)), "s/problem")
	}
}

func BenchmarkRefineCost(b *testing.B) {
	b.Run("public", func(b *testing.B) { measureRefine(b, "ic-pcp", publicCostCases(b)) })
	b.Run("generated", func(b *testing.B) { measureRefine(b, "ic-pcp", generatedCostCases(b)) })
	b.Run("services", func(b *testing.B) { measureRefine(b, "sc-pcp", serviceCases(b)) })
	b.Run("thousand", func(b *testing.B) {
		measureRefine(b, "ic-pcp", thousandTaskCases(b, func(s *scenario.Scenario) *model.Problem { return onServers(b, s, 300, 3) }))
	})
}

func BenchmarkRefineMakespan(b *testing.B) {
	b.Run("generated", func(b *testing.B) {
		var cases []searchCase
		for _, family := range searchFamilies {
			for _, size := range []int{50, 150} {
				s := scenario.Generated(scenario.Generate{Family: family, Size: size, Seed: 5})
				cases = append(cases, searchCase{name: fmt.Sprint(family, " ", size), problem: searchProblem(b, s)})
			}
		}
		measureRefine(b, "heft", cases)
	})
	b.Run("thousand", func(b *testing.B) {
		measureRefine(b, "heft", thousandTaskCases(b, func(s *scenario.Scenario) *model.Problem {
			s.Platform = &scenario.Platform{Preset: scenario.DefaultPreset}
			return searchProblem(b, s)
		}))
	})
	b.Run("auckland", func(b *testing.B) { measureOptima(b, "refine", nil, casesWithOptima(b, "dot-auckland/solved")) })
	b.Run("stg", func(b *testing.B) { measureOptima(b, "refine", nil, casesWithOptima(b, "stg/")) })
}

// measureOptima reports how often an algorithm reaches the published optimum, and how often it proves that.
func measureOptima(b *testing.B, id string, options map[string]any, cases []searchCase) {
	for b.Loop() {
		var reached, proved, excess, slowest float64
		for _, c := range cases {
			began := time.Now()
			s := searchWith(b, id, algo.Request{Problem: c.problem}, options)
			took, makespan := time.Since(began), s.report.Makespan
			if makespan < c.optimum || s.Bound > c.optimum {
				b.Fatalf("%s: makespan %v and bound %v, but the optimum is %v", c.name, makespan, s.Bound, c.optimum)
			}
			if excess += makespan/c.optimum - 1; makespan == c.optimum {
				reached++
			}
			if s.Optimal {
				proved, slowest = proved+1, max(slowest, took.Seconds())
			}
			logCase("%-100s optimum %-6v %s %-6v bound %-6.6g %v", c.name, c.optimum, id, makespan, s.Bound, took.Round(time.Millisecond))
		}
		count := float64(len(cases))
		b.ReportMetric(count, "problems")
		b.ReportMetric(reached, "optimal")
		b.ReportMetric(proved, "proved")
		b.ReportMetric(100*excess/count, "%-mean-excess")
		b.ReportMetric(slowest, "s/slowest-proof")
	}
}

// BenchmarkRefineLarge shows that the largest problems still take seconds.
func BenchmarkRefineLarge(b *testing.B) {
	for _, c := range []struct {
		name, preset string
		generate     scenario.Generate
	}{
		{"cost-10000", "ddep", scenario.Generate{Family: "ligo", Size: 10_000, DeadlineFactor: new(3.0)}},
		{"cost-100000", scenario.DefaultPreset, scenario.Generate{Family: "montage", Size: 100_000, DeadlineFactor: new(100.0)}},
		{"makespan-100000", scenario.DefaultPreset, scenario.Generate{Family: "random", Size: 100_000}},
		{"100-workflows", "classroom", scenario.Generate{Family: "dsl-35", Count: new(100), Rate: new(0.05), DeadlineFactor: new(3.0)}},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := scenario.Generated(c.generate)
			s.Platform = &scenario.Platform{Preset: c.preset}
			problem := searchProblem(b, s)
			for b.Loop() {
				var start, last algo.Progress
				searchWith(b, "refine", algo.Request{Problem: problem, Progress: func(p algo.Progress) bool {
					if last = p; p.Done == 0 {
						start = p
					}
					return true
				}}, nil)
				b.ReportMetric(last.Makespan/start.Makespan, "of-first-makespan")
				b.ReportMetric(last.Cost/max(start.Cost, model.Epsilon), "of-first-cost")
			}
		})
	}
}
