package savetest

import (
	"bytes"
	"compress/gzip"
	"os"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/nbt"
)

// WriteDat writes any tree as a file such as level.dat.
func WriteDat(t testing.TB, path string, root nbt.Compound) {
	t.Helper()
	plain, err := nbt.Append(nil, root)
	expect.NoError(t, err)
	var packed bytes.Buffer
	stream := gzip.NewWriter(&packed)
	_, err = stream.Write(plain)
	expect.NoError(t, err)
	expect.NoError(t, stream.Close())
	expect.NoError(t, os.WriteFile(path, packed.Bytes(), 0o600))
}
