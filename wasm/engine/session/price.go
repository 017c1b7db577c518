package session

import (
	"fmt"
	"hash/fnv"

	"fogpath/core/engine"
	"fogpath/core/scenario"
	"fogpath/core/study"
	"fogpath/render/chart"
)

func init() {
	register("price-subject", priceSubject)
	register("price-floors", priceFloors)
	register("price", price)
	register("price-chart", priceChart)
	register("price-load", loadPrice)
}

type priceSubjectReply struct {
	// Key is the same for scenarios that differ only in what the chart itself varies.
	Key string `json:"key"`
	// Free says that nothing has a price, so there is no chart to draw.
	Free bool `json:"free"`
	// Suggested are the algorithms to draw until the user chooses.
	Suggested []string `json:"suggested"`
}

func priceSubject(c *call, _ struct{}) (priceSubjectReply, error) {
	d, err := c.load()
	if err != nil {
		return priceSubjectReply{}, err
	}
	s := scenario.Scenario{Workflows: d.scenario.Workflows, Platform: d.scenario.Platform, Seed: d.scenario.Seed}
	if err := (engine.Overrides{NoDeadline: true}).Apply(&s); err != nil {
		return priceSubjectReply{}, err
	}
	key := fnv.New64a()
	key.Write(scenario.Format(s))
	return priceSubjectReply{fmt.Sprint(key.Sum64()), study.IsFree(d.problem), study.Rivals(d.problem)}, nil
}

func priceFloors(c *call, _ struct{}) ([]study.Floor, error) {
	d, err := c.load()
	if err != nil {
		return nil, err
	}
	return study.Floors(d.problem), nil
}

// priceParams is one point of the chart.
type priceParams struct {
	Algorithm scenario.Algorithm
	Deadline  float64
}

func price(c *call, params priceParams) (study.Price, error) {
	d, err := c.load()
	if err != nil {
		return study.Price{}, err
	}
	return study.PriceAt(d.scenario, d.problem, params.Algorithm, params.Deadline, func() bool { return !c.caller.Stopped() })
}

func loadPrice(c *call, params priceParams) (opened, error) {
	return c.rewrite(func(s *scenario.Scenario) error {
		s.Algorithm = &params.Algorithm
		return engine.Overrides{Deadline: &params.Deadline}.Apply(s)
	})
}

type priceChartParams struct {
	Floors        []study.Floor
	Lines         []chart.PriceLine
	OnShow        chart.OnShow
	Width, Height float64
	// Paper is for a file: it leaves out what only makes sense beside the player.
	Paper bool
}

func priceChart(_ *call, params priceChartParams) (string, error) {
	if params.Paper {
		params.OnShow = chart.OnShow{}
	}
	figure := chart.PriceOfTime(params.Floors, params.Lines, params.OnShow)
	figure.Width, figure.PanelHeight, figure.Buttons = params.Width, params.Height, !params.Paper
	return string(figure.SVG()), nil
}
