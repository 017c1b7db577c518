package scene

import (
	"math"
	"strconv"
	"strings"

	"fogpath/core/model"
)

const (
	// namedRow is the least row height at which rows are named one by one.
	namedRow = 11.5
	// echoPrefix heads the name of a row that repeats an instance for a ghost.
	echoPrefix = "or "
)

var siteFont = Font{12, true}

// gutterWidths are the same for both timelines of a comparison, so that their
// axes line up, and for every step of an explanation.
func (d *drawing) gutterWidths(width float64) (site, name float64) {
	if d.bySite(width) {
		for _, s := range d.Sites {
			site = max(site, siteFont.Width(s.ID)+12)
		}
		return math.Ceil(clamp(site, 76, max(76, width*0.25))), 0
	}
	sited := len(d.Sites) > 1 && width >= narrow*0.8
	for i := range d.Machines {
		m := &d.Machines[i]
		id, number := m.ID, " #00"
		if sited {
			id, site = d.local(id, m), max(site, siteFont.Width(d.Sites[m.Site].ID)+12)
		}
		if m.Count == 1 || m.Billing == model.Service {
			number = ""
		} else if len(d.Tasks) > 100 && m.Count > 100 {
			number = " ×" + strings.Repeat("0", len(strconv.Itoa(min(m.Count, len(d.Tasks)))))
		}
		name = max(name, smallFont.Width(id)+smallFont.Width(number)+10)
	}
	if d.step != nil {
		name += smallFont.Width(echoPrefix)
	}
	return math.Ceil(min(site, width*0.12)), math.Ceil(clamp(name, 24, max(width*0.16, 96)))
}

// bySite reports whether the gutter names only sites, as a crowd's narrow timeline has room for no more.
func (d *drawing) bySite(width float64) bool {
	return d.crowded() && len(d.Sites) > 1 && d.step == nil && width < narrow
}

// hidesUnused reports whether rows that run nothing give up their room.
func (d *drawing) hidesUnused(panel Rect) bool {
	room := panel.H - headerHeight - axisHeight - deadlineHeight
	room -= d.chartHeight(room)
	return !d.Manual && d.step == nil && d.unused > 0 && d.unused < len(d.Rows) && room < namedRow*float64(len(d.Rows))
}

// stackRows shares out the height, and returns the share of an ordinary row.
// The rows that matter most are tall enough to read, however many others there are.
func (l *timeline) stackRows(hideUnused bool) float64 {
	l.tops = model.Filled(len(l.Rows)+1, 1.0)
	shown := len(l.Rows)
	for r := range l.Rows {
		if hideUnused && l.blank(r) {
			l.tops[r+1], shown = 0, shown-1
		}
	}
	tall := l.markedRows
	height := min(22, 0.75*l.body.H/float64(len(tall)))
	if l.step == nil {
		// Only among very thin rows, and only if the path keeps to a few of them.
		if height = min(16, l.body.H/3/float64(len(tall))); l.body.H > 4*float64(shown) || height < 4 {
			tall = nil
		}
	}
	others := (l.body.H - height*float64(len(tall))) / float64(max(1, shown-len(tall)))
	for _, r := range tall {
		l.tops[r+1] = max(1, height/others)
	}
	l.tops[0] = 0
	for r := range l.Rows {
		l.tops[r+1] += l.tops[r]
	}
	total := max(1, l.tops[len(l.Rows)])
	for r := range l.tops {
		l.tops[r] /= total
	}
	return 1 / total
}

// beside is the part of a column that is level with some rows and in sight.
func (l *timeline) beside(column Rect, rows span) Rect {
	strip := l.strip(rows)
	return Rect{column.X, strip.Y, column.W, strip.H}.intersect(column)
}

// gutter shades every other site's rows, and names sites and rows.
func (l *timeline) gutter(sites, names Rect) {
	names.W -= 8
	shaded := false
	for _, g := range l.rowGroups() {
		rows := g.rows
		if l.strip(rows).H == 0 {
			continue
		}
		if shaded = !shaded; shaded {
			l.ground(l.beside(l.Clip, rows), 4, l.band)
		}
		l.text(g.name, l.beside(sites, rows), left, siteFont, l.ink)
		if names.W <= 0 {
			continue
		}
		for _, machine := range runs(rows, func(r int) int { return l.Rows[r].Machine }) {
			l.nameRows(names, machine, sites.W > 0)
		}
	}
}

type rowGroup struct {
	name string
	rows span
}

// rowGroups are the sites or, among a crowd, whole tiers whose sites are too thin to name.
func (l *timeline) rowGroups() (groups []rowGroup) {
	site := func(r int) int { return l.machineOf(r).Site }
	for _, tier := range runs(span{0, len(l.Rows)}, func(r int) int { return int(l.Sites[site(r)].Tier) }) {
		sites := runs(tier, site)
		if l.crowded() && len(sites) > 1 && l.strip(tier).H < namedRow*float64(len(sites)) {
			groups = append(groups, rowGroup{tierTitles[l.Sites[site(tier.first)].Tier], tier})
			continue
		}
		for _, rows := range sites {
			groups = append(groups, rowGroup{l.Sites[site(rows.first)].ID, rows})
		}
	}
	return groups
}

// nameRows names a machine's rows one by one where they are tall enough, and
// together where they are not.
func (l *timeline) nameRows(column Rect, machine span, sited bool) {
	m := l.machineOf(machine.first)
	write := func(name string, box Rect) {
		font := smallFont
		if box.H < 15 {
			font = tinyFont
		}
		l.text(name, box, right, font, l.muted)
	}
	short := func(name string) string {
		if sited {
			return l.local(name, m)
		}
		return name
	}
	alone := func(r int) int {
		if m.Billing != model.Service && (l.tops[r+1]-l.tops[r])*l.content.H >= namedRow {
			return r
		}
		return model.None
	}
	for _, rows := range runs(machine, alone) {
		box := l.beside(column, rows)
		switch row := &l.Rows[rows.first]; {
		case box.H < 4:
		case row.Echo:
			write(echoPrefix+short(row.Name), box)
		case rows.len() == 1:
			write(short(row.Name), box)
			l.region(box, l.target(RowTarget, rows.first))
		default:
			write(short(groupName(m, l.shown(rows))), box)
			l.upright(Line, column.Right()+3, box.inset(0, 1.5), 1, l.wire)
		}
	}
}

// shown counts the rows of a span that are not hidden.
func (l *timeline) shown(rows span) int {
	count := 0
	for r := rows.first; r < rows.end; r++ {
		if l.tops[r+1] > l.tops[r] {
			count++
		}
	}
	return count
}
