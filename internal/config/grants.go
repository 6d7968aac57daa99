package config

import (
	"fmt"
	"net"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Grants are what one script may reach beyond the game and its own store.
type Grants struct {
	Folders  []string
	Hosts    []string // in lower case, with or without a port
	Programs []string
}

// String is the grants as a flag takes them.
func (g Grants) String() string {
	list := func(items []string) string {
		var quoted []string
		for _, item := range items {
			quoted = append(quoted, strconv.Quote(item))
		}
		return "[" + strings.Join(quoted, ", ") + "]"
	}
	return fmt.Sprintf("{folders: %s, hosts: %s, programs: %s}", list(g.Folders), list(g.Hosts), list(g.Programs))
}

func grants(field *map[string]Grants) parser {
	const allowed = "plugins' names with lists under them, such as {stats: {folders: [exports], hosts: [example.org]}}"
	return table(field, allowed, func(name string, lists *yaml.Node, at locator) (g Grants, err error) {
		err = eachPair(lists, at, "the plugin "+name, "lists of folders, hosts and programs", func(key, value *yaml.Node) (err error) {
			switch word(key.Value) {
			case "folders":
				g.Folders, err = grantList(value, at, "a path", grantedPath)
			case "hosts":
				g.Hosts, err = grantList(value, at, "a host name or HOST:PORT, without http://", grantedHost)
			case "programs":
				g.Programs, err = grantList(value, at, "a path", grantedPath)
			default:
				err = unknown(key.Value, []string{"folders", "hosts", "programs"}, at(key))
			}
			return err
		})
		return g, err
	})
}

// grantList reads a list, or one item alone.
func grantList(n *yaml.Node, at locator, allowed string, parse func(string) (string, bool)) (list []string, err error) {
	items := []*yaml.Node{n}
	if n.Kind == yaml.SequenceNode || isNull(n) {
		items = n.Content
	}
	for _, item := range items {
		granted, valid := parse(strings.TrimSpace(item.Value))
		if !valid || !isPlain(item) || isNull(item) {
			return nil, fmt.Errorf("%s: %.80q cannot be granted: use %s", at(item), item.Value, allowed)
		}
		list = append(list, granted)
	}
	return list, nil
}

func grantedPath(typed string) (string, bool) { return expandHome(typed), typed != "" }

func grantedHost(typed string) (string, bool) {
	host, port, err := net.SplitHostPort(typed)
	if err != nil {
		host, port = typed, "0"
	}
	_, err = strconv.ParseUint(port, 10, 16)
	return word(typed), host != "" && isHost(host) && err == nil
}
