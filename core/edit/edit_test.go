package edit_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"fogpath/core/edit"
	"fogpath/core/scenario"
)

const street = `{
 "workflows": [{"id": "w", "origin": "street",
   "tasks": [{"id": "a", "work": 1, "input": 3, "only": ["camera", "cabinet"]}, {"id": "b", "times": {"camera": 7}}, {"id": "c", "work": 2, "costs": {"api": 4}}],
   "edges": [{"from": "a", "to": "b", "data": 2}, {"from": "b", "to": "c", "data": 9}]}],
 "platform": {
   "sites": [{"id": "street", "tier": "device"}, {"id": "cabinet", "tier": "fog"}],
   "links": [{"from": "street", "to": "cabinet", "bandwidth": 3}],
   "machines": [{"id": "camera", "site": "street", "boot": 5}, {"id": "api", "site": "cabinet", "billing": "service"}]},
 "schedule": [{"machine": "camera", "tasks": [{"task": "a"}, {"task": "b"}]}]}`

func parse(t *testing.T, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func apply(t *testing.T, s *scenario.Scenario, ops ...edit.Op) *edit.Edited {
	t.Helper()
	edited := &edit.Edited{Scenario: s}
	for _, op := range ops {
		var err error
		if edited, err = edit.Apply(edited.Scenario, op); err != nil {
			t.Fatalf("%+v: %v", op, err)
		}
	}
	return edited
}

func refusal(t *testing.T, s *scenario.Scenario, op edit.Op) *edit.Refused {
	t.Helper()
	_, err := edit.Apply(s, op)
	refused, is := errors.AsType[*edit.Refused](err)
	if !is {
		t.Fatalf("%+v was not refused: %v", op, err)
	}
	return refused
}

func set(table edit.Table, row int, field, value string) edit.Op {
	return edit.Op{Do: edit.Set, Table: table, Row: row, Values: map[string]string{field: value}}
}

func remove(table edit.Table, row int) edit.Op {
	return edit.Op{Do: edit.Delete, Table: table, Row: row}
}

func connect(from, to int) edit.Op { return edit.Op{Do: edit.Connect, From: &from, To: &to} }

func addSite(tier string) edit.Op {
	return edit.Op{Do: edit.Add, Table: edit.Sites, Values: map[string]string{"tier": tier}}
}

// expect compares a value with JSON, whatever its spacing.
func expect(t *testing.T, value any, want string) {
	t.Helper()
	var got, wanted any
	if err := errors.Join(json.Unmarshal(scenario.Format(value), &got), json.Unmarshal([]byte(want), &wanted)); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("got %s\nwant %s", scenario.Format(value), want)
	}
}

func TestARenameIsASearchAndReplace(t *testing.T) {
	for _, c := range []struct {
		table edit.Table
		row   int
		old   string
	}{{edit.Tasks, 1, "b"}, {edit.Sites, 0, "street"}, {edit.Sites, 1, "cabinet"}, {edit.Machines, 0, "camera"}, {edit.Machines, 1, "api"}} {
		edited := apply(t, parse(t, street), set(c.table, c.row, "id", " <i>new.name, 名 "))
		expect(t, edited.Scenario, strings.ReplaceAll(street, `"`+c.old+`"`, `"<i>new.name, 名"`))
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	for want, op := range map[string]edit.Op{
		`another task is already named "a"`: set(edit.Tasks, 1, "id", "a"),
		"it needs a name":                   set(edit.Tasks, 1, "id", " "),
		`is already named "fog"`:            set(edit.Machines, 0, "id", "fog"),
		"must not be negative":              set(edit.Tasks, 0, "work", "-1"),
		"is not a number":                   set(edit.Tasks, 0, "work", "NaN"),
		"is ambiguous":                      set(edit.Tasks, 0, "work", "1,000"),
		"must be a whole number":            set(edit.Machines, 0, "count", "1.5"),
		"must be more than 0":               set(edit.Machines, 0, "speed", "0"),
		`needs "work" or "times"`:           set(edit.Tasks, 1, "times.camera", ""),
		`unknown task "z"`:                  set(edit.Tasks, 1, "after", "z"),
		"a → b → c → a":                     set(edit.Tasks, 0, "after", "c"),
		"cannot wait for itself":            connect(1, 1),
		"b already waits for a":             connect(0, 1),
		"no longer there":                   remove(edit.Tasks, 3),
		"at least one workflow":             remove(edit.Workflows, 0),
		`no field named "wrok"`:             set(edit.Tasks, 0, "wrok", "1"),
	} {
		if got := refusal(t, parse(t, street), op).Message; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnEdgeThatClosesACycleIsRefusedWithItsTasks(t *testing.T) {
	if got := refusal(t, parse(t, street), connect(2, 0)).Cycle; !slices.Equal(got, []int{0, 1, 2}) {
		t.Errorf("the cycle is %v", got)
	}
}

func TestValuesAreReadAsTyped(t *testing.T) {
	s := apply(t, parse(t, street), set(edit.Tasks, 0, "work", "1,5"), set(edit.Tasks, 0, "input", ""), set(edit.Tasks, 0, "times.api", "0"),
		set(edit.Tasks, 0, "only", "fog , device"), set(edit.Machines, 0, "count", "Unlimited"), set(edit.Tasks, 2, "after", "a, b, a")).Scenario
	expect(t, s.Workflows[0].Tasks[0], `{"id": "a", "work": 1.5, "times": {"api": 0}, "only": ["fog", "device"]}`)
	expect(t, s.Platform.Machines[0].Count, `"unlimited"`)
	expect(t, s.Workflows[0].Edges, `[{"from": "a", "to": "b", "data": 2}, {"from": "b", "to": "c", "data": 9}, {"from": "a", "to": "c", "data": 9}]`)
}

func TestDeletingATaskTakesItsEdgesAndItsTurn(t *testing.T) {
	s := apply(t, parse(t, street), remove(edit.Tasks, 0)).Scenario
	expect(t, s.Workflows[0].Edges, `[{"from": "b", "to": "c", "data": 9}]`)
	expect(t, s.Schedule, `[{"machine": "camera", "tasks": [{"task": "b"}]}]`)
}

func TestDeletingASiteTakesAllThatRefersToIt(t *testing.T) {
	edited := apply(t, parse(t, street), remove(edit.Sites, 0))
	expect(t, edited.Scenario, `{
	 "workflows": [{"id": "w",
	   "tasks": [{"id": "a", "work": 1, "input": 3, "only": ["cabinet"]}, {"id": "b", "work": 7}, {"id": "c", "work": 2, "costs": {"api": 4}}],
	   "edges": [{"from": "a", "to": "b", "data": 2}, {"from": "b", "to": "c", "data": 9}]}],
	 "platform": {"sites": [{"id": "cabinet", "tier": "fog"}], "machines": [{"id": "api", "site": "cabinet", "billing": "service"}]}}`)
	expect(t, edited.Notes, `["Tasks that had a time only on camera now have it as their work.", "Workflows no longer start from street."]`)
}

func TestBillingDropsWhatItDoesNotAllow(t *testing.T) {
	s := apply(t, parse(t, street), set(edit.Machines, 0, "billing", "usage"), set(edit.Machines, 1, "billing", "lease")).Scenario
	expect(t, s.Platform.Machines, `[{"id": "camera", "site": "street", "billing": "usage"}, {"id": "api", "site": "cabinet", "count": "unlimited", "billing": "lease"}]`)
	expect(t, s.Workflows[0].Tasks[2], `{"id": "c", "work": 2}`)
}

func TestTurnsNameTheirWorkflowOnceThereAreTwo(t *testing.T) {
	s := apply(t, parse(t, street), edit.Op{Do: edit.Add, Table: edit.Workflows}, set(edit.Workflows, 0, "id", "first")).Scenario
	expect(t, s.Schedule[0].Tasks, `[{"workflow": "first", "task": "a"}, {"workflow": "first", "task": "b"}]`)
}

func TestBlankGrowsIntoFogAndCloud(t *testing.T) {
	edited := apply(t, edit.Blank(), edit.Op{Do: edit.Add, Table: edit.Tasks, From: new(0)}, addSite("cloud"))
	expect(t, edited.Scenario.Workflows, `[{"id": "w1", "tasks": [{"id": "t1", "work": 10}, {"id": "t2", "work": 10}], "edges": [{"from": "t1", "to": "t2", "data": 5}]}]`)
	expect(t, edited.Scenario.Platform.Links, `[{"from": "fog", "to": "cloud", "bandwidth": 5, "latency": 0.08}]`)
	if edited.Row != 1 || len(edited.Problem.Platform.Machines) != 2 {
		t.Errorf("row %d of %s", edited.Row, scenario.Format(edited.Scenario))
	}
}

func TestAFirstSiteJoinsTheOneThatWentWithoutSaying(t *testing.T) {
	s := parse(t, `{"workflows": [{"id": "w", "origin": "cloud", "tasks": [{"id": "a", "work": 1}]}], "platform": "four-processors"}`)
	s = apply(t, s, addSite("fog")).Scenario
	expect(t, []string{s.Workflows[0].Origin, s.Platform.Machines[0].Site, s.Platform.Machines[1].Site}, `["cloud-1", "cloud-1", "fog-1"]`)
}

func TestSitesWithoutLinksKeepThePlatformsFigures(t *testing.T) {
	s := parse(t, strings.Replace(street, `{"from": "street", "to": "cabinet", "bandwidth": 3}`, "", 1))
	expect(t, apply(t, s, addSite("fog")).Scenario.Platform.Links, `[{"from": "device", "to": "fog"}, {"from": "fog", "to": "fog", "bandwidth": 25, "latency": 0.01}]`)
}

func TestOnlyWhatIsEditedIsWrittenOut(t *testing.T) {
	s := parse(t, `{"platform": "classroom", "workflows": [
	 {"id": "m", "generate": {"family": "montage", "size": 25}},
	 {"id": "s", "generate": {"family": "montage", "size": 25, "count": 3, "rate": 1, "origins": ["gate", "hall"]}}]}`)
	if got := apply(t, s, set(edit.Workflows, 1, "deadline", "9")).Scenario; got.Workflows[1].Generate == nil || got.Platform.Preset == "" {
		t.Errorf("a deadline wrote out %s", scenario.Format(got))
	}
	expect(t, apply(t, s, set(edit.Sites, 0, "id", "door")).Scenario.Workflows[1].Generate.Origins, `["door", "hall"]`)

	op := set(edit.Tasks, 0, "kind", "odd")
	op.Workflow = 2
	got := apply(t, s, op).Scenario
	want, _ := s.Complete()
	want.Workflows[2].Tasks[0].Kind = "odd"
	expect(t, got.Workflows[1:], string(scenario.Format(want.Workflows[1:])))
	if got.Workflows[0].Generate == nil || got.Platform.Preset == "" {
		t.Error("a task wrote out another workflow, or the hardware")
	}
}

func TestAScenarioWithFaultsCanBeMendedButNotWorsened(t *testing.T) {
	s := parse(t, `{"workflows": [{"id": "w", "tasks": [{"id": "a", "work": -1}, {"id": "b", "work": -2}, {"id": "c", "work": 1}]}]}`)
	if got := refusal(t, s, set(edit.Tasks, 2, "work", "-3")).Message; !strings.Contains(got, "-3") {
		t.Errorf("the refusal is %q", got)
	}
	half := apply(t, s, set(edit.Tasks, 0, "work", "1"))
	if whole := apply(t, half.Scenario, set(edit.Tasks, 1, "work", "2")); half.Problem != nil || whole.Problem == nil {
		t.Errorf("half mended compiles: %t; mended compiles: %t", half.Problem != nil, whole.Problem != nil)
	}
}
