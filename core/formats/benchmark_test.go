package formats

import (
	"fmt"
	"strings"
	"testing"
)

// ladder writes a workflow of n tasks, each of which waits for the two before
// it. The task's text gets its own number and those of its parents.
func ladder(n int, opening, first, task, closing string) File {
	var text strings.Builder
	text.WriteString(opening)
	for i := range n {
		format := task
		if i < 2 {
			format = first
		}
		fmt.Fprintf(&text, format, i, i-1, i-2)
	}
	return pasted(strings.TrimSuffix(text.String(), ",") + closing)
}

func benchmarkFiles(n int) map[string]File {
	const job, output = `<job id="t%[1]d" name="step" runtime="1.5">`, `<uses file="f%[1]d" link="output" size="4000"/></job>` + "\n"
	const record, written = `{"name": "t%[1]d", "runtime": 1.5, `, `{"name": "f%[1]d", "link": "output", "size": 4000}]},`
	tasks := ladder(n, "", `{"name": "t%[1]d", "cost": 1.5},`, `{"name": "t%[1]d", "cost": 1.5},`, "")
	return map[string]File{
		"DAX": ladder(n, "<adag>", job+output, job+`<uses file="f%[2]d" link="input" size="4000"/><uses file="f%[3]d" link="input" size="4000"/>`+output+
			`<child ref="t%[1]d"><parent ref="t%[2]d"/><parent ref="t%[3]d"/></child>`, "</adag>"),
		"WfFormat": ladder(n, `{"workflow": {"tasks": [`, record+`"files": [`+written,
			record+`"parents": ["t%[2]d", "t%[3]d"], "files": [{"name": "f%[2]d", "link": "input", "size": 4000}, {"name": "f%[3]d", "link": "input", "size": 4000}, `+written, "]}}"),
		"SAGA": ladder(n, `{"task_graph": {"tasks": [`+string(tasks.Data)+`], "dependencies": [`, `{"source": "t%[1]d", "target": "t2"},`,
			`{"source": "t%[2]d", "target": "t%[1]d", "size": 4}, {"source": "t%[3]d", "target": "t%[1]d", "size": 4},`, "]}}"),
		"DOT":      ladder(n, "digraph {\n", "t%[1]d [Weight=2];\n", "t%[1]d [Weight=2];\nt%[2]d -> t%[1]d [Weight=4];\nt%[3]d -> t%[1]d [Weight=4];\n", "}"),
		"STG":      ladder(n, fmt.Sprintln(n), "%[1]d 2 0\n", "%d 2 2 %d %d\n", ""),
		"TaskList": ladder(n, "id,duration,predecessors\n", "t%[1]d,1.5,\n", "t%d,1.5,t%d;t%d\n", ""),
	}
}

func BenchmarkImport(b *testing.B) {
	for _, n := range []int{1000, 100_000} {
		files := benchmarkFiles(n)
		for _, format := range []string{"DAX", "WfFormat", "SAGA", "DOT", "STG", "TaskList"} {
			b.Run(fmt.Sprintf("%s/%d", format, n), func(b *testing.B) { benchmarkImport(b, files[format]) })
		}
	}
}

// A matrix grows as the square, so 100,000 tasks are beyond the size limit.
func BenchmarkImportMatrices(b *testing.B) {
	const n = 1000
	connectivity := ladder(n, "T,", "t%[1]d,", "t%[1]d,", "\n")
	for i := range n {
		connectivity.Data = fmt.Appendf(connectivity.Data, "t%d%s\n", i, (strings.Repeat(",0", i+1) + ",4" + strings.Repeat(",0", n))[:2*n])
	}
	benchmarkImport(b, connectivity, ladder(n, "T,P1,P2,P3\n", "t%[1]d,1,2,3\n", "t%[1]d,1,2,3\n", ""), fixture(b, "bandwidth.csv"))
}

func benchmarkImport(b *testing.B, files ...File) {
	b.SetBytes(int64(len(files[0].Data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Import(files...); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkRefusal reads 60 MB of empty entries, which are past a limit.
func BenchmarkRefusal(b *testing.B) {
	for _, c := range []struct{ name, opening, entry string }{
		{"scenario", `{"workflows":[{"edges":[`, "{},"},
		{"WfFormat", `{"workflow":{"tasks":[`, "{},"},
		{"DAX", "<adag>", "<a/>"},
		{"DOT", "digraph {", "{};"},
		{"CSV", "id,duration\n", ",,\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			file := pasted(c.opening + strings.Repeat(c.entry, 60_000_000/len(c.entry)))
			for b.Loop() {
				if _, err := Import(file); err == nil || !strings.Contains(err.Error(), "than the limit") {
					b.Fatal(err)
				}
			}
		})
	}
}
