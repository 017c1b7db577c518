package session

import (
	"cmp"
	"fmt"
	"slices"

	"fogpath/core/formats"
	"fogpath/core/generate"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func init() {
	register("generate", generateWorkflows)
	register("origins", origins)
}

// oneTask is a scenario with the present settings, if they can be read, and with a preset or else the present hardware.
func (c *call) oneTask(preset string) *scenario.Scenario {
	s := scenario.Generated(scenario.Generate{Family: "chain", Size: 1})
	if present, err := scenario.Parse([]byte(c.text)); err == nil {
		s.Platform, s.Algorithm, s.Seed = present.Platform, present.Algorithm, present.Seed
	}
	if preset != "" {
		s.Platform = &scenario.Platform{Preset: preset}
	}
	return s
}

type generateParams struct {
	Preset string
	// Algorithm, if set, replaces the present one.
	Algorithm *scenario.Algorithm
	Generate  scenario.Generate
}

func generateWorkflows(c *call, params generateParams) (opened, error) {
	g, present := params.Generate, c.oneTask(params.Preset)
	present.Algorithm = cmp.Or(params.Algorithm, present.Algorithm)
	s, size := scenario.Generated(g), model.Counted(g.Size, "task")
	if g.Count != nil {
		size = model.Counted(*g.Count, "workflow")
	}
	family, _ := generate.Find(g.Family)
	s.Name, s.Platform = fmt.Sprintf("%s, %s, seed %d", family.Title, size, g.Seed), nil
	return intoPresent(&formats.Imported{Kind: formats.Workflows, Scenario: s}, string(scenario.Format(present)), formats.Replace)
}

// originsReply lists where workflows can come from, the devices first.
type originsReply struct {
	Tiers []string `json:"tiers"`
	Sites []string `json:"sites"`
}

func origins(c *call, params struct{ Preset string }) (originsReply, error) {
	problem, err := c.oneTask(params.Preset).Compile()
	if err != nil {
		return originsReply{}, err
	}
	var reply originsReply
	for tier, name := range model.TierNames {
		for _, site := range problem.Platform.Sites {
			if site.Tier == model.Tier(tier) {
				reply.Tiers, reply.Sites = append(reply.Tiers, name), append(reply.Sites, site.ID)
			}
		}
	}
	reply.Tiers = slices.Compact(reply.Tiers)
	if len(reply.Sites) == 1 {
		return originsReply{[]string{}, []string{}}, nil
	}
	return reply, nil
}
