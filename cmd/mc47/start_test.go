//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"mc47/internal/net/dial"
)

// BenchmarkStart times a new server from its launch until a player has a position,
// and reads the memory of another that nobody joins.
func BenchmarkStart(b *testing.B) {
	binary := builtBinary(b)
	for b.Loop() {
		server := launch(b, binary, "--view-distance", "4")
		c, err := dial.Join(b.Context(), server.addr, "First")
		if err == nil {
			_, err = arrive(c)
		}
		b.StopTimer()
		if err != nil {
			b.Fatal(err)
		}
		c.Close()
		server.stop()
		b.StartTimer()
	}
	idle := launch(b, binary, "--view-distance", "4")
	defer idle.stop()
	<-time.After(5 * time.Second)
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", idle.Process.Pid))
	if err != nil {
		b.Fatal(err)
	}
	for field, unit := range map[string]string{"VmRSS": "idle-MB", "RssFile": "of-it-the-binary-MB"} {
		kilobytes, _ := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		b.ReportMetric(kilobytes/1024, unit)
	}
}

// launched is a superflat server in a process of its own.
type launched struct {
	*exec.Cmd
	addr, httpAddr string
}

func launch(b *testing.B, binary string, flags ...string) *launched {
	flags = append([]string{"serve", "--dir", b.TempDir(), "--listen", "127.0.0.1:0", "--generator", "flat"}, flags...)
	s := &launched{Cmd: exec.Command(binary, flags...)}
	s.Env = []string{}
	output, _ := s.StdoutPipe()
	if err := s.Start(); err != nil {
		b.Fatal(err)
	}
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`)
	for lines := bufio.NewScanner(output); s.addr == ""; {
		switch {
		case !lines.Scan():
			b.Fatal("the server did not start")
		case strings.Contains(lines.Text(), "is ready"):
			s.addr = address.FindString(lines.Text())
		case strings.Contains(lines.Text(), "/metrics"):
			s.httpAddr = address.FindString(lines.Text())
		}
	}
	go func() { _, _ = io.Copy(io.Discard, output) }()
	return s
}

func (s *launched) stop() {
	_ = s.Process.Kill()
	_ = s.Wait()
}
