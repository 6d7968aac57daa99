//go:build !linux

package durable

func writeOut(File) {}
