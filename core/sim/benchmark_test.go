package sim_test

import (
	"fmt"
	"testing"

	"fogpath/core/algo"
	"fogpath/core/verify"
)

// BenchmarkPaperPlatform schedules and checks DSL-75 streams on the 9,350 hosts,
// at a rate that fills the fog and sends most of the work on to the cloud.
func BenchmarkPaperPlatform(b *testing.B) {
	for _, id := range []string{"cpea", "grp-heft", "hybrid-edf"} {
		for _, count := range []int{100, 1000} {
			b.Run(fmt.Sprint(id, "/", count), func(b *testing.B) {
				problem := load(b, fmt.Sprintf(`{"platform": "cpea-paper", "workflows": [{"id": "job",
					"generate": {"family": "dsl-75", "count": %d, "rate": 1, "origins": ["device"], "seed": 1}}]}`, count))
				algorithm, err := algo.Find(id)
				must(b, err)
				settings := algorithm.Defaults()
				settings["dispatch"] = "mspc"
				for b.Loop() {
					schedule, err := algorithm.Run(algo.Request{Problem: problem, Settings: settings})
					must(b, err)
					report, err := verify.Check(problem, schedule)
					must(b, err)
					b.ReportMetric(report.Metrics.SuccessRate, "success")
					b.ReportMetric(report.Metrics.FogShare, "fog-share")
				}
			})
		}
	}
}
