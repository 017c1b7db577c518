package scene

// dropZone shows where a carried task would go.
func (l *timeline) dropZone() {}
