package session

import (
	"strings"
	"testing"

	"fogpath/core/scenario"
)

func TestAnEditIsScheduledAndARefusalKeepsTheText(t *testing.T) {
	var p page
	work := func(value string) object {
		return object{"text": threeInARow, "op": object{"do": "set", "table": "tasks", "row": 2, "values": object{"work": value}}}
	}
	edited := ask[editReply](t, &p, "edit", work("10"))
	for _, reader := range []*page{&p, {}} {
		if got := ask[runReply](t, reader, "run", about{edited.Text}).Summary.Makespan; got != 8 {
			t.Errorf("the makespan is %v, want 8", got)
		}
	}
	if refused := ask[editReply](t, &p, "edit", work("-1")); refused.Refused == nil || refused.Text != threeInARow {
		t.Errorf("a negative work gave %+v", refused)
	}
}

func TestASheetShowsFaultsOrSaysWhyThereIsNone(t *testing.T) {
	var p page
	window := object{"table": "machines", "count": 5}
	faulty := ask[sheetReply](t, &p, "sheet", object{"text": strings.Replace(threeInARow, `"speed": 2`, `"speed": 0`, 1), "window": window})
	if faults := faulty.Sheet.Rows[0].Faults; len(faults) != 1 || faults[0].Field != "speed" {
		t.Errorf("the faults are %v", faults)
	}
	if broken := ask[sheetReply](t, &p, "sheet", object{"text": "{", "window": window}); broken.Sheet != nil || broken.Unavailable == "" {
		t.Errorf("unreadable text gave %+v", broken)
	}
}

func TestATaskIsFoundInTheText(t *testing.T) {
	if at := ask[scenario.Fault](t, &page{}, "locate-task", object{"text": threeInARow, "task": taskRef{Task: 1}}); at.Line != 5 || at.Column != 39 {
		t.Errorf("the second task is at %+v", at)
	}
}

func TestASwapThatStrandsATaskWaitsToBeAdapted(t *testing.T) {
	var p page
	timed := strings.Replace(threeInARow, `"work": 6`, `"times": {"box": 5}`, 1)
	if held := ask[swapReply](t, &p, "swap", object{"text": timed, "processors": 2}); held.Text != timed || !strings.Contains(held.Stranded, `task "c"`) {
		t.Errorf("the swap gave %+v", held)
	}
	swapped := ask[swapReply](t, &p, "swap", object{"text": timed, "processors": 2, "adapt": true})
	if got := ask[runReply](t, &p, "run", about{swapped.Text}).Summary.Makespan; got != 2+4+5 {
		t.Errorf("the makespan is %v, want 11", got)
	}
	refuses(t, &p, "swap", object{"text": threeInARow, "processors": 1e6}, "limit of 20000")
}

func TestASavedProfileOpensOnAnotherWorkflow(t *testing.T) {
	var p page
	p.attachments = [][]byte{[]byte(ask[opened](t, &p, "profile", about{threeInARow}).Text)}
	params := object{"text": ask[opened](t, &p, "blank", object{}).Text, "file": attachedFile{Name: "box.json"}}
	if got := ask[runReply](t, &p, "run", about{ask[swapReply](t, &p, "swap", params).Text}).Summary; got.Makespan != 5 || got.Cost != 3 {
		t.Errorf("10 s of work on the box gave %+v", got)
	}
	p.attachments = [][]byte{[]byte("digraph { a -> b }")}
	refuses(t, &p, "swap", params, "holds no hardware")
}
