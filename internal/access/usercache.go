package access

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/durable"
	"mc47/internal/username"
)

// maxUsers is how many players vanilla keeps in usercache.json.
const maxUsers = 1000

// userCache is usercache.json: who has joined lately, and under which name.
type userCache struct {
	path string
	disk *writer

	mu      sync.Mutex
	users   []user // the latest first
	unsaved bool
}

type user struct {
	Profile
	expires time.Time // after this, the name may have gone to another account
}

// userRecord is a user as vanilla writes it.
type userRecord struct {
	Name      string `json:"name"`
	UUID      string `json:"uuid"`
	ExpiresOn string `json:"expiresOn"`
}

// openUserCache, like vanilla, does without a file that it cannot read.
func openUserCache(path string, disk *writer, log *zap.Logger) *userCache {
	c := &userCache{path: path, disk: disk}
	data, err := readIfThere(path)
	if err != nil {
		log.Warn("cannot read who has joined before", zap.Error(err))
		return c
	}
	c.users, err = parseUsers(data)
	if err != nil {
		aside, copyErr := durable.SetAside(durable.OS{}, path, "damaged")
		log.Warn("cannot read who has joined before", zap.String("file", path), zap.Error(err),
			zap.String("kept", aside), zap.NamedError("keeping", copyErr))
	}
	return c
}

// parseUsers skips the rows that name nobody, as vanilla does.
func parseUsers(data []byte) ([]user, error) {
	text := bytes.TrimSpace(config.ToUTF8(data))
	if len(text) == 0 {
		return nil, nil
	}
	var records []userRecord
	err := json.Unmarshal(text, &records)
	if err != nil {
		return nil, err
	}
	var users []user
	for _, r := range records {
		id, _ := uuid.Parse(strings.TrimSpace(r.UUID))
		name := strings.TrimSpace(r.Name)
		expires, _ := parseTime(r.ExpiresOn) // without one, it has expired
		if id != uuid.Nil && username.Valid(name) {
			users = append(users, user{Profile{Player: Player{id, name}}, expires})
		}
	}
	return users[:min(len(users), maxUsers)], nil
}

// remember puts a player first. It replaces the name's last owner, but not the
// player that the name stands for on the other side of a switch of online mode.
func (c *userCache) remember(p Profile) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.users = slices.DeleteFunc(c.users, func(u user) bool {
		return u.UUID == p.UUID || u.Name == p.Name && u.isOffline() == p.isOffline()
	})
	c.users = slices.Insert(c.users, 0, user{p, time.Now().AddDate(0, 1, 0)})
	c.users = c.users[:min(len(c.users), maxUsers)]
	if !c.unsaved { // or else a write is to come, and a crowd that joins shares it
		c.unsaved = true
		c.disk.write(c.path, c.save)
	}
}

func (c *userCache) save() error {
	c.mu.Lock()
	users := slices.Clone(c.users)
	c.unsaved = false
	c.mu.Unlock()
	records := make([]userRecord, len(users))
	for i, u := range users {
		records[i] = userRecord{u.Name, u.UUID.String(), u.expires.Format(timeLayout)}
	}
	text, _ := json.Marshal(records) // strings always encode
	return replaceFile(c.path, text)
}

// nameOf returns the name that an account last joined under, or "".
func (c *userCache) nameOf(id uuid.UUID) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, u := range c.users {
		if u.UUID == id {
			return u.Name
		}
	}
	return ""
}

// called returns the users of a name in any case, the latest first.
func (c *userCache) called(name string) (found []user) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, u := range c.users {
		if strings.EqualFold(u.Name, name) {
			found = append(found, u)
		}
	}
	return found
}

// knows reports whether someone has joined under exactly this name.
func (c *userCache) knows(name string) bool {
	return slices.ContainsFunc(c.called(name), func(u user) bool { return u.Name == name })
}
