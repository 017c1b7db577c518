package engine_test

import (
	"testing"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/verify"
)

// Under WebAssembly, recursion as deep as this chain overflows the JavaScript stack.
func TestEveryPublishedAlgorithmTakesAChainOf50000Tasks(t *testing.T) {
	s := parsed(t, `{"workflows": [{"id": "w", "generate": {"family": "chain", "size": 50000, "deadlineFactor": 4}}], "platform": {"bandwidth": 100,
		"machines": [{"id": "fast", "billing": "service", "price": 3, "interval": 5}, {"id": "slow", "speed": 0.5, "count": 2, "price": 1, "interval": 5}]}}`)
	problem := arbitrary.Problem(t, s)
	for _, algorithm := range algo.Catalogue() {
		if algorithm.Group == algo.Search {
			continue // package algo tests them on such a chain
		}
		t.Run(algorithm.ID, func(t *testing.T) {
			run, err := engine.ScheduleWith(algorithm.ID, s, problem, engine.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if w := run.Report.Workflows[0]; w.Status != verify.OnTime || len(w.Chain) != 50_000 {
				t.Errorf("%s, through a chain of %d", w.Status, len(w.Chain))
			}
		})
	}
}
