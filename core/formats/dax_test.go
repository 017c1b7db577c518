package formats

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/model"
)

func TestDAXDetails(t *testing.T) {
	imported := mustImport(t, fixture(t, "diamond.dax"))
	w := imported.Scenario.Workflows[0]
	if task := w.Tasks[0]; task.Input != 7 || task.Kind != "download" || w.Origin != "" || imported.Scenario.Platform != nil {
		t.Errorf("got %+v, with the origin %q", task, w.Origin)
	}
	wantNote(t, imported.Notes, "Read 4 tasks and 4 edges from Pegasus DAX.", "the writer's are used", "until you give the workflow an origin")
}

func TestDAX(t *testing.T) {
	const writer, reader = `<job id="a" runtime="2"><uses name="f" link="output" size="5e9"/></job>`, `<job id="c" runtime="3"><uses name="f" link="input"/></job>`
	const middle, chain = `<job id="b" runtime="0.00"/>`, `<child ref="b"><parent ref="a"/></child><child ref="c"><parent ref="b"/></child>`
	dax := func(body string) string { return "<adag>\n" + body + "\n</adag>" }
	checkReadings(t, []reading{
		{name: "a task of no length stays, unpadded", text: dax(chain + writer + middle + reader), want: "a:2 b:0 c:3 | a>b b>c", note: "not the reader's parent"},
		{name: "a transitive edge keeps its data", text: dax(writer + middle + reader + chain + `<child ref="c"><parent ref="a"/><parent ref="a"/></child>`), want: "a:2 b:0 c:3 | a>b b>c a>c:5000"},
		{name: "a file implies an edge", text: dax(reader + writer), want: "c:3 a:2 | a>c:5000", note: "Added 1 edge"},
		{name: "a file closes a cycle", text: dax(writer + reader + `<child ref="a"><parent ref="c"/></child>`), refusal: "cycle: a -> c -> a; it closes through a file"},
		{name: "negative amounts", text: dax(`<job id="a" runtime="-1.5"><uses file="f" link="output" size="-9"/></job>` + reader), want: "a:0 c:3 | a>c", note: "1 negative run time as 0"},
		{name: "no run times", text: dax(`<job id="a"><metadata key="time">60</metadata></job><dax id="b"/>`), want: "a:1 b:1 |", note: "no run times, so every task takes 1 s"},
		{name: "some run times", text: dax(`<job id="a"/><job id="b" runtime="4" cores="8"/>`), want: "a:0 b:4 |", note: "core counts of 1 task"},
		{name: "inout", text: dax(writer + `<job id="b" runtime="1"><uses file="f" link="inout" size="1e6"/></job>` + reader + chain), want: "a:2 b:1 c:3 | a>b:5000 b>c:1"},
		{name: "only a job's uses count", text: dax(`<transformation><uses name="f" link="output"/></transformation>` + reader), want: "c:3 |"},
		{name: "prefix and declared encoding", text: `<?xml version="1.0" encoding="ISO-8859-1"?><p:adag xmlns:p="x"><p:job id="a&amp;b" runtime="1"/></p:adag>`, want: "a&b:1 |"},
		{name: "duplicate id", text: dax(writer + "\n" + writer), refusal: `line 3: duplicate task id "a"`},
		{name: "unknown parent", text: dax(middle + reader + "\n" + chain), refusal: `line 3: the edge from "a" to "b" names the unknown task "a"`},
		{name: "decimal comma", text: dax(`<job id="a" runtime="1,5"/>`), refusal: `line 2: the runtime "1,5" is not a number`},
		{name: "not a number", text: dax(`<job id="a" runtime="NaN"/>`), refusal: "not a number"},
		{name: "cut off", text: "<adag>\n" + writer, refusal: "line 2: the XML is broken: it ends too soon"},
		{name: "mismatched tags", text: "<adag>\n<job id='a'></child></adag>", refusal: "line 2: the XML is broken"},
		{name: "missing quote", text: dax(`<job id="a runtime="1"/>`), refusal: "line 2: the XML is broken near"},
		{name: "missing bracket", text: dax(`<job id="a" <job id="b"/>`), refusal: "a quote or > is missing"},
		{name: "references and comments", text: dax(`<!-- <job id="x"/> --><job id='caf&#233;&#x21;' runtime = "1"><![CDATA[<job>]]></job>`), want: "café!:1 |"},
		{name: "other XML", text: "<html></html>", refusal: "not Pegasus DAX"},
		{name: "no jobs", text: "<adag/>", refusal: "no tasks"},
	})
}

func TestUnreachableAgreesWithTransitiveClosure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// More than 64 tasks, so that it takes several sweeps.
		const n = 70
		path := [n][n]bool{}
		var edges, pairs, want []model.Edge
		for _, code := range rapid.SliceOfN(rapid.IntRange(0, n*n-1), 20, 200).Draw(t, "edges") {
			if from, to := max(code/n, code%n), min(code/n, code%n); from != to {
				edges, path[from][to] = append(edges, model.Edge{From: from, To: to}), true
			}
		}
		for via := range n {
			for from := range n {
				for to := range n {
					path[from][to] = path[from][to] || (path[from][via] && path[via][to])
				}
			}
		}
		for code := range n * n {
			if p := (model.Edge{From: code / n, To: code % n}); p.From != p.To {
				if pairs = append(pairs, p); !path[p.From][p.To] {
					want = append(want, p)
				}
			}
		}
		graph, _ := model.NewGraph(n, edges)
		got := unreachable(&graph, pairs)
		slices.SortFunc(got, func(a, b model.Edge) int { return cmp.Or(a.From-b.From, a.To-b.To) })
		if !slices.Equal(got, want) {
			t.Fatalf("got %d pairs without a path, want %d", len(got), len(want))
		}
	})
}
