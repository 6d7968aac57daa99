package probe

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"mc47/internal/conform/golden"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
)

// planted is a server that takes the probe to a stage, sends some packets, and turns it away.
func planted(stage watchtest.Stage, steps []watchtest.Step) script {
	var packets []packet.Packet
	for _, step := range slices.Concat(watchtest.Opening(stage), steps) {
		if step.From == packet.Server {
			packets = append(packets, step.Packet)
		}
	}
	refusal := &packet.LoginDisconnect{Reason: `"no"`}
	switch stage {
	case watchtest.Pinging:
		return script{listing: packets, login: []packet.Packet{refusal}}
	case watchtest.LoggingIn:
		return script{status: statusOf(47), login: append(packets, refusal)}
	}
	return script{status: statusOf(47), login: append(packets, &packet.Disconnect{Reason: `"no"`})}
}

// verdictOn returns a whole run's result for one rule, and the line that this cites.
func verdictOn(t *testing.T, addr, rule string) (result report.Result, cited string) {
	var saved strings.Builder
	results := report.New("test", io.Discard)
	options := Options{Addr: addr, Timeout: time.Minute, Log: session.NewLog(session.Options{File: &saved})}
	summary := results.Finish(Run(t.Context(), options, results))
	i := slices.IndexFunc(summary.Results, func(r report.Result) bool { return r.Rule == rule })
	if summary.Error != "" || i < 0 || summary.Results[i].Status != report.Failed || summary.Results[i].Severity != report.Breaks {
		return report.Result{Observed: fmt.Sprintf("no failure, but %+v", summary.Error)}, ""
	}
	result = summary.Results[i]
	return result, strings.Split(saved.String(), "\n")[result.Line-1]
}

func TestEveryPlantedFaultIsNamed(t *testing.T) {
	t.Parallel()
	var runs sync.WaitGroup
	for _, fault := range watchtest.Faults() {
		if fault.From() != packet.Server {
			continue
		}
		addr := planted(fault.Stage, fault.Steps).serve(t)
		runs.Go(func() {
			result, cited := verdictOn(t, addr, "server/"+string(fault.Rule))
			expect.Contains(t, fault.About, result.Observed, fault.Effect.String())
			expect.Contains(t, fault.About, cited, `"rule":"`+string(fault.Rule))
		})
	}
	runs.Wait()
}

func TestAMalformedPacketOfEachKindIsNamed(t *testing.T) {
	t.Parallel()
	cases, err := golden.Cases()
	expect.NoError(t, err)
	broken := func(set *packet.Set, id int32) []watchtest.Step {
		c := cases[slices.IndexFunc(cases, func(c golden.Case) bool {
			return !c.Valid && packet.SetOf(c.State, c.From) == set && len(c.Data) > 0 && int32(c.Data[0]) == id
		})]
		return watchtest.FromServer(&packet.Opaque{Number: id, Data: c.Data[1:]})
	}
	names := func(server script, set *packet.Set, ids ...int32) {
		result, _ := verdictOn(t, server.serve(t), "server/malformed")
		for _, id := range ids {
			expect.Contains(t, "the verdict", result.Observed+strings.Join(result.Detail, "\n"), ", "+set.Kind(id)+" "+set.Name(id)+": ")
		}
	}
	status := watchtest.FromServer(&packet.StatusResponse{JSON: statusOf(47)})
	names(planted(watchtest.Pinging, broken(packet.ServerStatus, 0)), packet.ServerStatus, 0)
	names(planted(watchtest.Pinging, append(status, broken(packet.ServerStatus, 1)...)), packet.ServerStatus, 1)
	for id := int32(0); packet.ServerLogin.Name(id) != ""; id++ {
		names(planted(watchtest.LoggingIn, broken(packet.ServerLogin, id)), packet.ServerLogin, id)
	}
	var steps []watchtest.Step
	var ids []int32
	for id := int32(0); packet.ServerPlay.Name(id) != ""; id++ {
		steps, ids = append(steps, broken(packet.ServerPlay, id)...), append(ids, id)
	}
	names(planted(watchtest.LoggedIn, steps), packet.ServerPlay, ids...)
}

func TestABrokenFrameIsABrokenRule(t *testing.T) {
	t.Parallel()
	server := script{status: statusOf(47), raw: "\xff\xff\xff\xff"}
	result, _ := verdictOn(t, server.serve(t), "server/malformed")
	expect.Contains(t, "the verdict", result.Observed, "a frame length of over 3 bytes")
}

func TestOnlyTheWantedIllegalMovesAreMade(t *testing.T) {
	t.Parallel()
	results := allVerdicts()
	results.wants = func(rule string) bool { return rule == "join-order" || rule == "into-ground" }
	expect.NoError(t, play(newPeer(t), Options{Name: "bot"}, results))
	var tried []string
	for _, result := range results.results {
		tried = append(tried, result.Rule+" "+string(result.Status))
	}
	expect.Equal(t, "the rules", tried, []string{"join-order passed", "into-ground passed"})
}
