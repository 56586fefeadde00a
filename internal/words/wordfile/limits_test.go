package wordfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
)

func archive(t testing.TB, name, content string) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	file, err := w.Create(name)
	check(t, err)
	_, err = io.WriteString(file, content)
	check(t, err)
	check(t, w.Close())
	return data.String()
}

func sections(n int) (text string) {
	for i := range n {
		text += fmt.Sprintf("[c%d]\ngato\n", i)
	}
	return text
}

// pastTheLimits are the files that take longest to refuse, as well as the plain ones.
func pastTheLimits(t testing.TB) map[string]struct {
	content string
	cause   Cause
} {
	t.Helper()
	fill := func(piece string) string { return strings.Repeat(piece, (MaxBytes-100)/len(piece)) }
	const sheet = "xl/worksheets/sheet1.xml"
	return map[string]struct {
		content string
		cause   Cause
	}{
		"bytes":         {strings.Repeat("a", MaxBytes+1), TooBig},
		"unpacked":      {archive(t, sheet, strings.Repeat(" ", MaxBytes+1)), TooBig},
		"one more word": {"palavra;dica\n" + strings.Repeat("gato;mia\n", MaxWords+1), TooManyWords},
		"lines":         {fill("a\n"), TooManyWords},
		"one line":      {fill("a,"), TooManyCells},
		"windows-1252":  {fill("\xE9\r\n"), TooManyWords},
		"json":          {"[" + strings.Repeat(`{"word":"gato","hint":"mia"},`, MaxWords) + `"a"]`, TooManyWords},
		"json lists":    {"{" + strings.Repeat(`"Lar":[`+strings.Repeat(`"a",`, MaxWords/2)+`"a"],`, 40) + `"Rua":[]}`, TooManyWords},
		"json lines":    {fill(`{"word":"gato"}` + "\n"), TooManyWords},
		"swollen": {rawWorkbook(t, map[string]string{
			stringsPart: `<sst xmlns="` + mainSpace + `"><si><t>` + strings.Repeat("a", 30_000) + `</t></si></sst>`,
			sheetPart:   sheetOf(strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 20_000)),
		}), TooBig},
		"names of one": {"gato" + strings.Repeat("=a", MaxNamesOfOne+1), TooManyNames},
		"names":        {strings.Repeat("gato=a=b=c=d=e=f=g=h=i=j\n", MaxNames/10+1), TooManyNames},
		"categories":   {sections(MaxCategories + 1), TooManyCategories},
		"far columns":  {rawWorkbook(t, map[string]string{sheetPart: sheetOf(strings.Repeat(`<row>`+inline("gato")+`<c r="XFD1"><v>1</v></c></row>`, 200))}), TooManyCells},
		"rows":         {archive(t, sheet, "<worksheet>"+fill("<row><c><v>1</v></c></row>")), TooManyWords},
	}
}

func TestAFilePastTheLimitsIsRefused(t *testing.T) {
	for name, file := range pastTheLimits(t) {
		if got := refused(t, file.content, into).Cause; got != file.cause {
			t.Errorf("%s: got %s, want %s", name, got, file.cause)
		}
	}
}

func TestTooManyOtherNamesAreRefusedWithTheirWord(t *testing.T) {
	names := strings.Repeat("=a", MaxNamesOfOne+1)
	for _, content := range []string{"pato\ngato" + names, "palavra;sinônimos\npato\ngato;" + names} {
		if refusal := refused(t, content, into); refusal.Cause != TooManyNames || refusal.Text != "gato" {
			t.Errorf("got %+v", refusal)
		}
	}
}

func TestAFileAtTheLimitIsRead(t *testing.T) {
	if got := len(read(t, "palavra\n"+strings.Repeat("gato\n", MaxWords), into).Rows); got != MaxWords {
		t.Errorf("got %d words", got)
	}
}

func TestWhatIsNoListIsRefusedWithItsCause(t *testing.T) {
	whole := workbook(t, "Lar", "mesa")
	for _, c := range []struct {
		content string
		options Options
		want    Cause
	}{
		{"", into, NoWords},
		{" \n\n", into, NoWords},
		{"palavra;dica\n", into, NoWords},
		{"[]", into, NoWords},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", into, NotText},
		{"%PDF-1.7", into, OtherFormat},
		{"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", into, OtherFormat},
		{archive(t, "word/document.xml", "<w/>"), into, OtherFormat},
		{archive(t, "lista.txt", "gato"), into, BadWorkbook},
		{whole[:len(whole)/2], into, BadWorkbook},
		{`["gato", "pato"`, into, BadJSON},
		{strings.Repeat("[", 1000), into, BadJSON},
		{"gato", Options{Encoding: "morse"}, UnknownEncoding},
		{"gato;mia", Options{Roles: map[int]Role{3: Word}}, NoSuchColumn},
		{"gato", Options{Name: "lista.txt"}, NeedsCategory},
	} {
		if got := refused(t, c.content, c.options).Cause; got != c.want {
			t.Errorf("%.30q: got %s, want %s", c.content, got, c.want)
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	// Only reading it tells this workbook from one with half the words and their hints.
	b.Run("xlsx columns", func(b *testing.B) {
		content := workbook(b, "Plan1", "Animais;Frutas\n"+strings.Repeat("gato;uva\n", MaxWords/2+1))
		for b.Loop() {
			_ = refused(b, content, into)
		}
	})
	for name, file := range pastTheLimits(b) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_ = refused(b, file.content, into)
			}
		})
	}
}
