package session

import (
	"fmt"
	"testing"

	"fogpath/core/scenario"
)

// BenchmarkRun is all that the engine does between an edit and its picture, on
// scenarios that list every task, as imported ones do.
func BenchmarkRun(b *testing.B) {
	for _, shape := range []struct{ name, family, platform string }{
		{"montage", "montage", "small-fog"},
		{"deep", "chain", "small-fog"},
		{"dense", "random", "small-fog"},
		{"wide", "fork-join", "small-fog"},
		{"wide-unlimited", "fork-join", "ddep"},
		{"montage-unlimited", "montage", "ddep"},
		{"many", "", "small-fog"},
	} {
		for _, tasks := range []int{100, 1000, 10_000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, tasks), func(b *testing.B) {
				recipe := scenario.Generate{Family: shape.family, Size: tasks, Seed: 1}
				if shape.family == "" {
					recipe = scenario.Generate{Family: "random", Size: 10, Count: new(tasks / 10), Rate: new(0.2), Seed: 1}
				}
				s := scenario.Generated(recipe)
				s.Platform = &scenario.Platform{Preset: shape.platform}
				s.Workflows, _, _ = s.ExpandWorkflows()
				benchmarkRun(b, string(scenario.Format(s)))
			})
		}
	}
}

// BenchmarkRunStream is the same for DSL-75 workflows on the CPEA paper's 9,350 hosts.
func BenchmarkRunStream(b *testing.B) {
	for _, count := range []int{100, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			benchmarkRun(b, fmt.Sprintf(`{"platform": "cpea-paper", "algorithm": {"id": "cpea"}, "workflows": [{"id": "job",
			  "generate": {"family": "dsl-75", "count": %d, "rate": 1, "origins": ["device"], "seed": 1}}]}`, count))
		})
	}
}

func benchmarkRun(b *testing.B, text string) {
	b.ReportAllocs()
	patient := Caller{Progress: func(Message) {}, Stopped: func() bool { return false }}
	for b.Loop() {
		reply, err := run(&call{Session: &Session{}, caller: patient, text: text}, struct{}{})
		if err != nil || reply.View == nil {
			b.Fatal(err, reply.Faults)
		}
	}
}
