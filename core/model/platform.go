package model

import "math"

// Tier is a site's layer: devices at the edge, then fog, then cloud.
type Tier uint8

// The tiers, from the edge upwards.
const (
	Device Tier = iota
	Fog
	Cloud
)

// TierNames are the tiers as a scenario spells them.
var TierNames = []string{"device", "fog", "cloud"}

func (t Tier) String() string { return TierNames[t] }

// Billing is how a machine's time is paid for.
type Billing uint8

const (
	// Lease pays for each started interval of one unbroken lease per instance.
	Lease Billing = iota
	// Usage pays for busy time only.
	Usage
	// Service buys each task alone: nothing queues, and every edge pays transfer.
	Service
)

// BillingNames are the kinds of billing as a scenario spells them.
var BillingNames = []string{"lease", "usage", "service"}

func (b Billing) String() string { return BillingNames[b] }

// Unlimited is the Count of a machine that never runs out.
const Unlimited = math.MaxInt32

// Platform is the hardware: machines at sites, and the links between sites.
type Platform struct {
	Sites    []Site
	Machines []Machine
	Links    []Link
	// Routes[from*len(Sites)+to] indexes Links. It is None only for a pair that
	// no data can cross.
	Routes []int32
	// Outages are in order of machine, instance and time. Those of one instance do not overlap.
	Outages []Outage
}

// Site is a place that holds machines.
type Site struct {
	ID   string
	Tier Tier
	X, Y float64
}

// Machine is a type of machine, with Count identical instances.
type Machine struct {
	ID                    string
	Site                  int
	Count                 int
	Speed, Memory, Disk   float64
	Billing               Billing
	Price, Interval, Boot float64
	BusyWatts, IdleWatts  float64
	// FailRate is failures a second. Intolerance and Unavailability are 1 less
	// the scenario's figures, so that the zero value is fully reliable. They only
	// steer MCAR's choice: nothing fails but by an Outage.
	FailRate, Intolerance, Unavailability float64
}

// Link carries data in one direction. Price is per GB.
type Link struct {
	Bandwidth, Latency, Price float64
}

// noLink makes a crossing that validation has ruled out take for ever.
var noLink = Link{Bandwidth: 1, Latency: Inf}

// Link returns the link that serves two sites, or two instances within one.
func (p *Platform) Link(fromSite, toSite int) *Link {
	route := p.Routes[fromSite*len(p.Sites)+toSite]
	if route == None {
		return &noLink
	}
	return &p.Links[route]
}

// Time is how long data takes to cross the link.
func (l *Link) Time(data float64) float64 { return l.Latency + data/l.Bandwidth }

// Cost is the price of sending data across the link.
func (l *Link) Cost(data float64) float64 { return l.Price * data / 1000 }

// Intervals is the number of billing intervals that a span of time starts.
func (m *Machine) Intervals(span float64) float64 {
	return Later(0, math.Ceil(span/m.Interval-Epsilon))
}

// LeaseIntervals is the number of intervals paid for an instance whose work
// runs from firstStart to lastFinish. Booting is paid for too.
func (m *Machine) LeaseIntervals(firstStart, lastFinish float64) float64 {
	return Later(1, m.Intervals(lastFinish-firstStart+m.Boot))
}

// LeaseCost is the bill for such an instance.
func (m *Machine) LeaseCost(firstStart, lastFinish float64) float64 {
	return float64(m.Price * m.LeaseIntervals(firstStart, lastFinish))
}

// OnDemand reports whether instances exist only while they are hired. The
// others are owned: they are there for the whole run, used or not.
func (m *Machine) OnDemand() bool {
	return m.Count == Unlimited || (m.Billing == Lease && m.Price > 0)
}
