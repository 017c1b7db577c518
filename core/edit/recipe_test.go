package edit_test

import (
	"slices"
	"strings"
	"testing"

	"fogpath/core/edit"
	"fogpath/core/scenario"
)

func TestARecipeIsEditedWithoutBeingWrittenOut(t *testing.T) {
	s := parse(t, `{"platform": "classroom", "workflows": [
	 {"id": "w", "tasks": [{"id": "a", "work": 1}]},
	 {"id": "s", "generate": {"family": "montage", "size": 25, "count": 3}}]}`)
	got := apply(t, s, set(edit.Workflows, 1, "generate.size", "30"), set(edit.Workflows, 1, "generate.origins", "gate, hall"))
	expect(t, got.Scenario.Workflows[1].Generate, `{"family": "montage", "size": 30, "count": 3, "origins": ["gate", "hall"]}`)
	if len(got.Problem.Workflows[3].Tasks) != 30 || s.Workflows[1].Generate.Size != 25 {
		t.Error("the size did not take effect, or changed the original")
	}
	for chosen, size := range []string{"", "30"} {
		sheet, err := edit.Read(got.Scenario, got.Problem, nil, edit.Window{Table: edit.Workflows, Chosen: chosen})
		if err != nil || sheet.Chosen.Values["generate.size"] != size {
			t.Errorf("row %d shows %+v, %v", chosen, sheet, err)
		}
	}
	if refused := refusal(t, s, set(edit.Workflows, 1, "generate.size", "2")); !strings.Contains(refused.Message, "11") {
		t.Errorf("the refusal does not give the least size: %s", refused.Message)
	}
	if refused := refusal(t, s, set(edit.Workflows, 0, "generate.size", "30")); !strings.Contains(refused.Message, "not generated") {
		t.Errorf("a listed workflow: %s", refused.Message)
	}
}

func TestSheetsSayWhatAnExerciseLocks(t *testing.T) {
	s := parse(t, street)
	s.Exercise = &scenario.Exercise{Locked: &[]string{scenario.LockDeadlines, scenario.LockPlatform}, Seal: map[string]string{}}
	for table, want := range map[edit.Table][]string{edit.Tasks: nil, edit.Workflows: {"deadline"}, edit.Sites: {"id", "tier"}} {
		sheet, err := edit.Read(s, nil, nil, edit.Window{Table: table})
		if err != nil {
			t.Fatal(err)
		}
		var locked []string
		for _, field := range sheet.Columns {
			if field.Locked {
				locked = append(locked, field.Name)
			}
		}
		if !slices.Equal(locked, want) || sheet.Locked != (table == edit.Sites) {
			t.Errorf("%s locks the fields %v, and its rows: %v", table, locked, sheet.Locked)
		}
	}
}
