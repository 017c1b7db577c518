package formats

import (
	"bytes"
	"slices"
	"testing"

	"fogpath/core/scenario"
)

func TestApply(t *testing.T) {
	dot, timed := fixture(t, "diamond.dot"), File{"timed.dot", []byte("digraph { a [Weight=2]; b [Weight=3]; a -> b [Weight=5] }")}
	for _, c := range []struct {
		name               string
		file               File
		mode               Mode
		workflows          []string
		machine, algorithm string
		// transfer is the time that 10 MB take within the first site.
		transfer float64
		note     string
	}{
		{"replace keeps hardware and algorithm", dot, Replace, []string{"diamond"}, "vm", "cpop", 5.5, "Read 4 tasks"},
		{"replace takes the file's hardware", File{"2p_a.dot", timed.Data}, Replace, []string{"2p_a"}, "processor", "cpop", 10, "replaces the present hardware"},
		{"edges that are times keep their times", timed, Replace, []string{"timed"}, "vm", "cpop", 10, "every bandwidth set to 1"},
		{"a scenario replaces all", edited(t, fixture(t, "diamond-scenario.json"), "cpop", "peft", "vm", "pc"), Replace, []string{"w"}, "pc", "peft", 5.5, ""},
		{"a profile replaces only hardware", profile, Replace, []string{"w"}, "pi", "cpop", 10.0 / 7, "hardware profile"},
		{"join renames", fixture(t, "diamond-scenario.json"), Join, []string{"w", "w-2"}, "vm", "cpop", 5.5, ""},
		{"join keeps the hardware", fixture(t, "diamond-saga.json"), Join, []string{"w", "diamond-saga"}, "vm", "cpop", 5.5, "imported hardware is left out"},
		{"join warns about times", timed, Join, []string{"w", "timed"}, "vm", "cpop", 5.5, "only at a bandwidth of 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			present, imported := mustImport(t, fixture(t, "diamond-scenario.json")).Scenario, mustImport(t, c.file)
			before := slices.Concat(scenario.Format(present), scenario.Format(imported.Scenario))
			s, notes := imported.Apply(present, c.mode)
			problem, err := s.Compile()
			if err != nil {
				t.Fatal(err)
			}
			transfer := problem.Platform.Link(0, 0).Time(10)
			if !slices.Equal(workflowIDs(s), c.workflows) || s.Platform.Machines[0].ID != c.machine || s.Algorithm.ID != c.algorithm || transfer != c.transfer {
				t.Errorf("got a transfer of %v s in\n%s", transfer, scenario.Format(s))
			}
			wantNote(t, notes, c.note)
			if !bytes.Equal(before, slices.Concat(scenario.Format(present), scenario.Format(imported.Scenario))) {
				t.Error("Apply changed a scenario that it was given")
			}
		})
	}
}

func TestDefaultHardware(t *testing.T) {
	s, notes := mustImport(t, fixture(t, "diamond.dax")).Apply(nil, Replace)
	if s.Platform.Preset != scenario.DefaultPreset {
		t.Errorf("got %+v, want the default preset", s.Platform)
	}
	wantNote(t, notes, scenario.DefaultPreset)

	timed := mustImport(t, pasted("digraph { a -> b [Weight=5] }"))
	if got := mustCompile(t, timed).Platform.Link(0, 0).Time(5); got != 5 {
		t.Errorf("an edge of 5 s takes %v s on the default hardware", got)
	}
	s, _ = timed.Apply(s, Replace)
	problem, err := s.Compile()
	if err != nil {
		t.Fatal(err)
	}
	if got := problem.Platform.Link(0, 1).Time(5); got != 5 {
		t.Errorf("an edge of 5 s takes %v s between a preset's sites", got)
	}
}

func TestImportingOverAHandMadeSchedule(t *testing.T) {
	present, imported := mustImport(t, fixture(t, "diamond-scenario.json")).Scenario, mustImport(t, fixture(t, "diamond.dot"))
	present.Algorithm = &scenario.Algorithm{ID: scenario.Manual}
	present.Schedule = []scenario.Lane{{Machine: "vm", Tasks: []scenario.Turn{{Task: present.Workflows[0].Tasks[0].ID}}}}
	if joined, _ := imported.Apply(present, Join); !joined.IsManual() || joined.Schedule[0].Tasks[0].Workflow != "w" {
		t.Errorf("the turn does not name its workflow in %s", scenario.Format(joined))
	}
	if replaced, _ := imported.Apply(present, Replace); replaced.IsManual() || replaced.Schedule != nil {
		t.Errorf("nothing would schedule %s", scenario.Format(replaced))
	}
}
