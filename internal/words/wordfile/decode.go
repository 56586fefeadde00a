package wordfile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"

	"suavez/internal/words"
)

type charset struct {
	names []string
	mark  string // of byte order
	encoding.Encoding
}

// UTF-32 comes before UTF-16, whose mark starts its own.
var charsets = []charset{
	{[]string{"utf-8", "utf-8-sig", "utf-8-bom"}, "\xEF\xBB\xBF", utf.UTF8},
	{[]string{"utf-32le", "utf-32"}, "\xFF\xFE\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{[]string{"utf-32be"}, "\x00\x00\xFE\xFF", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{[]string{"utf-16le", "utf-16", "unicode"}, "\xFF\xFE", utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)},
	{[]string{"utf-16be"}, "\xFE\xFF", utf.UTF16(utf.BigEndian, utf.IgnoreBOM)},
	{[]string{"windows-1252", "cp1252", "1252", "ansi", "latin1", "iso-8859-1"}, "", charmap.Windows1252},
	{[]string{"iso-8859-15", "latin9"}, "", charmap.ISO8859_15},
	{[]string{"cp850", "ibm850", "850", "dos", "oem"}, "", charmap.CodePage850},
	{[]string{"cp860", "ibm860", "860"}, "", charmap.CodePage860},
	{[]string{"cp437", "ibm437", "437"}, "", charmap.CodePage437},
	{[]string{"macintosh", "mac-roman", "mac"}, "", charmap.Macintosh},
}

// Encodings returns the main name of each encoding that Options accepts.
func Encodings() []string { return each(charsets, func(set charset) string { return set.names[0] }) }

func charsetNamed(name string) *charset {
	for _, set := range charsets {
		if slices.ContainsFunc(set.names, func(known string) bool { return words.Key(known) == words.Key(name) }) {
			return &set
		}
	}
	return nil
}

// decode never fails: these decoders put U+FFFD for a bad byte, and its line is then skipped.
func (set charset) decode(data []byte) string {
	text, _ := set.NewDecoder().Bytes(data)
	return string(text)
}

// lineEnds also drops the marks left where files were joined, and the end-of-file mark of DOS.
var lineEnds = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\uFEFF", "", "\x1A", "", "\x00", "",
)

const fence = "```"

// decode returns data as text whose lines end in \n, less the fences that a chat puts around a list.
func (in *reader) decode(data []byte) (string, error) {
	set := charsetNamed(cmp.Or(in.Encoding, unmarkedUTF16(data)))
	marked := slices.IndexFunc(charsets, func(set charset) bool { return set.mark != "" && bytes.HasPrefix(data, []byte(set.mark)) })
	var text string
	switch {
	case set == nil && in.Encoding != "":
		return "", &Refusal{Cause: UnknownEncoding, Text: in.Encoding}
	case marked >= 0:
		text = charsets[marked].decode(data)
	case set != nil:
		text = set.decode(data)
	case utf8.Valid(data):
		text = in.repair(string(data))
	case bytes.IndexByte(data, 0) >= 0:
		return "", &Refusal{Cause: NotText}
	default:
		text = in.decodeLegacy(data)
	}
	// A few zeros are the padding of an old database's fields. Many are no text.
	if text = strings.TrimRight(text, "\x00"); strings.Count(text, "\x00")*10 > len(text) {
		return "", &Refusal{Cause: NotText}
	}
	return blankLines(lineEnds.Replace(text), fence), nil
}

// blankLines empties the lines that start with mark, and so keeps the numbers of the rest.
func blankLines(text, mark string) string {
	if !strings.Contains(text, mark) {
		return text
	}
	var kept strings.Builder
	for line := range strings.Lines(text) {
		kept.WriteString(either(strings.HasPrefix(strings.TrimLeft(line, " \t"), mark), "\n", line))
	}
	return kept.String()
}

// unmarkedUTF16 knows Latin text in UTF-16 by the zero in every other byte.
func unmarkedUTF16(data []byte) string {
	sample := data[:min(len(data), 4096)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch most := len(sample) / 4; {
	case zeros[1] > most && zeros[0] <= most/8:
		return "utf-16le"
	case zeros[0] > most && zeros[1] <= most/8:
		return "utf-16be"
	}
	return ""
}

// repair undoes a trip of UTF-8 through Windows-1252, which leaves "maÃ§Ã£". Honest text does
// not come back from that trip as valid UTF-8.
func (in *reader) repair(text string) string {
	if !strings.Contains(text, "Ã") {
		return text
	}
	original := make([]byte, 0, len(text))
	for _, r := range text {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok && r > unicode.MaxLatin1 {
			return text
		}
		original = append(original, either(ok, b, byte(r)))
	}
	if !utf8.Valid(original) {
		return text
	}
	in.note(Note{Guess: RepairedAccents})
	return string(original)
}

// decodeLegacy takes the code page in which the text looks most like Portuguese. Lines that are
// valid UTF-8 stay so: lists are often pasted together from several files.
func (in *reader) decodeLegacy(data []byte) string {
	var sample []byte
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) && len(sample) < 1<<16 {
			sample = append(sample, line[:min(len(line), 1<<16)]...)
		}
	}
	best := slices.MaxFunc(each([]string{"windows-1252", "cp850", "macintosh"}, charsetNamed), func(a, b *charset) int {
		return likeness(a.decode(sample)) - likeness(b.decode(sample))
	})
	in.note(Note{Guess: TookEncoding, Text: best.names[0]})
	text, decoder := make([]byte, 0, len(data)+len(data)/8), best.NewDecoder()
	for line := range bytes.Lines(data) {
		text, _, _ = transform.Append(either[transform.Transformer](utf8.Valid(line), transform.Nop, decoder), text, line)
	}
	return string(text)
}

func likeness(text string) (score int) {
	letters := []rune("  " + text + " ")
	for i := 2; i < len(letters)-1; i++ {
		before, r, after := letters[i-1], letters[i], letters[i+1]
		insideWord := unicode.IsLetter(before) && unicode.IsLetter(after)
		switch {
		case r < utf8.RuneSelf:
		case strings.ContainsRune("áàâãçéêíóôõúü", r):
			score += 2 * one(!unicode.IsUpper(after))
		case strings.ContainsRune("ÁÀÂÃÇÉÊÍÓÔÕÚÜ", r):
			score += 2 * one(!unicode.IsLower(before))
		case r == '’' && (!insideWord || unicode.ToLower(before) == 'd'),
			strings.ContainsRune("‘“”–—•…ºª°\u00A0", r) && !insideWord:
			score += 2
		case unicode.IsLetter(r):
			score++
		}
	}
	return score
}
