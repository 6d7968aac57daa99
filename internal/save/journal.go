package save

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// JournalFile holds a whole commit from before its first byte changes the save
// until its last is durable: an uncompressed NBT tree, and the CRC-32 of that.
const JournalFile = "mc47.journal"

// journalOverhead bounds the memory of a decoded journal, as a multiple of its size.
const journalOverhead = 16

// journal is a commit as the bytes that it writes. Applying it twice does no harm.
type journal struct {
	stamp  []byte // of the session.lock that it was written under
	files  []journalFile
	chunks map[string][]*anvil.Packed // by the dimension's folder
}

type journalFile struct {
	name    string
	data    []byte
	removed bool
}

// Unfinished reports whether a commit is under way, or waits for the next start
// to complete it. Until then the other files may be from two moments.
func (f *Folder) Unfinished() bool {
	_, err := os.Lstat(f.path(JournalFile))
	return err == nil
}

func (f *Folder) writeJournal(j *journal) error {
	return durable.ReplaceBy(f.disk, f.path(JournalFile), j.write)
}

// completeJournal finishes the commit that the last process began. If another
// program has used the save since, that would undo its work, so the journal is only kept.
func (f *Folder) completeJournal(lock *lock, log *zap.Logger) error {
	path := f.path(JournalFile)
	data, err := durable.ReadFile(f.disk, path, math.MaxInt32)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	j, err := decodeJournal(data)
	if err == nil {
		err = lock.check(j.stamp)
	}
	if err != nil {
		aside, failure := durable.SetAside(f.disk, path, "unused")
		log.Warn("the last save before a crash cannot be completed, so its journal is set aside",
			zap.String("file", aside), zap.NamedError("because", err))
		return failure
	}
	err = f.apply(j)
	if err != nil {
		return fmt.Errorf("completing the last save from %s: %w", path, err)
	}
	log.Info("completed the save that was under way when the server last ended")
	return nil
}

// write goes piece by piece: a copy of a large commit would set off the collector in the middle of a tick.
func (j *journal) write(file io.Writer) error {
	const piece = 128 << 10
	buffered, sum := bufio.NewWriterSize(file, piece), crc32.NewIEEE()
	err := nbt.Write(io.MultiWriter(buffered, sum), j.tree())
	if err != nil {
		return err
	}
	_, _ = buffered.Write(sum.Sum(nil)) // Flush has its error
	return buffered.Flush()
}

func (j *journal) tree() nbt.Compound {
	var files, chunks []nbt.Compound
	for _, file := range j.files {
		files = append(files, nbt.Compound{
			{Name: "Name", Tag: nbt.String(file.name)},
			{Name: "Data", Tag: nbt.Bytes(file.data)},
			{Name: "Removed", Tag: nbt.Bool(file.removed)},
		})
	}
	for dimension, batch := range j.chunks {
		for _, c := range batch {
			chunks = append(chunks, encodeChunk(dimension, c))
		}
	}
	return nbt.Compound{
		{Name: "Stamp", Tag: nbt.Bytes(j.stamp)},
		{Name: "Files", Tag: nbt.ListOf(files...)},
		{Name: "Chunks", Tag: nbt.ListOf(chunks...)},
	}
}

func encodeChunk(dimension string, c *anvil.Packed) nbt.Compound {
	var overflow []nbt.Compound
	for _, file := range c.Overflow {
		overflow = append(overflow, nbt.Compound{{Name: "ID", Tag: file.ID}, {Name: "Data", Tag: nbt.Bytes(file.Data)}})
	}
	return nbt.Compound{
		{Name: "Dimension", Tag: nbt.String(dimension)},
		{Name: "X", Tag: nbt.Int(c.Pos.X)},
		{Name: "Z", Tag: nbt.Int(c.Pos.Z)},
		{Name: "Sectors", Tag: nbt.Bytes(c.Sectors)},
		{Name: "Overflow", Tag: nbt.ListOf(overflow...)},
	}
}

// decodeJournal trusts nothing, since a journal may come with a downloaded map.
func decodeJournal(data []byte) (*journal, error) {
	end := len(data) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, errors.New("its checksum is wrong")
	}
	root, _, err := nbt.Decode(data[:end], journalOverhead*len(data))
	if err != nil {
		return nil, err
	}
	j := &journal{stamp: bytesIn(root, "Stamp"), chunks: map[string][]*anvil.Packed{}}
	for _, file := range nbt.Items[nbt.Compound](root, "Files") {
		name, err := nameIn(file, "Name")
		if err != nil {
			return nil, err
		}
		j.files = append(j.files, journalFile{name: name, data: bytesIn(file, "Data"), removed: nbt.Flag(file, "Removed")})
	}
	for _, tags := range nbt.Items[nbt.Compound](root, "Chunks") {
		dimension, err := nameIn(tags, "Dimension")
		if err != nil {
			return nil, err
		}
		c := decodeChunk(tags)
		if !c.Fits() {
			return nil, fmt.Errorf("its chunk %d, %d does not fit a region", c.Pos.X, c.Pos.Z)
		}
		j.chunks[dimension] = append(j.chunks[dimension], c)
	}
	return j, nil
}

func decodeChunk(tags nbt.Compound) *anvil.Packed {
	x, _ := nbt.Number[int32](tags, "X")
	z, _ := nbt.Number[int32](tags, "Z")
	c := &anvil.Packed{Pos: geom.ChunkPos{X: x, Z: z}, Sectors: bytesIn(tags, "Sectors")}
	for _, file := range nbt.Items[nbt.Compound](tags, "Overflow") {
		id, _ := nbt.Get[nbt.Long](file, "ID")
		c.Overflow = append(c.Overflow, anvil.OverflowFile{ID: id, Data: bytesIn(file, "Data")})
	}
	return c
}

func bytesIn(tags nbt.Compound, key string) []byte {
	data, _ := nbt.Get[nbt.Bytes](tags, key)
	return data
}

func nameIn(tags nbt.Compound, key string) (string, error) {
	name, _ := nbt.Get[nbt.String](tags, key)
	if !filepath.IsLocal(filepath.FromSlash(string(name))) {
		return "", fmt.Errorf("it names %q, which is outside the world", name)
	}
	return string(name), nil
}
