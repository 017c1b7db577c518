package scenario

import (
	"strconv"

	"github.com/goccy/go-json"
)

// Platform is hardware written out, or the name of a preset.
type Platform struct {
	// Preset, when set, stands for all the other fields. It is written as a string.
	Preset    string    `json:"-"`
	Bandwidth *float64  `json:"bandwidth,omitempty" help:"MB/s between instances, unless a site or link says otherwise. Default: 1."`
	Latency   float64   `json:"latency,omitempty" help:"Seconds added to every transfer, unless a site or link says otherwise."`
	Sites     []Site    `json:"sites,omitempty" help:"The places that hold machines. Absent: one cloud site."`
	Links     []Link    `json:"links,omitempty" help:"Connections between sites. Absent: the platform's figures serve every pair."`
	Machines  []Machine `json:"machines" help:"The types of machine."`
	Events    []Event   `json:"events,omitempty" help:"Machines that join, leave or fail during the run."`
}

// Site is a place that holds machines.
type Site struct {
	ID        string   `json:"id" help:"A name, distinct from other sites, machines and the tiers."`
	Tier      string   `json:"tier" jsonschema:"enum=device,enum=fog,enum=cloud" help:"device, fog or cloud."`
	X         float64  `json:"x,omitempty" help:"Position, for the distance between sites."`
	Y         float64  `json:"y,omitempty" help:"Position, for the distance between sites."`
	Bandwidth *float64 `json:"bandwidth,omitempty" help:"MB/s between instances within the site. Default: the platform's."`
	Latency   *float64 `json:"latency,omitempty" help:"Seconds added to transfers within the site. Default: the platform's."`
}

// Link connects sites. It serves both directions unless the reverse is listed.
type Link struct {
	From      string   `json:"from" help:"A site or a tier."`
	To        string   `json:"to" help:"A site or a tier."`
	Bandwidth *float64 `json:"bandwidth,omitempty" help:"MB/s. Default: the platform's."`
	Latency   *float64 `json:"latency,omitempty" help:"Seconds added to every transfer. Default: the platform's."`
	Price     float64  `json:"price,omitempty" help:"Price per GB sent."`
}

// Machine is a type of machine.
type Machine struct {
	ID           string   `json:"id" help:"A name, distinct from other machines, sites and the tiers."`
	Site         string   `json:"site,omitempty" help:"Where it stands. Needed when there are several sites."`
	Speed        *float64 `json:"speed,omitempty" help:"Work done per second. Default: 1."`
	Count        *Count   `json:"count,omitempty" help:"How many instances there are, or \"unlimited\". Default: 1."`
	Memory       *float64 `json:"memory,omitempty" help:"MB of memory. Absent: no limit."`
	Disk         *float64 `json:"disk,omitempty" help:"MB of disk. Absent: no limit."`
	Billing      string   `json:"billing,omitempty" jsonschema:"enum=lease,enum=usage,enum=service" help:"lease (default): each started interval. usage: busy time only. service: each task alone."`
	Price        float64  `json:"price,omitempty" help:"Price per interval."`
	Interval     *float64 `json:"interval,omitempty" help:"Seconds in a billing interval. Default: 3600."`
	Boot         float64  `json:"boot,omitempty" help:"Seconds that a leased instance takes to start, paid for."`
	BusyWatts    float64  `json:"busyWatts,omitempty" help:"Power drawn while running a task."`
	IdleWatts    float64  `json:"idleWatts,omitempty" help:"Power drawn while on and idle."`
	FailRate     float64  `json:"failRate,omitempty" help:"Failures a second, as MCAR rates it. Only events make it fail."`
	Tolerance    *float64 `json:"tolerance,omitempty" help:"How well it survives a failure, from 0 to 1, as MCAR rates it. Default: 1."`
	Availability *float64 `json:"availability,omitempty" help:"The share of time that it is up, from 0 to 1, as MCAR rates it. Default: 1."`
}

// Count is a number of instances.
type Count int

// Unlimited is written "unlimited". It lies outside the whole numbers that a
// document can hold, so no number reads as it.
const Unlimited Count = -1 << 62

const unlimitedJSON = `"unlimited"`

// MarshalJSON writes a number or "unlimited".
func (c Count) MarshalJSON() ([]byte, error) {
	if c == Unlimited {
		return []byte(unlimitedJSON), nil
	}
	return strconv.AppendInt(nil, int64(c), 10), nil
}

// UnmarshalJSON reads a number or "unlimited".
func (c *Count) UnmarshalJSON(data []byte) error {
	if string(data) == unlimitedJSON {
		*c = Unlimited
		return nil
	}
	return json.Unmarshal(data, (*int)(c))
}

// platformFields is Platform without its JSON methods.
type platformFields Platform

// MarshalJSON writes the preset's name, or the fields.
func (p Platform) MarshalJSON() ([]byte, error) {
	if p.Preset != "" {
		return json.MarshalWithOption(p.Preset, json.DisableHTMLEscape())
	}
	return json.MarshalWithOption(platformFields(p), json.DisableHTMLEscape())
}

// UnmarshalJSON reads a preset's name, or the fields.
func (p *Platform) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &p.Preset)
	}
	return json.Unmarshal(data, (*platformFields)(p))
}
