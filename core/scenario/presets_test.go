package scenario

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"testing"

	"fogpath/core/model"
)

// digestOf pins a value's JSON.
func digestOf(value any) string {
	return fmt.Sprintf("%x", sha256.Sum256(compactJSON(value)))[:16]
}

func compiledPreset(t *testing.T, id string) *model.Platform {
	t.Helper()
	s := Generated(Generate{Family: "dsl-35"})
	s.Platform.Preset = id
	problem, err := s.Compile()
	if err != nil {
		t.Fatalf("%s: %v", id, err)
	}
	return problem.Platform
}

// Links name presets, so a digest here never changes: add a new preset instead.
func TestPresetsNeverChange(t *testing.T) {
	released := map[string]string{
		"small-fog":       "7e76839b295c2cdd",
		"classroom":       "8416cd322684e515",
		"four-processors": "ce5d7d7e3d0d8d60",
		"ddep":            "4167bfe8a5ed2174",
		"ddep-random":     "d50554bdd57de1d9",
		"saas":            "1041aed323142a79",
		"ec2":             "09485afc795be759",
		"ec2-m1":          "18f120a0c6a52df5",
		"ifogsim":         "e008433317a07dc3",
		"fogworkflowsim":  "adc014578da064b0",
		"cpea-paper":      "749983734989f7b4",
	}
	for _, preset := range Presets() {
		if got := digestOf(preset.Build()); got != released[preset.ID] {
			t.Errorf("changed: %q: %q,", preset.ID, got)
		}
	}
	if len(Presets()) != len(released) {
		t.Errorf("%d presets, but %d released", len(Presets()), len(released))
	}
}

func TestPresetsCompileAndJoinEverySite(t *testing.T) {
	for _, preset := range Presets() {
		if slices.Contains(compiledPreset(t, preset.ID).Routes, model.None) {
			t.Errorf("%s leaves two sites without a link", preset.ID)
		}
		if preset.Title == "" || preset.Source == "" {
			t.Errorf("%s lacks a title or a source", preset.ID)
		}
	}
}

func TestCPEAPresetHasThePapersCloud(t *testing.T) {
	p := compiledPreset(t, "cpea-paper")
	providers, centres, clusters, hosts := map[float64]bool{}, map[int]bool{}, 0, 0
	for _, m := range p.Machines {
		if site := p.Sites[m.Site]; site.Tier == model.Cloud {
			providers[site.X], centres[m.Site] = true, true
			clusters, hosts = clusters+1, hosts+m.Count
		}
	}
	if got, want := [4]int{len(providers), len(centres), clusters, hosts}, [4]int{3, 21, 289, 9350}; got != want {
		t.Errorf("providers, data centres, clusters and hosts: %v, want %v", got, want)
	}
}

func TestDDEPPresetHasThePublishedPrices(t *testing.T) {
	var got []float64
	for _, m := range compiledPreset(t, "ddep").Machines {
		got = append(got, m.Price)
	}
	if want := []float64{1, 3.0 / 8, 5.0 / 32, 9.0 / 128, 17.0 / 512}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestServicePresetSpansTenfoldForAnyTask(t *testing.T) {
	p, task := compiledPreset(t, "saas"), &model.Task{Work: 60}
	slower, dearer := p.RunTime(task, 9)/p.RunTime(task, 0), p.RunCost(task, 0)/p.RunCost(task, 9)
	if math.Abs(slower-10) > 1e-9 || math.Abs(dearer-10) > 1e-9 {
		t.Errorf("%v times as fast and %v times as dear, want 10", slower, dearer)
	}
}

func TestIFogSimLatenciesFollowItsTree(t *testing.T) {
	p := compiledPreset(t, "ifogsim")
	site := func(id string) int { return slices.IndexFunc(p.Sites, func(s model.Site) bool { return s.ID == id }) }
	for to, want := range map[string]float64{"department-1": 0.002, "campus": 0.006, "department-2": 0.01, "room-2": 0.012, "data-centre": 0.106} {
		if there, back := p.Link(site("room-1"), site(to)), p.Link(site(to), site("room-1")); there.Latency != want || back.Latency != want {
			t.Errorf("room-1 to %s: %v, back %v, want %v", to, there.Latency, back.Latency, want)
		}
	}
}

func TestProcessorsAreIdenticalAndFree(t *testing.T) {
	s := Generated(Generate{Family: "chain", Size: 2})
	s.Platform = Processors(7)
	problem, err := s.Compile()
	if err != nil {
		t.Fatal(err)
	}
	if m := problem.Platform.Machines; len(m) != 1 || m[0].Count != 7 || m[0].Speed != 1 || m[0].Price != 0 || m[0].OnDemand() {
		t.Errorf("got %+v", m)
	}
}
