package edit

import (
	"cmp"
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// typicalMachine is made up: slow and free near the user, fast and leased far away.
// Its ID is the start of a name.
func typicalMachine(tier string) scenario.Machine {
	switch tier {
	case model.Device.String():
		return scenario.Machine{ID: "sensor-", Speed: new(0.5), Billing: model.Usage.String()}
	case model.Fog.String():
		return scenario.Machine{ID: "gateway-", Speed: new(1.0), Count: new(scenario.Count(2)), Billing: model.Usage.String()}
	}
	return scenario.Machine{ID: "vm-", Speed: new(4.0), Count: new(scenario.Count(2)), Price: 1, Interval: new(60.0)}
}

// typicalDistance is how far from the devices each tier stands.
var typicalDistance = map[string]float64{"fog": 1, "cloud": 80}

func (e *editor) isHardware(name string) bool {
	return slices.Contains(model.TierNames, name) || e.siteNamed(name) != model.None ||
		slices.ContainsFunc(e.Platform.Machines, func(m scenario.Machine) bool { return m.ID == name })
}

func (e *editor) siteNamed(name string) int {
	return slices.IndexFunc(e.Platform.Sites, func(site scenario.Site) bool { return site.ID == name })
}

func (e *editor) hasTier(tier string) bool {
	return slices.ContainsFunc(e.Platform.Sites, func(site scenario.Site) bool { return site.Tier == tier })
}

// addSite also gives the site a machine and its links, so that it is of use at once.
func (e *editor) addSite(tier string) {
	e.nameOnlySite()
	e.coverByDefault()
	e.appendSite(cmp.Or(tier, model.Cloud.String()))
	e.addMachine("")
	e.coverPairs(typicalLink)
}

func (e *editor) appendSite(tier string) {
	site := scenario.Site{ID: freshName(tier+"-", 1, e.isHardware), Tier: tier, X: typicalDistance[tier]}
	for _, other := range e.Platform.Sites {
		if other.Tier == tier {
			site.Y = max(site.Y, other.Y+1)
		}
	}
	e.Platform.Sites = append(e.Platform.Sites, site)
}

// nameOnlySite spells out what goes without saying while there is one site.
func (e *editor) nameOnlySite() {
	p := e.Platform
	if len(p.Sites) == 0 && len(p.Machines) > 0 {
		cloud := model.Cloud.String()
		e.appendSite(cloud)
		e.followOrigin(cloud, p.Sites[0].ID)
		e.followEvents(cloud, p.Sites[0].ID)
	}
	for i := range p.Machines {
		if m := &p.Machines[i]; len(p.Sites) == 1 && (m.Site == "" || m.Site == model.Cloud.String()) {
			m.Site = p.Sites[0].ID
		}
	}
}

// addMachine puts a machine at the named site, or else at the last.
func (e *editor) addMachine(siteName string) {
	p := e.Platform
	var site scenario.Site
	if named := e.siteNamed(siteName); named != model.None {
		site = p.Sites[named]
	} else if len(p.Sites) > 0 {
		site = p.Sites[len(p.Sites)-1]
	}
	m := typicalMachine(site.Tier)
	m.ID, m.Site = freshName(m.ID, 1, e.isHardware), site.ID
	p.Machines = append(p.Machines, m)
	for task := range e.allTasks {
		if task.Work == nil {
			e.note("Tasks that have times and no work cannot run on " + m.ID + " until they have a time for it.")
			break
		}
	}
}

// addPlainMachine is for a paste, which should bring no figures but its own.
func (e *editor) addPlainMachine(name string) {
	p, m := e.Platform, scenario.Machine{ID: name}
	if len(p.Sites) > 0 {
		m.Site = p.Sites[len(p.Sites)-1].ID
	}
	p.Machines = append(p.Machines, m)
}

func (e *editor) deleteSite(row int) error {
	e.nameOnlySite()
	p := e.Platform
	site := p.Sites[row]
	if err := e.deleteMachines(func(_ int, m *scenario.Machine) bool { return m.Site == site.ID }); err != nil {
		return err
	}
	p.Sites = slices.Delete(p.Sites, row, row+1)
	e.followSite(site.ID, "")
	if !e.hasTier(site.Tier) {
		e.followSite(site.Tier, "")
	}
	return nil
}

func (e *editor) deleteMachines(chosen func(int, *scenario.Machine) bool) error {
	if err := e.writeOutOffers(); err != nil {
		return err
	}
	before := e.hosts()
	var kept []scenario.Machine
	for i, m := range e.Platform.Machines {
		if chosen(i, &m) {
			e.followMachine(m.ID, "")
		} else {
			kept = append(kept, m)
		}
	}
	e.Platform.Machines = kept
	remaining := e.hosts()
	for _, name := range before {
		if !slices.Contains(remaining, name) {
			e.followOnly(name, "")
			e.followEvents(name, "")
		}
	}
	return nil
}

// hosts lists the sites and tiers that have a machine.
func (e *editor) hosts() (names []string) {
	for _, site := range e.Platform.Sites {
		if slices.ContainsFunc(e.Platform.Machines, func(m scenario.Machine) bool { return m.Site == site.ID || m.Site == "" }) {
			names = append(names, site.ID, site.Tier)
		}
	}
	return names
}

func (e *editor) setTier(row int, tier string) {
	if site := &e.Platform.Sites[row]; site.Tier != tier {
		site.Tier = tier
		if len(e.Platform.Links) > 0 {
			e.coverPairs(typicalLink)
		}
	}
}

// setBilling drops the settings that the new billing does not allow.
func (e *editor) setBilling(row int, billing string) error {
	m, service := &e.Platform.Machines[row], model.Service.String()
	if m.Billing == service && billing != service {
		if err := e.writeOutOffers(); err != nil {
			return err
		}
		for task := range e.allTasks {
			if _, priced := task.Costs[m.ID]; priced {
				task.Costs = rekeyed(task.Costs, m.ID, "")
				e.note("Only a service has a cost for each task, so those on " + m.ID + " were removed.")
			}
		}
		m.Count = new(scenario.Unlimited)
	}
	if m.Billing = billing; billing == service {
		m.Count = nil
	}
	if m.Boot > 0 && billing != "" && billing != model.Lease.String() {
		m.Boot = 0
		e.note("Only a leased machine boots, so the boot time of " + m.ID + " was removed.")
	}
	return nil
}
