//go:build !js || workbooks

package wordfile

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

const mostSheets = 1000

// sheetLine is a line of a workbook's part.
type sheetLine struct {
	part string
	line int
}

// partName is the same for a file of the archive and for any way of linking to it.
func partName(name string) string { return strings.TrimPrefix(path.Join("/", name), "/xl") }

// surveyor adds up what a workbook would cost to open, from a stream of its XML.
type surveyor struct {
	sizes, uses  map[int]int // of each shared string
	strings      int
	text, copies int                    // bytes in cells, and how often a format may repeat them
	rows, cells  int                    // as the library walks them, with the empty ones between
	built        int                    // elements that the library would hold in memory
	sheets, ids  map[string]string      // a sheet's name leads to an id, and that to a part
	merges       map[sheetLine][][2]int // the first and last column
	numerals     map[string]bool        // texts that look like numbers
}

// survey refuses a workbook past the limits before it is built. Declared sizes can be trusted,
// because archive/zip fails on a file that outgrows its own.
func survey(archive *zip.Reader) (*surveyor, error) {
	var size uint64
	for _, file := range archive.File {
		if size += min(file.UncompressedSize64, MaxBytes+1); size > MaxBytes {
			return nil, &Refusal{Cause: TooBig}
		}
		if format, ok := map[string]string{"word/document.xml": "docx", "content.xml": "ods/odt"}[file.Name]; ok {
			return nil, &Refusal{Cause: OtherFormat, Text: format}
		}
	}
	s := &surveyor{sizes: map[int]int{}, uses: map[int]int{}, sheets: map[string]string{}, ids: map[string]string{}, merges: map[sheetLine][][2]int{}, numerals: map[string]bool{}}
	for _, file := range archive.File {
		if cause := s.part(file); cause != "" {
			return nil, &Refusal{Cause: cause}
		}
	}
	for i, uses := range s.uses {
		s.text += uses * s.sizes[i]
	}
	if s.text*max(s.copies, 1) > MaxBytes {
		return nil, &Refusal{Cause: TooBig}
	}
	seen := map[string]bool{}
	for _, id := range s.sheets {
		if seen[s.ids[id]] {
			return nil, &Refusal{Cause: BadWorkbook} // it would be read again for each name
		}
		seen[s.ids[id]] = true
	}
	return s, nil
}

// part passes over a damaged part, which fails again when it is read.
func (s *surveyor) part(file *zip.File) Cause {
	source, err := file.Open()
	if err != nil {
		return ""
	}
	defer source.Close()
	name, decoder := partName(file.Name), xml.NewDecoder(source)
	root, inside, kind, column, filled, depth, inCell := "", "", "", 0, 0, 0, 0
	for token, err := decoder.RawToken(); err == nil; token, err = decoder.RawToken() {
		switch token := token.(type) {
		case xml.EndElement:
			inside, depth = "", depth-1
		case xml.CharData:
			s.addText(string(token), root, inside, kind)
		case xml.StartElement:
			inside, root, depth, inCell = token.Name.Local, cmp.Or(root, token.Name.Local), depth+1, inCell+1
			switch inside {
			case "si":
				s.strings++
			case "row":
				column, filled, inCell = 0, 0, 0
			case "c":
				at, _, _ := excelize.CellNameToCoordinates(attr(token, "r"))
				column, kind, inCell = max(at, column+1), attr(token, "t"), 0
			case "v", "is", "f":
				s.rows, s.cells, filled = s.rows+one(filled == 0), s.cells+column-filled, column
			default:
				if !s.describe(name, token) {
					return BadWorkbook
				}
			}
			// A style or a run of rich text takes several times the memory of a plain string.
			s.built += one(root != "worksheet") * (one(inside == "si") + 2*one(inside != "si" && inside != "t"))
			switch {
			case s.rows > MaxWords+titleRows*widest:
				return TooManyWords
			case s.cells > MaxCells || column > excelize.MaxColumns:
				return TooManyCells
			case s.built > 3*MaxWords || depth > widest || len(s.sheets) > mostSheets || (filled > 0 && inCell > MaxRows):
				return TooBig
			}
		}
	}
	return ""
}

// addText takes the text inside an element, in a cell of that kind if the part's root is a sheet.
func (s *surveyor) addText(text, root, inside, kind string) {
	if (inside == "t" || kind == "str") && isNumeral(text) {
		s.numerals[text] = true
	}
	switch index, _ := strconv.Atoi(strings.TrimSpace(text)); {
	case inside == "v" && kind == "s":
		s.uses[index]++
	case root == "sst":
		s.sizes[s.strings-1] += len(text)
	case root == "worksheet":
		s.text += len(text)
	}
}

// describe takes what an element of a part says of the book, and reports whether Excel could have written it.
func (s *surveyor) describe(name string, token xml.StartElement) bool {
	switch token.Name.Local {
	case "numFmt":
		if s.copies = max(s.copies, strings.Count(attr(token, "formatCode"), "@")); len(attr(token, "formatCode")) > 255 {
			return false
		}
	case "sheet":
		s.sheets[attr(token, "name")] = attr(token, "id")
	case "Relationship":
		if path.Base(name) == "workbook.xml.rels" {
			s.ids[attr(token, "Id")] = partName(attr(token, "Target"))
		}
	case "mergeCell":
		from, to, _ := strings.Cut(attr(token, "ref"), ":")
		first, line, _ := excelize.CellNameToCoordinates(from)
		if last, _, _ := excelize.CellNameToCoordinates(to); line > 0 && line < widest && first < widest {
			s.merges[sheetLine{name, line}] = append(s.merges[sheetLine{name, line}], [2]int{first - 1, last - 1})
		}
	}
	return true
}

func attr(token xml.StartElement, name string) string {
	for _, a := range token.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
