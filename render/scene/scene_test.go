package scene_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/render/internal/sample"
	"fogpath/render/scene"
	"fogpath/render/view"
)

func laptop(time float64) *scene.State {
	return &scene.State{Width: 960, Height: 620, Time: time, Selected: model.None, Controls: true, Playhead: true}
}

func labels(f *scene.Frame) (all []scene.Label) {
	for _, layer := range f.Layers {
		all = append(all, layer.Labels...)
	}
	return all
}

func wantLabels(t *testing.T, f *scene.Frame, texts ...string) {
	t.Helper()
	var written []string
	for _, label := range labels(f) {
		written = append(written, label.Text)
	}
	for _, text := range texts {
		if !slices.Contains(written, text) {
			t.Errorf("no label %q among %q", text, written)
		}
	}
}

// checkLegible holds a frame to the rules of the picture.
func checkLegible(t *testing.T, where string, f *scene.Frame) {
	t.Helper()
	all := labels(f)
	for i, a := range all {
		if !(scene.Rect{W: f.Width, H: f.Height}).Holds(a.Box) || a.Size < 10 {
			t.Fatalf("%s: %q is cut off or too small: %+v", where, a.Text, a.Box)
		}
		for _, b := range all[:i] {
			if a.Box.Overlaps(b.Box) {
				t.Fatalf("%s: %q at %+v overlaps %q at %+v", where, a.Text, a.Box, b.Text, b.Box)
			}
		}
	}
	for _, layer := range f.Layers {
		for _, s := range layer.Shapes {
			if sum := s.From.X + s.From.Y + s.To.X + s.To.Y + s.Control.X + s.Control.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Fatalf("%s: shape %+v is nowhere", where, s)
			}
		}
	}
}

func awkwardScenarios() map[string]string {
	long := strings.Repeat("a very long name ", 12)
	scenarios := map[string]string{
		"pipeline":   sample.Pipeline,
		"long names": strings.NewReplacer(`"a"`, `"`+long+`"`, `"b"`, `"解码器"`, `"vm"`, `"vm `+long+`"`, `"east"`, `"east `+long+`"`).Replace(sample.Pipeline),
		"no time":    `{"workflows": [{"id": "w", "deadline": 0, "tasks": [{"id": "a", "work": 0}]}], "platform": "small-fog"}`,
		"wide":       sample.Generated("montage", 1000, "ddep", ""),
		"deep":       sample.Generated("chain", 500, "four-processors", ""),
		"stream":     sample.Generated("ligo", 20, "classroom", `, "count": 7, "rate": 0.01, "origins": ["device"], "deadlineFactor": 0.2`),
		"many sites": sample.Generated("montage", 15, "cpea-paper", `, "count": 3, "origins": ["device"], "deadlineFactor": 1`),
	}
	for _, example := range scenario.Examples() {
		scenarios[example.ID] = string(example.Text)
	}
	return scenarios
}

func TestNoLabelOverlapsOrIsCutOff(t *testing.T) {
	for name, text := range awkwardScenarios() {
		t.Run(name, func(t *testing.T) {
			stage := scene.NewStage(sample.Schedule(t, text).View(t))
			for _, size := range []scene.Point{{X: 1366, Y: 660}, {X: 800, Y: 520}, {X: 390, Y: 620}, {X: 220, Y: 150}, {X: 1, Y: 1}} {
				for pane := range scene.PaneNames {
					for i, share := range []float64{0, 0.1, 0.5, 1} {
						state := laptop(share * stage.End())
						state.Width, state.Height, state.Pane, state.Selected = size.X, size.Y, scene.Pane(pane), 0
						for c := range state.Cameras {
							state.Cameras[c] = scene.Camera{Extra: float64(i % 2 * 3), Corner: scene.Point{X: 0.3, Y: 0.3}}
						}
						checkLegible(t, fmt.Sprint(size, state.Pane, share), stage.Draw(state))
					}
				}
			}
		})
	}
}

func TestEveryDecisionIsLegible(t *testing.T) {
	for _, example := range scenario.Examples() {
		run := sample.Explain(t, string(example.Text))
		v := run.View(t)
		stage := scene.NewStage(v)
		for i := range min(len(run.Trace.Steps), 30) {
			stage.Explain(v.BuildStep(run.Problem, run.Trace.At(run.Problem, i)))
			frame := stage.Draw(laptop(0))
			checkLegible(t, fmt.Sprint(example.ID, " step ", i), frame)
			wantLabels(t, frame, "the schedule so far")
		}
	}
}

func TestThePanesFollowTheClock(t *testing.T) {
	stage := scene.NewStage(sample.Schedule(t, sample.Pipeline).View(t))
	wantLabels(t, stage.Draw(laptop(1)), "0 of 3 tasks done", "cost so far 0 of 10", "1.00 s", "2 MB/s")
	wantLabels(t, stage.Draw(laptop(5)), "1 of 3 tasks done", "cost so far 5 of 10", "1 of 1 busy", "idle")
	wantLabels(t, stage.Draw(laptop(8.5)), "2 of 3 tasks done", "cost so far 10 of 10")
	wantLabels(t, stage.Draw(laptop(9)), "3 of 3 tasks done", "cost 10", "busy 63% of paid time", "22% busy",
		"finishes at 9 s, 1 s late", "deadline 8 s, missed by 1 s", "chain that makes it late")
}

func TestATaskIsHitInEveryPaneAndDescribed(t *testing.T) {
	stage := scene.NewStage(sample.Schedule(t, sample.Pipeline).View(t))
	b := scene.Target{Kind: scene.TaskTarget, Index: 1}
	for _, pane := range []scene.Pane{scene.GraphPane, scene.PlacementPane, scene.TimelinePane} {
		state := laptop(5)
		state.Pane = pane
		frame := stage.Draw(state)
		box, _ := frame.Locate(b)
		if state.Hover = frame.Hit(box.Centre(), 4); state.Hover != b {
			t.Errorf("%v: hit %+v", pane, state.Hover)
		}
		wantLabels(t, stage.Draw(state), "vm at east", "4 s to 8 s (4 s)", "4 MB in 1 transfer", "running, on the critical path")
	}
}

func TestADroppedWorkflowSaysWhy(t *testing.T) {
	stage := scene.NewStage(sample.Schedule(t, sample.Pipeline).Drop(0, "no room").View(t))
	frame := stage.Draw(laptop(0))
	checkLegible(t, "dropped", frame)
	wantLabels(t, frame, "dropped: no room", "never runs")
}

func TestComparedTimelinesShareAnAxis(t *testing.T) {
	stage := scene.NewStage(sample.Schedule(t, sample.Pipeline).View(t))
	stage.Compare(sample.Schedule(t, strings.Replace(sample.Pipeline, `"vm": 1}`, `"vm": 7}`, 1)).View(t))
	frame := stage.Draw(laptop(3))
	checkLegible(t, "compared", frame)
	mine, _ := frame.Locate(scene.Target{Kind: scene.TaskTarget, Index: 1})
	theirs, _ := frame.Locate(scene.Target{Kind: scene.TaskTarget, Index: 1, Rival: true})
	if stage.End() != 15 || mine.X != theirs.X || mine.W != theirs.W || mine.Y >= theirs.Y {
		t.Errorf("the clock ends at %v, and the same span lies at %+v and %+v", stage.End(), mine, theirs)
	}
}

func TestDetailDropsAwayWithSize(t *testing.T) {
	stage := scene.NewStage(sample.Schedule(t, sample.Generated("montage", 20_000, "small-fog", "")).View(t))
	frame, shapes := stage.Draw(laptop(stage.End())), 0
	for _, layer := range frame.Layers {
		shapes += len(layer.Shapes)
	}
	if shapes > 10_000 {
		t.Errorf("%d shapes", shapes)
	}
	middle := frame.Viewports[0].Body.Centre()
	if a, b := frame.Hit(middle, 1), frame.Hit(scene.Point{X: middle.X - 20, Y: middle.Y}, 1); a.Kind != scene.TaskTarget || b.Kind != a.Kind || a == b {
		t.Errorf("two spots of one merged block hit %+v and %+v", a, b)
	}
}

func TestWhatIsMergedIsCounted(t *testing.T) {
	stage := scene.NewStage(sample.Schedule(t, sample.Generated("fork-join", 5002, "ddep", "")).View(t))
	frame := stage.Draw(laptop(stage.End()))
	wantLabels(t, frame, "5000 tasks")
	for _, label := range labels(frame) {
		if strings.Contains(label.Text, "…") {
			t.Errorf("%q is cut short", label.Text)
		}
	}
}

func TestANoteHidesNoArrowhead(t *testing.T) {
	stage := scene.NewStage(sample.Schedule(t, `{"platform": "small-fog", "workflows": [{"id": "w", "edges": [{"from": "a", "to": "b"}],
		"tasks": [{"id": "a", "work": 1, "at": {"x": 50, "y": 90}}, {"id": "b", "work": 1, "at": {"x": 50, "y": 10}}]}]}`).View(t))
	stage.Notes = []scene.Note{{Edge: view.Edge{From: 1, To: model.None}, Text: "note"}}
	state := laptop(0)
	state.Pane = scene.GraphPane
	frame := stage.Draw(state)
	all, highest := labels(frame), model.Inf
	note := all[slices.IndexFunc(all, func(l scene.Label) bool { return l.Text == "note" })].Box
	for _, layer := range frame.Layers {
		for _, s := range layer.Shapes {
			if s.Form == scene.Arrowhead && math.Abs(s.To.X-note.Centre().X) < 1 {
				highest = min(highest, s.From.Y, s.To.Y)
			}
		}
	}
	if highest < note.Bottom() || highest > note.Bottom()+10 {
		t.Errorf("the arrow ends at %v, and the note at %v", highest, note.Bottom())
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, n := range []int{100, 1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			text := strings.Replace(sample.Generated("montage", n, "small-fog", ""), "{", `{"algorithm": {"id": "round-robin"}, `, 1)
			stage := scene.NewStage(sample.Schedule(b, text).View(b))
			state := laptop(0)
			stage.Draw(state)
			for i := 0; b.Loop(); i++ {
				state.Time = stage.End() * float64(i%100) / 100
				stage.Draw(state)
			}
		})
	}
}
