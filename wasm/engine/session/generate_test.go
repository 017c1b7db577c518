package session

import (
	"slices"
	"testing"
)

func TestGenerateKeepsTheHardwareAndRefusesABadSize(t *testing.T) {
	p := &page{}
	chain := func(size int) object {
		return object{"text": threeInARow, "generate": object{"family": "chain", "size": size, "seed": 1}}
	}
	text := ask[opened](t, p, "generate", chain(4)).Text
	if got := ask[[]placedTask](t, p, "placements", about{text}); len(got) != 4 || got[3].Instance != "box" {
		t.Errorf("placements %v", got)
	}
	refuses(t, p, "generate", chain(200_000), "limit")
}

func TestAStreamTakesItsPresetAlgorithmAndOrigins(t *testing.T) {
	p := &page{}
	offered := ask[originsReply](t, p, "origins", object{"text": threeInARow, "preset": "classroom"})
	if !slices.Equal(offered.Tiers, []string{"device", "fog", "cloud"}) || len(offered.Sites) != 9 || offered.Sites[0] != "gate" {
		t.Errorf("the classroom offers %+v", offered)
	}
	if alone := ask[originsReply](t, p, "origins", object{"text": threeInARow}); len(alone.Sites)+len(alone.Tiers) != 0 {
		t.Errorf("a single site offers %+v", alone)
	}
	stream := object{"family": "dsl-35", "count": 6, "rate": 0.1, "origins": []string{"lab"}, "seed": 3}
	text := ask[opened](t, p, "generate", object{"text": threeInARow, "preset": "classroom", "algorithm": object{"id": "cpea"}, "generate": stream}).Text
	reply := ask[runReply](t, p, "run", about{text})
	if reply.Summary.Workflows != 6 || reply.Settings.Algorithm != "cpea" {
		t.Errorf("%d workflows under %s", reply.Summary.Workflows, reply.Settings.Algorithm)
	}
	refuses(t, p, "generate", object{"text": threeInARow, "generate": stream}, "lab")
}
