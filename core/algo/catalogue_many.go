package algo

func manyWorkflowAlgorithms() []Algorithm { return nil }
