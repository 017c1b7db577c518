package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// BenchmarkCommand times whole calls on Montage, from the input's text to the output's.
func BenchmarkCommand(b *testing.B) {
	file := filepath.Join(b.TempDir(), "out")
	sizes, inputs := []int{100, 1000, 10_000, 100_000}, map[int]map[string]string{}
	for _, path := range [][]string{
		{"run", "scenario", "run"},
		{"json", "scenario", "run", "--json"},
		{"svg", "scenario", "run", "--svg", file},
		{"csv", "scenario", "run", "--csv", file},
		{"chrome-trace", "scenario", "run", "--chrome-trace", file},
		{"dot", "scenario", "convert", "--to", "dot"},
		{"convert", "scenario", "convert"},
		{"link", "scenario", "link"},
		{"import-link", "link", "convert"},
		{"import-dax", "dax", "convert"},
		{"import-wfformat", "wfformat", "convert"},
		{"import-saga", "saga", "convert"},
		{"import-dot", "dot", "convert"},
		{"import-stg", "stg", "convert"},
		{"import-task-list", "task-list", "convert"},
	} {
		for _, tasks := range sizes {
			b.Run(fmt.Sprintf("%s/%d", path[0], tasks), func(b *testing.B) {
				if inputs[tasks] == nil {
					inputs[tasks] = montageInEveryFormat(b, tasks)
				}
				b.ReportAllocs()
				for b.Loop() {
					var errs strings.Builder
					if execute(append(path[2:], "-"), strings.NewReader(inputs[tasks][path[1]]), io.Discard, &errs) != 0 {
						b.Fatal(errs.String())
					}
				}
			})
		}
	}
}

func montageInEveryFormat(b *testing.B, tasks int) map[string]string {
	_, text, _ := call("", "generate", "montage", "--tasks", fmt.Sprint(tasks))
	s, problem, err := scenario.Load([]byte(text))
	if err != nil {
		b.Fatal(err)
	}
	w := problem.Workflows[0]
	// each writes something for every task, given its number, work and parents; the parents each by a format of their own.
	each := func(task, between, parent, betweenParents string) string {
		lines := make([]string, len(w.Tasks))
		for t := range lines {
			lines[t] = fmt.Sprintf(task, t, w.Tasks[t].Work, joinParents(w.Parents(t), parent, betweenParents), len(w.Parents(t)))
		}
		return strings.Join(lines, between)
	}
	dependencies := make([]string, len(w.Edges))
	for i, e := range w.Edges {
		dependencies[i] = fmt.Sprintf(`{"source": "t%d", "target": "t%d", "size": %g}`, e.From, e.To, e.Data)
	}
	_, dot, _ := call(text, "convert", "-", "--to", "dot")
	return map[string]string{
		"scenario": text, "link": "#" + scenario.EncodeLink(s), "dot": dot,
		"dax":       "<adag>" + each(`<job id="t%[1]d" name="step" runtime="%g"/><child ref="t%[1]d">%[3]s</child>`, "\n", `<parent ref="t%d"/>`, "") + "</adag>",
		"wfformat":  `{"workflow": {"tasks": [` + each(`{"name": "t%[1]d", "runtime": %g, "parents": [%s]}`, ",", `"t%d"`, ",") + "]}}",
		"saga":      `{"task_graph": {"tasks": [` + each(`{"name": "t%[1]d", "cost": %g}`, ",", "%d", "") + `], "dependencies": [` + strings.Join(dependencies, ",") + "]}}",
		"stg":       fmt.Sprintln(tasks) + each("%[1]d %.0f %[4]d %[3]s", "\n", "%d", " "),
		"task-list": "id,duration,predecessors\n" + each("t%[1]d,%g,%s", "\n", "t%d", ";"),
	}
}

func joinParents(parents []model.Arc, format, between string) string {
	names := make([]string, len(parents))
	for i, parent := range parents {
		names[i] = fmt.Sprintf(format, parent.Task)
	}
	return strings.Join(names, between)
}
