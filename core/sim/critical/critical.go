// Package critical works out CPEA's task critical values (TCV) and critical
// path, which the planner and the dispatcher both use. The paper's equations
// were not recovered: docs/fog-cloud.md says how each is reconstructed.
package critical

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// ExactTasks is the largest workflow whose values are renewed before every
// reservation. That is quadratic, so a larger one has them renewed renewals times.
const (
	ExactTasks = 2000
	renewals   = 500
)

// Values are the critical values of a plan's unreserved tasks.
type Values struct {
	// Length is, for each task, the greatest sum of TCV along a path from it.
	Length []float64

	plan   *plan.Plan
	pools  []pool
	poolOf []int
	// acc is the mean run time. size, comm and succ are the terms that never change.
	acc, size, comm, succ []float64
	// horizon ends the time over which machines count as taken. booked has what
	// each machine has gained within it since the values were renewed.
	horizon float64
	booked  []model.MachineValue
	// next is the child that Length goes through.
	next, waiting, unreserved []int
	heads                     plan.Queue
	sinceRenewal, epoch       int
	links                     []link
}

// link is a task's last entry in the plan's Paths, and the epoch in which it held.
type link struct {
	index int32
	epoch int
}

// New works out the terms that depend only on the graph and the hardware.
func New(p *plan.Plan) *Values {
	n := len(p.Tasks)
	figures := make([]float64, 5*n)
	v := &Values{plan: p, Length: figures[:n], acc: figures[n : 2*n], size: figures[2*n : 3*n], comm: figures[3*n : 4*n], succ: figures[4*n:]}
	v.pools, v.poolOf = findPools(p)
	var mostTime, mostData, mostChildren float64
	for t := range n {
		in, out := mostOf(p.Parents(t)), mostOf(p.Children(t))
		v.acc[t], v.comm[t], v.succ[t] = v.pools[v.poolOf[t]].meanTime(p, t), in+out, float64(len(p.Children(t)))
		mostTime, mostData, mostChildren = model.Later(mostTime, v.acc[t]), model.Later(mostData, out), model.Later(mostChildren, v.succ[t])
	}
	for t := range n {
		v.size[t], v.comm[t], v.succ[t] = ratio(v.acc[t], mostTime), ratio(v.comm[t], 2*mostData), ratio(v.succ[t], mostChildren)
	}
	return v
}

func mostOf(arcs []model.Arc) (data float64) {
	for _, arc := range arcs {
		data = model.Later(data, arc.Data)
	}
	return data
}

// Reference is each task's finish, from 0, on as many machines of mean speed
// as it takes, with every edge paying the mean transfer.
func (v *Values) Reference() []float64 {
	p := v.plan
	link, finish := p.MeanLink(), make([]float64, len(p.Tasks))
	for _, t := range p.Order {
		for _, parent := range p.Parents(t) {
			finish[t] = model.Later(finish[t], finish[parent.Task]+link.Time(parent.Data))
		}
		if e := &v.pools[v.poolOf[t]]; p.Tasks[t].Times == nil {
			finish[t] += ratio(p.Tasks[t].Work*e.instances, e.speed)
		} else {
			finish[t] += v.acc[t]
		}
	}
	return finish
}

// Deadline is the workflow's own or, if it has none, Velociraptor's default.
func (v *Values) Deadline() float64 {
	if v.plan.Deadline < model.Inf {
		return v.plan.Deadline
	}
	reference := slices.Max(v.Reference())
	return v.plan.Arrival + max(reference+150, 1.3*reference)
}

// Begin measures how taken the machines are from now to a horizon.
func (v *Values) Begin(horizon float64) {
	p, n := v.plan, len(v.plan.Tasks)
	v.horizon, v.next, v.waiting, v.unreserved = horizon, make([]int, n), make([]int, n), slices.Clone(p.Order)
	for t := range v.waiting {
		v.waiting[t] = len(p.Parents(t))
	}
	for _, m := range p.Machines {
		if p.Platform.Machines[m].Count == model.Unlimited {
			continue
		}
		reserved := 0.0
		for _, instance := range p.Fleet.OnOffer(m) {
			reserved += instance.Reserved(p.Now, horizon)
		}
		v.book(m, reserved)
	}
	v.renew()
}

// book counts time as taken. An unlimited machine never is.
func (v *Values) book(machine int, time float64) {
	if m := &v.plan.Platform.Machines[machine]; time > 0 && m.Count != model.Unlimited {
		v.booked = append(v.booked, model.MachineValue{Machine: machine, Value: time * m.Speed})
	}
}

// Terms are the parts of one task's critical value.
type Terms struct {
	ACC, Pressure, Comp, Comm, Succ, TCV float64
}

// Terms gives a task's value as it was last renewed.
func (v *Values) Terms(t int) Terms {
	pressure := v.pressure(t)
	comp := float64((1 + pressure) * v.size[t])
	return Terms{v.acc[t], pressure, comp, v.comm[t], v.succ[t], comp + v.comm[t] + v.succ[t]}
}

func (v *Values) pressure(t int) float64 {
	e := &v.pools[v.poolOf[t]]
	return ratio(e.reserved, e.speed*(v.horizon-v.plan.Now))
}

// renew finds every longest path by dynamic programming, in O(n+e). The paper
// lists all paths instead, which gives the same and takes exponential time.
func (v *Values) renew() {
	p := v.plan
	for i := range v.pools {
		for _, booked := range v.booked {
			if p.RunTime(v.pools[i].member, booked.Machine) < model.Inf {
				v.pools[i].reserved += booked.Value
			}
		}
	}
	v.booked, v.sinceRenewal = v.booked[:0], 0
	v.epoch++
	v.heads.Clear()
	kept := len(v.unreserved)
	for i := kept - 1; i >= 0; i-- {
		t := v.unreserved[i]
		if p.Placed(t) {
			continue
		}
		kept--
		v.unreserved[kept] = t
		next, longest := model.None, 0.0
		for _, child := range p.Children(t) {
			if length := v.Length[child.Task]; next == model.None || model.Less(longest, length) || (child.Task < next && !model.Less(length, longest)) {
				next, longest = child.Task, length
			}
		}
		v.next[t], v.Length[t] = next, float64((1+v.pressure(t))*v.size[t])+v.comm[t]+v.succ[t]+longest
		if v.waiting[t] == 0 {
			v.heads.Push(t, -v.Length[t])
		}
	}
	v.unreserved = v.unreserved[kept:]
}

// Head is the first task of the critical path: of those whose parents are all
// reserved, the one of greatest Length. Ties go to the earlier task.
func (v *Values) Head() int {
	if n := len(v.plan.Tasks); len(v.booked) > 0 && (n <= ExactTasks || v.sinceRenewal >= n/renewals) {
		v.renew()
	}
	return v.heads.Peek()
}

// Path lists the longest path from a task.
func (v *Values) Path(head int) (path []int) {
	for t := head; t != model.None; t = v.next[t] {
		path = append(path, t)
	}
	return path
}

// Reserve places the head in a slot, and adds its path to the plan's Paths.
func (v *Values) Reserve(slot plan.Slot) {
	p, t := v.plan, v.heads.Pop()
	v.record(t)
	p.Place(t, slot)
	v.book(slot.Instance.Machine, min(slot.Finish, v.horizon)-slot.Start)
	v.sinceRenewal++
	for _, child := range p.Children(t) {
		if v.waiting[child.Task]--; v.waiting[child.Task] == 0 {
			v.heads.Push(child.Task, -v.Length[child.Task])
		}
	}
}

// record adds links only for the part of the path that no earlier decision shares.
func (v *Values) record(head int) {
	paths := &v.plan.Paths
	if n := len(v.next); v.links == nil {
		v.links, paths.Decisions, paths.Links = make([]link, n), make([]model.PathDecision, 0, n), make([]model.PathLink, 0, n)
	}
	unchecked, rest := make([]int, 0, 64), int32(model.None)
	for t := head; t != model.None; t = v.next[t] {
		if v.links[t].epoch == v.epoch {
			rest = v.links[t].index
			break
		}
		unchecked = append(unchecked, t)
	}
	for _, t := range slices.Backward(unchecked) {
		l := &v.links[t]
		if l.epoch == 0 || paths.Links[l.index].Next != rest {
			l.index, paths.Links = int32(len(paths.Links)), append(paths.Links, model.PathLink{Task: int32(t), Next: rest})
		}
		l.epoch, rest = v.epoch, l.index
	}
	paths.Decisions = append(paths.Decisions, model.PathDecision{Time: v.plan.Now, Length: v.Length[head], First: rest})
}

var columns = []trace.Column{
	{Name: "ACC", Meaning: "Average computation cost: its mean run time on the machines that can run it", Unit: "s"},
	{Name: "P", Meaning: "Pressure: the share of those machines' capacity that is reserved before the deadline"},
	{Name: "nComp", Meaning: "ACC against the largest, raised by the pressure"},
	{Name: "nComm", Meaning: "Its largest data in and out, against the largest edge"},
	{Name: "nSucc", Meaning: "Its number of children, against the most"},
	{Name: "TCV", Meaning: "Task critical value: nComp + nComm + nSucc, and 0 once it is reserved"},
	{Name: "CP", Meaning: "The greatest sum of TCV along a path from it; the greatest of all is the critical path"},
}

// Show puts the values in the trace's table.
func (v *Values) Show() {
	p := v.plan
	if p.Trace == nil {
		return
	}
	for t := range p.Tasks {
		if p.Placed(t) {
			p.Trace.ShowCell(columns[5], t, 0)
			continue
		}
		terms := v.Terms(t)
		for i, value := range []float64{terms.ACC, terms.Pressure, terms.Comp, terms.Comm, terms.Succ, terms.TCV, v.Length[t]} {
			p.Trace.ShowCell(columns[i], t, value)
		}
	}
}
