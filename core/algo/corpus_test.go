package algo_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/goccy/go-json"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/internal/corpus"
	"fogpath/core/verify"
)

// eachExpected visits every figure of a corpus folder: a file's result under one algorithm.
func eachExpected(t *testing.T, folder string, visit func(file, algorithm string, got *verify.Report, want float64)) {
	var expected map[string]map[string]float64
	if err := json.Unmarshal(corpus.Read(t, folder+"/expected.json"), &expected); err != nil || len(expected) == 0 {
		t.Fatalf("no expected figures: %v", err)
	}
	for _, file := range slices.Sorted(maps.Keys(expected)) {
		problem := arbitrary.Problem(t, parseScenario(t, string(corpus.Read(t, folder+"/"+file))))
		for algorithm, want := range expected[file] {
			if algorithm != "anneal" {
				visit(file, algorithm, solveProblem(t, algorithm, problem, nil).report, want)
			}
		}
	}
}

func TestHEFTAndCPOPMatchTheOracle(t *testing.T) {
	eachExpected(t, "oracle", func(file, algorithm string, got *verify.Report, want float64) {
		if !nearly(got.Makespan, want) {
			t.Errorf("%s on %s takes %v, not %v", algorithm, file, got.Makespan, want)
		}
	})
}

func TestCostsMatchAnIndependentImplementation(t *testing.T) {
	eachExpected(t, "cost", func(file, algorithm string, got *verify.Report, want float64) {
		if math.Abs(got.Cost/want-1) > 0.0001 || got.Workflows[0].Status != verify.OnTime {
			t.Errorf("%s on %s costs %v and is %s; want %v (%.3f)", algorithm, file, got.Cost, got.Workflows[0].Status, want, got.Cost/want)
		}
	})
}
