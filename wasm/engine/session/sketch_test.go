package session

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/render/player"
	"fogpath/render/scene"
)

func sketched(t *testing.T, text string, stroke object) (string, scenario.Workflow) {
	t.Helper()
	stroke["workflow"] = "w"
	text = ask[opened](t, &page{}, "sketch", object{"text": text, "stroke": stroke}).Text
	s, _, err := scenario.Load([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return text, s.Workflows[0]
}

func TestStrokesEditAndPinTogether(t *testing.T) {
	text, w := sketched(t, threeInARow, object{"action": "add", "task": "a", "pins": []object{{"task": "b", "x": 1, "y": 2}, {"x": 3, "y": 4}}})
	if w.Tasks[0].At != nil || *w.Tasks[1].At != (scenario.Spot{X: 1, Y: 2}) || *w.Tasks[3].At != (scenario.Spot{X: 3, Y: 4}) {
		t.Errorf("pins in %s", text)
	}
	for _, stroke := range []object{
		{"action": "rename", "task": "t4", "to": "d"},
		{"action": "connect", "task": "d", "to": "c"},
		{"action": "disconnect", "task": "a", "to": "b"},
		{"action": "delete", "task": "b"},
		{"action": "tidy"},
	} {
		text, w = sketched(t, text, stroke)
	}
	var edges []string
	for _, e := range w.Edges {
		edges = append(edges, e.From+e.To)
	}
	if !slices.Equal(edges, []string{"ad", "dc"}) || len(w.Tasks) != 3 || strings.Contains(text, `"at"`) {
		t.Errorf("ended with %s", text)
	}
}

func TestMovingAGeneratedTaskWritesItsWorkflowOut(t *testing.T) {
	text := `{"workflows": [{"id": "w", "generate": {"family": "chain", "size": 3}}]}`
	if text, w := sketched(t, text, object{"action": "move", "task": "t2", "pins": []object{{"task": "t2", "x": 5}}}); len(w.Tasks) != 3 || w.Tasks[1].At.X != 5 {
		t.Errorf("ended with %s", text)
	}
}

func TestABadStrokeSaysWhy(t *testing.T) {
	for want, stroke := range map[string]object{
		"a → b → c → a":               {"workflow": "w", "action": "connect", "task": "c", "to": "a"},
		`"b"`:                         {"workflow": "w", "action": "rename", "task": "a", "to": "b"},
		`task "x" is no longer there`: {"workflow": "w", "action": "delete", "task": "x"},
		`"v" is no longer there`:      {"workflow": "v", "action": "add"},
	} {
		if _, err := (&page{}).send("sketch", object{"text": threeInARow, "stroke": stroke}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, want %s", stroke, err, want)
		}
	}
}

// drawer joins a player to the engine, as the page does.
type drawer struct {
	player.Listener
	canvas *player.Player
	t      *testing.T
	text   string
}

func (d *drawer) Edit(s player.Stroke) {
	id := func(t int) string {
		if t == model.None {
			return ""
		}
		return d.canvas.View().Tasks[t].ID
	}
	pins := mapped(s.Pins, func(pin scene.Pin) object { return object{"task": id(pin.Task), "x": pin.X, "y": pin.Y} })
	stroke := object{"workflow": d.canvas.View().Workflows[s.Workflow].ID, "action": s.Action, "task": id(s.Task), "to": id(s.To), "pins": pins}
	d.text = ask[opened](d.t, &page{}, "sketch", object{"text": d.text, "stroke": stroke}).Text
}

// show returns where each task is, as a share of the pane, and its box.
func (d *drawer) show(fresh bool) (map[string]scene.Point, []scene.Rect) {
	document, err := (&call{Session: &Session{}, text: d.text}).scheduled()
	if err != nil {
		d.t.Fatal(err)
	}
	d.canvas.Show(document.view, fresh)
	places, pane := map[string]scene.Point{}, scene.Rect{}
	var boxes []scene.Rect
	for _, thing := range d.canvas.Things() {
		if c := thing.Box.Centre(); thing.Kind == "pane" && thing.Pane == scene.GraphPane {
			pane = thing.Box
		} else if thing.Kind == "task" && thing.Pane == scene.GraphPane {
			places[thing.Name], boxes = scene.Point{X: (c.X - pane.X) / pane.W, Y: (c.Y - pane.Y) / pane.H}, append(boxes, thing.Box)
		}
	}
	return places, boxes
}

func TestAnEditMovesNoOtherTaskAndCoversNone(t *testing.T) {
	for _, example := range scenario.Examples() {
		for _, size := range []scene.Point{{X: 980, Y: 610}, {X: 390, Y: 620}} {
			p := player.New()
			d := &drawer{Listener: p.Listener, canvas: p, t: t, text: string(example.Text)}
			p.Width, p.Height, p.ReducedMotion, p.Listener = size.X, size.Y, true, d
			p.SetMode(player.Mode{Editing: true})
			before, _ := d.show(true)
			if len(p.View().Workflows) > 1 || len(before) > 30 {
				break
			}
			for _, keys := range []string{"n", "N", "c Enter", "ArrowDown Delete", "n"} {
				for key := range strings.FieldsSeq(keys) {
					p.Key(key, key == "N")
				}
				after, boxes := d.show(false)
				for id, was := range before {
					if now, kept := after[id]; kept && math.Hypot(now.X-was.X, now.Y-was.Y) > 0.015 {
						t.Errorf("%s at %v: %q moved %s from %v to %v", example.ID, size, keys, id, was, now)
					}
				}
				for i, box := range boxes {
					if slices.ContainsFunc(boxes[:i], box.Overlaps) {
						t.Errorf("%s at %v: after %q, task %d covers another", example.ID, size, keys, i)
					}
				}
				before = after
			}
			if !strings.Contains(d.text, `"at"`) {
				t.Errorf("%s at %v was not edited", example.ID, size)
			}
		}
	}
}

func TestTheSVGStandInHidesTheScheduleToo(t *testing.T) {
	d, err := (&call{Session: &Session{}, text: threeInARow}).scheduled()
	if err != nil {
		t.Fatal(err)
	}
	for hidden, shown := range map[bool]bool{false: true, true: false} {
		p := &page{attachments: [][]byte{d.view.Encode()}}
		reply := ask[drawReply](t, p, "draw", object{"view": Blob{}, "pane": "timeline", "width": 800, "height": 500, "hidden": hidden})
		if strings.Contains(string(p.blobs[reply.SVG.Index]), ">box<") != shown || (reply.End == 6) != shown {
			t.Errorf("hidden %t, the clock ends at %v in %s", hidden, reply.End, p.blobs[reply.SVG.Index])
		}
	}
}

func TestTheSVGStandInShowsAQuestionsNotes(t *testing.T) {
	p := &page{}
	ask[runReply](t, p, "run", about{threeInARow})
	p.attachments = p.blobs
	notes := []object{{"task": object{"workflow": 0, "task": 1}, "text": "mean 7"}}
	reply := ask[drawReply](t, p, "draw", object{"view": Blob{}, "width": 800, "height": 500, "hidden": true, "notes": notes})
	if picture := string(p.blobs[reply.SVG.Index]); !strings.Contains(picture, ">mean 7<") {
		t.Errorf("no note in %s", picture)
	}
}
