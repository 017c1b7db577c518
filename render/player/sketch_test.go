package player_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/render/internal/sample"
	"fogpath/render/player"
	"fogpath/render/scene"
)

// desk is a player with a mode, and a record of what it asks of the page.
type desk struct {
	*player.Player
	t     *testing.T
	heard []string
	pins  []scene.Pin
}

func newDesk(t *testing.T, text string, mode player.Mode) *desk {
	d := &desk{Player: player.New(), t: t}
	d.Width, d.Height, d.Listener = 960, 620, d
	d.SetMode(mode)
	d.Show(sample.Schedule(t, text).View(t), true)
	return d
}

func (d *desk) hear(words ...any) {
	d.heard = append(d.heard, strings.Join(strings.Fields(fmt.Sprintln(words...)), " "))
}

func (d *desk) id(task int) string {
	if task == model.None {
		return "-"
	}
	return d.View().Tasks[task].ID
}

func (d *desk) Edit(s player.Stroke) {
	d.pins = s.Pins
	d.hear(s.Action, d.id(s.Task), d.id(s.To))
}

func (d *desk) Rename(task int, _ scene.Rect) { d.hear("rename", d.id(task)) }
func (d *desk) Mark(task int)                 { d.hear("mark", d.id(task)) }
func (d *desk) Pick(int)                      {}
func (d *desk) Decide(int)                    {}
func (d *desk) Say(string)                    {}

func (d *desk) Place(task int, drop scene.Drop) {
	d.hear("place", d.id(task), d.View().Rows[drop.Row].Name, d.id(drop.After), d.id(drop.Before))
}

func (d *desk) want(events ...string) {
	d.t.Helper()
	if !slices.Equal(d.heard, events) {
		d.t.Errorf("heard %q, want %q", d.heard, events)
	}
	d.heard = nil
}

func (d *desk) box(name string, pane scene.Pane) scene.Rect {
	d.t.Helper()
	d.Frame()
	things := d.Things()
	i := slices.IndexFunc(things, func(thing player.Thing) bool { return thing.Name == name && thing.Pane == pane })
	if i < 0 {
		d.t.Fatalf("%q is not in the %v", name, pane)
	}
	return things[i].Box
}

func (d *desk) at(name string) scene.Point {
	d.t.Helper()
	return d.box(name, scene.GraphPane).Centre()
}

func (d *desk) empty() scene.Point {
	pane := d.box("graph", scene.GraphPane)
	return scene.Point{X: pane.X + pane.W/2, Y: pane.Y + 40}
}

func (d *desk) hold(from, to scene.Point) {
	d.PointerDown(player.Contact{At: from})
	d.PointerMove(player.Contact{At: to})
	d.Frame()
}

func (d *desk) drag(from, to scene.Point) {
	d.hold(from, to)
	d.PointerUp(player.Contact{At: to})
}

func (d *desk) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		key, shift := strings.CutPrefix(key, "Shift+")
		d.Key(key, shift)
	}
}

func (d *desk) labels() (texts []string) {
	for _, layer := range d.Frame().Layers {
		for _, label := range layer.Labels {
			texts = append(texts, label.Text)
		}
	}
	return texts
}

var editing = player.Mode{Editing: true}

func TestADragConnectsOrMovesByWhereItEnds(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	home := d.at("a")
	d.drag(home, d.at("c"))
	if d.want("connect a c"); d.at("a") != home || len(d.pins) != 3 {
		t.Errorf("a is at %v, was at %v; pins %v", d.at("a"), home, d.pins)
	}
	if d.Playing || d.Time != d.End() {
		t.Errorf("an edit left the clock at %v, playing %v", d.Time, d.Playing)
	}
	to := d.empty()
	d.drag(home, to)
	if d.want("move a -"); max(d.at("a").X-to.X, to.X-d.at("a").X, d.at("a").Y-to.Y, to.Y-d.at("a").Y) > 0.5 {
		t.Errorf("a is at %v before the engine answers, want %v", d.at("a"), to)
	}
}

func TestAMovedTaskStopsShortOfAnother(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	b := d.box("b", scene.GraphPane)
	d.drag(d.at("a"), scene.Point{X: b.X + 5, Y: b.Y - 6})
	if d.want("move a -"); d.box("a", scene.GraphPane).Overlaps(d.box("b", scene.GraphPane)) {
		t.Error("a covers b")
	}
}

func TestACycleOrASecondEdgeIsRefusedOnTheGraph(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	for _, c := range [][3]string{
		{"c", "a", "That would close a cycle: a → b → c → a"},
		{"c", "b", "That would close a cycle: b → c → b"},
		{"a", "b", "b already waits for a."},
	} {
		if d.drag(d.at(c[0]), d.at(c[1])); !slices.Contains(d.labels(), c[2]) {
			t.Errorf("no %q among %q", c[2], d.labels())
		}
		if click(d.Player, d.empty()); slices.Contains(d.labels(), c[2]) {
			t.Errorf("%q outlasts a click", c[2])
		}
	}
	d.want()
}

func TestTheHandleAndTheToolsEdit(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	d.PointerMove(player.Contact{At: d.at("a")})
	click(d.Player, d.at("Handle of a"))
	click(d.Player, d.at("a"))
	d.drag(d.at("Handle of a"), d.at("c"))
	d.drag(d.at("Handle of a"), d.empty())
	click(d.Player, d.at("Rename"))
	click(d.Player, d.at("Delete"))
	click(d.Player, d.at("b → c"))
	click(d.Player, d.at("Delete"))
	click(d.Player, d.at("+ Task"))
	d.want("add a -", "connect a c", "add a -", "rename a", "delete a -", "disconnect b c", "add - -")
}

func TestTwoQuickTapsAreADoubleClick(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	tap := func(at scene.Point, times ...float64) {
		for _, time := range times {
			d.PointerDown(player.Contact{At: at, Touch: true, Time: time})
			d.PointerUp(player.Contact{At: at, Touch: true, Time: time})
		}
	}
	tap(d.empty(), 1, 2)
	d.want()
	tap(d.empty(), 3, 3.2)
	tap(d.at("b"), 3.3, 3.5)
	d.want("add - -", "rename b")
}

func TestTheKeysDoAllThatAPointerDoes(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	d.press("Delete Enter c")
	d.want()
	d.press("n ArrowDown Shift+n Enter c Enter c ArrowDown Enter c Escape Shift+s e Delete ArrowDown Delete t")
	d.want("add - -", "add a -", "rename a", "connect a c", "move a -", "disconnect a b", "delete a -", "tidy - -")
	if d.press("ArrowDown c"); d.Key("Tab", false) {
		t.Error("took Tab")
	}
}

func TestADragCanBeGivenUp(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	a, c := d.at("a"), d.at("c")
	for _, giveUp := range []func(){
		func() { d.press("Escape") },
		func() { d.PointerCancel(player.Contact{}) },
		func() { d.PointerDown(player.Contact{ID: 2, At: a}); d.PointerUp(player.Contact{ID: 2, At: a}) },
	} {
		d.hold(a, c)
		giveUp()
		d.PointerUp(player.Contact{At: c})
	}
	d.drag(a, d.box("c", scene.TimelinePane).Centre())
	d.want()
}

func TestADragOutlastsANewView(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	d.hold(d.at("a"), d.empty())
	d.Show(sample.Schedule(t, strings.Replace(sample.Pipeline, `"tasks": [`, `"tasks": [{"id": "new", "work": 1}, `, 1)).View(t), false)
	d.Advance(1)
	d.PointerUp(player.Contact{At: d.at("c")})
	d.want("connect a c")
}

func TestTasksGlideToANewLayout(t *testing.T) {
	d := newDesk(t, sample.Pipeline, editing)
	before := d.at("c")
	d.Show(sample.Schedule(t, strings.Replace(sample.Pipeline, `, {"from": "b", "to": "c"}`, "", 1)).View(t), false)
	first := d.at("c")
	if d.Advance(1); !near(first.X, before.X) || !near(first.Y, before.Y) || near(d.at("c").X, before.X) {
		t.Errorf("c went from %v by way of %v to %v", before, first, d.at("c"))
	}
}

func TestNothingIsEditedUnlessTheModeAllows(t *testing.T) {
	for _, mode := range []player.Mode{{}, {Editing: true, Hidden: true}} {
		d := newDesk(t, sample.Pipeline, mode)
		d.drag(d.at("a"), d.at("c"))
		d.DoubleClick(player.Contact{At: d.empty()})
		d.press("ArrowDown n Delete Enter")
		if d.want(); slices.Contains(d.labels(), "+ Task") {
			t.Errorf("%+v shows the tools", mode)
		}
	}
}

func TestATaskIsDroppedAtAPlaceInARow(t *testing.T) {
	d := newDesk(t, strings.Replace(sample.Pipeline, `"price": 5`, `"count": "unlimited", "price": 5`, 1), player.Mode{Manual: true})
	along := func(name string, share float64) scene.Point {
		box := d.box(name, scene.TimelinePane)
		return scene.Point{X: box.X + share*box.W, Y: box.Centre().Y}
	}
	d.drag(d.at("a"), along("b", 0.2))
	d.drag(d.at("a"), along("b", 0.8))
	d.drag(along("a", 0.5), along("c", 0.9))
	d.drag(along("b", 0.5), along("c", 0.9))
	d.drag(along("c", 0.5), along("vm #1", 0.5))
	d.drag(d.at("a"), d.at("b"))
	d.want("place a vm #0 - b", "place a vm #0 b c", "place a vm #0 c -", "place b vm #0 c -", "place c vm #1 - -")
	if d.hold(d.at("a"), along("b", 0.8)); !slices.Contains(d.labels(), "on vm #0, after b") {
		t.Errorf("the drop is not named among %q", d.labels())
	}
}

func TestAnEmptyScheduleIsWaitingRatherThanDropped(t *testing.T) {
	d := newDesk(t, sample.Pipeline, player.Mode{Manual: true})
	d.Show(sample.Schedule(t, sample.Pipeline).Drop(0, "3 tasks not placed yet").View(t), true)
	labels := strings.Join(d.labels(), "|")
	if strings.Contains(labels, "dropped") || !strings.Contains(labels, "0 of 3 tasks placed") || !strings.Contains(labels, "|8 s|") {
		t.Errorf("labels %s", labels)
	}
	d.drag(d.at("b"), d.box("vm", scene.TimelinePane).Centre())
	d.want("place b vm - -")
}

func TestAQuestionMarksTasksAndHidesItsAnswer(t *testing.T) {
	d := newDesk(t, sample.Pipeline, player.Mode{Marking: true, Notes: []player.Note{{Text: "a note"}}})
	click(d.Player, d.at("b"))
	d.press("ArrowDown Enter")
	if d.want("mark b", "mark a"); !slices.Contains(d.labels(), "a note") {
		t.Error("the note is missing")
	}
	for _, hidden := range []bool{false, true} {
		d.SetMode(player.Mode{Hidden: hidden})
		d.PointerMove(player.Contact{At: d.at("b")})
		labels := strings.Join(d.labels(), "|")
		if strings.Contains(labels, "critical path") == hidden || strings.Contains(labels, "vm") == hidden || (d.End() > 0) == hidden {
			t.Errorf("hidden %t: ends at %v, labels %s", hidden, d.End(), labels)
		}
	}
}

func TestATaskCanBeEditedOrPlacedInOneMode(t *testing.T) {
	d := newDesk(t, sample.Pipeline, player.Mode{Editing: true, Manual: true})
	d.hold(d.at("a"), d.at("c"))
	d.PointerUp(player.Contact{At: d.box("camera", scene.TimelinePane).Centre()})
	d.drag(d.at("a"), d.at("c"))
	d.drag(d.box("a", scene.TimelinePane).Centre(), d.at("c"))
	d.want("place a camera - -", "connect a c")
}
