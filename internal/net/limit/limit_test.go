package limit

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"
)

func charge() bool { return true }

func TestWhoSharesAnAllowance(t *testing.T) {
	for pair, shared := range map[[2]string]bool{
		{"203.0.113.7", "203.0.113.7"}:     true,
		{"203.0.113.7", "203.0.113.8"}:     false,
		{"2001:db8::1", "2001:db8::2"}:     true,
		{"2001:db8::1", "2001:db8:0:1::1"}: false,
		{"fd00::1", "fd00::2"}:             false,
		{"fe80::1", "fe80::2"}:             false,
	} {
		a, b := netip.MustParseAddr(pair[0]), netip.MustParseAddr(pair[1])
		count, rate := Count{Max: 1}, Rate{Burst: 1, Period: time.Hour}
		if !count.Acquire(a) || count.Acquire(b) == shared || !rate.Attempt(a, charge) || rate.Attempt(b, charge) == shared {
			t.Errorf("%v: want shared to be %v", pair, shared)
		}
		count.Release(a)
		if shared && len(count.held) > 0 {
			t.Errorf("%v is still held", count.held)
		}
	}
}

func TestRateRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rate, ip := Rate{Burst: 3, Period: time.Minute}, netip.MustParseAddr("203.0.113.7")
		rate.Attempt(ip, func() bool { return false })
		for _, step := range []struct {
			rest time.Duration
			want int
		}{{0, 3}, {59 * time.Second, 0}, {2 * time.Second, 1}, {time.Hour, 3}} {
			time.Sleep(step.rest)
			tries := 0
			for range 10 {
				rate.Attempt(ip, func() bool { tries++; return true })
			}
			if tries != step.want {
				t.Errorf("after %v, %d tries ran, want %d", step.rest, tries, step.want)
			}
		}
	})
}

func TestRateRemembersABoundedNumber(t *testing.T) {
	rate, ip := Rate{Burst: 1, Period: time.Hour}, netip.MustParseAddr("10.0.0.0")
	for range 2 * maxRemembered {
		ip = ip.Next()
		if !rate.Attempt(ip, charge) || len(rate.buckets) > maxRemembered {
			t.Fatalf("%v was refused, or %d addresses are too many", ip, len(rate.buckets))
		}
	}
}

func TestLogSaysWhatItLeftOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		core, logs := observer.New(zap.InfoLevel)
		log := Log(zap.New(core)).With(zap.Int("port", 1))
		for range 1000 {
			log.Debug("not counted")
			log.Info("refused")
		}
		if lines := len(logs.TakeAll()); lines != logBurst {
			t.Errorf("a flood took %d lines, want %d", lines, logBurst)
		}
		log.Error("broken")
		time.Sleep(logPeriod)
		log.Info("refused")
		if got := logs.All(); len(got) != 2 || got[0].ContextMap()["unlogged"] != int64(1000-logBurst) {
			t.Errorf("then came %v", got)
		}
	})
}
