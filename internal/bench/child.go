package bench

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	startLimit = time.Minute
	lastLines  = 5
)

// readyLine ends with the address at which a child listens.
var readyLine = regexp.MustCompile(`is ready\. .* at (127\.0\.0\.1:\d+)`)

// child is another mc47 process, which listens on this machine.
type child struct {
	cmd    *exec.Cmd
	addr   string
	orders chan string // lines for its input
	exited chan struct{}
	tail   []string // of its output, once it has exited
	piping sync.WaitGroup
}

// startChild returns once the program has said where it listens.
func startChild(ctx context.Context, program string, args ...string) (*child, error) {
	c := &child{cmd: exec.Command(program, args...), orders: make(chan string, 4*MaxBots), exited: make(chan struct{})}
	// The user's settings could name a real world.
	c.cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "MC47_") })
	c.cmd.SysProcAttr = childAttributes()
	input, output, err := c.start()
	if err != nil {
		return nil, fmt.Errorf("starting mc47 %s: %w", args[0], err)
	}
	ready := make(chan string, 1)
	c.piping.Go(func() { c.listen(output, ready) })
	c.piping.Go(func() {
		for line := range c.orders {
			_, _ = fmt.Fprintln(input, line) // a child that has gone is noticed by its exit
		}
	})
	select {
	case c.addr = <-ready:
		return c, nil
	case <-c.exited:
		err = c.epitaph()
	case <-time.After(startLimit):
		err = fmt.Errorf("mc47 %s was not ready within %v", args[0], startLimit)
	case <-ctx.Done():
		err = errInterrupted
	}
	c.stop()
	return nil, err
}

func (c *child) start() (input io.Writer, output io.Reader, err error) {
	input, err = c.cmd.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	output, err = c.cmd.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	c.cmd.Stderr = c.cmd.Stdout
	return input, output, c.cmd.Start()
}

// listen reads the child's output until it exits.
func (c *child) listen(output io.Reader, ready chan<- string) {
	defer close(c.exited)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		c.tail = append(c.tail[max(0, len(c.tail)-lastLines+1):], lines.Text())
		if ready == nil {
			continue
		}
		if match := readyLine.FindSubmatch(lines.Bytes()); match != nil {
			ready <- string(match[1])
			ready = nil
		}
	}
	_, _ = io.Copy(io.Discard, output) // in case a line was too long
	_ = c.cmd.Wait()                   // ProcessState says how it ended
}

// order types a command, unless the child is hopelessly behind with them.
func (c *child) order(format string, args ...any) {
	select {
	case c.orders <- fmt.Sprintf(format, args...):
	default:
	}
}

// orderAll gives all of some orders, or none if too many are waiting.
func (c *child) orderAll(lines []string) (given bool) {
	if len(c.orders)+len(lines) > cap(c.orders)/2 {
		return false
	}
	for _, line := range lines {
		c.order("%s", line)
	}
	return true
}

// ended allows a moment for the exit, which may be noticed later than the closing of its sockets.
func (c *child) ended() bool {
	select {
	case <-c.exited:
		return true
	case <-time.After(tickLength):
		return false
	}
}

func (c *child) epitaph() error {
	return fmt.Errorf("mc47 %s ended (%v):\n%s", c.cmd.Args[1], c.cmd.ProcessState, strings.Join(c.tail, "\n"))
}

func (c *child) stop() {
	_ = c.cmd.Process.Kill() // it fails if the child has exited
	close(c.orders)
	c.piping.Wait()
}
