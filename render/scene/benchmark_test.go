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
	for _, n := range []int{100, 1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			data := sample.Schedule(b, sample.Generated("montage", n, "small-fog", "")).View(b).Encode()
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
