package scene_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/render/internal/sample"
	"fogpath/render/scene"
)

// fiveJobs each run for 10 s. A fills the fog from 10 s, and B the cloud from
// 11 s. C queues there until 21 s, and D finds the queue full. E comes to an
// empty fog at 35 s, so that the clock runs for 45 s, a second to a second.
const fiveJobs = `{
  "workflows": [
    {"id": "A", "origin": "phone", "arrival": 10, "deadline": 15, "tasks": [{"id": "a", "work": 10}]},
    {"id": "B", "origin": "phone", "arrival": 11, "deadline": 15, "tasks": [{"id": "b", "work": 10}]},
    {"id": "C", "origin": "phone", "arrival": 12, "deadline": 30, "tasks": [{"id": "c", "work": 10, "only": ["cloud"]}]},
    {"id": "D", "origin": "phone", "arrival": 13, "deadline": 30, "tasks": [{"id": "d", "work": 10, "only": ["cloud"]}]},
    {"id": "E", "origin": "phone", "arrival": 35, "deadline": 15, "tasks": [{"id": "e", "work": 10}]}],
  "platform": {
    "sites": [{"id": "phone", "tier": "device"}, {"id": "kerb", "tier": "fog"}, {"id": "far", "tier": "cloud"}],
    "machines": [{"id": "node", "site": "kerb"}, {"id": "host", "site": "far"}]},
  "algorithm": {"id": "cpea", "options": {"batch-size": 1, "queue-length": 1}}
}`

func paperStream(count int) string {
	return fmt.Sprintf(`{"platform": "cpea-paper", "algorithm": {"id": "cpea"}, "workflows": [{"id": "job",
	  "generate": {"family": "dsl-75", "count": %d, "rate": 2, "origins": ["device"], "seed": 1}}]}`, count)
}

func stageOf(t *testing.T, text string) *scene.Stage {
	t.Helper()
	return scene.NewStage(sample.Schedule(t, text).View(t))
}

func label(f *scene.Frame, text string) (scene.Label, bool) {
	all := labels(f)
	if i := slices.IndexFunc(all, func(l scene.Label) bool { return l.Text == text }); i >= 0 {
		return all[i], true
	}
	return scene.Label{}, false
}

// siteOf names the card that a workflow's token is in, or else says "between" or "nowhere".
func siteOf(stage *scene.Stage, f *scene.Frame, workflow int) string {
	token, drawn := f.Locate(scene.Target{Kind: scene.WorkflowTarget, Index: workflow})
	if !drawn {
		return "nowhere"
	}
	for i, site := range stage.Views()[0].Sites {
		if card, _ := f.Locate(scene.Target{Kind: scene.SiteTarget, Index: i}); card.Contains(token.Centre()) {
			return site.ID
		}
	}
	return "between"
}

// counters reads the figure above each of the words.
func counters(f *scene.Frame, names ...string) (figures []string) {
	all := labels(f)
	for i, l := range all[1:] {
		if slices.Contains(names, l.Text) && all[i].Size == 20 {
			figures = append(figures, all[i].Text)
		}
	}
	return figures
}

func TestAWorkflowBouncesOffTheFogAndClimbsToTheCloud(t *testing.T) {
	stage := stageOf(t, fiveJobs)
	for _, want := range []struct {
		time float64
		site string
	}{{9, "nowhere"}, {10.3, "phone"}, {11, "between"}, {12, "far"}, {20.9, "far"}, {22, "nowhere"}, {45, "far"}} {
		if got := siteOf(stage, stage.Draw(laptop(want.time)), 1); got != want.site {
			t.Errorf("at %v s it is %s, not %s", want.time, got, want.site)
		}
	}
	if _, early := label(stage.Draw(laptop(10.9)), "full"); early {
		t.Error("the refusal shows before it happens")
	}
	wantLabels(t, stage.Draw(laptop(11.1)), "full")
}

func TestAQueuedWorkflowSitsInItsLaneAndADroppedOneSaysWhy(t *testing.T) {
	stage := stageOf(t, fiveJobs)
	frame := stage.Draw(laptop(15))
	lane, _ := label(frame, "medium queue")
	if token, _ := frame.Locate(scene.Target{Kind: scene.WorkflowTarget, Index: 2}); !token.Contains(scene.Point{X: token.Centre().X, Y: lane.Box.Centre().Y}) {
		t.Errorf("the token is at %+v, and its lane at %+v", token, lane.Box)
	}
	wantLabels(t, frame, "4 dropped: queue full")
	wantLabels(t, stage.Draw(laptop(45)), "1 waited here", "ran 2 workflows")
}

func TestCountersAndUtilisationFollowThePlayhead(t *testing.T) {
	stage := stageOf(t, fiveJobs)
	for time, want := range map[float64]string{5: "0 0 0 0 0", 15: "4 1 2 0 1", 25: "4 0 1 2 1", 45: "5 0 0 4 1"} {
		if got := strings.Join(counters(stage.Draw(laptop(time)), "arrived", "queued", "running", "on time", "dropped"), " "); got != want {
			t.Errorf("at %v s the counters say %q, not %q", time, got, want)
		}
	}
	wantLabels(t, stage.Draw(laptop(25)), "100% busy", "0% busy")
	// Each tier works for 20 of the 35 s since the first arrival.
	wantLabels(t, stage.Draw(laptop(45)), "57% mean")
}

func TestChoosingAWorkflowShowsItsGraphAndRoute(t *testing.T) {
	stage, state := stageOf(t, fiveJobs), laptop(18)
	token, _ := stage.Draw(state).Locate(scene.Target{Kind: scene.WorkflowTarget, Index: 2})
	state.Click(stage.Draw(state).Hit(token.Centre(), 4))
	frame := stage.Draw(state)
	wantLabels(t, frame, "3: C", "in the medium queue at far", "c", "busy")
	node, _ := label(frame, "c")
	if hit := frame.Hit(node.Box.Centre(), 1); hit != (scene.Target{Kind: scene.TaskTarget, Index: 2}) {
		t.Errorf("its task hits %+v", hit)
	}
	if state.Click(scene.Target{}); state.Chosen() != model.None {
		t.Error("a click on nothing keeps it")
	}
}

// onPath lists the tasks that are ringed in the graph pane.
func onPath(stage *scene.Stage, time float64) (tasks []string) {
	state := laptop(time)
	state.Pane = scene.GraphPane
	frame, v := stage.Draw(state), stage.Views()[0]
	for i, task := range v.Tasks {
		box, _ := frame.Locate(scene.Target{Kind: scene.TaskTarget, Index: i})
		for _, layer := range frame.Layers {
			if slices.ContainsFunc(layer.Shapes, func(s scene.Shape) bool {
				return s.Form == scene.Outline && s.From.X < box.X && s.From.X > box.X-4 && s.From.Y < box.Y && s.From.Y > box.Y-4
			}) {
				tasks = append(tasks, v.Workflows[task.Workflow].ID+"/"+task.ID)
			}
		}
	}
	return tasks
}

func TestTheCriticalPathIsTheOneThatCPEASaw(t *testing.T) {
	stage := stageOf(t, sample.Example(t, "moving-path"))
	for time, want := range map[float64]string{
		0.5: "calm/scan calm/filter calm/report",
		10:  "calm/model calm/report",
		21:  "calm/scan calm/filter calm/report backup/archive crowded/scan crowded/model crowded/report",
	} {
		if got := strings.Join(onPath(stage, time), " "); got != want {
			t.Errorf("at %v s the path is %q, not %q", time, got, want)
		}
	}
}

func TestAFailureShowsInPlacementAndTimeline(t *testing.T) {
	stage := stageOf(t, `{
	  "workflows": [{"id": "w", "tasks": [{"id": "a", "work": 10}]}],
	  "platform": {"machines": [{"id": "quick", "speed": 2}, {"id": "slow"}],
	    "events": [{"at": 3, "type": "fail", "machine": "quick"}]}}`)
	wantLabels(t, stage.Draw(laptop(2)), "1 of 2 busy", "idle", "down", "lost work")
	state := laptop(4)
	wantLabels(t, stage.Draw(state), "failed, lost a", "failed")
	state.Hover = scene.Target{Kind: scene.RowTarget}
	wantLabels(t, stage.Draw(state), "failed, from 3 s on", "3 s of a (w)")
}

func TestALargeSiteOpensOnAClick(t *testing.T) {
	stage := stageOf(t, paperStream(30))
	state := laptop(stage.End() / 2)
	name, _ := label(stage.Draw(state), "dc-a1")
	site := stage.Draw(state).Hit(name.Box.Centre(), 4)
	for _, open := range []bool{true, false} {
		state.Click(site)
		frame := stage.Draw(state)
		checkLegible(t, "opened", frame)
		if _, named := label(frame, "c1-xeon-5500"); named != open {
			t.Errorf("its clusters are named: %v", named)
		}
	}
}

func TestJourneysStayLegibleThroughout(t *testing.T) {
	scenarios := map[string]string{"paper": paperStream(40), "five": fiveJobs, "homeless": strings.ReplaceAll(fiveJobs, `"origin": "phone",`, "")}
	for _, id := range []string{"quiet-fog", "rush-hour", "overload", "fog-failure", "moving-path"} {
		scenarios[id] = sample.Example(t, id)
	}
	for name, text := range scenarios {
		stage := stageOf(t, text)
		for i := range 121 {
			state := laptop(stage.End() * float64(i) / 120)
			if i%2 == 1 {
				state.Width, state.Height = 390, 620
			}
			if i%3 == 0 {
				state.Choose(i % len(stage.Views()[0].Workflows))
			}
			if i%7 == 0 {
				state.Click(scene.Target{Kind: scene.SiteTarget, Index: i % 3})
			}
			checkLegible(t, fmt.Sprint(name, " frame ", i), stage.Draw(state))
		}
	}
}

func TestAComparisonShowsBothMapsAndSuccessRates(t *testing.T) {
	stage, state := stageOf(t, fiveJobs), laptop(15)
	stage.Compare(sample.Schedule(t, strings.Replace(fiveJobs, `"queue-length": 1`, `"queue-length": 2`, 1)).View(t))
	wantLabels(t, stage.Draw(state), "finishes at 45 s · 4 of 5 workflows on time, 1 dropped", "finishes at 45 s · 5 of 5 workflows on time")
	state.Pane = scene.PlacementPane
	frame := stage.Draw(state)
	checkLegible(t, "compared", frame)
	if got := counters(frame, "queued"); !slices.Equal(got, []string{"1", "2"}) {
		t.Errorf("queued: %q", got)
	}
}

func TestTheMapFollowsTheDispatchersDecisions(t *testing.T) {
	run := sample.Explain(t, fiveJobs)
	v := run.View(t)
	stage := scene.NewStage(v)
	var places []string
	for i, state := range run.Trace.Replay(run.Problem) {
		stage.Explain(v.BuildStep(run.Problem, state))
		frame := stage.Draw(laptop(0))
		if checkLegible(t, fmt.Sprint("step ", i), frame); state.Step.Workflow == 1 {
			places = append(places, siteOf(stage, frame, 1))
		}
	}
	if got := slices.Compact(places); !slices.Equal(got, []string{"phone", "between", "far"}) {
		t.Errorf("B is shown at %q", got)
	}
}

func BenchmarkThousandWorkflows(b *testing.B) {
	stage := scene.NewStage(sample.Schedule(b, paperStream(1000)).View(b))
	state := laptop(0)
	stage.Draw(state)
	for i := 0; b.Loop(); i++ {
		state.Time = stage.End() * float64(i%100) / 100
		stage.Draw(state)
	}
}
