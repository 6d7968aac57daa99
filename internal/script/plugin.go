// Package script runs plugins that are written in JavaScript. It binds package
// api by reflection, so that a script has all that a Go plugin has.
package script

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"path"
	"reflect"
	"strings"
	"time"

	"github.com/grafana/sobek"

	"mc47/api"
)

// Entry is the file of a plugin's folder that is run.
const Entry = "main.js"

const tick = 50 * time.Millisecond

// firstTick is the date in a game that has to be repeatable.
var firstTick = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// instance is one version of a script, from its start until it is unloaded.
type instance struct {
	server   *api.Server
	failures func(error)
}

func (i instance) report(err error) { i.failures(err) }

func (i instance) offTick(work func() (then func())) {
	var then func()
	i.server.Async(func() { then = work() }, func() { then() })
}

// start runs a plugin's modules, and then the function that the first one exports.
func (l *Loader) start(server *api.Server, report func(error)) error {
	name := server.Name()
	ctx, stop := context.WithCancel(context.Background())
	server.OnStop(stop)
	host, err := newHost(ctx, name, l.host.Config)
	if err != nil {
		return err
	}
	e := newEngine(instance{server, report})
	if l.repeatable {
		e.makeRepeatable(server)
	}
	e.defineConsole(server.Log, server.Warn)
	_ = e.vm.Set("host", e.handleOf(reflect.ValueOf(host)))

	return e.run(loading, func() error {
		shown := path.Join(folder, name)
		exports, err := e.load(l.folderOf(name), shown, Entry)
		if err != nil {
			return err
		}
		begin, isFunction := sobek.AssertFunction(exports.Get("default"))
		if !isFunction {
			return fmt.Errorf("%s/%s needs a function to start with: export default function (server) { ... }", shown, Entry)
		}
		_, err = e.call(begin, e.handleOf(reflect.ValueOf(server)))
		return err
	})
}

// makeRepeatable has Date follow the ticks, and Math.random the world's seed.
func (e *engine) makeRepeatable(server *api.Server) {
	e.vm.SetTimeSource(func() time.Time { return firstTick.Add(time.Duration(server.Ticks()) * tick) })
	name := fnv.New64a()
	_, _ = name.Write([]byte(server.Name()))
	e.vm.SetRandSource(rand.New(rand.NewPCG(uint64(server.Seed()), name.Sum64())).Float64)
}

func (e *engine) defineConsole(log, warn func(string)) {
	console := e.vm.NewObject()
	define := func(name string, write func(string)) {
		_ = console.Set(name, func(call sobek.FunctionCall) sobek.Value {
			words := make([]string, len(call.Arguments))
			for i, arg := range call.Arguments {
				words[i] = e.inspect(arg)
			}
			write(fmt.Sprintf("%.*s", maxMessage, strings.Join(words, " ")))
			return nil
		})
	}
	define("log", log)
	define("info", log)
	define("warn", warn)
	define("error", warn)
	_ = e.vm.Set("console", console)
}

// inspect shows plain objects and arrays as JSON, where it can.
func (e *engine) inspect(value sobek.Value) string {
	object, isObject := value.(*sobek.Object)
	if !isObject || object.ClassName() != "Object" && object.ClassName() != "Array" {
		return value.String()
	}
	handle := asObject(value)
	if handle != nil && len(handle.class.names) == 0 {
		return "[" + handle.class.name + "]"
	}
	text, err := e.writeJSON(nil, value)
	if err != nil {
		return value.String()
	}
	return text.String()
}
