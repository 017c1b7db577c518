package plan

import (
	"slices"

	"fogpath/core/model"
)

// Instance is one of a machine's instances, and its reservations.
type Instance struct {
	Calendar
	Machine, Index int
	Type           *model.Machine
	hired          bool
}

// Fresh reports whether the instance is not yet in use.
func (i *Instance) Fresh() bool { return !i.hired }

// Keeps reports whether data made on this instance is already on the other.
// A service keeps nothing.
func (i *Instance) Keeps(other *Instance) bool {
	return i == other && i.Type.Billing != model.Service
}

// PaidUntil is the end of the time that the instance's bill already covers.
func (i *Instance) PaidUntil() float64 {
	switch {
	case i.Empty():
		return -model.Inf
	case i.Type.Price == 0:
		return model.Inf
	case i.Type.Billing != model.Lease:
		return -model.Inf
	}
	return i.FirstStart() - i.Type.Boot + float64(i.Type.Interval*i.Type.LeaseIntervals(i.FirstStart(), i.LastFinish()))
}

// LeaseGrowth is what it adds to the instance's lease to be busy from start to
// finish as well. It is 0 under any other billing.
func (i *Instance) LeaseGrowth(start, finish float64) float64 {
	switch {
	case i.Type.Billing != model.Lease || i.Type.Price == 0:
		return 0
	case i.Empty():
		return i.Type.LeaseCost(start, finish)
	}
	first, last := i.FirstStart(), i.LastFinish()
	return i.Type.LeaseCost(min(first, start), max(last, finish)) - i.Type.LeaseCost(first, last)
}

// Fleet is the state of all instances, shared by the workflows planned on it.
// Unused instances of a machine are alike, so only the next one is on offer.
type Fleet struct {
	Platform *model.Platform
	// Hired lists the instances in use that can take more work, oldest first.
	Hired []*Instance
	// onOffer has, for each machine, its hired instances and then a fresh one, if any is left.
	onOffer [][]*Instance
	journal []change
}

// change is a hiring or a booking, kept so that it can be undone.
type change struct {
	instance      *Instance
	hiring        bool
	start, finish float64
}

// NewFleet returns a platform's instances, all idle.
func NewFleet(platform *model.Platform) *Fleet {
	f := &Fleet{Platform: platform, onOffer: make([][]*Instance, len(platform.Machines))}
	for m := range platform.Machines {
		f.onOffer[m] = []*Instance{{Machine: m, Type: &platform.Machines[m]}}
	}
	return f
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

// Hire takes an instance into use, if it is fresh.
func (f *Fleet) Hire(instance *Instance) {
	if instance.hired {
		return
	}
	instance.hired = true
	f.journal = append(f.journal, change{instance: instance, hiring: true})
	offer := f.onOffer[instance.Machine]
	if instance.Type.Billing == model.Service {
		offer = nil
	} else {
		f.Hired = append(f.Hired, instance)
	}
	if instance.Index+1 < instance.Type.Count {
		offer = append(offer, &Instance{Machine: instance.Machine, Index: instance.Index + 1, Type: instance.Type})
	}
	f.onOffer[instance.Machine] = offer
}

// Book reserves a slot, hiring its instance if need be.
func (f *Fleet) Book(slot Slot) {
	f.Hire(slot.Instance)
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
	}
	f.journal = f.journal[:mark]
}
