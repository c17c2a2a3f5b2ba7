// Package command is the side of the checker that needs an operating system. It runs a pupil's program as processes, for
// package grader to judge, and writes the files that pupils start from.
package command
