package bench

import (
	"context"
	"fmt"
	"io"
	"math"
	"net"
	"slices"
	"strconv"
	"time"
)

const (
	// FloorCommand is the subcommand of bench that must run ServeFloor.
	FloorCommand = "serve-floor"

	maxFloorBytes = readSize // for one socket in a tick
	floorWarmup   = time.Second
)

// Floor is the cost of a scene's sockets alone.
type Floor struct {
	BytesPerTick int    `json:"bytes_per_socket_tick"`
	Received     Figure `json:"received_bytes_per_s"`
	Cores        Figure `json:"cores"`
	Ratio        Figure `json:"server_over_floor"`
}

// ServeFloor is the least that a server can do: once a tick it reads each socket, and
// writes it so many bytes. It says where it listens, and runs until the context ends.
func ServeFloor(ctx context.Context, bytesPerTick int, output io.Writer) error {
	if bytesPerTick < 1 || bytesPerTick > maxFloorBytes {
		return fmt.Errorf("%d is not a number of bytes from 1 to %d", bytesPerTick, maxFloorBytes)
	}
	l, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.ParseIP(loopback)})
	if err != nil {
		return err
	}
	accepted := make(chan *socket, MaxBots)
	go accept(l, accepted)
	var sockets []*socket
	defer func() {
		_ = l.Close()
		for s := range accepted {
			sockets = append(sockets, s)
		}
		closeAll(sockets)
	}()
	_, _ = fmt.Fprintf(output, "The floor is ready. Connect at %v\n", l.Addr())

	in, out := make([]byte, readSize), make([]byte, bytesPerTick)
	ticker := time.NewTicker(tickLength)
	defer ticker.Stop()
	for ctx.Err() == nil {
		for <-ticker.C; len(accepted) > 0; {
			sockets = append(sockets, <-accepted)
		}
		sockets = slices.DeleteFunc(sockets, func(s *socket) bool {
			_, err := exchange(s, in, out)
			if err != nil {
				s.close()
			}
			return err != nil
		})
	}
	return nil
}

func accept(l *net.TCPListener, accepted chan<- *socket) {
	defer close(accepted)
	for {
		conn, err := l.AcceptTCP()
		if err != nil {
			return
		}
		if s, err := newSocket(conn); err == nil {
			accepted <- s
		}
	}
}

func exchange(s *socket, in, out []byte) (received int, err error) {
	received, err = s.read(in)
	if err == nil {
		_, err = s.write(out)
	}
	return received, err
}

func closeAll(sockets []*socket) {
	for _, s := range sockets {
		s.close()
	}
}

// measureFloor sends the mean traffic of a report through a floor in a process of its own.
func measureFloor(ctx context.Context, o Options, r *Report) (_ *Floor, err error) {
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = errInterrupted
		} else if err != nil {
			err = fmt.Errorf("measuring the floor: %w", err)
		}
	}()
	perTick := func(rate Figure) int {
		return int(max(1, min(math.Round(float64(rate)/float64(r.Connected*ticksPerSecond)), maxFloorBytes)))
	}
	floor := &Floor{BytesPerTick: perTick(r.Received)}
	process, err := startChild(ctx, o.Program, "bench", FloorCommand, "--bytes", strconv.Itoa(floor.BytesPerTick))
	if err != nil {
		return nil, err
	}
	defer process.stop()
	load := floorLoad{in: make([]byte, readSize), out: make([]byte, perTick(r.Sent))}
	defer func() { closeAll(load.sockets) }()
	if err := load.connect(ctx, process.addr, r.Connected); err != nil {
		return nil, err
	}

	pid := process.cmd.Process.Pid
	_, err = load.play(ctx, min(o.Warmup, floorWarmup), func(time.Duration) {})
	if err != nil {
		return nil, err
	}
	before := readUsage(pid)
	received, err := load.play(ctx, o.Window, func(elapsed time.Duration) {
		o.progress("Measuring the floor", seconds(elapsed), seconds(o.Window))
	})
	if err != nil {
		return nil, err
	}
	cost := costSince(before, pid)
	floor.Received, floor.Cores, floor.Ratio = Figure(received)/cost.Seconds, cost.ServerCores, r.ServerCores/cost.ServerCores
	return floor, nil
}

// floorLoad stands in for the bots, in the same slots.
type floorLoad struct {
	sockets []*socket
	in, out []byte
}

func (f *floorLoad) connect(ctx context.Context, addr string, count int) error {
	for range count {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", addr)
		if err != nil {
			return err
		}
		s, err := newSocket(conn.(*net.TCPConn))
		if err != nil {
			return err
		}
		f.sockets = append(f.sockets, s)
	}
	return nil
}

func (f *floorLoad) play(ctx context.Context, span time.Duration, eachSlot func(time.Duration)) (received int, err error) {
	for p := newPacer(); p.clock() < span && ctx.Err() == nil; eachSlot(p.clock()) {
		for i := p.nextSlot(); i < len(f.sockets); i += slotsPerTick {
			n, err := exchange(f.sockets[i], f.in, f.out)
			if err != nil {
				return 0, err
			}
			received += n
		}
	}
	return received, ctx.Err()
}
