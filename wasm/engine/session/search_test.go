package session

import (
	"testing"

	"github.com/goccy/go-json"
)

const longSearch = `{
  "workflows": [{"id": "w", "deadline": 150, "generate": {"family": "montage", "size": 30, "seed": 1}}],
  "platform": "ddep", "algorithm": {"id": "refine", "options": {"effort": 5000}}
}`

func TestAStoppedSearchKeepsTheEndOfItsCurve(t *testing.T) {
	p := &page{stopAfter: 60}
	stoppedAt := ask[runReply](t, p, "run", about{longSearch}).StoppedAt
	var last searchProgress
	if err := json.Unmarshal(p.progress[len(p.progress)-1].JSON, &last); err != nil {
		t.Fatal(err)
	}
	if last.Objective != "cost" || last.Done == 0 || last.Total != 5000 || len(last.Curve) == 0 {
		t.Fatalf("progress %+v", last)
	}
	kept, afresh := ask[runReply](t, p, "run", about{stoppedAt}), ask[runReply](t, &page{}, "run", about{stoppedAt})
	if afresh.Settings.Options["effort"] != last.Done || afresh.Summary.Cost != last.Curve[len(last.Curve)-1].Value ||
		afresh.Summary.Headline != kept.Summary.Headline {
		t.Errorf("stopped at %+v with %s, but its scenario gives %s", last, kept.Summary.Headline, afresh.Summary.Headline)
	}
}

func TestASearchSendsItsSettingsAndThenNothingUntilItCanBeStopped(t *testing.T) {
	p := &page{stopAfter: 2}
	ask[runReply](t, p, "run", about{longSearch})
	var ahead runReply
	if err := json.Unmarshal(p.progress[0].JSON, &ahead); err != nil || ahead.Settings.Algorithm != "refine" {
		t.Errorf("ahead of the run came %s (%v)", p.progress[0].JSON, err)
	}
	var first searchProgress
	if err := json.Unmarshal(p.progress[1].JSON, &first); err != nil || first.Done != 1 || first.Curve[0].Done != 0 {
		t.Errorf("the first progress is %+v (%v)", first, err)
	}
}

func TestPricesOutliveAChangeOfAlgorithmOrDeadlineOnly(t *testing.T) {
	keyOf := func(text string) string { return ask[priceSubjectReply](t, &page{}, "price-subject", about{text}).Key }
	loaded := ask[opened](t, &page{}, "price-load", object{"text": threeInARow, "algorithm": object{"id": "ic-pcp"}, "deadline": 30}).Text
	settings := ask[runReply](t, &page{}, "run", about{loaded}).Settings
	if settings.Algorithm != "ic-pcp" || *settings.Deadline != 30 || keyOf(loaded) != keyOf(threeInARow) || keyOf(longSearch) == keyOf(threeInARow) {
		t.Errorf("loaded %s", loaded)
	}
}
