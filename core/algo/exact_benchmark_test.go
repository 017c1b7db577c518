package algo_test

import (
	"slices"
	"testing"
	"time"

	"fogpath/core/scenario"
)

func BenchmarkExactMakespan(b *testing.B) {
	sized := func(b *testing.B, least, most int) []searchCase {
		cases := slices.Concat(casesWithOptima(b, "dot-auckland/course"), casesWithOptima(b, "dot-auckland/solved"))
		return slices.DeleteFunc(cases, func(c searchCase) bool { return c.problem.TaskCount() < least || c.problem.TaskCount() > most })
	}
	b.Run("upTo11", func(b *testing.B) { measureOptima(b, "exact", nil, sized(b, 1, 11)) })
	b.Run("21", func(b *testing.B) { measureOptima(b, "exact", nil, sized(b, 21, 21)) })
	b.Run("30", func(b *testing.B) { measureOptima(b, "exact", nil, sized(b, 30, 30)) })
}

// BenchmarkExactCost counts the proofs among small generated workflows on the five server types.
func BenchmarkExactCost(b *testing.B) {
	for b.Loop() {
		var count, proved, slowest float64
		for _, family := range []string{"montage", "cybershake", "ligo", "random", "fork-join"} {
			for _, factor := range []float64{1.5, 3} {
				problem, began := onServers(b, scenario.Generated(scenario.Generate{Family: family, Size: 11, Seed: 1}), 60, factor), time.Now()
				s := searchFor(b, "exact", problem)
				if count++; s.Optimal {
					proved, slowest = proved+1, max(slowest, time.Since(began).Seconds())
				}
				logCase("%-10s x%-3v cost %-8.6g bound %-8.6g %v", family, factor, s.report.Cost, s.Bound, time.Since(began).Round(time.Millisecond))
			}
		}
		b.ReportMetric(count, "problems")
		b.ReportMetric(proved, "proved")
		b.ReportMetric(slowest, "s/slowest-proof")
	}
}
