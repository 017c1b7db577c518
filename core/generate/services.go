package generate

import "fogpath/core/portable"

// Services is how many services offer to run each kind of task.
const Services = 10

// Offer is one service's time and price for a task.
type Offer struct{ Time, Cost float64 }

// ServiceLevel is the nominal speed of a service, and its price per second of
// work: 1 for service 0, falling evenly to 0.1.
func ServiceLevel(service int) float64 { return float64(Services-service) / Services }

// offerServices follows Abrishami and Naghibzadeh (2012): each kind has its own
// ten services, the fastest ten times as fast and as dear as the slowest, and a
// faster one always dearer. They give all tasks of a kind one time; here each
// keeps its own work. The eight in between stray from even steps at random.
func (w *Workflow) offerServices(random *portable.Rand) {
	type menu struct{ speed, price [Services]float64 }
	levels := func() (levels [Services]float64) {
		for s := range levels {
			levels[s] = ServiceLevel(s)
			if s > 0 && s < Services-1 {
				levels[s] += random.Between(-0.04, 0.04)
			}
		}
		return levels
	}
	menus := map[string]*menu{}
	for t := range w.Tasks {
		task := &w.Tasks[t]
		if menus[task.Kind] == nil {
			menus[task.Kind] = &menu{levels(), levels()}
		}
		m := menus[task.Kind]
		task.Offers = make([]Offer, Services)
		for s := range task.Offers {
			task.Offers[s] = Offer{Time: rounded(task.Work / m.speed[s]), Cost: rounded(task.Work * m.price[s])}
		}
	}
}
