package sim_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fogpath/core/algo"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t testing.TB, text string) *model.Problem {
	t.Helper()
	_, problem, err := scenario.Load([]byte(text))
	must(t, err)
	return problem
}

func samePlacement(a, b model.Placement) bool {
	return a.Machine == b.Machine && a.Instance == b.Instance && model.Compare(a.Start, b.Start) == 0 && model.Compare(a.Finish, b.Finish) == 0
}

// result is a checked and traced run.
type result struct {
	problem  *model.Problem
	schedule *model.Schedule
	report   *verify.Report
	trace    *trace.Trace
}

func solve(t testing.TB, text string) result {
	t.Helper()
	s, problem, err := scenario.Load([]byte(text))
	must(t, err)
	algorithm, err := algo.Find(s.Algorithm.ID)
	must(t, err)
	settings, err := algorithm.Settings(s.Algorithm.Options)
	must(t, err)
	r := result{problem: problem, trace: &trace.Trace{}}
	r.schedule, err = algorithm.Run(algo.Request{Problem: problem, Settings: settings, Trace: r.trace})
	must(t, err)
	r.report, err = verify.Check(problem, r.schedule)
	must(t, err)
	return r
}

func example(id string) string {
	examples := scenario.Examples()
	return string(examples[slices.IndexFunc(examples, func(e scenario.Example) bool { return e.ID == id })].Text)
}

// document puts a scenario together. The algorithm is an id, then any options as JSON fields.
func document(algorithm, platform string, workflows ...string) string {
	id, options, _ := strings.Cut(algorithm, " ")
	return fmt.Sprintf(`{"algorithm": {"id": %q, "options": {%s}}, "platform": {%s}, "workflows": [%s]}`, id, options, platform, strings.Join(workflows, ","))
}

// single is a workflow of one task, with any more JSON fields.
func single(id string, arrival, work float64, fields ...string) string {
	return fmt.Sprintf(`{%s}`, strings.Join(append(fields, fmt.Sprintf(`"id": %q, "arrival": %v, "tasks": [{"id": "t", "work": %v}]`, id, arrival, work)), ","))
}

func (r result) run(at model.Placement) string {
	if !at.Placed() {
		return "none"
	}
	return fmt.Sprintf("%s %s-%s", r.problem.Platform.InstanceName(at.Machine, at.Instance), model.Number(at.Start), model.Number(at.Finish))
}

// runs lists every task's run, workflow after workflow, each followed by its aborted runs.
func (r result) runs() string {
	var runs []string
	for _, outcome := range r.schedule.Workflows {
		for _, at := range outcome.Placements {
			runs = append(runs, r.run(at))
		}
		for _, aborted := range outcome.Aborted {
			runs = append(runs, "lost "+r.run(aborted.Placement))
		}
	}
	return strings.Join(runs, ", ")
}

// journey describes a workflow's hops after it sets out.
func (r result) journey(w int) string {
	var hops []string
	for _, hop := range r.schedule.Workflows[w].Journey {
		words := []string{model.Number(hop.Time), stageNames[hop.Stage]}
		if hop.Site != model.None {
			words = append(words, r.problem.Platform.Sites[hop.Site].ID)
		}
		if hop.Stage == model.Queued {
			words = append(words, hop.Class.String())
		}
		if hop.Stage > model.Batched {
			hops = append(hops, strings.TrimSpace(strings.Join(append(words, hop.Reason), " ")))
		}
	}
	return strings.Join(hops, ", ")
}

// column is a column of the task table after a step, to six decimals.
func (r result) column(step int, name string) string {
	var cells []string
	for _, value := range r.trace.At(r.problem, step).Values[slices.IndexFunc(r.trace.Columns, func(c trace.Column) bool { return c.Name == name })] {
		cells = append(cells, sixDecimals(value))
	}
	return strings.Join(cells, " ")
}

func sixDecimals(value float64) string { return fmt.Sprint(math.Round(value*1e6) / 1e6) }

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s:\n got %v\nwant %v", what, got, wanted)
	}
}

// check runs an algorithm with its defaults, untraced.
func check(t testing.TB, problem *model.Problem, id string) (*model.Schedule, *verify.Report) {
	t.Helper()
	algorithm, err := algo.Find(id)
	must(t, err)
	schedule, err := algorithm.Run(algo.Request{Problem: problem, Settings: algorithm.Defaults()})
	must(t, err)
	report, err := verify.Check(problem, schedule)
	must(t, err)
	return schedule, report
}

var stageNames = []string{"arrived", "batched", "refused", "queued", "committed", "disturbed", "held", "dropped"}
