package study

import (
	"maps"
	"math"
	"slices"
	"strings"

	"fogpath/core/model"
)

// Verdict is how the runs bear on a claim.
type Verdict string

// The verdicts. Each rests on a 95% confidence interval over seeds.
const (
	Agrees Verdict = "Agrees"
	// SameDirection is a comparison that goes the claimed way, but by another amount.
	SameDirection Verdict = "Same direction, other size"
	Disagrees     Verdict = "Disagrees"
	// Undecided is a comparison whose interval holds both the claim and no difference.
	Undecided Verdict = "No clear difference"
	TooFew    Verdict = "Too few runs"
)

// Finding is a claim beside what was measured. Figures are text, with their units.
type Finding struct {
	Says string `json:"says"`
	// Figure says what Claimed, Measured and Refine are figures of.
	Figure   string `json:"figure"`
	Claimed  string `json:"claimed"`
	Measured string `json:"measured"`
	// Refine is the same figure with refine in the claimed algorithm's place, if the study runs it.
	Refine  string  `json:"refine,omitempty"`
	Verdict Verdict `json:"verdict"`
	// Reconstructed is set where the runs do not bear the claim out.
	Reconstructed string `json:"reconstructed,omitempty"`
}

// Findings puts each of the study's claims to the test.
func (r *Results) Findings() []Finding {
	findings := []Finding{}
	refine := slices.IndexFunc(r.Study.Algorithms, func(a Algorithm) bool { return a.ID == "refine" })
	for _, claim := range r.Study.Claims {
		metric := r.Metrics[slices.IndexFunc(r.Metrics, func(m Metric) bool { return m.ID == claim.Metric })]
		t := claimTest{Results: r, Claim: claim, metric: metric}
		subject := slices.Index(r.Algorithms, claim.Algorithm)
		values, bases := t.bySeed(subject)
		f := Finding{Says: claim.Says, Figure: t.figure(), Claimed: t.claimed(), Measured: t.write(values, bases), Verdict: t.verdict(values, bases)}
		if refine >= 0 && refine != subject {
			f.Refine = t.write(t.bySeed(refine))
		}
		if f.Verdict != Agrees && f.Verdict != TooFew {
			f.Reconstructed = claim.Reconstructed
		}
		findings = append(findings, f)
	}
	return findings
}

// claimTest is one claim and the runs.
type claimTest struct {
	*Results
	Claim
	metric Metric
}

// bySeed is the claim's figure for an algorithm, and for the one that it is set
// against, averaged over the rest of the study. The seed is the unit of
// repetition, so only seeds for which every such run is present count.
func (t claimTest) bySeed(algorithm int) (values, bases []float64) {
	type sums struct{ value, base, pairs, present float64 }
	seeds, cells := map[int]sums{}, 0.0
	for index := algorithm; index < t.Cells(); index += len(t.Algorithms) {
		c := t.Cell(index)
		if !t.covers(t.Plan, c) {
			continue
		}
		if t.Against != "" {
			c.Algorithm = slices.Index(t.Algorithms, t.Against)
		}
		cells++
		others := t.cells[t.Index(c)]
		for _, record := range t.cells[index] {
			other, found := slices.BinarySearchFunc(others, record.Seed, func(r Record, seed int) int { return r.Seed - seed })
			if !found {
				continue
			}
			sum := seeds[record.Seed]
			sum.present++
			if value, base := t.of(record), t.of(others[other]); !math.IsNaN(value + base) {
				sum.value, sum.base, sum.pairs = sum.value+value, sum.base+base, sum.pairs+1
			}
			seeds[record.Seed] = sum
		}
	}
	for _, seed := range slices.Sorted(maps.Keys(seeds)) {
		if sum := seeds[seed]; sum.present == cells && sum.pairs > 0 {
			values, bases = append(values, sum.value/sum.pairs), append(bases, sum.base/sum.pairs)
		}
	}
	return values, bases
}

func (claim Claim) covers(p *Plan, c Cell) bool {
	among := func(names []string, name string) bool { return len(names) == 0 || slices.Contains(names, name) }
	return among(claim.Workloads, p.Workloads[c.Workload]) && among(claim.Platforms, p.Platforms[c.Platform])
}

// of is the claim's figure in one run, or NaN.
func (t claimTest) of(record Record) float64 {
	value, has := record.Values[t.Metric]
	if !has {
		return math.NaN()
	} else if t.Between == nil {
		return value
	}
	times, within := record.Times[t.Metric], 0.0
	for _, time := range times {
		if !model.Less(time, t.Between.Min) && !model.Less(t.Between.Max, time) {
			within++
		}
	}
	return 100 * within / float64(len(times))
}

func (t claimTest) verdict(values, bases []float64) Verdict {
	if len(values) < 2 {
		return TooFew
	}
	holds := func(e Estimate) bool {
		return t.Value != nil && e.N > 0 && !model.Less(e.Margin+t.Tolerance, math.Abs(e.Mean-*t.Value))
	}
	if t.Against == "" {
		if holds(estimate(values)) {
			return Agrees
		}
		return Disagrees
	}
	claimed := map[string]int{"lower": -1, "higher": 1}[t.Is]
	if t.Value != nil {
		claimed = model.Compare(*t.Value, 1)
	}
	difference, measured := estimate(differences(values, bases, 1)), 0
	if model.Less(difference.Margin, math.Abs(difference.Mean)) {
		measured = model.Compare(difference.Mean, 0)
	}
	possible := t.Value == nil || holds(ratioOfMeans(values, bases))
	switch {
	case possible && measured == claimed:
		return Agrees
	case possible && measured == 0:
		return Undecided
	case measured == claimed && claimed != 0:
		return SameDirection
	}
	return Disagrees
}

func (t claimTest) figure() string {
	text := t.metric.Name + " of " + t.Algorithm
	if t.Between != nil {
		text = "Share of workflows under " + t.Algorithm + " whose " + strings.ToLower(t.metric.Name) + " is " + model.Number(t.Between.Min) + " to " + model.Seconds(t.Between.Max)
	}
	if t.Against != "" {
		text += " ÷ that of " + t.Against
	}
	return text
}

func (t claimTest) claimed() string {
	switch {
	case t.Value == nil:
		return map[string]string{"lower": "below 1", "higher": "above 1"}[t.Is]
	case t.Tolerance > 0:
		return "about " + model.Number(*t.Value) + t.unit()
	}
	return model.Number(*t.Value) + t.unit()
}

func (t claimTest) write(values, bases []float64) string {
	switch ratio := ratioOfMeans(values, bases); {
	case len(values) == 0:
		return Estimate{}.String()
	case t.Against == "":
		return estimate(values).String() + t.unit()
	case ratio.N == 0:
		return model.Number(mean(values)) + " against 0"
	default:
		return ratio.String()
	}
}

func (t claimTest) unit() string {
	switch {
	case t.Against != "" || t.metric.Unit == "":
		return ""
	case t.Between != nil || t.metric.Unit == "%":
		return "%"
	}
	return " " + t.metric.Unit
}
