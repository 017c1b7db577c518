package sim_test

import (
	"fmt"
	"path"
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

// BenchmarkAgainstGRPHEFT reports the figures in docs/fog-cloud.md: means over
// 20 streams of about 300 s, under one dispatcher. Only its ns/op ever varies.
func BenchmarkAgainstGRPHEFT(b *testing.B) {
	for _, setting := range []struct {
		platform string
		count    int
	}{{"cpea-paper", 200}, {"classroom", 60}} {
		for _, family := range []string{"dsl-35", "dsl-75"} {
			for _, rival := range [][2]string{{"grp-heft", ""}, {"cpea", "qor"}, {"cpea", "first-fit"}} {
				b.Run(path.Join(setting.platform, family, rival[0], rival[1]), func(b *testing.B) {
					for b.Loop() {
						reportStreams(b, setting.platform, family, setting.count, rival[0], rival[1])
					}
				})
			}
		}
	}
}

func reportStreams(b *testing.B, platform, family string, count int, id, reserve string) {
	const seeds, seconds = 20, 300.0
	algorithm, err := algo.Find(id)
	must(b, err)
	settings, sums := algorithm.Defaults(), map[string]float64{}
	settings["dispatch"], settings["reserve"] = "mspc", reserve
	for seed := range seeds {
		problem := load(b, fmt.Sprintf(`{"platform": %q, "workflows": [{"id": "job",
			"generate": {"family": %q, "count": %d, "rate": %v, "origins": ["device"], "seed": %d}}]}`, platform, family, count, float64(count)/seconds, seed))
		schedule, err := algorithm.Run(algo.Request{Problem: problem, Settings: settings})
		must(b, err)
		report, err := verify.Check(problem, schedule)
		must(b, err)
		m := report.Metrics
		sums["success-%"] += 100 * m.SuccessRate
		sums["waiting-s"] += m.Waiting.Mean
		sums["response-s"] += m.Response.Mean
		sums["on-fog-%"] += 100 * m.FogShare
		sums["cloud-use-%"] += 100 * m.Tiers[len(m.Tiers)-1].Utilisation
	}
	for unit, sum := range sums {
		b.ReportMetric(sum/seeds, unit)
	}
}
