package study

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fogpath/core/algo"
	"fogpath/core/generate"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

// checker fills in a plan while it finds the study's faults.
type checker struct {
	*Plan
	faults scenario.Faults
	// effort is that of the study's searches, once each.
	effort float64
}

func at(list string, index int) string { return list + "[" + strconv.Itoa(index) + "]" }

func (c *checker) checkLengths() {
	s := c.Study
	if s.Version > scenario.Version {
		c.faults.Add("version", "this study is in format version %d, and this Fogpath reads up to version %d", s.Version, scenario.Version)
	}
	c.count("workloads", len(s.Workloads), 1, maxPanels)
	c.count("platforms", len(s.Platforms), 1, maxPanels)
	c.count("algorithms", len(s.Algorithms), 1, maxAlgorithms)
	c.count("seeds", s.Seeds, 1, maxRuns)
	c.count("claims", len(s.Claims), 0, maxClaims)
	if pairs := len(s.Workloads) * len(s.Platforms); len(c.faults) == 0 && pairs > maxPanels {
		c.faults.Add("platforms", "workloads x platforms is %d, and the limit is %d", pairs, maxPanels)
	}
}

func (c *checker) count(path string, count, least, most int) {
	if count < least {
		c.faults.Add(path, "there must be at least %d", least)
	} else if count > most {
		c.faults.Add(path, "there are %d, and the limit is %d", count, most)
	}
}

func (c *checker) checkAxes() {
	for i, w := range c.Study.Workloads {
		if (w.Generate == nil) == (len(w.Workflows) == 0) {
			c.faults.Add(at("workloads", i), `a workload has either "generate" or "workflows"`)
		}
		c.count(at("workloads", i)+".seeds", w.Seeds, 0, maxRuns)
		c.Workloads = c.named(c.Workloads, at("workloads", i), cmp.Or(w.Name, describeWorkload(w, i)))
	}
	for i, platform := range c.Study.Platforms {
		c.Platforms = c.named(c.Platforms, at("platforms", i), cmp.Or(platform.Preset, "platform "+strconv.Itoa(i+1)))
	}
	c.checkDeadlines()
	for i, choice := range c.Study.Algorithms {
		algorithm, err := algo.Find(choice.ID)
		var settings algo.Settings
		if err == nil {
			settings, err = algorithm.Settings(choice.Options)
		}
		if effort, searches := settings["effort"].(float64); searches {
			c.effort += effort
		}
		for _, fault := range scenario.Located(err, nil) {
			c.faults.Add(at("algorithms", i)+strings.TrimPrefix(fault.Path, "algorithm"), "%s", fault.Message)
		}
		if err == nil {
			c.Algorithms = c.named(c.Algorithms, at("algorithms", i), cmp.Or(choice.Name, describeAlgorithm(algorithm, choice.Options)))
		}
	}
	ids := c.Study.Metrics
	if len(ids) == 0 {
		ids = []string{"makespan", "cost", "successRate"}
	}
	for i, id := range ids {
		c.useMetric(at("metrics", i), id)
	}
}

// named adds a name to an axis. Names head rows and claims refer to them, so no two are alike.
func (c *checker) named(names []string, path, name string) []string {
	if slices.Contains(names, name) {
		c.faults.Add(path, "%q is listed twice", name)
	} else if len([]rune(name)) > maxName {
		c.faults.Add(path, "its name is longer than the limit of %d characters", maxName)
	}
	return append(names, name)
}

func describeWorkload(w Workload, index int) string {
	g := w.Generate
	if g == nil {
		return "Workload " + strconv.Itoa(index+1)
	}
	family, _ := generate.Find(g.Family)
	name := cmp.Or(family.Title, g.Family)
	if g.Size > 0 {
		name += ", " + model.Counted(g.Size, "task")
	}
	if g.Count != nil {
		name += ", " + model.Counted(*g.Count, "workflow")
	}
	return name
}

func describeAlgorithm(algorithm algo.Algorithm, options map[string]any) string {
	var given []string
	for _, name := range slices.Sorted(maps.Keys(options)) {
		given = append(given, fmt.Sprintf("%s=%v", name, options[name]))
	}
	if given == nil {
		return algorithm.Name
	}
	return algorithm.Name + " (" + strings.Join(given, ", ") + ")"
}

// useMetric adds a metric to those that the runs record.
func (c *checker) useMetric(path, id string) Metric {
	var known []string
	for _, metric := range Metrics() {
		if metric.ID == id {
			if !slices.ContainsFunc(c.Metrics, func(m Metric) bool { return m.ID == id }) {
				c.Metrics = append(c.Metrics, metric)
			}
			return metric
		}
		known = append(known, metric.ID)
	}
	c.faults.Add(path, "unknown metric %q%s", id, scenario.Suggest(id, known))
	return Metric{}
}

// checkWork refuses too large a study by arithmetic alone. It counts in floats, which cannot overflow.
func (c *checker) checkWork() {
	var runs, tasks, workflows, checked float64
	for w, workload := range c.Study.Workloads {
		itsRuns := float64(c.seedsOf(w)) * float64(len(c.Platforms)*len(c.Deadlines)*len(c.Algorithms))
		workflowsInOne, tasksInOne := workload.size()
		runs, tasks, workflows = runs+itsRuns, tasks+itsRuns*tasksInOne, workflows+itsRuns*workflowsInOne
		checked += float64(len(c.Platforms)) * tasksInOne
	}
	effort := runs / float64(len(c.Algorithms)) * c.effort
	const advice = "; use fewer seeds, or split it into several studies"
	switch {
	case checked > maxCheckedTasks:
		c.faults.Add("workloads", "the workloads on all the platforms come to %.0f tasks, and the limit is %d", checked, maxCheckedTasks)
	case runs > maxRuns:
		c.faults.Add("seeds", "this study has %.0f runs, and the limit is %d"+advice, runs, maxRuns)
	case tasks > maxTasks:
		c.faults.Add("seeds", "this study schedules %.0f tasks in all, and the limit is %d"+advice, tasks, maxTasks)
	case effort > maxEffort:
		c.faults.Add("seeds", "this study's searches have an effort of %.0f in all, and the limit is %d"+advice, effort, maxEffort)
	case workflows > maxSamples && c.keepsTimes():
		c.faults.Add("seeds", "this study keeps the times of %.0f workflows, and the limit is %d"+advice, workflows, maxSamples)
	}
}

func (c *checker) keepsTimes() bool {
	return slices.ContainsFunc(c.Metrics, Metric.PerWorkflow) ||
		slices.ContainsFunc(Metrics(), func(m Metric) bool {
			return m.PerWorkflow() && slices.ContainsFunc(c.Study.Claims, func(claim Claim) bool { return claim.Metric == m.ID })
		})
}

// size is the most that one run of the workload can hold.
func (w Workload) size() (workflows, tasks float64) {
	for _, entry := range w.entries() {
		count, each := 1, len(entry.Tasks)
		if g := entry.Generate; g != nil {
			family, _ := generate.Find(g.Family)
			if each = max(0, cmp.Or(g.Size, family.Most)); g.Count != nil {
				count = max(0, *g.Count)
			}
		}
		workflows, tasks = workflows+float64(count), tasks+float64(count)*float64(each)
	}
	return workflows, tasks
}

// checkScenarios compiles the first seed of each workload on each platform.
func (c *checker) checkScenarios() {
	for w := range c.Workloads {
		for platform := range c.Platforms {
			_, problem, err := c.compile(trial{w, platform, 1})
			for _, fault := range scenario.Located(err, nil) {
				c.addOnce(c.pathInStudy(fault.Path, w, platform), fault.Message)
			}
			if err == nil && c.deadlines == nil {
				c.checkOwnDeadlines(w, problem)
			}
		}
	}
}

func (c *checker) checkOwnDeadlines(workload int, problem *model.Problem) {
	for i, choice := range c.Study.Algorithms {
		if algorithm, _ := algo.Find(choice.ID); algorithm.MissingDeadline(problem) != nil {
			c.addOnce(at("algorithms", i), fmt.Sprintf(`%s needs a deadline, and %s has none; give the study "deadlines"`, algorithm.Name, c.Workloads[workload]))
			return
		}
	}
}

func (c *checker) addOnce(path, message string) {
	if !slices.Contains(c.faults, scenario.Fault{Path: path, Message: message}) {
		c.faults.Add(path, "%s", message)
	}
}

// pathInStudy moves a path from a run's scenario to where the study gives that part.
func (c *checker) pathInStudy(path string, workload, platform int) string {
	if rest, found := strings.CutPrefix(path, "platform"); found {
		return at("platforms", platform) + rest
	}
	if c.Study.Workloads[workload].Generate != nil {
		return at("workloads", workload) + strings.TrimPrefix(path, "workflows[0]")
	}
	return strings.TrimSuffix(at("workloads", workload)+"."+path, ".")
}
