package scene_test

import (
	"fmt"
	"testing"

	"fogpath/render/internal/sample"
	"fogpath/render/scene"
	"fogpath/render/view"
)

// BenchmarkFirstFrame is what holds the page's main thread when a result comes in.
func BenchmarkFirstFrame(b *testing.B) {
	for _, c := range []struct {
		family string
		tasks  int
	}{{"montage", 100}, {"montage", 1000}, {"montage", 10_000}, {"montage", 100_000}, {"chain", 100_000}} {
		b.Run(fmt.Sprintf("%s/%d", c.family, c.tasks), func(b *testing.B) {
			data := sample.Schedule(b, sample.Generated(c.family, c.tasks, "small-fog", "")).View(b).Encode()
			b.ReportAllocs()
			for b.Loop() {
				v, err := view.Decode(data)
				if err != nil {
					b.Fatal(err)
				}
				scene.NewStage(v).Draw(laptop(v.Makespan))
			}
		})
	}
}
