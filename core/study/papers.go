package study

import (
	"fmt"

	"fogpath/core/generate"
	"fogpath/core/scenario"
)

// Paper is a built-in study: a paper's evaluation, with its claims.
type Paper struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Question is what the study finds out, in one sentence.
	Question string `json:"question"`
	// Build returns the study, at a size that is quick or at the paper's own.
	Build func(full bool) *Study `json:"-"`
}

// Papers lists the built-in studies.
func Papers() []Paper {
	return []Paper{
		{"deadline-ddep", "Deadline-DDEP", "Is it 10% to 31% cheaper than IC-PCP, DCCP and CD-PCP, and always on time?", deadlineDDEP},
		{"sc-pcp", "SC-PCP", "Do its three policies buy services more cheaply than Deadline-MDP, and how long do they take?", scPCP},
		{"cpea", "CPEA", "Does it use the cloud better than GRP-HEFT, and finish streams of workflows sooner?", cpea},
	}
}

// FindPaper returns a built-in study by its id.
func FindPaper(id string) (Paper, bool) {
	for _, paper := range Papers() {
		if paper.ID == id {
			return paper, true
		}
	}
	return Paper{}, false
}

var scientificFamilies = []string{"montage", "cybershake", "epigenomics", "ligo", "sipht"}

// briefRefine keeps a study of thousands of runs to minutes. It can only understate what refine does.
func briefRefine() Algorithm {
	return Algorithm{ID: "refine", Name: "Refine", Options: map[string]any{"effort": 2.0}}
}

const briefRefineNote = " Refine runs at an effort of 2, where its default is 100."

func sized[T any](full bool, quick, papers T) T {
	if full {
		return papers
	}
	return quick
}

func titled(paper string, full bool) string {
	return paper + "'s evaluation, " + sized(full, "quick", "full size")
}

func deadlineDDEP(full bool) *Study {
	s := &Study{
		Version: scenario.Version, Name: titled("Deadline-DDEP", full),
		Notes: "Shao, Xie, Xin and Yang (2019). Its first experiment has 100 tasks, times from 5 to 10 and 100 repeats, and the claims are about that one. " +
			"Its second has 20, 100 and 500 tasks, times from 5 to 20 and 50 repeats. Late runs count in the mean cost." + briefRefineNote,
		Platforms:  []scenario.Platform{{Preset: "ddep-random"}},
		Deadlines:  &Deadlines{Factors: []float64{0.2, 0.4, 0.6, 0.8, 1}},
		Algorithms: []Algorithm{{ID: "deadline-ddep"}, {ID: "ic-pcp"}, {ID: "dccp"}, {ID: "cd-pcp"}, briefRefine()},
		Seeds:      sized(full, 5, 100),
		Metrics:    []string{"normalisedCost", "successRate"},
	}
	add := func(size int, most float64, seeds int) (names []string) {
		for _, id := range scientificFamilies {
			family, _ := generate.Find(id)
			times := &scenario.Range{Min: 5, Max: most}
			name := fmt.Sprintf("%s %d, times 5-%v", family.Title, size, most)
			s.Workloads = append(s.Workloads, Workload{Name: name, Seeds: seeds, Generate: &scenario.Generate{Family: id, Size: size, Work: times, Data: times}})
			names = append(names, name)
		}
		return names
	}
	first := add(100, 10, 0)
	for _, size := range sized(full, []int{20}, []int{20, 100, 500}) {
		add(size, 20, sized(full, 0, 50))
	}
	const assumed = "The paper's equations were not available. Deadline-DDEP, DCCP, CD-PCP, the deadline factor and the normalised cost are rebuilt from prose; " +
		"the servers' speeds and the 10 s billing interval are assumed; the graphs are Fogpath's own."
	cheaper := func(rival string, percent, ratio float64) Claim {
		return Claim{
			Says:   fmt.Sprintf("Deadline-DDEP costs %v%% less than %s.", percent, rival),
			Metric: "normalisedCost", Algorithm: "Deadline-DDEP", Against: rival, Value: &ratio, Workloads: first, Reconstructed: assumed,
		}
	}
	always := func(name string) Claim {
		return Claim{Says: name + " meets every deadline.", Metric: "successRate", Algorithm: name, Value: new(100.0), Workloads: first, Reconstructed: assumed}
	}
	fails := func(name string) Claim {
		return Claim{
			Says:   name + " misses more deadlines than Deadline-DDEP.",
			Metric: "successRate", Algorithm: name, Against: "Deadline-DDEP", Is: "lower", Workloads: first,
			Reconstructed: "Fogpath's IC-PCP checks each choice against every task's window, and splits a path that fits nowhere. Its CD-PCP is adapted to leased servers. Both may fail less than the paper's.",
		}
	}
	s.Claims = []Claim{
		cheaper("IC-PCP", 10.3, 0.897), cheaper("DCCP", 18.3, 0.817), cheaper("CD-PCP", 30.8, 0.692),
		always("Deadline-DDEP"), always("DCCP"), fails("IC-PCP"), fails("CD-PCP"),
	}
	return s
}

func scPCP(full bool) *Study {
	s := &Study{
		Version: scenario.Version, Name: titled("SC-PCP", full),
		Notes: "Abrishami and Naghibzadeh (2012): five families, ten services for each kind of task, 20 MB/s. Fogpath follows excerpts of the paper, which state its results without figures " +
			"and give no sizes, deadlines or repeats: those here are reconstructed." + briefRefineNote,
		Platforms: []scenario.Platform{{Preset: "saas"}},
		Deadlines: &Deadlines{Multiples: sized(full, []float64{1.5, 2, 3, 4, 5}, []float64{1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5})},
		Seeds:     sized(full, 5, 10),
		Metrics:   []string{"normalisedCost", "solveTime", "successRate"},
	}
	for _, size := range sized(full, []int{100}, []int{30, 100, 1000}) {
		for _, family := range scientificFamilies {
			s.Workloads = append(s.Workloads, Workload{Generate: &scenario.Generate{Family: family, Size: size, Services: true}})
		}
	}
	const assumed = "The three policies and Deadline-MDP are rebuilt from their descriptions. The services between the fastest and the slowest, the deadlines and the graphs are Fogpath's own."
	for _, policy := range []struct{ id, name string }{{"optimized", "Optimized"}, {"decrease-cost", "Decrease Cost"}, {"fair", "Fair"}} {
		s.Algorithms = append(s.Algorithms, Algorithm{ID: "sc-pcp", Name: policy.name, Options: map[string]any{"policy": policy.id}})
		s.Claims = append(s.Claims, Claim{
			Says:   "SC-PCP with the " + policy.name + " policy costs less than Deadline-MDP.",
			Metric: "normalisedCost", Algorithm: policy.name, Against: "Deadline-MDP", Is: "lower", Reconstructed: assumed,
		})
	}
	s.Algorithms = append(s.Algorithms, Algorithm{ID: "deadline-mdp"}, briefRefine())
	for _, quick := range []string{"Decrease Cost", "Fair"} {
		s.Claims = append(s.Claims, Claim{
			Says:   "The Optimized policy takes much longer to compute than " + quick + ".",
			Metric: "solveTime", Algorithm: "Optimized", Against: quick, Is: "higher",
			Reconstructed: "These are the times of Fogpath's code on this computer, not of the paper's Java.",
		})
	}
	return s
}

func cpea(full bool) *Study {
	const firstFit, qor, baseline = "CPEA (First Fit)", "CPEA (QoR)", "GRP-HEFT"
	s := &Study{
		Version: scenario.Version, Name: titled("CPEA", full),
		Notes: "Davami, Adabi, Rezaee and Rahmani: 300 steps, 20 repeats, First Fit, and GRP-HEFT without a budget. Reconstructed: a step is a second; a workflow arrives every 4 s on average, " +
			"as in the settings of the paper's simulator, so 75 arrive; each has three times its critical path's work to finish. Refine does not apply, as it would see the arrivals in advance. " +
			"The paper's hardware is never short, so Fogpath's small classroom platform is run beside it, to see the algorithms under load.",
		Platforms: []scenario.Platform{{Preset: "cpea-paper"}, {Preset: "classroom"}},
		Algorithms: []Algorithm{
			{ID: "cpea", Name: firstFit, Options: map[string]any{"reserve": "first-fit"}},
			{ID: "cpea", Name: qor, Options: map[string]any{"reserve": "qor"}},
			{ID: "grp-heft", Name: baseline, Options: map[string]any{"dispatch": "mspc"}},
		},
		Seeds:   sized(full, 5, 20),
		Metrics: []string{"cloudUtilisation", "fogUtilisation", "successRate", "waiting", "response"},
	}
	const load = "The paper gives no arrival rate and no fog sites. With its simulator's published rate, the fog sites that Fogpath assumes have room for all the work, " +
		"and in the cloud it would fill at most about 1% of 9,350 hosts."
	const rules = "First Fit's sub-deadlines, the dispatcher's batches and queues, the fog sites and the workflows are reconstructed. Both algorithms run under the same dispatcher."
	for _, w := range []struct {
		family, name   string
		ours, baseline float64
	}{{"dsl-35", "DSL-35", 50, 46}, {"dsl-75", "DSL-75", 55, 49}} {
		s.Workloads = append(s.Workloads, Workload{Name: w.name, Generate: &scenario.Generate{
			Family: w.family, Count: new(75), Rate: new(0.25), Origins: []string{"device"}, DeadlineFactor: new(3.0),
		}})
		uses := func(algorithm string, percent float64) Claim {
			return Claim{
				Says:   fmt.Sprintf("%s uses about %v%% of the cloud on %s.", algorithm, percent, w.name),
				Metric: "cloudUtilisation", Algorithm: algorithm, Workloads: []string{w.name}, Value: &percent, Tolerance: 2, Reconstructed: load,
			}
		}
		s.Claims = append(s.Claims, uses(firstFit, w.ours), uses(baseline, w.baseline))
	}
	light := []string{"DSL-35"}
	s.Claims = append(s.Claims,
		Claim{Says: "CPEA's workflows wait less than GRP-HEFT's.", Metric: "waiting", Algorithm: firstFit, Against: baseline, Is: "lower", Reconstructed: rules},
		Claim{Says: "CPEA's workflows finish sooner than GRP-HEFT's.", Metric: "response", Algorithm: firstFit, Against: baseline, Is: "lower", Reconstructed: rules},
		Claim{Says: "The same, with QoR in place of the paper's First Fit.", Metric: "response", Algorithm: qor, Against: baseline, Is: "lower", Reconstructed: rules},
		Claim{
			Says: "With CPEA, about 70% of DSL-35's workflows wait up to 3.6 s.", Metric: "waiting", Algorithm: firstFit, Workloads: light,
			Between: &scenario.Range{Max: 3.6}, Value: new(70.0), Tolerance: 2, Reconstructed: rules,
		},
		Claim{
			Says: "With CPEA, 25% of DSL-35's workflows take 66 to 92 s.", Metric: "response", Algorithm: firstFit, Workloads: light,
			Between: &scenario.Range{Min: 66, Max: 92}, Value: new(25.0), Reconstructed: rules,
		})
	for i := range s.Claims {
		s.Claims[i].Platforms = []string{"cpea-paper"}
	}
	for _, c := range []struct{ says, metric, is string }{
		{"uses more of the cloud", "cloudUtilisation", "higher"}, {"makes workflows wait less", "waiting", "lower"}, {"finishes them sooner", "response", "lower"},
	} {
		s.Claims = append(s.Claims, Claim{
			Says:   "Under load, on hardware that is not the paper's: CPEA " + c.says + " than GRP-HEFT.",
			Metric: c.metric, Algorithm: firstFit, Against: baseline, Platforms: []string{"classroom"}, Is: c.is, Reconstructed: rules,
		})
	}
	return s
}
