package plan

import "fogpath/core/model"

// arrival is when all of a task's data can be at one site. Only the instance
// that sends the last of it can do better, so two times cover every instance.
type arrival struct {
	elsewhere float64
	sender    *Instance
	onSender  float64
	// search is the one that it was worked out for.
	search int
}

// InputArrival is when all of a task's data from outside the plan can be on
// any instance at a site, and no earlier than Now.
func (p *Plan) InputArrival(t, site int) float64 {
	ready := p.uploaded(t, site)
	for _, source := range p.sources(t) {
		ready = model.Later(ready, source.Finish+p.Platform.Link(source.Instance.Type.Site, site).Time(source.Data))
	}
	return ready
}

func (p *Plan) sources(t int) []Source {
	if p.Sources == nil {
		return nil
	}
	return p.Sources[t]
}

// uploaded is when a task's input can have come from the origin, and no earlier than Now.
func (p *Plan) uploaded(t, site int) float64 {
	if link := p.inputLink(t, site); link != nil {
		return model.Later(p.Now, p.Arrival+link.Time(p.Tasks[t].Input))
	}
	return p.Now
}

// inputLink is nil when no input travels.
func (p *Plan) inputLink(t, site int) *model.Link {
	if p.Origin == model.None || p.Origin == site || p.Tasks[t].Input == 0 {
		return nil
	}
	return p.Platform.Link(p.Origin, site)
}

// booted is the earliest that an instance can work. A lease cannot begin in the past.
func (p *Plan) booted(instance *Instance) float64 {
	return model.Later(instance.upSince+instance.Type.Boot, model.Sooner(p.Now+instance.Type.Boot, instance.FirstStart()))
}

// Transfer is the time that data takes between two instances.
func (p *Plan) Transfer(from, to *Instance, data float64) float64 {
	if from.Keeps(to) {
		return 0
	}
	return p.Platform.Link(from.Type.Site, to.Type.Site).Time(data)
}

// dataReady is when all of a task's data can be on an instance. Its parents must be placed.
func (p *Plan) dataReady(t int, instance *Instance) float64 {
	ready := p.uploaded(t, instance.Type.Site)
	for _, source := range p.sources(t) {
		ready = model.Later(ready, source.Finish+p.Transfer(source.Instance, instance, source.Data))
	}
	for _, parent := range p.Parents(t) {
		from := &p.Slots[parent.Task]
		ready = model.Later(ready, from.Finish+p.Transfer(from.Instance, instance, parent.Data))
	}
	return ready
}

// Ready is the earliest that a task could start on an idle instance.
func (p *Plan) Ready(t int, instance *Instance) float64 {
	return model.Later(p.dataReady(t, instance), p.booted(instance))
}

// parentsDone is the earliest that a task could start, were transfers instant.
func (p *Plan) parentsDone(t int) float64 {
	done := p.Now
	for _, parent := range p.Parents(t) {
		done = model.Later(done, p.Slots[parent.Task].Finish)
	}
	return done
}

// forgetArrivals starts the search for another task.
func (p *Plan) forgetArrivals() { p.search++ }

// arrivalAt works out a site's arrival once for each search, in O(parents).
func (p *Plan) arrivalAt(t, site int) *arrival {
	a := &p.arrivals[site]
	if a.search == p.search {
		return a
	}
	a.elsewhere, a.sender, a.search = p.uploaded(t, site), nil, p.search
	for _, source := range p.sources(t) {
		a.await(source.Instance, source.Finish, p.Platform.Link(source.Instance.Type.Site, site).Time(source.Data))
	}
	for _, parent := range p.Parents(t) {
		from := &p.Slots[parent.Task]
		a.await(from.Instance, from.Finish, p.Platform.Link(from.Instance.Type.Site, site).Time(parent.Data))
	}
	// The sender has no head start if it is at another site, or is a service.
	if a.sender == nil || a.sender.Type.Site != site || !a.sender.Keeps(a.sender) {
		a.onSender = a.elsewhere
	}
	return a
}

// await adds some data. A new sender still waits for all that came before.
func (a *arrival) await(from *Instance, made, transfer float64) {
	there := made + transfer
	if there > a.elsewhere {
		if from != a.sender {
			a.onSender, a.sender = a.elsewhere, from
		}
		a.elsewhere = there
	}
	if from == a.sender {
		there = made
	}
	if there > a.onSender {
		a.onSender = there
	}
}

// readyOn is Ready in O(1).
func (p *Plan) readyOn(a *arrival, instance *Instance) float64 {
	if instance.Type.Boot > 0 {
		return model.Later(a.on(instance), p.booted(instance))
	}
	return a.on(instance)
}

func (a *arrival) on(instance *Instance) float64 {
	if instance == a.sender {
		return a.onSender
	}
	return a.elsewhere
}

// ArrivalAt is when all of a task's data can be on any instance at a site. Only
// the sender of the last of it, which may be nil, can have it sooner.
func (p *Plan) ArrivalAt(t, site int) (time float64, sender *Instance) {
	p.forgetArrivals()
	a := p.arrivalAt(t, site)
	return a.elsewhere, a.sender
}

// LastArrival is when a task's data can be on any instance at all.
func (p *Plan) LastArrival(t int) (last float64) {
	p.forgetArrivals()
	for _, m := range p.Machines {
		if p.RunTime(t, m) < model.Inf {
			last = model.Later(last, p.arrivalAt(t, p.Platform.Machines[m].Site).elsewhere)
		}
	}
	return last
}

// Free is when an instance has booted and done all that is booked.
func (p *Plan) Free(instance *Instance) float64 { return model.Later(p.booted(instance), instance.end) }
