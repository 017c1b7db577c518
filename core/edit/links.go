package edit

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// typicalFigures are made up: MB/s and seconds between two tiers, the nearer first.
var typicalFigures = map[[2]string][2]float64{
	{"device", "device"}: {5, 0.01},
	{"device", "fog"}:    {12, 0.005},
	{"device", "cloud"}:  {2, 0.1},
	{"fog", "fog"}:       {25, 0.01},
	{"fog", "cloud"}:     {5, 0.08},
	{"cloud", "cloud"}:   {50, 0.03},
}

func typicalLink(from, to string) scenario.Link {
	figures := typicalFigures[[2]string{from, to}]
	return scenario.Link{From: from, To: to, Bandwidth: new(figures[0]), Latency: new(figures[1])}
}

func lacksLinks(err error) bool {
	return slices.ContainsFunc(faultsOf(err), func(fault scenario.Fault) bool { return fault.Path == "platform.links" })
}

// joined holds the ends of every link, both ways round.
func (e *editor) joined() map[[2]string]bool {
	joined := map[[2]string]bool{}
	for _, link := range e.Platform.Links {
		joined[[2]string{link.From, link.To}], joined[[2]string{link.To, link.From}] = true, true
	}
	return joined
}

// coverPairs joins the tiers of each two sites that no link serves. A link
// between tiers yields to every other, so no route that exists is changed.
func (e *editor) coverPairs(link func(from, to string) scenario.Link) {
	if e.open(Links, 0) != nil {
		return
	}
	p, joined := e.Platform, e.joined()
	unserved := func(from, to string) bool {
		for _, a := range p.Sites {
			for _, b := range p.Sites {
				if a.Tier == from && b.Tier == to && a.ID != b.ID &&
					!joined[[2]string{a.ID, b.ID}] && !joined[[2]string{a.ID, to}] && !joined[[2]string{from, b.ID}] {
					return true
				}
			}
		}
		return false
	}
	for i, from := range model.TierNames {
		for _, to := range model.TierNames[i:] {
			if !joined[[2]string{from, to}] && unserved(from, to) {
				p.Links = append(p.Links, link(from, to))
			}
		}
	}
}

// coverByDefault keeps the platform's own figures between the present sites,
// which they would stop serving once there is any link.
func (e *editor) coverByDefault() {
	if len(e.Platform.Links) == 0 {
		e.coverPairs(func(from, to string) scenario.Link { return scenario.Link{From: from, To: to} })
	}
}

// addLink, unless it is told the ends, joins the first two sites that have no link of their own.
func (e *editor) addLink(values map[string]string) error {
	if len(e.Platform.Sites) < 2 {
		return refuse("a link joins two sites; add a site first")
	}
	e.coverByDefault()
	p, joined := e.Platform, e.joined()
	if values["from"] != "" && values["to"] != "" {
		p.Links = append(p.Links, scenario.Link{})
		return nil
	}
	for i, a := range p.Sites {
		for _, b := range p.Sites[i+1:] {
			if !joined[[2]string{a.ID, b.ID}] {
				p.Links = append(p.Links, scenario.Link{From: a.ID, To: b.ID})
				return nil
			}
		}
	}
	for _, link := range p.Links {
		isReverse := func(other scenario.Link) bool { return other.From == link.To && other.To == link.From }
		if !slices.ContainsFunc(p.Links, isReverse) {
			link.From, link.To = link.To, link.From
			p.Links = append(p.Links, link)
			return nil
		}
	}
	return refuse("every two sites already have a link each way")
}
