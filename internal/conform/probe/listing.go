package probe

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"regexp"
	"strconv"
	"sync"
	"time"
	"unicode/utf16"

	"mc47/internal/conform/report"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

const statusRule, legacyRule = "status", "legacy-ping"

// probeListing tries the rules of the server list, and finds out whether there
// is a protocol 47 server to play on.
func probeListing(ctx context.Context, options Options, results *verdicts) error {
	status, err := probeStatus(ctx, options)
	if err != nil {
		return err
	}
	status.Severity = report.Breaks
	results.add(status, 0)
	if !results.wants(legacyRule) {
		return nil
	}
	legacy := probeLegacyPing(ctx, options)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	results.add(legacy, results.log.Lines()) // it is not made of packets
	return nil
}

func query(ctx context.Context, options Options) (dial.Status, error) {
	conn, err := openWatched(ctx, options)
	if err != nil {
		return dial.Status{}, err
	}
	defer func() { _ = conn.Close() }()
	status, err := conn.Query(ctx)
	return status, conn.note(err)
}

func probeStatus(ctx context.Context, options Options) (report.Result, error) {
	const name, expected = statusRule, "protocol 47, and the ping echoed"
	limited, cancel := context.WithTimeout(ctx, options.Timeout)
	defer cancel()
	status, err := query(limited, options)
	version := status.Version
	switch {
	case ctx.Err() != nil:
		return report.Result{}, context.Cause(ctx)
	case version.Protocol == packet.Protocol && err != nil:
		return report.Check(name, false, expected, err.Error()), nil
	case version.Protocol == packet.Protocol:
		return report.Check(name, true, expected, fmt.Sprintf("protocol 47 (%.40q), and the ping echoed", version.Name)), nil
	case version.Protocol != 0:
		return report.Result{}, fmt.Errorf("the server speaks protocol %d (%.40q), not 47", version.Protocol, version.Name)
	case err == nil:
		return report.Check(name, false, expected, "a status without a protocol"), nil
	case errors.Is(err, dial.ErrSilent):
		return report.Result{}, fmt.Errorf("the server took the connection but sent no status within %v", options.Timeout)
	case errors.Is(err, dial.ErrClosed), malformed(err): // logging in may yet work
		return report.Check(name, false, expected, err.Error()), nil
	}
	return report.Result{}, err
}

var (
	oldestReply = regexp.MustCompile(`(?s)^.*§\d+§\d+$`)
	laterReply  = regexp.MustCompile(`^§1\x00127\x00[^\x00]*\x00[^\x00]*\x00\d+\x00\d+$`)
)

func probeLegacyPing(ctx context.Context, options Options) report.Result {
	const name, expected = legacyRule, "motd§online§max for FE, and §1, 127 and four more fields for FE 01 and MC|PingHost"
	forms := []struct {
		name    string
		request []byte
		reply   *regexp.Regexp
	}{
		{"FE", []byte{0xFE}, oldestReply},
		{"FE 01", []byte{0xFE, 0x01}, laterReply},
		{"MC|PingHost", pingHost(options.Addr), laterReply},
	}
	// All at once, so that a server that ignores them costs one time-out.
	faults := make([]string, len(forms))
	var asking sync.WaitGroup
	for i, form := range forms {
		asking.Go(func() {
			if reply, err := askLegacy(ctx, options, form.request); err != nil {
				faults[i] = fmt.Sprintf("for %s, %v", form.name, err)
			} else if !form.reply.MatchString(reply) {
				faults[i] = fmt.Sprintf("for %s, %.80q", form.name, reply)
			}
		})
	}
	asking.Wait()
	for _, fault := range faults {
		if fault != "" {
			return report.Check(name, false, expected, fault)
		}
	}
	return report.Check(name, true, expected, "all three")
}

// pingHost is the request of a 1.6 client.
func pingHost(addr string) []byte {
	const protocol16 = 78
	host, portText, _ := net.SplitHostPort(addr) // the status has been asked there
	port, _ := strconv.ParseUint(portText, 10, 16)
	body := binary.BigEndian.AppendUint32(appendLegacyText([]byte{protocol16}, host), uint32(port))
	request := appendLegacyText([]byte{0xFE, 0x01, 0xFA}, "MC|PingHost")
	return append(binary.BigEndian.AppendUint16(request, uint16(len(body))), body...)
}

func appendLegacyText(dst []byte, text string) []byte {
	units := utf16.Encode([]rune(text))
	dst, _ = binary.Append(binary.BigEndian.AppendUint16(dst, uint16(len(units))), binary.BigEndian, units) // it takes any []uint16
	return dst
}

func askLegacy(ctx context.Context, options Options, request []byte) (string, error) {
	socket, err := (&net.Dialer{Timeout: options.Timeout}).DialContext(ctx, "tcp", options.Addr)
	if err != nil {
		return "", err
	}
	defer func() { _ = socket.Close() }()
	defer context.AfterFunc(ctx, func() { _ = socket.Close() })()
	if err := socket.SetDeadline(time.Now().Add(options.Timeout)); err != nil {
		return "", err
	}
	if _, err := socket.Write(request); err != nil {
		return "", err
	}
	reply, err := readLegacyReply(socket)
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return "", fmt.Errorf("no reply within %v", options.Timeout)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return "", errors.New("the connection closed without a whole reply")
	}
	return reply, err
}

func readLegacyReply(r io.Reader) (string, error) {
	var head struct {
		Kind  uint8
		Units uint16
	}
	if err := binary.Read(r, binary.BigEndian, &head); err != nil {
		return "", err
	}
	if head.Kind != 0xFF {
		return "", fmt.Errorf("a reply that starts with %02X, not FF", head.Kind)
	}
	units := make([]uint16, head.Units)
	err := binary.Read(r, binary.BigEndian, units)
	return string(utf16.Decode(units)), err
}
