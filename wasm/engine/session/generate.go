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

// hardware is a preset, or else that of the present scenario.
type hardware struct{ Text, Preset string }

// present is one task on that hardware, with the present settings if they can be read.
func (h hardware) present() *scenario.Scenario {
	s := scenario.Generated(scenario.Generate{Family: "chain", Size: 1})
	if present, err := scenario.Parse([]byte(h.Text)); err == nil {
		s.Platform, s.Algorithm, s.Seed = present.Platform, present.Algorithm, present.Seed
	}
	if h.Preset != "" {
		s.Platform = &scenario.Platform{Preset: h.Preset}
	}
	return s
}

type generateParams struct {
	Text, Preset string
	// Algorithm, if set, replaces the present one.
	Algorithm *scenario.Algorithm
	Generate  scenario.Generate
}

func generateWorkflows(_ *call, params generateParams) (opened, error) {
	g, present := params.Generate, hardware{params.Text, params.Preset}.present()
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

func origins(_ *call, params hardware) (originsReply, error) {
	problem, err := params.present().Compile()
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
