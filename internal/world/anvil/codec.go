package anvil

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"

	"mc47/internal/nbt"
)

// scheme is a kind of compression, numbered as in region files.
type scheme byte

const (
	schemeGzip scheme = 1
	schemeZlib scheme = 2
)

const (
	// maxInflated bounds the tags of a chunk or file. An ordinary chunk has 55 KB.
	maxInflated = 16 << 20
	// treeBudget bounds the memory that they take once decoded.
	treeBudget = 8 * maxInflated
	// maxPooled keeps one huge chunk from pinning its buffer.
	maxPooled = 1 << 20

	compressionLevel = 5
)

var errInflated = fmt.Errorf("more than %d MiB of tags", maxInflated>>20)

// coder holds what is costly to make for each chunk.
type coder struct {
	plain      bytes.Buffer
	packed     bytes.Buffer
	zlibReader io.ReadCloser
	zlibWriter *zlib.Writer
	gzipReader gzip.Reader
	gzipWriter *gzip.Writer
}

var coders = sync.Pool{New: func() any { return new(coder) }}

func (c *coder) release() {
	if c.plain.Cap() <= maxPooled {
		c.plain.Reset()
		c.packed.Reset()
		coders.Put(c)
	}
}

// unpack decodes a compressed tree, and ignores what follows the stream.
func unpack(s scheme, packed []byte) (nbt.Compound, error) {
	c := coders.Get().(*coder)
	defer c.release()
	stream, err := c.inflater(s, bytes.NewReader(packed))
	if err == nil {
		_, err = c.plain.ReadFrom(io.LimitReader(stream, maxInflated+1))
	}
	if err != nil {
		return nil, damaged("decompressing: %w", err)
	}
	if c.plain.Len() > maxInflated {
		return nil, damaged("%w", errInflated)
	}
	root, _, err := nbt.Decode(c.plain.Bytes(), treeBudget)
	if err != nil {
		return nil, damaged("%w", err)
	}
	return root, nil
}

// checkTree fails where unpack would.
func checkTree(plain []byte) error {
	if len(plain) > maxInflated {
		return errInflated
	}
	_, err := nbt.Skip(plain, treeBudget)
	return err
}

func (c *coder) inflater(s scheme, packed io.Reader) (stream io.Reader, err error) {
	switch {
	case s == schemeGzip:
		err = c.gzipReader.Reset(packed)
		c.gzipReader.Multistream(false)
		return &c.gzipReader, err
	case s != schemeZlib:
		return nil, fmt.Errorf("unknown compression %d", s)
	case c.zlibReader == nil:
		c.zlibReader, err = zlib.NewReader(packed)
	default:
		err = c.zlibReader.(zlib.Resetter).Reset(packed, nil)
	}
	return c.zlibReader, err
}

// pack compresses a tree, and returns the copy that lay makes of that. It refuses one that
// unpack would refuse, so that nothing is saved that cannot be loaded.
func pack(s scheme, root nbt.Compound, lay func([]byte) []byte) ([]byte, error) {
	c := coders.Get().(*coder)
	defer c.release()
	plain, err := nbt.Append(c.plain.AvailableBuffer(), root)
	if err == nil {
		c.plain.Grow(len(plain)) // for the next tree
		err = checkTree(plain)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnstorable, err)
	}
	stream, err := c.deflater(s, &c.packed)
	if err != nil {
		return nil, err
	}
	_, err = stream.Write(plain)
	err = errors.Join(err, stream.Close())
	return lay(c.packed.Bytes()), err
}

func (c *coder) deflater(s scheme, packed io.Writer) (stream io.WriteCloser, err error) {
	switch {
	case s == schemeGzip && c.gzipWriter == nil:
		c.gzipWriter, err = gzip.NewWriterLevel(packed, compressionLevel)
		return c.gzipWriter, err
	case s == schemeGzip:
		c.gzipWriter.Reset(packed)
		return c.gzipWriter, nil
	case c.zlibWriter == nil:
		c.zlibWriter, err = zlib.NewWriterLevel(packed, compressionLevel)
	default:
		c.zlibWriter.Reset(packed)
	}
	return c.zlibWriter, err
}
