package formats

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fogpath/core/scenario"
)

var singleFiles = map[string]string{
	"diamond.dax": diamond, "diamond-1.3.json": diamond, "diamond-1.5.json": diamond, "diamond-saga.json": diamond,
	"diamond-scenario.json": diamond, "diamond.dot": diamond, "tasks.csv": diamondAsList,
	"diamond.stg": "0:0 1:4 2:3 3:6 4:1 5:0 | 0>1 1>2 1>3 2>4 3>4 4>5",
}

func TestEachFormatAsPeopleSaveIt(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		}
	}
	for way, save := range map[string]func(string) string{
		"clean":            func(text string) string { return text },
		"byte-order mark":  func(text string) string { return "\ufeff" + text },
		"UTF-16 LE":        utf16(unicode.LittleEndian),
		"UTF-16 BE":        utf16(unicode.BigEndian),
		"CRLF":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":               func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"empty lines":      func(text string) string { return "\n" + strings.ReplaceAll(text, "\n", "\n\n") },
		"no final newline": strings.TrimSpace,
		"Markdown fence":   func(text string) string { return "```text\n" + text + "```\n" },
	} {
		for name, want := range singleFiles {
			t.Run(way+"/"+name, func(t *testing.T) {
				wantOutline(t, want, File{"misleading.csv", []byte(save(string(fixture(t, name).Data)))})
			})
		}
	}
}

func TestNamesInAnyScript(t *testing.T) {
	for name, want := range singleFiles {
		if name != "diamond.stg" {
			t.Run(name, func(t *testing.T) {
				wantOutline(t, strings.NewReplacer("left", "Prétraité", "merge", "合并", "fetch", "دریافت").Replace(want),
					edited(t, fixture(t, name), "left", "Prétraité", "merge", "合并", "fetch", "دریافت"))
			})
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	checkReadings(t, []reading{
		{name: "empty", text: " \n", refusal: "empty"},
		{name: "prose", text: "Dear colleague,\nhere is the file.", refusal: "not recognised"},
		{name: "another encoding", text: "id,duration\ncaf\xe9,3\n", refusal: "line 2: this is not UTF-8"},
		{name: "YAML", text: "x-pegasus: {}\npegasus: \"5.0\"\njobs: []\n", refusal: "Pegasus 5 YAML"},
		{name: "other JSON", text: `{"hello": 1}`, refusal: "not a scenario"},
		{name: "JSON list", text: `[1, 2]`, refusal: "not a scenario"},
		{name: "result", text: `{"workflows": [], "placements": []}`, refusal: "this is a result"},
		{name: "comment", text: "/* mine */\n{\"task_graph\": {}}", refusal: "line 1, column 1: JSON has no comments"},
		{name: "trailing comma", text: "{\"task_graph\":\n{\"tasks\": [],}}", refusal: "line 2, column 13: JSON allows no trailing comma"},
		{name: "misspelt scenario", text: `{"version": 1, "worklfows": []}`, refusal: `did you mean "workflows"`},
		{name: "cut-off link", text: "https://example.org/#" + scenario.EncodeLink(mustImport(t, fixture(t, "diamond.dax")).Scenario)[:60], refusal: "cut off"},
	})
	wantRefusal(t, "no file")
	wantRefusal(t, "notes.txt: the format", fixture(t, "diamond.dot"), File{"notes.txt", []byte("hello")})
}

func TestLimits(t *testing.T) {
	lines := func(count int, format string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	const over = scenario.MaxTasks + 1
	checkReadings(t, []reading{
		{name: "JSON nesting", text: strings.Repeat("[", 100_000), refusal: "limit of 100"},
		{name: "XML nesting", text: "<adag>" + strings.Repeat("<a>", 100_000), refusal: "limit of 100 "},
		{name: "DOT nesting", text: "digraph " + strings.Repeat("{", 100_000), refusal: "limit of 100 "},
		{name: "XML entities", text: `<!DOCTYPE adag [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><adag name="&b;"/>`, refusal: "declares entities"},
		{name: "DOT tasks", text: "digraph {" + lines(over, "%d ") + "}", refusal: "more tasks than the limit"},
		{name: "DOT edges", text: "{" + lines(1500, "a%d ") + "} -> {" + lines(1500, "b%d ") + "}", refusal: "more edges than the limit"},
		{name: "STG tasks", text: "999999999\n0 0 0\n", refusal: "more tasks than the limit"},
		{name: "listed tasks", text: "id,duration\n" + lines(over, "%d,1\n"), refusal: "more tasks than the limit"},
		{name: "WfFormat tasks", text: `{"workflow": {"jobs": [` + strings.Repeat("{},", over) + `{}]}}`, refusal: "more tasks than the limit"},
		{name: "JSON list", text: `{"workflow": {"jobs": [` + strings.Repeat("{},", scenario.MaxEdges) + `{}]}}`, refusal: "more tasks than the limit"},
		{name: "matrix rows", text: "T,a,b\n" + lines(over, "t%d,1,2\n"), refusal: "more tasks than the limit"},
		{name: "cells", text: "id,duration\na,1\n" + strings.Repeat(",", 3*over), refusal: "line 3: the row has more cells than the limit"},
		{name: "amount", text: "a [work=1e300]; a -> b", refusal: "over the limit"},
	})
	half := File{Data: make([]byte, scenario.MaxBytes/2+1)}
	wantRefusal(t, "limit of 64 MB", half, half)
	many := pasted("digraph {" + lines(over/2+1, "%d ") + "}")
	wantRefusal(t, "more tasks than the limit", many, many)

	// A chain is as long as it likes: reading it must not recurse.
	if got := len(mustImport(t, pasted(lines(30_000, "%d -> ")+"end")).Scenario.Workflows[0].Edges); got != 30_000 {
		t.Errorf("got %d edges in a long chain", got)
	}
}

func TestScenarioKeepsItsText(t *testing.T) {
	file := fixture(t, "diamond-scenario.json")
	imported := mustImport(t, file)
	if imported.Kind != WholeScenario || !bytes.Equal(imported.Text, file.Data) {
		t.Errorf("got kind %s and text %q", imported.Kind, imported.Text)
	}
	linked := mustImport(t, pasted("https://example.org/play/#"+scenario.EncodeLink(imported.Scenario)+"&t=3\n"))
	if !reflect.DeepEqual(linked.Scenario, imported.Scenario) || linked.View != "t=3" {
		t.Errorf("the link gave %+v, with the view %q", linked.Scenario, linked.View)
	}
	broken := edited(t, file, "deadline", "dealine")
	_, err := Import(broken)
	if document, ok := errors.AsType[*DocumentError](err); !ok || !bytes.Equal(document.Text, broken.Data) || document.Faults[0].Line != 6 {
		t.Errorf("got %v, want the text with a fault on line 6", err)
	}
}

func TestWorkflowJSONAlone(t *testing.T) {
	imported := wantOutline(t, "a:2 |", File{"dir/mine.json", []byte(`{"tasks": [{"id": "a", "work": 2}]}`)})
	if imported.Kind != Workflows || imported.Scenario.Workflows[0].ID != "mine" {
		t.Errorf("got %+v", imported)
	}
}

var profile = File{"lab.json", []byte(`{"bandwidth": 7, "machines": [{"id": "pi", "count": 3}]}`)}

func workflowIDs(s *scenario.Scenario) (ids []string) {
	for _, w := range s.Workflows {
		ids = append(ids, w.ID)
	}
	return ids
}

func TestSeveralFilesMakeOneScenario(t *testing.T) {
	dax, dot, saga := fixture(t, "diamond.dax"), fixture(t, "diamond.dot"), fixture(t, "diamond-saga.json")
	imported := mustImport(t, dax, dot, File{"diamond-2.dot", dot.Data})
	if got, want := workflowIDs(imported.Scenario), []string{"diamond", "diamond-3", "diamond-2"}; !slices.Equal(got, want) || imported.Scenario.Platform != nil {
		t.Errorf("got the workflows %v on %v, want %v on nothing", got, imported.Scenario.Platform, want)
	}
	wantNote(t, imported.Notes, "diamond.dot: Read 4 tasks and 4 edges from DOT.")

	imported = mustImport(t, saga, profile)
	if imported.Kind != Workflows || imported.Scenario.Platform.Machines[0].ID != "pi" {
		t.Errorf("the profile did not set the platform: %+v", imported.Scenario.Platform)
	}
	wantNote(t, imported.Notes, "The hardware of lab.json is used, and that of diamond-saga.json is left out.")

	imported = mustImport(t, dax, fixture(t, "diamond-scenario.json"))
	if s := imported.Scenario; imported.Kind != WholeScenario || imported.Text != nil || s.Algorithm.ID != "cpop" || len(s.Workflows) != 2 {
		t.Errorf("got %+v", s)
	}
	wantRefusal(t, "both hardware profiles", profile, dax, profile)
}

func TestAHandMadeScheduleKeepsItsWorkflowAmongOtherFiles(t *testing.T) {
	own := pasted(`{"workflows": [{"id": "w", "tasks": [{"id": "a", "work": 1}]}], "schedule": [{"machine": "gateway", "tasks": [{"task": "a"}]}]}`)
	s := mustImport(t, File{"w.dot", []byte("a -> b")}, own).Scenario
	if got := s.Schedule[0].Tasks[0].Workflow; got != "w-2" || s.Workflows[1].ID != got {
		t.Errorf("the turn names %q", got)
	}
}
