//go:build js

package canvas

import (
	"time"

	"fogpath/render/player"
	"fogpath/render/scene"
)

// reportEvery spaces the reports in which only a playing clock has moved.
const reportEvery = 100 * time.Millisecond

// reporter tells the page of changes to the player's state.
type reporter struct {
	status status
	time   float64
	sent   time.Time
}

type status struct {
	end, speed float64
	playing    bool
	pane       scene.Pane
	selected   int
	chosen     int
}

func (r *reporter) report(p *player.Player) {
	now := time.Now()
	s := status{p.End(), p.Speed, p.Playing, p.Pane, p.Selected, p.Chosen()}
	if p.View() == nil || (s == r.status && (p.Time == r.time || (p.Playing && now.Sub(r.sent) < reportEvery))) {
		return
	}
	*r = reporter{s, p.Time, now}
	post("state", message{
		"time": p.Time, "end": s.end, "label": p.Label(),
		"playing": s.playing, "speed": s.speed, "pane": s.pane.String(), "selected": taskRef(p.View(), s.selected),
		"chosen": s.chosen,
	})
}
