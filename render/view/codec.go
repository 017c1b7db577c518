package view

import (
	"encoding/binary"
	"errors"
	"math"

	"fogpath/core/model"
	"fogpath/core/verify"
)

var errDamaged = errors.New("the picture's data is damaged")

// Encode writes the view for Decode.
func (v *View) Encode() []byte {
	// About enough, since growing a long slice copies it many times over.
	return encode(v.walk, 56*len(v.Tasks)+6*len(v.Edges)+32*(len(v.Transfers)+len(v.Charges))+64*len(v.Rows))
}

// Encode writes the step for DecodeStep.
func (s *Step) Encode() []byte { return encode(s.walk, 20*len(s.Slots)) }

// Decode reads what View.Encode wrote.
func Decode(data []byte) (*View, error) { return DecodePausing(data, func() {}) }

// DecodePausing is Decode for a thread with other work to do. It calls pause about every millisecond.
func DecodePausing(data []byte, pause func()) (*View, error) {
	v := &View{}
	return v, decode(data, v.walk, pause)
}

// DecodeStep reads what Step.Encode wrote.
func DecodeStep(data []byte) (*Step, error) {
	s := &Step{}
	return s, decode(data, s.walk, func() {})
}

// codec reads or writes the fields that it is walked over, so that one list of
// fields serves both directions.
type codec struct {
	data []byte
	// at is how much has been read.
	at               int
	reading, damaged bool
	pause            func()
}

func encode(walk func(*codec), room int) []byte {
	c := codec{data: make([]byte, 0, room)}
	walk(&c)
	return c.data
}

func decode(data []byte, walk func(*codec), pause func()) error {
	c := codec{data: data, reading: true, pause: pause}
	walk(&c)
	if c.damaged || c.at < len(c.data) {
		return errDamaged
	}
	return nil
}

func (v *View) walk(c *codec) {
	c.text(&v.Title)
	c.floats(&v.Makespan, &v.Cost)
	list(c, &v.Workflows, func(w *Workflow) {
		c.text(&w.ID)
		c.text(&w.Dropped)
		c.ints(&w.First, &w.Count, &w.Origin)
		c.floats(&w.Arrival, &w.Deadline, &w.Finish)
		c.flag(&w.Late)
		list(c, &w.Chain, c.int)
		list(c, &w.Journey, c.hop)
		c.paths(&w.Paths)
	})
	list(c, &v.Kinds, c.text)
	list(c, &v.Tasks, func(t *Task) {
		c.text(&t.ID)
		c.ints(&t.Workflow, &t.Kind, &t.Layer)
		c.floats(&t.Across, &t.Ready)
		c.slot(&t.Slot)
		if c.flag(&t.Pinned); t.Pinned {
			c.floats(&t.At.X, &t.At.Y)
		}
	})
	list(c, &v.Edges, func(e *Edge) { c.ints(&e.From, &e.To) })
	list(c, &v.Sites, func(s *Site) {
		c.text(&s.ID)
		enum(c, &s.Tier)
	})
	list(c, &v.Machines, func(m *Machine) {
		c.text(&m.ID)
		c.ints(&m.Site, &m.Count)
		enum(c, &m.Billing)
		c.flag(&m.OnDemand)
		c.floats(&m.Speed, &m.Price, &m.Interval, &m.Boot)
	})
	list(c, &v.Rows, c.row)
	list(c, &v.Links, func(l *Link) {
		c.ints(&l.From, &l.To)
		c.floats(&l.Bandwidth, &l.Latency)
		c.flag(&l.Uplink)
	})
	list(c, &v.Transfers, func(t *Transfer) {
		c.ints(&t.From, &t.To, &t.FromSite, &t.ToSite)
		c.floats(&t.Start, &t.Finish, &t.Data)
	})
	list(c, &v.Charges, func(h *verify.Charge) { c.floats(&h.Start, &h.Finish, &h.Amount, &h.Instalments) })
	c.floats(&v.CourseStart, &v.CourseStep)
	list(c, &v.Loads, func(l *Load) {
		enum(c, &l.Tier)
		c.floats(&l.Utilisation)
		list(c, &l.Course, func(share *float64) { c.floats(share) })
	})
}

func (s *Step) walk(c *codec) {
	c.ints(&s.Workflow, &s.Hops)
	c.floats(&s.Time)
	list(c, &s.Rows, c.row)
	list(c, &s.Slots, c.slot)
	list(c, &s.Current, c.int)
	list(c, &s.Ghosts, func(g *Ghost) {
		c.slot(&g.Slot)
		c.flag(&g.Chosen)
		c.text(&g.Verdict)
	})
}

func (c *codec) slot(s *Slot) {
	c.int(&s.Row)
	c.floats(&s.Start, &s.Finish)
}

func (c *codec) row(r *Row) {
	c.text(&r.Name)
	c.ints(&r.Machine, &r.Instance)
	c.flag(&r.Echo)
	c.floats(&r.On, &r.Off, &r.PaidUntil, &r.Utilisation, &r.Cost)
	list(c, &r.Lost, func(l *LostRun) {
		c.int(&l.Task)
		c.floats(&l.Start, &l.Finish)
	})
	list(c, &r.Outages, func(o *Outage) {
		c.floats(&o.From, &o.Until)
		enum(c, &o.Cause)
	})
}

func (c *codec) hop(h *model.Hop) {
	c.floats(&h.Time, &h.Ratio)
	enum(c, &h.Stage)
	enum(c, &h.Class)
	c.int(&h.Site)
	c.text(&h.Reason)
}

func (c *codec) paths(p *model.CriticalPaths) {
	list(c, &p.Decisions, func(d *model.PathDecision) {
		c.floats(&d.Time, &d.Length)
		enum(c, &d.First)
	})
	list(c, &p.Links, func(l *model.PathLink) {
		enum(c, &l.Task)
		enum(c, &l.Next)
	})
}

func list[T any](c *codec, items *[]T, each func(*T)) {
	if n := c.length(len(*items)); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		if each(&(*items)[i]); c.reading && i%1024 == 1023 {
			c.pause()
		}
	}
}

func enum[T ~uint8 | ~int32](c *codec, value *T) {
	n := int(*value)
	c.int(&n)
	*value = T(n)
}

// length carries a count of things that each take at least a byte.
func (c *codec) length(n int) int {
	c.int(&n)
	if c.reading && (n < 0 || n > len(c.data)-c.at) {
		c.damaged = true
		return 0
	}
	return n
}

func (c *codec) int(value *int) { c.ints(value) }

// ints does the work itself, as a call for each number is dear in WebAssembly.
func (c *codec) ints(values ...*int) {
	for _, value := range values {
		if !c.reading {
			c.data = binary.AppendVarint(c.data, int64(*value))
			continue
		}
		zigzag, size := binary.Uvarint(c.data[c.at:])
		if size <= 0 {
			c.damaged = true
			return
		}
		*value, c.at = int(zigzag>>1)^-int(zigzag&1), c.at+size
	}
}

func (c *codec) floats(values ...*float64) {
	for _, value := range values {
		switch {
		case !c.reading:
			c.data = binary.LittleEndian.AppendUint64(c.data, math.Float64bits(*value))
		case len(c.data)-c.at < 8:
			c.damaged = true
		default:
			*value, c.at = math.Float64frombits(binary.LittleEndian.Uint64(c.data[c.at:])), c.at+8
		}
	}
}

func (c *codec) flag(value *bool) {
	n := 0
	if *value {
		n = 1
	}
	c.int(&n)
	*value = n == 1
}

func (c *codec) text(value *string) {
	if n := c.length(len(*value)); c.reading {
		*value, c.at = string(c.data[c.at:c.at+n]), c.at+n
	} else {
		c.data = append(c.data, *value...)
	}
}
