package session

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"fogpath/core/scenario"
	"fogpath/core/verify"
	"fogpath/render/view"
)

func configured(t *testing.T, text string, change object) string {
	t.Helper()
	change["text"] = text
	return ask[opened](t, &page{}, "configure", change).Text
}

func TestRunGivesSettingsASummaryAndAView(t *testing.T) {
	p := &page{}
	reply := ask[runReply](t, p, "run", about{threeInARow})
	if s := reply.Settings; s.Name != "Three in a row" || s.Algorithm != "heft" || *s.Deadline != 8 {
		t.Errorf("settings %+v", s)
	}
	if r := reply.Settings.DeadlineRange; r.Least >= 6 || r.Most < 8 {
		t.Errorf("the slider %+v should reach both a missed deadline and the present one", r)
	}
	if s := reply.Summary; s.Makespan != 6 || s.Cost != 6 || s.Status != verify.OnTime || len(s.Chain) != 0 {
		t.Errorf("summary %+v", s)
	}
	if v, err := view.Decode(p.blobs[reply.View.Index]); err != nil || len(v.Tasks) != 3 {
		t.Errorf("view %+v, %v", v, err)
	}
}

func TestALateRunListsItsChain(t *testing.T) {
	got := ask[runReply](t, &page{}, "run", about{configured(t, threeInARow, object{"deadline": 5})}).Summary
	want := []placedTask{{0, 0, "a", "box", 0, 1}, {0, 1, "b", "box", 1, 3}, {0, 2, "c", "box", 3, 6}}
	if got.Status != verify.Late || !reflect.DeepEqual(got.Chain, want) {
		t.Errorf("%s, with chain %v", got.Status, got.Chain)
	}
}

func TestFaultsAreLocatedAndSettingsSurviveThemWhereTheyCan(t *testing.T) {
	for _, c := range []struct {
		old, new    string
		line        int
		hasSettings bool
	}{
		{`"deadline": 8,`, `"deadline": 8,,`, 4, false},
		{`"to": "c"`, `"to": "nobody"`, 6, true},
		{`"name": "Three in a row"`, `"algorithm": {"id": "hefty"}`, 2, true},
	} {
		reply := ask[runReply](t, &page{}, "run", about{strings.Replace(threeInARow, c.old, c.new, 1)})
		if len(reply.Faults) != 1 || reply.Faults[0].Line != c.line || (reply.Settings != nil) != c.hasSettings || reply.Summary != nil {
			t.Errorf("%s: %+v", c.new, reply)
		}
	}
}

func TestTheDeadlineOnOfferIsOneThatIsMet(t *testing.T) {
	p := &page{}
	text := configured(t, threeInARow, object{"algorithm": "ic-pcp", "noDeadline": true})
	offer := ask[runReply](t, p, "run", about{text}).SuggestedDeadline
	if offer < 6 {
		t.Fatalf("offered %v s for 6 s of work", offer)
	}
	if reply := ask[runReply](t, p, "run", about{configured(t, text, object{"deadline": offer})}); reply.Summary.Status != verify.OnTime {
		t.Errorf("with the offer it is %s", reply.Summary.Status)
	}
}

func TestOptionsAreSetAndLeftBehindWithTheirAlgorithm(t *testing.T) {
	fair := configured(t, threeInARow, object{"algorithm": "sc-pcp", "options": object{"policy": "fair"}})
	for text, want := range map[string]int{
		fair: 1,
		configured(t, fair, object{"algorithm": "heft"}): 0,
	} {
		if s, err := scenario.Parse([]byte(text)); err != nil || len(s.Algorithm.Options) != want {
			t.Errorf("want %d options in %s (%v)", want, text, err)
		}
	}
}

func TestDrawStepsToTheNextEvent(t *testing.T) {
	p := &page{}
	ask[runReply](t, p, "run", about{threeInARow})
	p.attachments = p.blobs
	frame := ask[drawReply](t, p, "draw", object{"view": Blob{0}, "time": 1.5, "direction": 1})
	if frame.Time != 3 || frame.End != 6 || !bytes.Contains(p.blobs[frame.SVG.Index], []byte("<svg")) {
		t.Errorf("frame %+v", frame)
	}
}
