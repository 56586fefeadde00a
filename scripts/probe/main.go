// Probe measures the judge on lists of answers, and prints a line of counts for each file.
//
//	go run ./scripts/probe [-lang en] [-strict] [-v] FILE...
//	go run ./scripts/probe -dictionary CATEGORY FILE
//	go run ./scripts/probe -stop FILE
//
// A line is CATEGORY<TAB>TYPED<TAB>RIGHT SPELLING, or CATEGORY<TAB>TYPED for an answer that must be refused.
// With -dictionary, it is one word, and the count is of those that only forgiving typos lets in.
// With -stop, it is LETTER<TAB>COLUMN<TAB>TYPED, and the count is of those that need a vote.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"suavez/internal/words"
)

var (
	lang       = flag.String("lang", "pt-BR", "the language of the packs")
	strict     = flag.Bool("strict", false, "do not forgive typos")
	verbose    = flag.Bool("v", false, "print each miss")
	stop       = flag.Bool("stop", false, "judge answers as Stop does")
	dictionary = flag.String("dictionary", "", "judge a plain list of words in this `category`")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("name a file of probes")
	}
	for _, name := range flag.Args() {
		text, err := os.ReadFile(name)
		if err != nil {
			log.Fatal(err)
		}
		measure := probe
		if *dictionary != "" {
			measure = admit
		} else if *stop {
			measure = sheets
		}
		fmt.Printf("%s: %s\n", name, measure(strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })))
	}
}

func pack(name string) *words.Category {
	category, ok := words.BuiltIn(*lang).Find(name)
	if !ok {
		log.Fatalf("there is no pack %q in %s", name, *lang)
	}
	return category
}

func miss(fields ...string) {
	if *verbose {
		fmt.Println(strings.Join(fields, "\t"))
	}
}

func probe(lines []string) string {
	var right, other, refused, unlisted, wrong, taken, byTypos int
	for _, line := range lines {
		fields := strings.Split(line, "\t")
		if len(fields) < 2 || len(fields) > 3 {
			log.Fatalf("want two or three fields: %q", line)
		}
		category := pack(fields[0])
		got := category.Hear(fields[1], !*strict)
		if len(fields) == 2 {
			if wrong++; got.Match == words.Slipped {
				byTypos++
				miss("typo", line, got.Name)
			} else if got.Match != words.NoMatch {
				taken++
				miss("taken", line, got.Name)
			}
			continue
		}
		switch want := category.Hear(fields[2], false); {
		case want.Match == words.NoMatch:
			unlisted++
			miss("unlisted", line)
		case got.Entry.Word == want.Entry.Word:
			right++
		case got.Match == words.NoMatch:
			refused++
			miss("refused", line, got.Name)
		default:
			other++
			miss("other", line, got.Name)
		}
	}
	var report []string
	if listed := right + other + refused; listed+unlisted > 0 {
		report = append(report, fmt.Sprintf("%d of %d lead to the right entry (%.1f%%), %d to another, %d are refused; %d more are of words that the pack lacks",
			right, listed, 100*float64(right)/float64(max(listed, 1)), other, refused, unlisted))
	}
	if wrong > 0 {
		report = append(report, fmt.Sprintf("of %d wrong answers, typos let in %d, and the strict judge takes %d", wrong, byTypos, taken))
	}
	return strings.Join(report, "; ")
}

func admit(lines []string) string {
	category := pack(*dictionary)
	var taken, byTypos int
	for _, word := range lines {
		if got := category.Hear(word, true); got.Match == words.Slipped {
			byTypos++
			miss("typo", word, got.Name)
		} else if got.Match != words.NoMatch {
			taken++
			miss("taken", word, got.Name)
		}
	}
	return fmt.Sprintf("of %d words, the strict judge takes %d, and typos let in %d more", len(lines), taken, byTypos)
}
