package scenario

import "strconv"

// instanceType is one line of an EC2 price list. Memory is in GB; 0 is unknown.
type instanceType struct {
	id                 string
	ecu, price, memory float64
}

func ec2() *Platform {
	return ec2Platform([]instanceType{
		{"m3.medium", 3, 0.067, 3.75},
		{"m4.large", 6.5, 0.126, 8},
		{"m3.xlarge", 13, 0.266, 15},
		{"m4.2xlarge", 26, 0.504, 32},
		{"m4.4xlarge", 53.5, 1.008, 64},
		{"m4.10xlarge", 124.5, 2.52, 160},
	})
}

func ec2First() *Platform {
	return ec2Platform([]instanceType{
		{"m1.small", 1, 0.044, 0},
		{"m1.medium", 2, 0.087, 0},
		{"m3.medium", 3, 0.067, 0},
		{"m1.large", 4, 0.175, 0},
		{"m3.large", 6.5, 0.133, 0},
		{"m1.xlarge", 8, 0.35, 0},
		{"m3.xlarge", 13, 0.266, 0},
		{"m3.2xlarge", 26, 0.532, 0},
	})
}

func ec2Platform(types []instanceType) *Platform {
	p := &Platform{Bandwidth: new(20.0)}
	for _, t := range types {
		m := Machine{ID: t.id, Speed: new(t.ecu), Count: new(Unlimited), Price: t.price, Interval: new(3600.0), Boot: 97}
		if t.memory > 0 {
			m.Memory = new(t.memory * 1000)
		}
		p.Machines = append(p.Machines, m)
	}
	return p
}

// iFogSim is a tree: phones, 2 ms to their department's gateway, 4 ms to the
// proxy, 100 ms to the cloud. Each link here is the sum along that tree.
func iFogSim() *Platform {
	const departments, phones, bandwidth = 4, 6, 1.25
	server := func(id, site string) Machine {
		return Machine{ID: id, Site: site, Speed: new(2.8), Memory: new(4000.0), Billing: "usage", BusyWatts: 107.339, IdleWatts: 83.4333}
	}
	p := &Platform{Bandwidth: new(bandwidth)}
	for d := 1; d <= departments; d++ {
		number, x := strconv.Itoa(d), float64(2*d)
		room, department := "room-"+number, "department-"+number
		p.Sites = append(p.Sites, Site{ID: room, Tier: "device", X: x, Latency: new(0.004)}, Site{ID: department, Tier: "fog", X: x, Y: 1})
		p.Links = append(p.Links, linkOf(room, department, bandwidth, 0.002))
		p.Machines = append(p.Machines,
			Machine{ID: "phone-" + number, Site: room, Count: new(Count(phones)), Memory: new(1000.0), Billing: "usage", BusyWatts: 87.53, IdleWatts: 82.44},
			server("gateway-"+number, department))
	}
	p.Sites = append(p.Sites, Site{ID: "campus", Tier: "fog", X: 5, Y: 3}, Site{ID: "data-centre", Tier: "cloud", X: 5, Y: 100})
	p.Links = append(p.Links,
		linkOf("device", "device", bandwidth, 0.012),
		linkOf("device", "fog", bandwidth, 0.01),
		linkOf("device", "campus", bandwidth, 0.006),
		linkOf("device", "cloud", bandwidth, 0.106),
		linkOf("fog", "fog", bandwidth, 0.008),
		linkOf("fog", "campus", bandwidth, 0.004),
		linkOf("fog", "cloud", bandwidth, 0.104),
		linkOf("campus", "cloud", bandwidth, 0.1))
	// The cloud charges 0.01 for each of its 44,800 MIPS in use.
	p.Machines = append(p.Machines, server("proxy", "campus"), Machine{
		ID: "server", Site: "data-centre", Speed: new(44.8), Memory: new(40000.0),
		Billing: "usage", Price: 448, Interval: new(1.0), BusyWatts: 1648, IdleWatts: 1332,
	})
	return p
}

func fogWorkflowSim() *Platform {
	const lan, wan = 12.5, 5 // 100 and 40 Mbit/s
	return &Platform{
		Bandwidth: new(lan),
		Sites:     []Site{{ID: "user", Tier: "device"}, {ID: "edge", Tier: "fog", X: 1}, {ID: "data-centre", Tier: "cloud", X: 80}},
		Links:     []Link{linkOf("device", "fog", lan, 0.002), linkOf("fog", "cloud", wan, 0.004), linkOf("device", "cloud", wan, 0.006)},
		Machines: []Machine{
			{ID: "mobile", Site: "user", Memory: new(10000.0), Billing: "usage", BusyWatts: 0.7, IdleWatts: 0.03},
			{ID: "fog-node", Site: "edge", Speed: new(1.3), Count: new(Count(2)), Memory: new(4000.0), Billing: "usage", Price: 0.48, Interval: new(1.0), BusyWatts: 0.7, IdleWatts: 0.03},
			{ID: "server", Site: "data-centre", Speed: new(1.6), Count: new(Count(3)), Memory: new(40000.0), Billing: "usage", Price: 0.96, Interval: new(1.0)},
		},
	}
}
