package player_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/render/internal/sample"
	"fogpath/render/player"
	"fogpath/render/scene"
	"fogpath/render/view"
)

// start shows the pipeline, paused at 0, and returns its first frame.
func start(t *testing.T) (*player.Player, *scene.Frame) {
	p := player.New()
	p.Width, p.Height = 960, 620
	p.Show(sample.Schedule(t, sample.Pipeline).View(t), true)
	p.Pause()
	return p, p.Frame()
}

func locate(t *testing.T, f *scene.Frame, kind scene.TargetKind, index int) scene.Rect {
	t.Helper()
	box, found := f.Locate(scene.Target{Kind: kind, Index: index})
	if !found {
		t.Fatalf("target %d %d is not drawn", kind, index)
	}
	return box
}

func click(p *player.Player, at scene.Point) {
	p.PointerDown(player.Contact{At: at})
	p.PointerUp(player.Contact{At: at})
}

type ear struct {
	player.Listener
	pick, decide func(int)
}

func (e ear) Pick(task int)        { e.pick(task) }
func (e ear) Decide(direction int) { e.decide(direction) }

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestTheClockRunsToTheEndAndStartsAgain(t *testing.T) {
	p, _ := start(t)
	p.Key(" ", false)
	p.Key("]", false)
	if p.Advance(5); p.Time != 4.5 || !p.Playing {
		t.Fatalf("5 s at double speed reach %v", p.Time)
	}
	if p.Advance(60); p.Time != 9 || p.Playing {
		t.Fatalf("ran on to %v", p.Time)
	}
	if p.Play(); p.Time != 0 || !p.Playing {
		t.Fatalf("played again from %v", p.Time)
	}
}

func TestReducedMotionRestsAtTheEnd(t *testing.T) {
	p := player.New()
	p.ReducedMotion = true
	if p.Show(sample.Schedule(t, sample.Pipeline).View(t), true); p.Playing || p.Time != 9 {
		t.Errorf("playing %v at %v", p.Playing, p.Time)
	}
}

func TestStepsVisitEveryEvent(t *testing.T) {
	p, _ := start(t)
	var times []float64
	for _, key := range slices.Concat(slices.Repeat([]string{"ArrowRight"}, 5), slices.Repeat([]string{"ArrowLeft"}, 5)) {
		p.Key(key, false)
		times = append(times, p.Time)
	}
	if want := []float64{2, 4, 8, 9, 9, 8, 4, 2, 0, 0}; !slices.Equal(times, want) {
		t.Errorf("stepped through %v, want %v", times, want)
	}
}

func TestStepsAskForDecisionsDuringExplain(t *testing.T) {
	p, _ := start(t)
	run, asked := sample.Explain(t, sample.Pipeline), 0
	p.Listener = ear{Listener: p.Listener, decide: func(direction int) { asked += direction }}
	p.Explain(p.View().BuildStep(run.Problem, run.Trace.At(run.Problem, 0)))
	p.Key("ArrowRight", false)
	if p.Play(); asked != 1 || p.Time != 0 || p.Playing {
		t.Errorf("asked for %d, at %v, playing %v", asked, p.Time, p.Playing)
	}
}

func TestAnEditKeepsTheUsersPlace(t *testing.T) {
	p, _ := start(t)
	p.Seek(3)
	p.Select(0, 1)
	p.Key("+", false)
	edited := sample.Schedule(t, strings.Replace(sample.Pipeline, `"tasks": [`, `"tasks": [{"id": "new", "work": 1}, `, 1)).View(t)
	if p.Show(edited, false); p.Time != 3 || edited.Tasks[p.Selected].ID != "b" || !p.Zoomed() || p.Playing {
		t.Errorf("after an edit: %+v", p.State)
	}
	if p.Show(edited, true); p.Time != 0 || p.Selected != model.None || p.Zoomed() || !p.Playing {
		t.Errorf("after another document: %+v", p.State)
	}
}

func TestNothingIsDrawnAtRest(t *testing.T) {
	p, _ := start(t)
	p.Advance(1)
	if p.PointerMove(player.Contact{At: scene.Point{X: 2, Y: 2}}); p.Changed() || p.Moving() {
		t.Error("drew though nothing changed")
	}
	if p.Seek(1); !p.Changed() {
		t.Error("did not draw a new time")
	}
}

func TestAClickPicksAndADragDoesNot(t *testing.T) {
	p, frame := start(t)
	var picked []int
	p.Listener = ear{Listener: p.Listener, pick: func(task int) { picked = append(picked, task) }}
	c := locate(t, frame, scene.TaskTarget, 2).Centre()
	click(p, c)
	p.PointerDown(player.Contact{At: scene.Point{X: c.X, Y: c.Y + 60}})
	p.PointerMove(player.Contact{At: c})
	p.PointerUp(player.Contact{At: c})
	click(p, scene.Point{X: c.X, Y: c.Y + 60})
	p.Key("ArrowDown", false)
	if want := []int{2, model.None, 0}; !slices.Equal(picked, want) {
		t.Errorf("picked %v, want %v", picked, want)
	}
}

func TestButtonsMaximiseAndFit(t *testing.T) {
	p, frame := start(t)
	click(p, locate(t, frame, scene.MaximiseButton, int(scene.TimelinePane)).Centre())
	frame = p.Frame()
	if p.Wheel(scene.Point{X: 400, Y: 100}, scene.Point{Y: -300}); p.Pane != scene.TimelinePane || !p.Zoomed() {
		t.Fatalf("state %+v", p.State)
	}
	if click(p, locate(t, frame, scene.FitButton, int(scene.TimelinePane)).Centre()); p.Zoomed() {
		t.Error("still zoomed")
	}
}

func TestDraggingOnTheAxisScrubs(t *testing.T) {
	p, _ := start(t)
	p.ShowPane(scene.TimelinePane)
	frame := p.Frame()
	axis, b := locate(t, frame, scene.AxisTarget, 0).Centre(), locate(t, frame, scene.TaskTarget, 1).Centre()
	p.PointerDown(player.Contact{At: axis})
	if p.PointerMove(player.Contact{At: b}); !near(p.Time, 6) {
		t.Errorf("the middle of b is at %v, want 6", p.Time)
	}
}

func TestAPinchZoomsAboutTheFingers(t *testing.T) {
	p, frame := start(t)
	before := locate(t, frame, scene.TaskTarget, 1).Centre()
	finger := func(id int, dx float64) player.Contact {
		return player.Contact{ID: id, At: scene.Point{X: before.X + dx, Y: before.Y}, Touch: true}
	}
	p.PointerDown(finger(1, -40))
	p.PointerDown(finger(2, 40))
	p.PointerMove(finger(1, -60))
	p.PointerMove(finger(2, 60))
	after := locate(t, p.Frame(), scene.TaskTarget, 1).Centre()
	if !near(p.Cameras[scene.GraphPane].Extra, 0.5) || !near(after.X, before.X) || !near(after.Y, before.Y) {
		t.Errorf("camera %+v moved b from %v to %v", p.Cameras[scene.GraphPane], before, after)
	}
}

func TestAZoomedTimelineFollowsThePlayhead(t *testing.T) {
	p, _ := start(t)
	p.ShowPane(scene.TimelinePane)
	p.Cameras[scene.TimelinePane].Extra = 3
	p.Frame()
	p.Seek(8.5)
	locate(t, p.Frame(), scene.TaskTarget, 2)
}

// Input and messages can come in any order between two frames.
func TestAnySequenceOfInputLeavesASoundState(t *testing.T) {
	runs := []*sample.Run{
		sample.Explain(t, sample.Pipeline),
		sample.Explain(t, sample.Generated("montage", 20, "classroom", `, "count": 2, "origins": ["device"]`)),
	}
	views := []*view.View{runs[0].View(t), runs[1].View(t)}
	keys := strings.Fields("ArrowRight ArrowLeft ArrowUp ArrowDown Home End Escape 0 1 2 3 f + - w a s d [ ] n c e t Enter Delete")
	random := rand.New(rand.NewPCG(1, 0))
	p, _ := start(t)
	for range 20_000 {
		contact := player.Contact{ID: random.IntN(2), At: scene.Point{X: 960 * random.Float64(), Y: 620 * random.Float64()}, Touch: random.IntN(4) == 0}
		if random.IntN(2) == 0 {
			things := p.Things()
			contact.At = things[random.IntN(len(things))].Box.Centre()
		}
		i := random.IntN(2)
		actions := []func(){
			func() { p.PointerDown(contact) },
			func() { p.PointerMove(contact) },
			func() { p.PointerUp(contact) },
			func() { p.Wheel(contact.At, scene.Point{Y: 900*random.Float64() - 500}) },
			func() { p.Key(keys[random.IntN(len(keys))], i == 0) },
			func() { p.Advance(random.Float64()) },
			func() { p.Frame() },
			func() { p.Frame() },
			func() { p.Show(views[i], random.IntN(2) == 0) },
			func() { p.Compare(views[i]) },
			func() { p.DoubleClick(contact) },
			func() { p.PointerCancel(contact) },
			func() {
				p.SetMode(player.Mode{
					Editing: random.IntN(4) > 0, Manual: i == 0, Marking: random.IntN(8) == 0, Hidden: random.IntN(8) == 7,
					Marks: []player.Ref{{Workflow: i, Task: 7}}, Notes: []player.Note{{Task: player.Ref{Task: 1}, To: &player.Ref{Task: 5}, Text: "1 s"}},
				})
			},
			func() {
				run := runs[i]
				p.Explain(views[i].BuildStep(run.Problem, run.Trace.At(run.Problem, random.IntN(len(run.Trace.Steps)))))
			},
		}
		actions[random.IntN(len(actions))]()
		sound := p.Time >= 0 && p.Time <= p.End() && p.Selected < len(p.View().Tasks)
		for _, c := range p.Cameras {
			sound = sound && c.Extra >= 0 && c.Corner.X >= 0 && c.Corner.X < 1 && c.Corner.Y >= 0 && c.Corner.Y < 1
		}
		if !sound {
			t.Fatalf("state %+v", p.State)
		}
	}
}

func TestOtherKeysAreLeftToThePage(t *testing.T) {
	p, _ := start(t)
	for _, key := range []string{"Tab", "F5", "z", "Enter"} {
		if p.Key(key, false) {
			t.Errorf("took %s", key)
		}
	}
}

func TestAKeyOpensTheSitesOfAMapAsAClickDoes(t *testing.T) {
	p := player.New()
	p.Width, p.Height = 960, 620
	v := sample.Schedule(t, sample.Example(t, "quiet-fog")).View(t)
	p.Show(v, true)
	for _, step := range []struct {
		shift bool
		site  int
	}{{true, len(v.Sites) - 1}, {false, 0}, {false, 1}, {true, 0}} {
		var clicked scene.Choice
		clicked.Click(scene.Target{Kind: scene.SiteTarget, Index: step.site})
		if p.Key("o", step.shift); p.Choice != clicked {
			t.Fatalf("opened %+v, want site %d", p.Choice, step.site)
		}
	}
}
