package scene

import (
	"math"
	"strconv"
	"strings"

	"fogpath/core/model"
)

// siteMap is what the map of sites needs of a view, whatever its size.
type siteMap struct {
	// seats lists each site's instances, those that have no row included.
	seats [][]seat
	// works says of each tier whether its instances are shown: those of devices only if they run tasks.
	works [model.Cloud + 1]bool
	trips []trip
	// crossings are the transfers between sites.
	crossings  []crossing
	inProgress spanIndex
	plan       mapPlan
	// sites and traffic are scratch space for a frame.
	sites   []siteState
	traffic []float64
}

type seat struct{ machine, instance, row int }

type crossing struct {
	link          int
	start, finish float64
	upward        bool
}

// mapPlan places tiers and sites in a pane of one size.
type mapPlan struct {
	w, h               float64
	bands              []band
	cards              []Rect
	smallest, corridor float64
}

// mapped reports whether the placement is a map of sites, which leaves out
// detail where it must, rather than a picture of every instance and transfer.
func (s *subject) mapped() bool { return s.travels || len(s.Sites) > routedSites }

func newSiteMap(s *subject) *siteMap {
	m := &siteMap{seats: make([][]seat, len(s.Sites)), sites: make([]siteState, len(s.Sites)), traffic: make([]float64, len(s.Links))}
	r := 0
	for i, machine := range s.Machines {
		tier := s.Sites[machine.Site].Tier
		m.works[tier] = m.works[tier] || tier != model.Device
		seats, first := m.seats[machine.Site], len(m.seats[machine.Site])
		for instance := 0; !machine.OnDemand && instance < machine.Count; instance++ {
			seats = append(seats, seat{i, instance, model.None})
		}
		for ; r < len(s.Rows) && s.Rows[r].Machine == i; r++ {
			if machine.OnDemand {
				seats = append(seats, seat{i, s.Rows[r].Instance, r})
			} else {
				seats[first+s.Rows[r].Instance].row = r
			}
			m.works[tier] = m.works[tier] || len(s.onRow[r]) > 0
		}
		m.seats[machine.Site] = seats
	}
	if s.travels {
		m.trips = s.planTrips()
	}
	m.findCrossings(s)
	return m
}

func (m *siteMap) findCrossings(s *subject) {
	links := map[[2]int]int{}
	for i, link := range s.Links {
		links[[2]int{link.From, link.To}] = i
	}
	for _, t := range s.Transfers {
		if t.FromSite != t.ToSite {
			link := links[[2]int{min(t.FromSite, t.ToSite), max(t.FromSite, t.ToSite)}]
			// An input counts from the arrival, but its way is not known until the workflow is booked.
			start := max(t.Start, s.Workflows[s.Tasks[t.To].Workflow].Booked())
			m.crossings = append(m.crossings, crossing{link, start, max(start, t.Finish), t.FromSite > t.ToSite})
		}
	}
	model.SortBy(m.crossings, func(c crossing) float64 { return c.start })
	for _, c := range m.crossings {
		m.inProgress.add(c.finish)
	}
}

// tierPlan is a tier's grid of cards, and the heights that one card can have.
type tierPlan struct {
	sites         span
	columns, rows int
	least, wanted float64
}

const (
	// fewSeats is the most instances that a closed site shows one by one.
	fewSeats   = 24
	widestCard = 300
	cardGap    = 4
	// Workflows fly in the corridors between tiers.
	leastCorridor  = 12
	wantedCorridor = 60
)

func (m *siteMap) planTier(s *subject, sites span, width float64) tierPlan {
	tier, needed := s.Sites[sites.first].Tier, 14.0
	for site := sites.first; site < sites.end; site++ {
		name := s.Sites[site].ID
		if tier == model.Device || width < narrow*0.7 {
			name = s.shortSiteName(site)
		}
		if len(m.seats[site]) > fewSeats && width >= narrow*0.7 {
			name += " " + strconv.Itoa(len(m.seats[site]))
		}
		needed = clamp(tinyStrongFont.Width(name)+cardGap+5, needed, 110)
	}
	t := tierPlan{sites: sites, least: 25, wanted: 46}
	t.rows = int(math.Ceil(float64(sites.len()) / max(1, math.Floor(width/needed))))
	t.columns = (sites.len() + t.rows - 1) / t.rows
	roomy := width/float64(t.columns) >= 90
	switch {
	case !roomy && m.works[tier]:
		t.least, t.wanted = 31, 52
	case m.works[tier] && tier == model.Device:
		t.least, t.wanted = 32, 54
	case m.works[tier]:
		t.least, t.wanted = 44, 86
	case !roomy:
		t.wanted = 36
	}
	if roomy && s.queued && tier == model.Cloud {
		t.least, t.wanted = t.least+3*lowestLane, t.wanted+3*tallestLane
	}
	return t
}

// shortSiteName drops the tier from the start of a site's name.
func (s *subject) shortSiteName(site int) string {
	if rest, found := strings.CutPrefix(s.Sites[site].ID, s.Sites[site].Tier.String()+"-"); found && rest != "" {
		return rest
	}
	return s.Sites[site].ID
}

func mapLabelWidth(w float64) float64 { return clamp(w/11, min(44, w/6), tierLabelWidth) }

// layOut gives every tier its least height, then all the same share of what more they want.
func (m *siteMap) layOut(s *subject, w, h float64) {
	const padding = 5
	m.plan = mapPlan{w: w, h: h, cards: make([]Rect, len(s.Sites)), smallest: model.Inf}
	_, room := Rect{0, 0, w - padding, h}.cutLeft(mapLabelWidth(w))
	var tiers []tierPlan
	least, wanted := -float64(leastCorridor), -float64(wantedCorridor)
	for _, sites := range runs(span{0, len(s.Sites)}, func(site int) int { return int(s.Sites[site].Tier) }) {
		t := m.planTier(s, sites, room.W)
		tiers = append(tiers, t)
		least += float64(t.rows)*(t.least+cardGap) + 2*padding + leastCorridor
		wanted += float64(t.rows)*(t.wanted+cardGap) + 2*padding + wantedCorridor
	}
	share := clamp((h-least)/(wanted-least), 0, 1)
	scale := h / (least + share*(wanted-least))
	top := 0.0
	m.plan.corridor = (leastCorridor + share*(wantedCorridor-leastCorridor)) * scale
	for _, t := range tiers {
		cells := grid{t.columns, t.rows, room.W / float64(t.columns), (t.least + share*(t.wanted-t.least) + cardGap) * scale}
		box := Rect{0, top, w, cells.h*float64(t.rows) + 2*padding*scale}
		m.plan.bands = append(m.plan.bands, band{s.Sites[t.sites.first].Tier, box})
		for site := t.sites.first; site < t.sites.end; site++ {
			cell := cells.cell(Point{X: room.X, Y: top + padding*scale}, site-t.sites.first)
			card := around(cell.Centre(), min(cell.W-clamp(cell.W*0.1, min(3, cell.W/4), 20), widestCard*max(1, scale)), cell.H-cardGap*scale)
			m.plan.cards[site], m.plan.smallest = card, min(m.plan.smallest, card.W, card.H)
		}
		top = box.Bottom() + m.plan.corridor
	}
}
