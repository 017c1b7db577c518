package scenario

// DefaultPreset is the hardware of a workflow that comes without any.
const DefaultPreset = "small-fog"

// Preset is named hardware. A released preset never changes.
type Preset struct {
	ID, Title string
	// Source says where its numbers come from.
	Source string
	// Build returns a fresh copy of the hardware.
	Build func() *Platform
}

// Presets lists the named platforms in menu order.
func Presets() []Preset {
	return []Preset{{ID: DefaultPreset, Title: "Small fog and cloud", Source: "Made up for Fogpath.", Build: smallFog}}
}

func smallFog() *Platform {
	return &Platform{
		Bandwidth: new(100.0),
		Sites:     []Site{{ID: "cabinet", Tier: "fog"}, {ID: "east", Tier: "cloud", X: 80}},
		Links:     []Link{{From: "fog", To: "cloud", Bandwidth: new(20.0), Latency: new(0.05)}},
		Machines: []Machine{
			{ID: "gateway", Site: "cabinet", Count: new(Count(2)), Billing: "usage"},
			{ID: "vm", Site: "east", Speed: new(2.0), Count: new(Count(6)), Price: 2, Interval: new(60.0)},
		},
	}
}
