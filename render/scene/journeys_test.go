package scene_test

import (
	"testing"

	"fogpath/render/internal/sample"
	"fogpath/render/scene"
)

func paperStream(count string) string {
	return `{"platform": "cpea-paper", "algorithm": {"id": "cpea"}, "workflows": [{"id": "job",
	  "generate": {"family": "dsl-75", "count": ` + count + `, "rate": 2, "origins": ["device"], "seed": 1}}]}`
}

func BenchmarkThousandWorkflows(b *testing.B) {
	stage := scene.NewStage(sample.Schedule(b, paperStream("1000")).View(b))
	state := laptop(0)
	stage.Draw(state)
	shapes := 0
	for i := 0; b.Loop(); i++ {
		state.Time = stage.End() * float64(i%100) / 100
		for _, layer := range stage.Draw(state).Layers {
			shapes += len(layer.Shapes)
		}
	}
	b.ReportMetric(float64(shapes)/float64(b.N), "shapes")
}
