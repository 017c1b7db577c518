package bound_test

import (
	"fmt"
	"math"
	"testing"

	"fogpath/core/bound"
	"fogpath/core/scenario"
)

// Each case is worked by hand, and needs one part of the bounds. Package search
// tests that no bound ever exceeds a true optimum.
func TestEachRelaxation(t *testing.T) {
	const (
		three = `"tasks": [{"id": "a", "work": 3}, {"id": "b", "work": 3}, {"id": "c", "work": 3}]`
		chain = three + `, "edges": [{"from": "a", "to": "b"}, {"from": "b", "to": "c"}]`
		join  = three + `, "edges": [{"from": "a", "to": "c", "data": 2}, {"from": "b", "to": "c", "data": 2}]`
	)
	for _, c := range []struct {
		name, workflow, platform string
		makespan, cost           float64
	}{
		{"a path, after arrival and boot", `"arrival": 5, ` + chain, `"machines": [{"id": "m", "boot": 1}]`, 15, 0},
		{"load, rounded up to whole run times", three, `"machines": [{"id": "m", "count": 2}]`, 6, 0},
		{"one of two parents must send its data", join, `"machines": [{"id": "m", "count": "unlimited"}]`, 8, 0},
		{"services always send", `"tasks": [{"id": "a", "work": 3}, {"id": "b", "work": 3}], "edges": [{"from": "a", "to": "b", "data": 2}]`,
			`"machines": [{"id": "m", "billing": "service", "price": 2}]`, 8, 4},
		{"an input crosses a priced link", `"origin": "x", "tasks": [{"id": "a", "work": 1, "input": 4}]`,
			`"sites": [{"id": "x", "tier": "device"}, {"id": "y", "tier": "cloud"}], "links": [{"from": "x", "to": "y", "price": 500}], "machines": [{"id": "m", "site": "y"}]`, 5, 2},
		{"whole intervals", chain, `"machines": [{"id": "m", "price": 5, "interval": 4}]`, 9, 15},
		{"a short deadline needs many leases", `"deadline": 3, ` + three, `"machines": [{"id": "m", "price": 1, "count": "unlimited"}]`, 3, 3},
		{"a free machine has only so much time", `"deadline": 3, ` + three,
			`"machines": [{"id": "own"}, {"id": "m", "billing": "usage", "price": 1, "interval": 1, "count": "unlimited"}]`, 3, 6},
		{"only one task of a path can be slow", `"deadline": 12, ` + chain,
			`"machines": [{"id": "fast", "billing": "service", "price": 2}, {"id": "slow", "billing": "service", "speed": 0.5, "price": 1}]`, 9, 5},
	} {
		_, problem, err := scenario.Load(fmt.Appendf(nil, `{"workflows": [{"id": "w", %s}], "platform": {%s}}`, c.workflow, c.platform))
		if err != nil {
			t.Fatal(c.name, err)
		}
		if got := bound.Of(problem); got.Makespan != c.makespan || got.Finish[0] != c.makespan || math.Abs(got.Cost-c.cost) > 1e-4 {
			t.Errorf("%s: got %+v, want makespan %v and cost %v", c.name, got, c.makespan, c.cost)
		}
	}
}

func BenchmarkOf(b *testing.B) {
	for _, c := range []struct {
		generate scenario.Generate
		preset   string
	}{
		{scenario.Generate{Family: "montage", Size: 100}, "ddep"},
		{scenario.Generate{Family: "montage", Size: 10_000}, "ddep"},
		{scenario.Generate{Family: "montage", Size: 100_000}, "ddep"},
		{scenario.Generate{Family: "dsl-75", Count: new(1000)}, "cpea-paper"},
	} {
		c.generate.DeadlineFactor = new(3.0)
		s := scenario.Generated(c.generate)
		s.Platform = &scenario.Platform{Preset: c.preset}
		problem, err := s.Compile()
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(problem.TaskCount(), "-on-", c.preset), func(b *testing.B) {
			for b.Loop() {
				bound.Of(problem)
			}
		})
	}
}
