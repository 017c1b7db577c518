package scene

import (
	"fmt"
	"strconv"
	"strings"

	"fogpath/core/model"
)

// fact is one line of a tooltip.
type fact struct{ name, value string }

var phaseNames = []string{"waiting", "ready", "running", "done", "dropped"}

// tooltip shows the numbers of the thing pointed at.
func (d *drawing) tooltip(whole Rect) {
	title, facts := d.describe()
	if title == "" {
		return
	}
	const padding, lineHeight, widest = 10, 18, 260
	nameWidth, width := 0.0, strongFont.Width(title)
	for _, f := range facts {
		nameWidth = max(nameWidth, smallFont.Width(f.name)+12)
	}
	for _, f := range facts {
		width = max(width, nameWidth+smallFont.Width(f.value))
	}
	width = min(width, nameWidth+widest, whole.W-4*padding)
	box := Rect{d.Pointer.X + 16, d.Pointer.Y + 18, width + 2*padding, float64(len(facts)+1)*lineHeight + 12}
	if box.Right() > whole.W-4 {
		box.X = max(4, d.Pointer.X-16-box.W)
	}
	if box.Bottom() > whole.H-4 {
		box.Y = max(4, d.Pointer.Y-18-box.H)
	}
	d.layer(whole)
	d.box(Rect{box.X - 1, box.Y + 1, box.W + 2, box.H + 2}, 8, Colour(0).faded(0.12))
	d.box(box, 7, d.panel)
	d.outline(box, 7, 1, d.wire)
	line := Rect{box.X + padding, box.Y + 6, width, lineHeight}
	d.text(title, line, left, strongFont, d.ink)
	for _, f := range facts {
		line.Y += lineHeight
		name, value := line.cutLeft(nameWidth)
		d.text(f.name, name, left, smallFont, d.muted)
		d.text(f.value, value, left, smallFont, d.ink)
	}
}

func (d *drawing) describe() (string, []fact) {
	switch d.subject = d.stage.main; {
	case d.Hover.Rival && d.stage.rival != nil:
		d.subject = d.stage.rival
	case d.stage.partial != nil && !d.frame.onPlacement(d.Pointer):
		d.subject = d.stage.partial
	}
	switch i := d.Hover.Index; d.Hover.Kind {
	case TaskTarget:
		return d.Tasks[i].ID, d.taskFacts(i)
	case RowTarget:
		return d.Rows[i].Name, d.rowFacts(i)
	case LinkTarget:
		link := d.Links[i]
		return d.Sites[link.From].ID + " – " + d.Sites[link.To].ID,
			[]fact{{"Bandwidth", bandwidth(link.Bandwidth)}, {"Latency", model.Seconds(link.Latency)}}
	case WorkflowTarget:
		return d.workflowName(i), d.workflowFacts(i)
	case SiteTarget:
		return d.Sites[i].ID, d.siteFacts(i)
	case GhostTarget:
		ghost := d.step.Ghosts[i]
		return d.Rows[ghost.Row].Name, append([]fact{{"Would run", during(ghost.Start, ghost.Finish)}}, wrapped("Verdict", ghost.Verdict)...)
	case ToolTarget, HandleTarget:
		return sketchHelp(d.Hover), nil
	case FitButton:
		return "Fit to the pane (F)", nil
	case MaximiseButton:
		if d.Pane != AllPanes {
			return "Show all panes (0)", nil
		}
		return "Fill the canvas (" + model.Number(float64(i)) + ")", nil
	default:
		return "", nil
	}
}

func during(start, finish float64) string {
	return model.Seconds(start) + " to " + model.Seconds(finish) + " (" + model.Seconds(finish-start) + ")"
}

func (d *drawing) taskFacts(t int) []fact {
	task := &d.Tasks[t]
	var facts []fact
	if kind := d.Kinds[task.Kind]; kind != "" {
		facts = append(facts, fact{"Kind", kind})
	}
	workflow := &d.Workflows[task.Workflow]
	if len(d.Workflows) > 1 {
		facts = append(facts, fact{"Workflow", workflow.ID})
	}
	if task.Row == model.None {
		if d.step != nil || workflow.Dropped == "" {
			return append(facts, fact{"Now", "not placed yet"})
		}
		return append(facts, wrapped("Dropped", workflow.Dropped)...)
	}
	facts = append(facts,
		fact{"Machine", d.Rows[task.Row].Name + " at " + d.Sites[d.machineOf(task.Row).Site].ID},
		fact{"Runs", during(task.Start, task.Finish)})
	if d.step != nil {
		return facts
	}
	if model.Less(task.Ready, task.Start) {
		facts = append(facts, fact{"Ready, waiting", during(task.Ready, task.Start)})
	}
	facts = append(facts, d.transferFacts(t)...)
	now := phaseNames[d.phase(t, d.Time)]
	if d.marked[t] {
		now += ", on the critical path"
	}
	return append(facts, fact{"Now", now})
}

func (d *drawing) transferFacts(t int) []fact {
	var data [2]float64
	var count [2]int
	for i := range d.Transfers {
		for side, end := range [2]int{d.Transfers[i].To, d.Transfers[i].From} {
			if end == t {
				data[side], count[side] = data[side]+d.Transfers[i].Data, count[side]+1
			}
		}
	}
	var facts []fact
	for side, name := range []string{"Receives", "Sends"} {
		if count[side] > 0 {
			facts = append(facts, fact{name, model.Number(data[side]) + " MB in " + model.Counted(count[side], "transfer")})
		}
	}
	return facts
}

func (d *drawing) rowFacts(r int) []fact {
	row, m := &d.Rows[r], d.machineOf(r)
	site := d.Sites[m.Site]
	facts := []fact{{"Site", site.ID + " (" + site.Tier.String() + ")"}, {"Speed", model.Number(m.Speed) + "×"}}
	if m.Price > 0 {
		facts = append(facts, fact{"Price", model.Number(m.Price) + " per " + model.Seconds(m.Interval) + ", by " + m.Billing.String()})
	}
	facts = append(facts, fact{"Runs", model.Counted(len(d.onRow[r]), "task")})
	if d.leased(r) {
		facts = append(facts, fact{"Paid", during(row.On, row.PaidUntil)})
	}
	if m.Billing != model.Service && d.step == nil {
		facts = append(facts, fact{"Busy", percent(row.Utilisation) + " of its time switched on"})
		if d.leased(r) {
			facts = append(facts, fact{"", percent(d.used(r)) + " of the time paid for"})
		}
	}
	if row.Cost > 0 {
		facts = append(facts, fact{"Cost", model.Number(row.Cost)})
	}
	return append(facts, d.troubleFacts(r)...)
}

func (d *drawing) siteFacts(site int) []fact {
	facts := []fact{{"Tier", d.Sites[site].Tier.String()}}
	if d.siteMap == nil {
		return facts
	}
	s := &d.siteMap.sites[site]
	facts = append(facts, fact{"Instances", strconv.Itoa(s.seats)})
	if !d.finished() {
		facts = append(facts, fact{"Busy", strconv.Itoa(s.busy)})
	}
	if s.queued() > 0 && !d.finished() {
		facts = append(facts, fact{"Queued", fmt.Sprintf("%d high, %d medium, %d low", len(s.queues[model.High]), len(s.queues[model.Medium]), len(s.queues[model.Low]))})
	}
	if d.site == site+1 {
		return append(facts, fact{"Click", "to close"})
	}
	return append(facts, fact{"Click", "to open"})
}

func (d *drawing) workflowFacts(i int) []fact {
	w := &d.Workflows[i]
	facts := []fact{{"Size", model.Counted(w.Count, "task")}, {"Arrives", model.Seconds(w.Arrival)}}
	if w.Origin != model.None {
		facts = append(facts, fact{"Origin", d.Sites[w.Origin].ID})
	}
	if w.Deadline < model.Inf {
		facts = append(facts, fact{"Deadline", model.Seconds(w.Deadline)})
	}
	facts = append(facts, fact{"Now", d.whereabouts(w)[0]})
	if w.Dropped != "" {
		return append(facts, wrapped("Dropped", w.Dropped)...)
	}
	return append(facts, fact{"Finishes", model.Seconds(w.Finish)})
}

// wrapped breaks a sentence over several lines.
func wrapped(name, sentence string) []fact {
	facts := []fact{{name: name}}
	for word := range strings.FieldsSeq(sentence) {
		last := &facts[len(facts)-1]
		if longer := strings.TrimSpace(last.value + " " + word); last.value == "" || smallFont.Width(longer) <= 220 {
			last.value = longer
		} else {
			facts = append(facts, fact{value: word})
		}
	}
	return facts
}
