package main

import "github.com/spf13/cobra"

func gradeCommand() *cobra.Command { return &cobra.Command{Use: "grade", Hidden: true} }
