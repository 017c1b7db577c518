package study

import (
	"math"
	"strconv"

	"fogpath/core/model"
)

// Estimate is a mean over seeds, with its 95% confidence interval by Student's t.
type Estimate struct {
	// N is the number of seeds. With none there is no mean, and with one no interval.
	N    int     `json:"n"`
	Mean float64 `json:"mean"`
	// Margin is half the interval's width.
	Margin float64 `json:"margin"`
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

func estimate(values []float64) Estimate {
	e := Estimate{N: len(values)}
	if e.N > 0 {
		e.Mean = mean(values)
	}
	if e.N > 1 {
		squares := 0.0
		for _, value := range values {
			squares += float64((value - e.Mean) * (value - e.Mean))
		}
		e.Margin = float64(studentT(e.N-1) * math.Sqrt(squares/float64(e.N-1)/float64(e.N)))
	}
	return e
}

// ratioOfMeans is for paired values. Its interval is by the delta method.
func ratioOfMeans(values, bases []float64) Estimate {
	if len(bases) == 0 || !model.Less(0, mean(bases)) {
		return Estimate{}
	}
	ratio := mean(values) / mean(bases)
	return Estimate{N: len(values), Mean: ratio, Margin: estimate(differences(values, bases, ratio)).Margin / mean(bases)}
}

// differences is each value less a multiple of its base.
func differences(values, bases []float64, multiple float64) []float64 {
	less := make([]float64, len(values))
	for i := range less {
		less[i] = values[i] - float64(multiple*bases[i])
	}
	return less
}

// studentT is the 97.5th percentile, to five digits. Beyond the table it is the
// Cornish-Fisher series, which needs only arithmetic that every machine agrees on.
func studentT(degrees int) float64 {
	table := [...]float64{12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157, 2.228139}
	if degrees <= len(table) {
		return table[degrees-1]
	}
	t := 0.0
	for _, term := range []float64{1.589534, 2.555850, 2.822499, 2.372271, 1.959964} {
		t = t/float64(degrees) + term
	}
	return t
}

// String is as in "1.254 ± 0.041": the margin has two significant digits, unless the mean would then have over five.
func (e Estimate) String() string {
	switch {
	case e.N == 0:
		return "n/a"
	case e.N == 1 || !model.Less(0, e.Margin):
		return model.Number(e.Mean)
	}
	decimals := 0
	for margin, size := e.Margin, math.Abs(e.Mean); margin < 9.5 && size < 10_000 && decimals < 9; margin, size = margin*10, size*10 {
		decimals++
	}
	return strconv.FormatFloat(e.Mean, 'f', decimals, 64) + " ± " + strconv.FormatFloat(e.Margin, 'f', decimals, 64)
}
