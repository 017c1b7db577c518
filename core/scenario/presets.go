package scenario

import (
	"fmt"
	"strconv"

	"fogpath/core/generate"
)

const (
	// DefaultPreset is the hardware of a workflow that comes without any.
	DefaultPreset   = "small-fog"
	classroomPreset = "classroom"
	servicePreset   = "saas"
)

// Preset is named hardware. A released preset never changes.
type Preset struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Source says where its numbers come from.
	Source string `json:"source"`
	// Build returns a fresh copy of the hardware.
	Build func() *Platform `json:"-"`
}

// Presets lists the named platforms in menu order.
func Presets() []Preset {
	const ddepSource = "Shao and others (2019): five server types of 2 to 32 CPUs, and their prices. Reconstructed: speed in proportion to CPUs, "
	const ec2Source = " Historical US East prices in dollars an hour, 97 s to boot and 20 MB/s, as the workflow-W-LA simulator lists them. Speed 1 is one ECU."
	return []Preset{
		{DefaultPreset, "Small fog and cloud", "Made up for Fogpath: two free gateways, and eight cloud machines leased by the minute.", smallFog},
		{classroomPreset, "Classroom fog and cloud", "Made up for Fogpath: four device sites, three fog sites and two cloud sites, sized for streams of DSL workflows.", classroom},
		{"four-processors", "Four identical processors", "The textbook model: free processors of speed 1, joined at 1 MB/s so that an edge's data is its time.", func() *Platform { return Processors(4) }},
		{"ddep", "Deadline-DDEP's five servers", ddepSource + "with a 60 s interval and 20 MB/s to suit the scientific workflows.", func() *Platform { return ddepServers(20, 60) }},
		{"ddep-random", "Deadline-DDEP's five servers, for random graphs", ddepSource + "with its worked example's 10 s interval, and 1 MB/s so that an edge's data is its time.", func() *Platform { return ddepServers(1, 10) }},
		{servicePreset, "Ten services", "Abrishami and Naghibzadeh (2012): ten services, the fastest ten times as fast and as dear as the slowest, at 20 MB/s. Reconstructed: the even steps between them.", tenServices},
		{"ec2", "Amazon EC2, m3 and m4", "Six instance types." + ec2Source, ec2},
		{"ec2-m1", "Amazon EC2, m1 and m3", "Eight instance types." + ec2Source, ec2First},
		{"ifogsim", "iFogSim", "iFogSim's VRGameFog case study: its tree, MIPS, memory, latencies, price and power. Speed 1 is 1,000 MIPS. Reconstructed: its unitless links are read as kbit/s.", iFogSim},
		{"fogworkflowsim", "FogWorkflowSim", "FogWorkflowSim's default MIPS, memory, prices, links and power; the cloud's power is left at 0. Speed 1 is 1,000 MIPS. Reconstructed: the numbers of machines.", fogWorkflowSim},
		{"cpea-paper", "The CPEA paper's 9,350 hosts", "Davami and others: 3 providers, 21 data centres, 289 clusters, 9,350 hosts and 1 Tbit/s, with the processors of their simulator, Velociraptor. Speed 1 is 250,000 MIPS. " +
			"Reconstructed: how the hosts are divided, the fog and device sites, their links, and all positions, latencies, prices and power.", cpeaPaper},
	}
}

// WrittenOut is the hardware that a preset's name stands for, the default preset
// for nil, and else the platform itself, not a copy. The error is Faults.
func (p *Platform) WrittenOut() (*Platform, error) {
	hardware, faults := p.lookUp()
	return hardware, faults.Err()
}

// lookUp gives an empty platform for an unknown preset.
func (p *Platform) lookUp() (*Platform, Faults) {
	name := DefaultPreset
	if p != nil {
		if name = p.Preset; name == "" {
			return p, nil
		}
	}
	var known []string
	for _, preset := range Presets() {
		if preset.ID == name {
			return preset.Build(), nil
		}
		known = append(known, preset.ID)
	}
	return &Platform{}, Faults{{Path: "platform", Message: fmt.Sprintf("unknown preset %q%s", name, Suggest(name, known))}}
}

// Processors is n identical free machines of speed 1, at the default 1 MB/s.
func Processors(n int) *Platform {
	return &Platform{Machines: []Machine{{ID: "processor", Count: new(Count(n))}}}
}

func linkOf(from, to string, bandwidth, latency float64) Link {
	return Link{From: from, To: to, Bandwidth: &bandwidth, Latency: &latency}
}

func smallFog() *Platform {
	return &Platform{
		Bandwidth: new(100.0),
		Sites:     []Site{{ID: "cabinet", Tier: "fog"}, {ID: "east", Tier: "cloud", X: 80}},
		Links:     []Link{linkOf("fog", "cloud", 20, 0.05)},
		Machines: []Machine{
			{ID: "gateway", Site: "cabinet", Count: new(Count(2)), Billing: "usage", BusyWatts: 35, IdleWatts: 10},
			{ID: "vm", Site: "east", Speed: new(2.0), Count: new(Count(6)), Price: 2, Interval: new(60.0), BusyWatts: 90, IdleWatts: 45},
			{ID: "large-vm", Site: "east", Speed: new(4.0), Count: new(Count(2)), Price: 5, Interval: new(60.0), BusyWatts: 200, IdleWatts: 90},
		},
	}
}

func classroom() *Platform {
	p := &Platform{
		Bandwidth: new(100.0),
		Sites: []Site{
			{ID: "gate", Tier: "device", X: 0},
			{ID: "hall", Tier: "device", X: 3},
			{ID: "lab", Tier: "device", X: 6},
			{ID: "field", Tier: "device", X: 10},
			{ID: "west", Tier: "fog", X: 1, Y: 2},
			{ID: "centre", Tier: "fog", X: 5, Y: 2},
			{ID: "east", Tier: "fog", X: 9, Y: 2},
			{ID: "city", Tier: "cloud", X: 2, Y: 60},
			{ID: "abroad", Tier: "cloud", X: 8, Y: 400},
		},
		Links: []Link{
			linkOf("device", "device", 5, 0.01),
			linkOf("device", "fog", 12, 0.005),
			linkOf("device", "cloud", 2, 0.1),
			linkOf("fog", "fog", 25, 0.01),
			linkOf("fog", "cloud", 5, 0.08),
			linkOf("cloud", "cloud", 50, 0.03),
		},
	}
	byTier := map[string]func() Machine{
		"device": func() Machine {
			return Machine{ID: "sensor", Speed: new(0.25), Memory: new(1000.0), BusyWatts: 6, IdleWatts: 2}
		},
		"fog": func() Machine {
			return Machine{ID: "node", Speed: new(1.5), Count: new(Count(3)), Memory: new(8000.0), BusyWatts: 60, IdleWatts: 15}
		},
		"cloud": func() Machine {
			return Machine{ID: "host", Speed: new(4.0), Count: new(Count(4)), Memory: new(64000.0), Price: 3, Interval: new(60.0), BusyWatts: 200, IdleWatts: 90}
		},
	}
	for _, site := range p.Sites {
		m := byTier[site.Tier]()
		m.ID, m.Site, m.Billing = site.ID+"-"+m.ID, site.ID, "usage"
		p.Machines = append(p.Machines, m)
	}
	return p
}

// ddepServers prices a server at b(1+b)/2, where b is its share of 32 CPUs.
func ddepServers(bandwidth, interval float64) *Platform {
	p := &Platform{Bandwidth: &bandwidth}
	for cpus := 32; cpus >= 2; cpus /= 2 {
		share := float64(cpus) / 32
		p.Machines = append(p.Machines, Machine{
			ID: "cpu" + strconv.Itoa(cpus), Speed: &share, Count: new(Unlimited), Price: share * (1 + share) / 2, Interval: new(interval),
		})
	}
	return p
}

// serviceIDs name the machines that generated offers are for, fastest first.
var serviceIDs = [generate.Services]string{"s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10"}

// tenServices also suits tasks without offers of their own: a task takes
// work/level seconds at level squared a second, and so costs work times level.
func tenServices() *Platform {
	p := &Platform{Bandwidth: new(20.0)}
	for service, id := range serviceIDs {
		tenths := float64(generate.Services - service)
		p.Machines = append(p.Machines, Machine{
			ID: id, Speed: new(generate.ServiceLevel(service)), Billing: "service", Price: tenths * tenths / 100, Interval: new(1.0),
		})
	}
	return p
}
