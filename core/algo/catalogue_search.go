package algo

func searchAlgorithms() []Algorithm { return nil }
