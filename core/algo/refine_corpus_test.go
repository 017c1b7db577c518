package algo_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"fogpath/core/algo"
	"fogpath/core/formats"
	"fogpath/core/internal/corpus"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// searched is a checked schedule.
type searched struct {
	*model.Schedule
	report *verify.Report
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func orFail[T any](t fataler, value T, err error) T {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return value
}

// searchWith runs an algorithm, with its default options but for those given.
func searchWith(t fataler, id string, request algo.Request, options map[string]any) searched {
	t.Helper()
	algorithm, err := algo.Find(id)
	request.Settings, err = orFail(t, algorithm, err).Settings(options)
	schedule, err := algorithm.Run(orFail(t, request, err))
	report, err := verify.Check(request.Problem, orFail(t, schedule, err))
	return searched{schedule, orFail(t, report, err)}
}

func searchFor(t fataler, id string, problem *model.Problem) searched {
	t.Helper()
	return searchWith(t, id, algo.Request{Problem: problem}, nil)
}

func searchAt(t fataler, id string, problem *model.Problem, effort float64) searched {
	t.Helper()
	return searchWith(t, id, algo.Request{Problem: problem}, map[string]any{"effort": effort})
}

func searchProblem(t fataler, s *scenario.Scenario) *model.Problem {
	t.Helper()
	problem, err := s.Compile()
	return orFail(t, problem, err)
}

// searchCase is a problem, and its published optimum if it has one.
type searchCase struct {
	name    string
	problem *model.Problem
	optimum float64
}

func importForSearch(tb testing.TB, path string) *scenario.Scenario {
	imported, err := formats.Import(formats.File{Name: path, Data: corpus.Read(tb, path)})
	return orFail(tb, imported, err).Scenario
}

// impossibleOptima are listed optima that no schedule can reach. Each has its
// proof: a head and a tail for leastForStretch.
var impossibleOptima = map[string][2]float64{
	"stg/50/rand0060.stg on 2": {108, 0}, "stg/50/rand0150.stg on 2": {202, 49},
	"stg/100/rand0060.stg on 2": {120, 58}, "stg/100/rand0150.stg on 2": {74, 0},
}

// leastForStretch is the makespan needed by the tasks that have a path of at
// least head before them and tail after them: they share the processors in between.
func leastForStretch(w *model.Workflow, head, tail float64, processors int) float64 {
	before, after, work := make([]float64, len(w.Tasks)), make([]float64, len(w.Tasks)), 0.0
	for _, t := range w.Order {
		for _, parent := range w.Parents(t) {
			before[t] = max(before[t], before[parent.Task]+w.Tasks[parent.Task].Work)
		}
	}
	for _, t := range slices.Backward(w.Order) {
		for _, child := range w.Children(t) {
			after[t] = max(after[t], after[child.Task]+w.Tasks[child.Task].Work)
		}
		if before[t] >= head && after[t] >= tail {
			work += w.Tasks[t].Work
		}
	}
	return head + work/float64(processors) + tail
}

// casesWithOptima reads the public graphs under a folder, on each number of processors with a known optimum.
func casesWithOptima(tb testing.TB, folder string) []searchCase {
	var facts map[string]struct{ Optimal map[string]float64 }
	err := json.Unmarshal(corpus.Read(tb, "expected.json"), &facts)
	var cases []searchCase
	for _, path := range slices.Sorted(maps.Keys(orFail(tb, facts, err))) {
		if !strings.HasPrefix(path, folder) {
			continue
		}
		for _, processors := range slices.Sorted(maps.Keys(facts[path].Optimal)) {
			s := importForSearch(tb, path)
			count, err := strconv.Atoi(processors)
			s.Platform = scenario.Processors(orFail(tb, count, err))
			c := searchCase{fmt.Sprint(path, " on ", count), searchProblem(tb, s), facts[path].Optimal[processors]}
			if stretch, listed := impossibleOptima[c.name]; !listed {
				cases = append(cases, c)
			} else if least := leastForStretch(c.problem.Workflows[0], stretch[0], stretch[1], count); least <= c.optimum {
				tb.Fatalf("%s: a bound of %v does not refute the optimum %v", c.name, least, c.optimum)
			}
		}
	}
	return cases
}

func publicCostCases(tb testing.TB) []searchCase {
	var facts map[string]any
	err := json.Unmarshal(corpus.Read(tb, "cost/expected.json"), &facts)
	var cases []searchCase
	for _, name := range slices.Sorted(maps.Keys(orFail(tb, facts, err))) {
		_, problem, err := scenario.Load(corpus.Read(tb, "cost/"+name))
		cases = append(cases, searchCase{name: name, problem: orFail(tb, problem, err)})
	}
	return cases
}
