package formats

import (
	"errors"
	"strings"
	"testing"

	"fogpath/core/scenario"
)

func TestTablesThatWouldGrowAreRefused(t *testing.T) {
	const head = "id,duration,predecessors\na,1,\n"
	wantRefusal(t, "line 3: the row has more cells than the limit", pasted(head+strings.Repeat("\"\n\",", 2*mostColumns)))
	wantRefusal(t, "line 3: there are more edges than the limit", pasted(head+"b,1,"+strings.Repeat("a;", mostWords+1)))
	wantRefusal(t, "line 3: the name that starts", pasted(head+strings.Repeat("b", scenario.MaxName+1)+",1,a"))
	task := `{"files":[` + strings.Repeat("{},", 800_000) + `{}]},`
	wantRefusal(t, "more objects and lists than the limit of 3000000", pasted(`{"workflow":{"tasks":[`+strings.Repeat(task, 4)+`{}]}}`))
	_, err := ReadCells(strings.Repeat("\n", mostPasted) + "1")
	wantError(t, err, "more cells than the limit")
}

func TestEmptyEntriesAreCountedBeforeTheyAreRead(t *testing.T) {
	// No text is closed, so a refusal by limit shows that reading stopped there.
	for _, c := range []struct {
		opening, entry string
		count          int
		says           string
	}{
		{`{"workflow":{"tasks":[`, "{},", scenario.MaxTasks, "more tasks than the limit of 100000"},
		{`{"task_graph":{"dependencies":[`, "{},", scenario.MaxEdges, "a list has more entries than the limit of 1000000"},
		{`{"workflows":[{"tasks":[`, "{},", scenario.MaxTasks, "workflows[0].tasks[100000]: there are more tasks than the limit"},
		{"<adag>", "<a/>", mostEntries, "more elements than the limit of 3000000"},
		{"digraph {", "{}", mostEntries, "more statements than the limit of 3000000"},
		{"id,duration\n", ",\n", mostEntries, "more lines than the limit of 3000000"},
	} {
		_, err := Import(pasted(c.opening + strings.Repeat(c.entry, c.count+1)))
		wantError(t, err, c.says)
		if _, opens := errors.AsType[*DocumentError](err); opens {
			t.Errorf("%s is offered to an editor", c.opening)
		}
	}
}

func TestALongDescriptionIsCutWithANote(t *testing.T) {
	imported := mustImport(t, pasted("id,name,duration\na,"+strings.Repeat("é", 300)+",1\n"))
	if kind := mustCompile(t, imported).Workflows[0].Tasks[0].Kind; kind != strings.Repeat("é", scenario.MaxName) {
		t.Errorf("the kind is %q", kind)
	}
	wantNote(t, imported.Notes, "Cut 1 long name to 250 characters")
}

func TestPlacementsMayBeFencedButNotAbsurdlyLate(t *testing.T) {
	_, problem, err := scenario.Load([]byte(`{"workflows":[{"id":"w","tasks":[{"id":"a","work":1}]}],"platform":{"machines":[{"id":"m"}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	if schedule, err := ReadPlacements(problem, []byte("```csv\ntask,machine,start\na,m,4\n```\n")); err != nil || schedule.Workflows[0].Placements[0].Finish != 5 {
		t.Errorf("got %v, %v", schedule, err)
	}
	for _, times := range []string{`"start":1.7e308`, `"start":0,"finish":-1e31`} {
		_, err := ReadPlacements(problem, []byte(`[{"task":"a","machine":"m",`+times+`}]`))
		wantError(t, err, "past the limit of 1e+30 s")
	}
}
