package edit

import (
	"cmp"
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// target is a field that events have only in the forms: their machine or their site.
const target = "target"

// addEvent begins with a failure, and then reverses the latest event, so that
// the new one always changes something.
func (e *editor) addEvent() error {
	const secondsApart = 10
	p := e.Platform
	if len(p.Machines) == 0 {
		return refuse("an event happens to a machine; add a machine first")
	}
	event := scenario.Event{Type: "join", Machine: p.Machines[0].ID}
	if len(p.Events) > 0 {
		event = slices.MaxFunc(p.Events, func(a, b scenario.Event) int { return cmp.Compare(a.At, b.At) })
	}
	if event.At += secondsApart; event.Type == "join" {
		event.Type = "fail"
	} else {
		event.Type = "join"
	}
	p.Events = append(p.Events, event)
	return nil
}

func (e *editor) setTarget(row int, name string) {
	event := &e.Platform.Events[row]
	if name == event.Machine+event.Site {
		return
	}
	if event.Machine, event.Site, event.Instance = name, "", nil; e.siteNamed(name) != model.None {
		event.Machine, event.Site = "", name
	}
}

func (e *editor) followEvents(old, name string) {
	p := e.Platform
	if name == "" {
		p.Events = slices.DeleteFunc(p.Events, func(event scenario.Event) bool { return event.Machine+event.Site == old })
		return
	}
	for i := range p.Events {
		replace(&p.Events[i].Machine, old, name)
		replace(&p.Events[i].Site, old, name)
	}
}
