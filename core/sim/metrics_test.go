package sim_test

import (
	"fmt"
	"testing"

	"fogpath/core/verify"
)

func TestMetricsOfASmallStream(t *testing.T) {
	// The fog runs a over 0-10 and the cloud b over 0-10; c is dropped; the fog runs d over 15-20.
	r := solve(t, document("cpea"+atOnce, fogAndCloud,
		single("a", 0, 10), single("b", 0, 20, `"deadline": 12`), single("c", 1, 20, `"deadline": 12`), single("d", 15, 5)))
	m := r.report.Metrics
	want(t, "counts", fmt.Sprint(m.Submitted, m.OnTime, m.Late, m.Dropped, m.SuccessRate), "4 3 0 1 0.75")
	want(t, "response", fmt.Sprint(m.Response.Mean, m.Response.Min, m.Response.P50, m.Response.Histogram), fmt.Sprint(25.0/3, 5, 10, []int{0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2}))
	want(t, "share on fog", m.FogShare, 15.0/35)
	fog, cloud := m.Tiers[0], m.Tiers[1]
	want(t, "utilisation", fmt.Sprint(fog.Utilisation, cloud.Utilisation), "0.75 0.5")
	want(t, "course", fmt.Sprint(m.CourseStep, fog.Course[49:51], fog.Course[74:76], cloud.Course[49:51]), "0.2 [1 0] [0 1] [1 0]")

	late := solve(t, document("heft", oneHost, single("w", 0, 9, `"deadline": 1`))).report.Metrics
	want(t, "late work is complete, but no success", fmt.Sprint(late.CompletionRate, late.SuccessRate), "1 0")
	want(t, "nothing completed", solve(t, document("cpea", oneHost, single("w", 0, 9, `"deadline": 1`))).report.Metrics.Response, nil)
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var times []float64
	for i := range 200 {
		times = append(times, float64(200-i))
	}
	want(t, "distribution", fmt.Sprint(*verify.Distribute(times)), "{100.5 1 100 180 190 198 200 20 [19 20 20 20 20 20 20 20 20 20 1]}")
}
