package verify

import (
	"math"
	"slices"

	"fogpath/core/model"
)

// Metrics sums up a run of many workflows.
type Metrics struct {
	Submitted int `json:"submitted"`
	OnTime    int `json:"onTime"`
	Late      int `json:"late"`
	Dropped   int `json:"dropped"`
	// SuccessRate is the share that finished on time. CompletionRate counts the
	// late ones too; under MSPC, which drops rather than runs late, they are equal.
	SuccessRate    float64 `json:"successRate"`
	CompletionRate float64 `json:"completionRate"`
	// Waiting and Response are over the workflows that completed, and nil if none
	// did. Dropping work flatters both, so show them beside the success rate.
	Waiting  *Distribution `json:"waiting"`
	Response *Distribution `json:"response"`
	// FogShare is the fog tier's WorkShare.
	FogShare float64 `json:"fogShare"`
	// LostSeconds is the machine time of the runs that failures cut short.
	AbortedRuns int     `json:"abortedRuns"`
	LostSeconds float64 `json:"lostSeconds"`
	// Tiers are those that have machines. Entry i of a tier's Course is for the
	// CourseStep seconds from CourseStart + i*CourseStep.
	Tiers       []TierLoad `json:"tiers"`
	CourseStart float64    `json:"courseStart"`
	CourseStep  float64    `json:"courseStep"`
}

// TierLoad is how much one tier did, and when.
type TierLoad struct {
	Tier        string  `json:"tier"`
	Utilisation float64 `json:"utilisation"`
	// WorkShare is its part of all finished work: run time by machine speed.
	WorkShare float64 `json:"workShare"`
	// Course is the utilisation over time, to three decimals.
	Course []float64 `json:"course"`
}

// Distribution describes some times, in seconds. Percentiles are by nearest rank.
type Distribution struct {
	Mean float64 `json:"mean"`
	Min  float64 `json:"min"`
	P50  float64 `json:"p50"`
	P90  float64 `json:"p90"`
	P95  float64 `json:"p95"`
	P99  float64 `json:"p99"`
	Max  float64 `json:"max"`
	// Histogram[i] counts the times from i*BinWidth up to, but not including, the next bin.
	BinWidth  float64 `json:"binWidth"`
	Histogram []int   `json:"histogram"`
}

// Distribute describes times that are not negative, or returns nil if there are none.
func Distribute(times []float64) *Distribution {
	if len(times) == 0 {
		return nil
	}
	sorted := slices.Sorted(slices.Values(times))
	percentile := func(p int) float64 { return sorted[(p*len(sorted)+99)/100-1] }
	d := &Distribution{Min: sorted[0], P50: percentile(50), P90: percentile(90), P95: percentile(95), P99: percentile(99), Max: percentile(100)}
	d.BinWidth = roundWidth(d.Max)
	bin := func(time float64) int { return int(time/d.BinWidth + model.Epsilon) }
	d.Histogram = make([]int, bin(d.Max)+1)
	for _, time := range sorted {
		d.Mean += time
		d.Histogram[bin(time)]++
	}
	d.Mean /= float64(len(sorted))
	return d
}

// roundWidth is the least of 1, 2 or 5 times a power of ten that needs at most 12 bins.
func roundWidth(greatest float64) float64 {
	const mostBins, finest = 12, -6
	if !model.Less(0, greatest) {
		return 1
	}
	for power := finest; ; power++ {
		for _, factor := range []float64{1, 2, 5} {
			if width := factor * math.Pow10(power); greatest/width+model.Epsilon < mostBins {
				return width
			}
		}
	}
}

func (c *checker) summarise() {
	m := &c.report.Metrics
	var waiting, response []float64
	for _, workflow := range c.report.Workflows {
		switch workflow.Status {
		case Dropped:
			m.Dropped++
			continue
		case Late:
			m.Late++
		default:
			m.OnTime++
		}
		waiting, response = append(waiting, workflow.Waiting), append(response, workflow.Response)
	}
	m.Submitted = len(c.report.Workflows)
	m.SuccessRate, m.CompletionRate = share(float64(m.OnTime), float64(m.Submitted)), share(float64(m.OnTime+m.Late), float64(m.Submitted))
	m.Waiting, m.Response = Distribute(waiting), Distribute(response)
}
