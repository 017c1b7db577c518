package plan

import (
	"slices"

	"fogpath/core/model"
)

// Fleet is the state of all instances, shared by the workflows planned on it.
// Unused instances of a machine are alike, so only the next one is on offer.
type Fleet struct {
	Platform *model.Platform
	// Hired lists the instances in use that can take more work, oldest first.
	Hired []*Instance
	// onOffer has, for each machine, its hired instances and then a fresh one, if any is left.
	onOffer [][]*Instance
	// known has each machine's instances by index, as far as any has been needed.
	known [][]*Instance
	// up counts each machine's instances that are not out.
	up      []int
	journal []change
	// edition changes whenever onOffer does.
	edition  int
	lastMean linkMean
	sorted   []int
	bySpeed  Shortlist
	// freeLinks says that no transfer has a price.
	freeLinks bool
	// quotes is by machine, for the search in hand.
	quotes []quote
	// crowds has a machine's onOffer as a tree, once a search has needed that.
	crowds []*crowd
}

// change is a hiring or a booking, kept so that it can be undone.
type change struct {
	instance      *Instance
	hiring        bool
	start, finish float64
}

// NewFleet returns a platform's instances, all idle.
func NewFleet(platform *model.Platform) *Fleet {
	n := len(platform.Machines)
	f := &Fleet{Platform: platform, onOffer: make([][]*Instance, n), known: make([][]*Instance, n), up: make([]int, n), crowds: make([]*crowd, n), quotes: make([]quote, n)}
	// Transfers within a site are free.
	f.freeLinks = len(platform.Sites) == 1 || !slices.ContainsFunc(platform.Links, func(l model.Link) bool { return l.Price > 0 })
	for m := range platform.Machines {
		f.known[m] = []*Instance{{Machine: m, Type: &platform.Machines[m]}}
		f.onOffer[m], f.up[m] = slices.Clone(f.known[m]), platform.Machines[m].Count
	}
	return f
}

// Instance returns an instance by its index, whether or not it is on offer.
func (f *Fleet) Instance(machine, index int) *Instance {
	for known := f.known[machine]; len(known) <= index; known = f.known[machine] {
		next := &Instance{Machine: machine, Index: len(known), Type: known[0].Type}
		if next.Type.Count == model.Unlimited {
			next.upSince = known[0].upSince
		}
		f.known[machine] = append(known, next)
	}
	return f.known[machine][index]
}

// Up is how many of a machine's instances take work.
func (f *Fleet) Up(machine int) int { return f.up[machine] }

// Unused is how many of a machine's instances can still be hired.
func (f *Fleet) Unused(machine int) int {
	if f.Fresh(machine) == nil {
		return 0
	}
	return f.up[machine] - (len(f.onOffer[machine]) - 1)
}

// withFresh appends the machine's first instance, from an index on, that is up and unused.
func (f *Fleet) withFresh(offer []*Instance, machine, from int) []*Instance {
	for index := from; index < f.Platform.Machines[machine].Count && f.up[machine] > 0; index++ {
		if instance := f.Instance(machine, index); !instance.hired && !instance.out {
			return append(offer, instance)
		}
	}
	return offer
}

// Switch is an outage's beginning or end.
type Switch struct {
	*model.Outage
	Time float64
	Out  bool
}

// Apply takes instances off offer, or puts them back. Their bookings stay.
// No Rollback may reach back past it.
func (f *Fleet) Apply(switches []Switch) {
	f.edition++
	var machines []int
	listed := map[*Instance]bool{}
	for _, instance := range f.Hired {
		listed[instance] = true
	}
	for _, s := range switches {
		instances, count := f.known[s.Machine], model.Unlimited
		if s.Instance != model.None {
			instances, count = []*Instance{f.Instance(s.Machine, s.Instance)}, 1
		}
		if s.Out {
			count = -count
		}
		f.up[s.Machine] += count
		for _, instance := range instances {
			instance.out, instance.upSince = s.Out, s.Time
			if instance.hired && !listed[instance] && instance.Type.Billing != model.Service {
				f.Hired, listed[instance] = append(f.Hired, instance), true
			}
		}
		machines = append(machines, s.Machine)
	}
	f.Hired = slices.DeleteFunc(f.Hired, func(i *Instance) bool { return i.out })
	for i, instance := range f.Hired {
		instance.hiring = i - len(f.Hired)
	}
	slices.Sort(machines)
	for _, m := range slices.Compact(machines) {
		inUse := slices.DeleteFunc(slices.Clone(f.known[m]), func(i *Instance) bool {
			return !i.hired || i.out || i.Type.Billing == model.Service
		})
		f.onOffer[m], f.crowds[m] = f.withFresh(inUse, m, 0), nil
	}
}

// OnOffer lists a machine's instances in use, then a fresh one if any is left.
func (f *Fleet) OnOffer(machine int) []*Instance { return f.onOffer[machine] }

// Fresh returns the machine's next unused instance, or nil.
func (f *Fleet) Fresh(machine int) *Instance {
	if offer := f.onOffer[machine]; len(offer) > 0 && offer[len(offer)-1].Fresh() {
		return offer[len(offer)-1]
	}
	return nil
}

// Untouched reports whether none of a machine's instances on offer is in use.
func (f *Fleet) Untouched(machine int) bool {
	return len(f.onOffer[machine]) == 0 || f.onOffer[machine][0].Fresh()
}

// Hire takes an instance into use, if it is fresh.
func (f *Fleet) Hire(instance *Instance) {
	if instance.hired {
		return
	}
	instance.hired, instance.hiring = true, len(f.journal)
	f.journal = append(f.journal, change{instance: instance, hiring: true})
	offer := f.onOffer[instance.Machine]
	if instance.Type.Billing == model.Service {
		offer = nil
	} else {
		f.Hired = append(f.Hired, instance)
	}
	f.onOffer[instance.Machine] = f.withFresh(offer, instance.Machine, instance.Index+1)
	if f.Fresh(instance.Machine) != nil {
		f.edition++
	}
}

// Book reserves a slot, hiring its instance if need be.
func (f *Fleet) Book(slot Slot) {
	// Hire checks this too, but the call is dear in WebAssembly.
	if slot.Instance.Fresh() {
		f.Hire(slot.Instance)
	}
	slot.Instance.Book(slot.Start, slot.Finish)
	f.journal = append(f.journal, change{instance: slot.Instance, start: slot.Start, finish: slot.Finish})
}

// LastUsed is the instance of the latest booking, or nil.
func (f *Fleet) LastUsed() *Instance {
	if len(f.journal) == 0 {
		return nil
	}
	return f.journal[len(f.journal)-1].instance
}

// Mark names the present state, for Rollback.
func (f *Fleet) Mark() int { return len(f.journal) }

// Rollback undoes every booking and hiring since a mark.
func (f *Fleet) Rollback(mark int) {
	for _, undone := range slices.Backward(f.journal[mark:]) {
		instance := undone.instance
		if !undone.hiring {
			instance.Cancel(undone.start, undone.finish)
			continue
		}
		offer := f.onOffer[instance.Machine]
		if f.Fresh(instance.Machine) != nil {
			offer = offer[:len(offer)-1]
		}
		if instance.Type.Billing == model.Service {
			offer = append(offer, instance)
		} else {
			f.Hired = f.Hired[:len(f.Hired)-1]
		}
		instance.hired, f.onOffer[instance.Machine] = false, offer
		f.edition++
	}
	f.journal = f.journal[:mark]
}
