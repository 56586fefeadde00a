package main

import (
	"fmt"
	"log"
	"strings"

	"suavez/internal/game/adedonha"
	"suavez/internal/words"
)

// sheets counts what Stop's judge makes of answers given as LETTER<TAB>COLUMN<TAB>TYPED.
func sheets(lines []string) string {
	counts := map[adedonha.Verdict]int{}
	for _, line := range lines {
		fields := strings.Split(line, "\t")
		if len(fields) != 3 {
			log.Fatalf("want three fields: %q", line)
		}
		list, _ := words.BuiltIn(*lang).Titled(fields[1])
		answer, _ := adedonha.Judge(list, fields[0], fields[2])
		if counts[answer.Verdict]++; answer.Verdict != adedonha.Passed {
			miss(line, string(answer.Verdict), answer.Meant)
		}
	}
	return fmt.Sprintf("%d answers: %d pass, %d need a vote, %d have the wrong letter",
		len(lines), counts[adedonha.Passed], counts[adedonha.Doubtful], counts[adedonha.Wrong])
}
