package session

import (
	"slices"
	"strings"
	"testing"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/render/view"
)

func TestATaskLeadsToTheDecisionThatPlacedIt(t *testing.T) {
	p, text, t8 := &page{}, exampleText(t, "nine-task"), taskRef{0, 7}
	got := ask[explainReply](t, p, "explain", object{"text": text, "task": &t8}).Decision
	if _, err := view.DecodeStep(p.blobs[got.Picture.Index]); err != nil {
		t.Error(err)
	}
	// IC-PCP places t5 and t8 together on an S2, before t1.
	if !got.Tasks.Rows[4].Current || !strings.HasPrefix(got.Instances[7], "S2") || got.Instances[0] != "" {
		t.Errorf("%s: %q", got.Text, got.Instances)
	}
	if r := ask[reason](t, p, "why", object{"text": text, "task": t8}); r != (reason{"t8", got.Step, got.Text}) {
		t.Errorf("why: %+v", r)
	}
	if r := ask[*reason](t, p, "why", object{"text": text, "task": taskRef{0, 9}}); r != nil {
		t.Errorf("a task that is gone has the reason %+v", r)
	}
	if last := ask[explainReply](t, p, "explain", object{"text": text, "step": 999}).Decision; last.Step != last.Steps-1 {
		t.Errorf("step %d of %d", last.Step, last.Steps)
	}
}

func TestAScenarioTooLargeToExplainSaysSo(t *testing.T) {
	p := &page{}
	text := ask[opened](t, p, "generate", object{"text": threeInARow, "generate": object{"family": "chain", "size": engine.MaxExplainedTasks + 1}}).Text
	if reply := ask[explainReply](t, p, "explain", object{"text": text}); reply.Decision != nil || !strings.Contains(reply.Unavailable, "up to") {
		t.Errorf("%+v", reply)
	}
	if r := ask[reason](t, p, "why", object{"text": text}); r.Step != model.None || r.Text == "" {
		t.Errorf("%+v", r)
	}
}

func TestAComparisonStreamsAndStops(t *testing.T) {
	p, text := &page{}, exampleText(t, "nine-task")
	table := ask[comparison](t, p, "compare", about{text})
	i := slices.IndexFunc(table.Rows, func(row engine.Comparison) bool { return row.Algorithm == "ic-pcp" })
	if len(p.progress) != table.Total || len(table.Rows) != table.Total || table.Rows[i].Cost != 14 || *table.Deadline != 30 {
		t.Errorf("%d messages, then %+v", len(p.progress), table)
	}
	p.stopAfter = 2
	if rows := ask[comparison](t, p, "compare", about{text}).Rows; len(rows) != 2 {
		t.Errorf("%d rows after a stop at 2", len(rows))
	}
}

func TestWatchGivesAViewOfEachAlgorithm(t *testing.T) {
	p := &page{}
	reply := ask[watchReply](t, p, "watch", object{"text": exampleText(t, "heft-paper"), "algorithms": []string{"cpop", "heft"}})
	for i, want := range []float64{86, 80} {
		if v, err := view.Decode(p.blobs[reply.Views[i].Index]); err != nil || v.Makespan != want {
			t.Errorf("view %d: %v, want a makespan of %v", i, err, want)
		}
	}
}
