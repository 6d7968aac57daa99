// Package golden holds recordings of vanilla 1.8.9, in the formats that
// package trace reads. They are never edited, and never recorded from mc47.
package golden

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed traces client
var recordings embed.FS

// Packets is packets as bytes, each with vanilla's verdict, in the form that
// package decode reads, compressed with gzip.
//
//go:embed packets.jsonl.gz
var Packets []byte

var (
	// Traces is what the vanilla server sent, as TOPIC/NAME.jsonl.gz. The
	// script add-traces puts them there.
	Traces = folder("traces")

	// Client is what the vanilla client did, as NAME.jsonl. Each is a course,
	// except Login and RemoteInterpolation.
	Client = folder("client")
)

// The files of Client that have formats of their own.
const (
	Login               = "login.jsonl"
	RemoteInterpolation = "remote-interpolation.jsonl"
)

// Courses lists the files of Client that are courses.
func Courses() []string {
	files, _ := fs.Glob(Client, "*.jsonl") // the pattern is well formed
	return slices.DeleteFunc(files, func(file string) bool { return file == Login || file == RemoteInterpolation })
}

func folder(name string) fs.FS {
	sub, _ := fs.Sub(recordings, name) // it fails only on a malformed name
	return sub
}
