package study

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fogpath/core/portable"
)

func TestStudentTMatchesPublishedTables(t *testing.T) {
	for degrees, want := range map[int]float64{1: 12.7062, 4: 2.7764, 10: 2.2281, 11: 2.2010, 19: 2.0930, 30: 2.0423, 99: 1.9842, 100_000: 1.9600} {
		if got := studentT(degrees); !near(got, want) {
			t.Errorf("%d degrees: got %v, want %v", degrees, got, want)
		}
	}
}

func TestEstimatesAreWrittenToTheirPrecision(t *testing.T) {
	for want, values := range map[string][]float64{
		"n/a": nil, "7.5": {7.5}, "3": {3, 3}, "3.0 ± 2.0": {1, 2, 3, 4, 5}, "1030 ± 20": {1010, 1020, 1030, 1040, 1050},
	} {
		if got := estimate(values).String(); got != want {
			t.Errorf("%v: got %s, want %s", values, got, want)
		}
	}
}

func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const trials, seeds = 4000, 8
	random := portable.NewRand(1)
	noise := func() float64 { return random.Float64() + random.Float64() + random.Float64() - 1.5 }
	var means, ratios float64
	for range trials {
		values, bases := make([]float64, seeds), make([]float64, seeds)
		for i := range bases {
			bases[i] = 10 + noise()
			values[i] = 0.8*bases[i] + noise()
		}
		if e := estimate(bases); math.Abs(e.Mean-10) <= e.Margin {
			means++
		}
		if e := ratioOfMeans(values, bases); math.Abs(e.Mean-0.8) <= e.Margin {
			ratios++
		}
	}
	if math.Abs(means/trials-0.95) > 0.015 || math.Abs(ratios/trials-0.95) > 0.015 {
		t.Errorf("covered %v of means and %v of ratios", means/trials, ratios/trials)
	}
}

// claiming is a study of A against B whose runs are given, not run.
func claiming(t *testing.T, claim string) *Plan {
	t.Helper()
	return load(t, `{"workloads": [{"generate": {"family": "chain", "size": 1}}], "platforms": ["ddep"], "seeds": 3, "metrics": ["response"],
		"algorithms": [{"id": "heft", "name": "A"}, {"id": "heft", "name": "B"}, {"id": "refine"}],
		"claims": [{"says": "So.", "metric": "response", "algorithm": "A", "reconstructed": "Much.", `+claim+`}]}`)
}

func timed(cell, seed int, times ...float64) Record {
	return Record{Cell: cell, Seed: seed, Values: map[string]float64{"response": mean(times)}, Times: map[string][]float64{"response": times}}
}

func TestVerdicts(t *testing.T) {
	lower, noisy := []float64{7.9, 8, 8.1}, []float64{7, 9, 11}
	for _, c := range []struct {
		claim    string
		a        []float64
		measured string
		verdict  Verdict
	}{
		{`"against": "B", "value": 0.81`, lower, "0.800 ± 0.025", Agrees},
		{`"against": "B", "value": 0.5`, lower, "0.800 ± 0.025", SameDirection},
		{`"against": "B", "value": 1.2`, lower, "0.800 ± 0.025", Disagrees},
		{`"against": "B", "value": 0.9`, noisy, "0.90 ± 0.50", Undecided},
		{`"against": "B", "value": 0.2`, noisy, "0.90 ± 0.50", Disagrees},
		{`"against": "B", "is": "lower"`, lower, "0.800 ± 0.025", Agrees},
		{`"against": "B", "is": "higher"`, lower, "0.800 ± 0.025", Disagrees},
		{`"against": "B", "is": "lower"`, noisy, "0.90 ± 0.50", Undecided},
		{`"against": "B", "is": "lower"`, lower[:1], "0.79", TooFew},
		{`"value": 9`, lower, "8.00 ± 0.25 s", Disagrees},
		{`"value": 9, "tolerance": 1`, lower, "8.00 ± 0.25 s", Agrees},
		{`"value": 100, "between": {"min": 7, "max": 8.1}`, lower, "100%", Agrees},
	} {
		var records []Record
		for i, a := range c.a {
			records = append(records, timed(0, i+1, a), timed(1, i+1, 10), timed(2, i+1, 5))
		}
		f := collect(t, claiming(t, c.claim), records).Findings()[0]
		explained := c.verdict != Agrees && c.verdict != TooFew
		if f.Measured != c.measured || f.Verdict != c.verdict || (f.Reconstructed != "") != explained {
			t.Errorf("%s of %v: %+v", c.claim, c.a, f)
		}
		if strings.Contains(c.claim, "against") && f.Refine != "0.5" {
			t.Errorf("%s: refine is %s", c.claim, f.Refine)
		}
	}
}

func TestAClaimLeavesOutASeedThatIsPartDone(t *testing.T) {
	p := load(t, strings.Replace(generated, `"seeds": 3`, `"seeds": 3, "claims": [{"says": "", "metric": "response", "algorithm": "IC-PCP", "value": 1}]`, 1))
	var records []Record
	for cell := range p.Cells() {
		records = append(records, timed(cell, 1, 4))
	}
	if f := collect(t, p, append(records, timed(1, 2, 100))).Findings()[0]; f.Measured != "4 s" {
		t.Errorf("measured %s", f.Measured)
	}
}

func TestHistogramsShareBinsAndAverageOverSeeds(t *testing.T) {
	p := claiming(t, `"value": 1`)
	r := collect(t, p, []Record{timed(0, 1, 0, 5, 10, 19), timed(0, 2, 1, 2), timed(1, 1, 95)})
	if width, count := r.Bins(0, 0, p.Metrics[0]); width != 10 || count != 10 {
		t.Fatalf("%d bins of %v", count, width)
	}
	var shares []float64
	for _, bin := range r.Histogram(0, 0, 0, p.Metrics[0]) {
		shares = append(shares, bin.Mean)
	}
	if !slices.Equal(shares, []float64{75, 25, 0, 0, 0, 0, 0, 0, 0, 0}) {
		t.Errorf("shares %v", shares)
	}
}

func TestClaimsGoWithTheAlgorithmThatTheyName(t *testing.T) {
	s := deadlineDDEP(false)
	s.Algorithms = slices.DeleteFunc(s.Algorithms, func(a Algorithm) bool { return a.ID == "dccp" })
	before := len(s.Claims)
	s.DropStrayClaims()
	if _, err := s.Plan(); err != nil || len(s.Claims) != before-2 {
		t.Errorf("%d claims of %d are left (%v)", len(s.Claims), before, err)
	}
}
