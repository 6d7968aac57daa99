package access

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"go.uber.org/zap"
)

// List is one list and its file. A change holds at once. It is then made to the
// file as that stands, so what someone has typed into the file meanwhile is kept.
type List struct {
	path   string
	kind   kind
	byName bool // the name is enough to match, whatever the UUID
	users  *userCache
	disk   *writer

	mu        sync.Mutex
	entries   []Entry
	unwritten []*change // the oldest first, and one at most for each player or address
}

// change drops the entries for a player or an address, and may add its own.
type change struct {
	Entry
	adds bool
}

func (l *List) find(matches func(Entry) bool) (Entry, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, e := range slices.Backward(l.entries) { // of two, vanilla keeps the later
		if matches(e) && !e.expired() {
			return e, true
		}
	}
	return Entry{}, false
}

// Empty reports whether no entry is in force.
func (l *List) Empty() bool {
	_, some := l.find(func(Entry) bool { return true })
	return !some
}

// Names lists the names or addresses of the entries in force.
func (l *List) Names() (names []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, e := range l.entries {
		if !e.expired() {
			names = append(names, e.String())
		}
	}
	return names
}

// Add puts an entry in place of any for the same player or address.
func (l *List) Add(e Entry) Saving {
	old, _ := l.Find(e.Player)
	e.UUID, e.Name = cmp.Or(e.UUID, old.UUID), cmp.Or(e.Name, old.Name)
	e.Address, e.stored = plain(e.Address), nil
	l.note(change{Entry: e, adds: true})
	return l.disk.write(l.path, l.save)
}

// Remove drops the entries for a player or an address, and reports whether there were any.
func (l *List) Remove(wanted Entry) (Saving, bool) {
	_, found := l.find(func(e Entry) bool { return l.replaces(wanted, e) })
	if !found {
		return nil, false
	}
	l.note(change{Entry: wanted})
	return l.disk.write(l.path, l.save), true
}

// Reload reads the file again. If that fails, the list stays as it is.
func (l *List) Reload() Saving { return l.disk.inTurn(l.load) }

// note makes a change in memory, and keeps it for the next save.
func (l *List) note(c change) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.entries = l.edited(l.entries, &c)
	l.unwritten = slices.DeleteFunc(l.unwritten, func(old *change) bool {
		return old.Player == c.Player && old.Address == c.Address && old.oddAddress == c.oddAddress
	})
	l.unwritten = append(l.unwritten, &c)
}

func (l *List) edited(entries []Entry, changes ...*change) []Entry {
	for _, c := range changes {
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return l.replaces(c.Entry, e) })
		if c.adds {
			entries = append(entries, c.Entry)
		}
	}
	return entries
}

// save makes the unwritten changes to the file, and forgets them only once they are there.
func (l *List) save() error {
	l.mu.Lock()
	changes := slices.Clone(l.unwritten)
	l.mu.Unlock()
	if len(changes) == 0 {
		return nil
	}
	entries, err := l.read()
	if err != nil {
		return err
	}
	err = replaceFile(l.path, l.kind.format(l.edited(entries, changes...)))
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unwritten = slices.DeleteFunc(l.unwritten, func(c *change) bool { return slices.Contains(changes, c) })
	return nil
}

func (l *List) load() error {
	entries, err := l.read()
	if err != nil {
		return err
	}
	l.warnOfOddAddresses(entries)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.entries = l.edited(entries, l.unwritten...)
	return nil
}

func (l *List) warnOfOddAddresses(entries []Entry) {
	odd := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.oddAddress == "" })
	if len(odd) > 0 {
		l.disk.log.Warn("some entries are no address, so they ban nobody; they are kept", zap.String("file", l.path),
			zap.Int("count", len(odd)), zap.String("first", fmt.Sprintf("%.60s", odd[0])))
	}
}

func (l *List) read() ([]Entry, error) {
	data, err := readIfThere(l.path)
	if err != nil {
		return nil, err
	}
	entries, err := l.kind.parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.path, err)
	}
	return slices.DeleteFunc(entries, Entry.expired), nil
}
