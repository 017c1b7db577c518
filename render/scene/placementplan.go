package scene

import (
	"math"
	"slices"
	"strconv"

	"fogpath/core/model"
	"fogpath/render/view"
)

// placementPlan places tiers, sites, instances and links in a pane of one size.
type placementPlan struct {
	w, h  float64
	bands []band
	// cards and siteRows have an entry for each site, and chips for each row.
	cards    []Rect
	siteRows []span
	chips    []Rect
	groups   []group
	wires    []wire
	// wireOf finds the wire between two sites, the lower index first.
	wireOf   map[[2]int]int
	smallest float64
}

// span is the indexes from first up to, but not including, end.
type span struct{ first, end int }

func (s span) len() int { return s.end - s.first }

// runs splits indexes into spans that share a key.
func runs(all span, key func(int) int) []span {
	var spans []span
	for i := all.first; i < all.end; i++ {
		if i == all.first || key(i) != key(i-1) {
			spans = append(spans, span{i, i})
		}
		spans[len(spans)-1].end++
	}
	return spans
}

type band struct {
	tier model.Tier
	box  Rect
}

// group names a machine whose instances are too small to name themselves.
type group struct {
	name string
	box  Rect
}

type wire struct {
	Curve
	// label is where its bandwidth is written; it is empty if nowhere is clear.
	label Rect
}

const (
	tierLabelWidth = 54
	cardTitle      = 21
	cardPadding    = 4
	// lowestChip is the least height that holds an instance's name.
	lowestChip = 16
	// routedSites is the most sites among which links are routed.
	routedSites = 16
	// fewLinks is the most links among which a label clearly belongs to one.
	fewLinks = 6
)

func planPlacement(s *subject, w, h float64) *placementPlan {
	p := &placementPlan{w: w, h: h, smallest: model.Inf, wireOf: map[[2]int]int{}}
	p.cards, p.siteRows, p.chips = make([]Rect, len(s.Sites)), make([]span, len(s.Sites)), make([]Rect, len(s.Rows))
	for _, rows := range runs(span{0, len(s.Rows)}, func(r int) int { return s.machineOf(r).Site }) {
		p.siteRows[s.machineOf(rows.first).Site] = rows
	}
	tiers := runs(span{0, len(s.Sites)}, func(site int) int { return int(s.Sites[site].Tier) })
	weights, total := make([]float64, len(tiers)), 0.0
	for i, sites := range tiers {
		things := sites.len()
		for _, rows := range p.siteRows[sites.first:sites.end] {
			things += rows.len()
		}
		weights[i] = 3 + math.Sqrt(float64(min(things, 64)))
		total += weights[i]
	}
	rest := Rect{0, 0, w, h}
	for i, sites := range tiers {
		var box Rect
		box, rest = rest.cutTop(h * weights[i] / total)
		p.bands = append(p.bands, band{s.Sites[sites.first].Tier, box.inset(0, 1.5)})
		_, room := box.cutLeft(min(tierLabelWidth, w/6))
		slots := fitGrid(sites.len(), room.W, room.H, 1.8)
		for site := sites.first; site < sites.end; site++ {
			slot := slots.cell(Point{X: room.X, Y: room.Y}, site-sites.first)
			p.planCard(s, site, slot.inset(min(14, slot.W*0.035), min(11, max(slot.H*0.06, (slot.H-48)/2))))
		}
	}
	p.planWires(s)
	return p
}

func titleHeight(card Rect) float64 { return min(cardTitle, card.H*0.45) }

// planCard makes a site's card as large as its instances need, within a slot.
func (p *placementPlan) planCard(s *subject, site int, slot Rect) {
	rows, padding := p.siteRows[site], min(cardPadding, slot.H/16)
	title := titleHeight(slot)
	room := Rect{0, 0, slot.W - 2*padding, slot.H - title - padding}
	firstGroup := len(p.groups)
	used := p.namedChips(s, rows, room)
	if used == (Point{}) && rows.len() > 0 {
		used = p.smallChips(s, rows, room)
	}
	heading := strongFont.Width(s.Sites[site].ID) + smallFont.Width(outOf(rows.len(), rows.len())+" busy") + 30
	card := around(slot.Centre(), min(slot.W, max(heading, used.X+2*padding)), min(slot.H, max(cardTitle/0.45, title+used.Y+padding)))
	corner := Point{X: card.Centre().X - used.X/2, Y: card.Y + title}
	shift := lens{corner, 1}
	for r := rows.first; r < rows.end; r++ {
		p.chips[r], p.smallest = shift.rect(p.chips[r]), min(p.smallest, p.chips[r].H)
	}
	for g := firstGroup; g < len(p.groups); g++ {
		p.groups[g].box = shift.rect(p.groups[g].box)
	}
	p.cards[site] = card
}

// namedChips gives each instance room for its name, if there is that much, and
// returns the size used.
func (p *placementPlan) namedChips(s *subject, rows span, room Rect) Point {
	needed := 44.0
	for r := rows.first; r < rows.end; r++ {
		needed = clamp(tinyFont.Width(s.local(s.Rows[r].Name, s.machineOf(r)))+8.5, needed, 130)
	}
	g := fitGrid(rows.len(), room.W, room.H, max(2.6, needed/26))
	if g.w < needed || g.h < lowestChip {
		g = fitGrid(rows.len(), room.W, room.H, needed/lowestChip)
	}
	if g.w < needed || g.h < lowestChip {
		return Point{}
	}
	g.w, g.h = min(g.w, 170), min(g.h, 66)
	for r := rows.first; r < rows.end; r++ {
		p.chips[r] = g.cell(Point{}, r-rows.first).inset(2, 1.5)
	}
	return Point{X: g.w * float64(g.columns), Y: g.h * float64(g.rows)}
}

// smallChips draws instances as squares: after the name of their machine if
// there is room for that, and otherwise all together.
func (p *placementPlan) smallChips(s *subject, rows span, room Rect) Point {
	const lineHeight = 13
	machines := runs(rows, func(r int) int { return s.Rows[r].Machine })
	name := func(rows span) string {
		m := s.machineOf(rows.first)
		return s.local(groupName(m, rows.len()), m)
	}
	nameWidth := 0.0
	for _, m := range machines {
		nameWidth = max(nameWidth, tinyFont.Width(name(m))+10)
	}
	least := float64(lineHeight)
	if float64(len(machines))*lineHeight > room.H || nameWidth > room.W/2 {
		machines, nameWidth, least = []span{rows}, 0, 0
	}
	var g grid
	blockHeight := func(m span) float64 { return max(least, g.h*float64((m.len()+g.columns-1)/g.columns)) }
	for size := min(26, room.W-nameWidth); ; size *= 0.95 {
		g = grid{columns: int((room.W - nameWidth) / size), w: size, h: size}
		height := 0.0
		for _, m := range machines {
			height += blockHeight(m)
		}
		if height <= room.H {
			break
		}
	}
	var used Point
	for _, m := range machines {
		if nameWidth > 0 {
			p.groups = append(p.groups, group{name(m), Rect{3, used.Y, nameWidth - 6, blockHeight(m)}})
		}
		for r := m.first; r < m.end; r++ {
			p.chips[r] = g.cell(Point{X: nameWidth, Y: used.Y}, r-m.first).inset(g.w*0.08, g.h*0.08)
		}
		used = Point{X: max(used.X, nameWidth+g.w*float64(min(g.columns, m.len()))), Y: used.Y + blockHeight(m)}
	}
	return used
}

// groupName names several instances of a machine together.
func groupName(m *view.Machine, count int) string {
	if count == 1 || m.Billing == model.Service {
		return m.ID
	}
	return m.ID + " ×" + strconv.Itoa(count)
}

func (p *placementPlan) planWires(s *subject) {
	bounds, routed := Rect{tierLabelWidth, 0, p.w - tierLabelWidth, p.h}, len(s.Sites) <= routedSites
	for i, link := range s.Links {
		bow := 0.0
		if routed {
			bow = bowAround(p.cards, link.From, link.To, bounds)
		}
		p.wires = append(p.wires, wire{Curve: join(p.cards[link.From], p.cards[link.To], bow)})
		p.wireOf[[2]int{link.From, link.To}] = i
	}
	if len(s.Links) > fewLinks {
		return
	}
	taken := slices.Clone(p.cards)
	for i, link := range s.Links {
		width := tinyFont.Width(bandwidth(link.Bandwidth)) + 6
		for _, try := range []Point{{X: 0.5, Y: 0.5}, {X: -0.5, Y: 0.5}, {Y: 0.5}, {Y: 0.3}, {Y: 0.7}, {Y: 0.15}, {Y: 0.85}} {
			box := around(p.wires[i].At(try.Y), width, 13)
			box.X += try.X * (width + 6)
			if bounds.Holds(box) && !slices.ContainsFunc(taken, box.Overlaps) && !p.crossed(box, i, try.X == 0) {
				p.wires[i].label, taken = box, append(taken, box)
				break
			}
		}
	}
}

// crossed reports whether a wire runs through a label, other than its own when
// the label is meant to sit on it.
func (p *placementPlan) crossed(label Rect, own int, onWire bool) bool {
	const samples = 32
	for i, w := range p.wires {
		for n := 0; n <= samples && (i != own || !onWire); n++ {
			if label.Contains(w.At(float64(n) / samples)) {
				return true
			}
		}
	}
	return false
}

func bandwidth(value float64) string { return model.Number(value) + " MB/s" }
