package formats

import "testing"

func TestDOT(t *testing.T) {
	checkReadings(t, []reading{
		{name: "sketch", text: "a -> b -> c\na -> c", want: "a:1 b:1 c:1 | a>b b>c a>c", note: "no run times"},
		{name: "sketch as typed", text: "# mine\nload data → pre-process --> 2nd.step", want: "load data:1 pre-process:1 2nd.step:1 | load data>pre-process pre-process>2nd.step"},
		{name: "sketch with amounts", text: "a [work=2.5]\na -> b [data=3]", want: "a:2.5 b:1 | a>b:3", note: "1 task (b): 1 s"},
		{name: "sketch with lists", text: "1 -> 2,3\n2 -> 4,5", want: "1:1 2:1 3:1 4:1 5:1 | 1>2 1>3 2>4 2>5"},
		{name: "groups", text: "{a b} -> {c; d -> e}", want: "a:1 b:1 c:1 d:1 e:1 | d>e a>c a>d a>e b>c b>d b>e"},
		{name: "defaults keep to their scope", want: "a:2 b:5 c:2 d:9 | a>b:4 b>c:7",
			text: "STRICT DiGraph { size=\"7,7\"; node [work=2] edge [data=4] a subgraph s { node [work=5] a -> b } b -> c [data=7] d [work=9] }"},
		{name: "strings", want: `a "b":1 cd:1 node:1 | a "b">cd cd>node`,
			text: "digraph \"x{\" { /* -> */ \"a \\\"b\\\"\" -> \"c\" + \"d\":p:n -> \"no\\\nde\" [label=<<b>;]</b>>] }"},
		{name: "SimGrid", text: `digraph { a [size="2e9" category="x"]; root -> a [size=-1]; a -> end; end [size=1e9] }`, want: "a:2 root:0 end:1 | root>a a>end", note: "Gflop"},
		{name: "Auckland", text: "digraph { graph [Modes=\"a; b, c\"];\n 1 [Processor=0,\n \"Start time\"=0, Weight=12]; 2 [Weight=3]; 1 -> 2 [Weight=6] }", want: "1:12 2:3 | 1>2:6", note: "times"},
		{name: "weight is a layout hint", text: "digraph { a -> b [weight=8] }", want: "a:1 b:1 | a>b", note: "are not read"},
		{name: "conflicting repeat", text: "a -> b [data=1]\na -> b [data=2]", want: "a:1 b:1 | a>b:1", note: "the first size stays"},
		{name: "cycle", text: "a -> b -> c -> b", refusal: "cycle: b -> c -> b"},
		{name: "loop", text: "a -> a", refusal: "cycle: a -> a"},
		{name: "undirected graph", text: "graph { a -- b }", refusal: "undirected"},
		{name: "undirected edge", text: "digraph {\na -- b }", refusal: "line 2: the edge -- has no direction"},
		{name: "open string", text: "digraph {\n\"a -> b\n}", refusal: "line 2: a string is never closed"},
		{name: "open comment", text: "digraph { a /* b", refusal: "a comment is never closed"},
		{name: "cut off", text: "digraph { a -> b", refusal: "ends too soon: expected }"},
		{name: "two graphs", text: "digraph { a }\ndigraph { b }", refusal: "line 2: expected the end of the file"},
		{name: "decimal comma", text: "digraph {\na [work=2,5] }", refusal: "line 2: the number 5 has no attribute"},
		{name: "bad amount", text: "digraph {\n\na [Weight=heavy] }", refusal: `line 3: the Weight "heavy" is not a number`},
		{name: "colon in a sketch", text: "a:5 -> b:3", refusal: "a colon has no meaning"},
	})
}

func TestAucklandProcessors(t *testing.T) {
	text := []byte(`digraph { graph ["Number of processors"=3]; a [Weight=1] }`)
	for name, want := range map[string]int{"solved/8p_Fork.dot": 8, "fork.dot": 3} {
		imported := mustImport(t, File{name, text})
		if got := mustCompile(t, imported).Platform.Machines[0].Count; got != want || !imported.EdgesAreTimes {
			t.Errorf("%s: got %d processors, want %d, with edges that are times", name, got, want)
		}
	}
}
