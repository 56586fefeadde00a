package lzma_test

import (
	"bytes"
	"io"
	"os"
	"testing"

	other "github.com/ulikunitz/xz/lzma"
	"pgregory.net/rapid"

	"suavez/internal/app/lzma"
)

func readBack(t rapid.TB, data []byte, effort lzma.Effort) (size int) {
	packed := lzma.Compress(data, effort)
	reader, err := other.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d others: %v", len(data), len(got), err)
	}
	return len(packed)
}

func TestAnotherReaderGetsTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOfN(rapid.SliceOfN(rapid.Byte(), 1, 9), 1, 6).Draw(t, "pieces")
		var data []byte
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 200).Draw(t, "order") {
			data = append(data, bytes.Repeat(piece, rapid.SampledFrom([]int{1, 1, 1, 2, 300}).Draw(t, "times"))...)
		}
		readBack(t, data, rapid.SampledFrom([]lzma.Effort{lzma.Quick, lzma.Best}).Draw(t, "effort"))
	})
}

func TestItPacksTighterThanTheLibrary(t *testing.T) {
	data, err := os.ReadFile("../../../docs/pictures/terminal.svg")
	if err != nil {
		t.Fatal(err)
	}
	var theirs bytes.Buffer
	writer, _ := other.NewWriter(&theirs)
	_, _ = writer.Write(data)
	_ = writer.Close()
	if ours := readBack(t, data, lzma.Best); ours >= theirs.Len() {
		t.Errorf("%d bytes, and the library's %d", ours, theirs.Len())
	}
}
