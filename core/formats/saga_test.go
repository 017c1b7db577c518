package formats

import (
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

func linkBetween(p *model.Platform, from, to int) model.Link {
	return *p.Link(p.Machines[from].Site, p.Machines[to].Site)
}

func TestSAGANetwork(t *testing.T) {
	imported := mustImport(t, fixture(t, "diamond-saga.json"))
	p := mustCompile(t, imported).Platform
	const phone, box, cloud = 0, 1, 2
	for ends, want := range map[[2]int]float64{{phone, box}: 10, {box, phone}: 10, {box, cloud}: 5, {cloud, box}: 8, {phone, cloud}: scenario.MinRate} {
		if got := linkBetween(p, ends[0], ends[1]).Bandwidth; got != want {
			t.Errorf("got %v MB/s for %v, want %v", got, ends, want)
		}
	}
	if m := p.Machines[cloud]; m.ID != "cloud node" || m.Speed != 4 {
		t.Errorf("got %+v", m)
	}
	wantNote(t, imported.Notes, "No link is listed for 1 pair")
}

func TestSAGARefusals(t *testing.T) {
	file := fixture(t, "diamond-saga.json")
	wantRefusal(t, `"box" needs a speed above 0`, edited(t, file, `"speed": 1}`, `"speed": 0}`))
	wantRefusal(t, `unknown network node "bx"; did you mean "box"?`, edited(t, file, `"target": "box"`, `"target": "bx"`))
	wantRefusal(t, `duplicate processor "box"`, edited(t, file, `"name": "phone"`, `"name": "box"`))
	wantRefusal(t, "cycle: fetch -> left -> fetch", edited(t, file, `"left", "target": "merge"`, `"left", "target": "fetch"`))
}
