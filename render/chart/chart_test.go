package chart

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fogpath/core/study"
	"fogpath/render/scene"
)

type label struct {
	text                     string
	left, right, top, bottom float64
}

// labelsOf parses a picture, and returns its level text.
func labelsOf(t *testing.T, svg []byte) (labels []label) {
	t.Helper()
	if bytes.Contains(svg, []byte("NaN")) || bytes.Contains(svg, []byte("Inf")) {
		t.Errorf("a coordinate is not a number:\n%s", svg)
	}
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return labels
		} else if err != nil {
			t.Fatal(err)
		}
		start, _ := token.(xml.StartElement)
		if start.Name.Local == "script" {
			t.Error("a name became markup")
		} else if start.Name.Local != "text" {
			continue
		}
		var e struct {
			Text   string  `xml:",chardata"`
			X      float64 `xml:"x,attr"`
			Y      float64 `xml:"y,attr"`
			Size   float64 `xml:"font-size,attr"`
			Weight string  `xml:"font-weight,attr"`
			Anchor string  `xml:"text-anchor,attr"`
		}
		if err := decoder.DecodeElement(&e, &start); err != nil {
			t.Fatal(err)
		}
		width := scene.Font{Size: e.Size, Bold: e.Weight != ""}.Width(e.Text)
		left := e.X - width*map[string]float64{"middle": 0.5, "end": 1}[e.Anchor]
		if e.Y != 0 {
			labels = append(labels, label{e.Text, left, left + width, e.Y - 0.75*e.Size, e.Y})
		}
	}
}

func resultsOf(t *testing.T, deadlines string, batches int) *study.Results {
	t.Helper()
	plan, err := study.Load([]byte(`{
		"workloads": [{"name": "<script>a name that is a good deal too long for its panel</script>", "generate": {"family": "montage", "size": 20}},
			{"generate": {"family": "dsl-35", "count": 5}}],
		"platforms": ["ddep", "four-processors"], "deadlines": {"multiples": ` + deadlines + `},
		"algorithms": [{"id": "heft", "name": "\"><script/>"}, {"id": "ic-pcp"}],
		"seeds": 2, "metrics": ["cost", "successRate", "response", "solveTime"]}`))
	if err != nil {
		t.Fatal(err)
	}
	var records []study.Record
	for batch := range min(batches, plan.Batches()) {
		more, err := plan.Run(batch, nil)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, more...)
	}
	results, err := plan.Collect(records)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestNoLabelOverlapsAnotherOrLeavesThePicture(t *testing.T) {
	for _, results := range []*study.Results{resultsOf(t, "[1, 1.25, 1.5, 2, 8]", 99), resultsOf(t, "[2]", 99), resultsOf(t, "[1, 2]", 1), resultsOf(t, "[2]", 0)} {
		for _, width := range []float64{340, 700, PaperWidth} {
			for _, figure := range OfStudy(results, width) {
				labels := labelsOf(t, figure.SVG())
				for i, a := range labels {
					if a.left < 0 || a.right > width {
						t.Errorf("%s at %v px: %+v is cut off", figure.ID, width, a)
					}
					for _, b := range labels[:i] {
						if a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom {
							t.Errorf("%s at %v px: %+v overlaps %+v", figure.ID, width, a, b)
						}
					}
				}
			}
		}
	}
}

func TestAPointAndItsWhiskerStandAtTheirValues(t *testing.T) {
	svg := Figure{Width: 400, PanelHeight: 200, Series: []Series{{Name: "A"}}, Panels: []Panel{{XTo: 1, Points: [][]Point{{{X: 0, Y: 60, Margin: 20}}}}}}.SVG()
	baseline := map[string]string{}
	for _, l := range labelsOf(t, svg) {
		baseline[l.text] = strconv.FormatFloat(l.bottom-4, 'f', -1, 64)
	}
	for _, want := range []string{" " + baseline["60"] + markers[0], " " + baseline["40"] + "h6m-3 0V" + baseline["80"]} {
		if !strings.Contains(string(svg), want) {
			t.Errorf("no %q in\n%s", want, svg)
		}
	}
}

func TestAxesHaveRoundTicks(t *testing.T) {
	for want, a := range map[string]axis{
		"0 0.1 0.2 0.3": roundAxis(0, 0.3, 4), "50 100 150": roundAxis(57, 140, 3), "0 0.5 1": roundAxis(0, 0, 2), "0.01 0.1 1 10": logAxis(0.05, 3),
	} {
		var labels []string
		for _, tick := range a.ticks {
			labels = append(labels, tick.Label)
		}
		if !slices.Equal(labels, strings.Fields(want)) {
			t.Errorf("got %v, want %s", labels, want)
		}
	}
}

func TestThePriceChartMarksMissesAndTheScheduleOnShow(t *testing.T) {
	floors := []study.Floor{{Deadline: 4, Impossible: true}, {Deadline: 8, Cost: 3}, {Deadline: 20, Cost: 2}}
	prices := []study.Price{{Deadline: 20, Cost: 2}, {Deadline: 4, Cost: 5, Missed: true}, {Deadline: 8, Cost: 5}}
	svg := string(PriceOfTime(floors, []PriceLine{{ID: "a", Name: "A", Prices: prices}}, OnShow{"a", new(8.0)}).SVG())
	for _, want := range []string{
		"A, deadline 4 s: cost 5, missed", "Deadline missed", "Lower bound", "No schedule can meet a deadline of 4 s",
		`data-point="a 8" role="button" tabindex="-1" aria-pressed="true"`, `data-point="a 20" role="button" tabindex="-1" aria-pressed="false"`,
	} {
		if !strings.Contains(svg, want) {
			t.Errorf("no %q in\n%s", want, svg)
		}
	}
}
