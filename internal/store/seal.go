package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"os"
)

// A backup ends with a seal: sealMark and the SHA-256 of all that comes before. SQLite reads only
// the pages that its header counts, so the seal is never copied into restored data, as a table or a
// pragma would be by a version that does not know of it.
const (
	sealMark = "suavez-sha256:"
	sealSize = len(sealMark) + sha256.Size
)

func sealOf(content io.Reader) ([]byte, error) {
	digest := sha256.New()
	_, err := io.Copy(digest, content)
	return digest.Sum([]byte(sealMark)), err
}

func seal(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	ending, err := sealOf(file)
	if err == nil {
		_, err = file.Write(ending)
	}
	return errors.Join(err, file.Sync(), file.Close())
}

// checkSeal passes a database that has none.
func checkSeal(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return errors.Join(Unreadable, err)
	}
	defer file.Close()
	size, err := file.Seek(-int64(sealSize), io.SeekEnd)
	found := make([]byte, sealSize)
	if err == nil {
		_, err = io.ReadFull(file, found)
	}
	if err != nil {
		return errors.Join(Unreadable, err)
	} else if !bytes.HasPrefix(found, []byte(sealMark)) {
		return nil
	}
	if due, err := sealOf(io.NewSectionReader(file, 0, size)); err != nil {
		return errors.Join(Unreadable, err)
	} else if !bytes.Equal(found, due) {
		return Altered
	}
	return nil
}
