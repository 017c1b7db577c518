package study

import (
	"slices"

	"fogpath/core/scenario"
)

func (c *checker) checkClaims() {
	for i, claim := range c.Study.Claims {
		path := at("claims", i)
		if metric := c.useMetric(path+".metric", claim.Metric); claim.Between != nil && metric.ID != "" && !metric.PerWorkflow() {
			c.faults.Add(path+".between", "only waiting and response have a time for each workflow")
		}
		c.refer(path+".algorithm", "algorithm", claim.Algorithm, c.Algorithms)
		if claim.Against != "" {
			c.refer(path+".against", "algorithm", claim.Against, c.Algorithms)
		}
		for w, name := range claim.Workloads {
			c.refer(at(path+".workloads", w), "workload", name, c.Workloads)
		}
		for p, name := range claim.Platforms {
			c.refer(at(path+".platforms", p), "platform", name, c.Platforms)
		}
		switch {
		case (claim.Value == nil) == (claim.Is == ""):
			c.faults.Add(path, `a claim has either "value" or "is"`)
		case claim.Is != "" && claim.Is != "lower" && claim.Is != "higher":
			c.faults.Add(path+".is", `must be "lower" or "higher"`)
		case claim.Is != "" && claim.Against == "":
			c.faults.Add(path+".is", `needs "against": the algorithm that it is %s than`, claim.Is)
		case claim.Tolerance < 0:
			c.faults.Add(path+".tolerance", "must not be negative")
		}
	}
}

func (c *checker) refer(path, kind, name string, names []string) {
	if !slices.Contains(names, name) {
		c.faults.Add(path, "the study has no %s named %q%s", kind, name, scenario.Suggest(name, names))
	}
}

// DropStrayClaims removes the claims that name something which the study no longer has.
func (s *Study) DropStrayClaims() {
	c := checker{Plan: &Plan{Study: s}}
	if c.checkLengths(); len(c.faults) > 0 {
		return
	}
	if c.checkAxes(); len(c.faults) > 0 {
		return
	}
	anyGone := func(present []string, names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return name != "" && !slices.Contains(present, name) })
	}
	s.Claims = slices.DeleteFunc(s.Claims, func(claim Claim) bool {
		return anyGone(c.Algorithms, claim.Algorithm, claim.Against) || anyGone(c.Workloads, claim.Workloads...) || anyGone(c.Platforms, claim.Platforms...)
	})
}
