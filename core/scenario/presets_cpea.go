package scenario

import (
	"fmt"

	"fogpath/core/generate"
)

// processor is a kind of host in Velociraptor, the CPEA paper's simulator. Its
// power, and the price in cents an hour, are made up.
type processor struct {
	name                    string
	mips, gigabytes         float64
	watts, idleWatts, cents float64
}

func (h processor) machine(id, site string, count int) Machine {
	return Machine{
		ID: id + "-" + h.name, Site: site, Count: new(Count(count)), Speed: new(h.mips / generate.DSLabMIPS), Memory: new(h.gigabytes * 1000),
		Billing: "usage", Price: h.cents / 100, BusyWatts: h.watts, IdleWatts: h.idleWatts,
	}
}

// cpeaPaper is the paper's cloud above a town of 12 fog sites, each of which
// has two device sites beside it. A cluster is one machine type.
func cpeaPaper() *Platform {
	const terabit = 125_000
	p := &Platform{
		Bandwidth: new(125.0),
		Links: []Link{
			linkOf("device", "device", 2, 0.02),
			linkOf("device", "fog", 12.5, 0.005),
			linkOf("device", "cloud", 2, 0.1),
			linkOf("fog", "fog", 12.5, 0.01),
			linkOf("fog", "cloud", 12.5, 0.08),
			linkOf("cloud", "cloud", terabit, 0.02),
		},
	}
	addCPEATown(p)
	addCPEACloud(p, terabit)
	return p
}

func addCPEATown(p *Platform) {
	const fogSites, columns, spacing = 12, 4, 10
	devices := []processor{{"pi-2", 9_700, 1, 4, 1, 0}, {"galaxy-s8", 29_000, 4, 5, 1, 0}}
	nodes := []processor{{"i7-8086", 221_000, 16, 140, 40, 0}, {"i9-9900", 412_000, 64, 170, 45, 0}, {"ryzen-9", 749_700, 96, 190, 50, 0}}
	for f := range fogSites {
		x, y := float64(f%columns*spacing), float64(f/columns*spacing)
		for d, device := range devices {
			id := fmt.Sprintf("device-%d", len(devices)*f+d+1)
			p.Sites = append(p.Sites, Site{ID: id, Tier: "device", X: x + float64(4*d-2), Y: y - 1})
			p.Machines = append(p.Machines, device.machine(id, id, 1))
		}
		id := fmt.Sprintf("fog-%d", f+1)
		p.Sites = append(p.Sites, Site{ID: id, Tier: "fog", X: x, Y: y})
		for _, node := range nodes {
			p.Machines = append(p.Machines, node.machine(id, id, 2))
		}
	}
}

// addCPEACloud spreads the clusters over the data centres, and the hosts over
// the clusters, as evenly as whole numbers allow.
func addCPEACloud(p *Platform, bandwidth float64) {
	const providers, centres, clusters, hosts = 3, 21, 289, 9350
	types := []processor{
		{"xeon-5500", 350_000, 144, 250, 120, 40},
		{"xeon-6500", 460_000, 192, 290, 140, 55},
		{"ryzen-9", 749_700, 96, 190, 50, 90},
		{"magny-cours", 900_000, 192, 330, 150, 115},
		{"threadripper", 2_356_000, 512, 420, 110, 340},
	}
	for centre := range centres {
		provider, number := centre/(centres/providers), centre%(centres/providers)
		id := fmt.Sprintf("dc-%c%d", 'a'+provider, number+1)
		p.Sites = append(p.Sites, Site{
			ID: id, Tier: "cloud", X: float64(15 + 150*(provider-1)), Y: float64(200 + 100*number), Bandwidth: new(bandwidth),
		})
		for cluster := centre * clusters / centres; cluster < (centre+1)*clusters/centres; cluster++ {
			count := (cluster+1)*hosts/clusters - cluster*hosts/clusters
			p.Machines = append(p.Machines, types[cluster%len(types)].machine(fmt.Sprintf("c%d", cluster+1), id, count))
		}
	}
}
