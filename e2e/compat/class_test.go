package compat_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// In release 2's closed class, Bia has finished, Ivo has lost a word and tried an I in the next, and Téo has only joined.
func TestAReleasedClassIsAClassWithOneLessonWhosePupilGoesOnInMidWordAtAnotherComputer(t *testing.T) {
	var recorded release
	must(0, json.Unmarshal(must(os.ReadFile(filepath.Join("testdata", "2", "recording.json"))), &recorded))
	s := open(t, filepath.Join("testdata", "2", "data"), recorded.Rooms)
	expect := func(asked step, parts ...string) {
		t.Helper()
		answer := s.do(asked).Answer
		got, isText := answer.(string)
		if !isText {
			got = string(must(json.Marshal(answer)))
		}
		for _, part := range parts {
			if !strings.Contains(got, part) {
				t.Fatalf("%s%s: no %s in %s", asked.Request, asked.Send, part, got)
			}
		}
	}
	// board returns the view of the match that a device is shown on connecting.
	board := func(device string) string {
		for _, message := range s.do(send(device, "halfway", "")).Answer.([]any) {
			if match, ok := message.(map[string]any)["match"].(map[string]any); ok {
				return string(must(json.Marshal(match["view"])))
			}
		}
		return ""
	}

	expect(request("eva", "closed", "GET /turmas/CODE", ""), "Rios", "2 palavras", "A entrada está fechada")
	expect(request("eva", "closed", "GET /turmas/CODE/alunos", ""), "Bia", "Ivo", "Téo")
	expect(request("ivo", "closed", "GET /t/CODE", ""), s.rooms["halfway"])
	midWord := board("ivo")
	if !strings.Contains(midWord, `"I"`) {
		t.Fatalf("his I is not in %s", midWord)
	}
	expect(request("ana", "closed", "POST /turmas/CODE", `"action=open"`))
	expect(request("ivo", "closed", "POST /t/CODE/sair", ""), "Quem vai jogar?", "Téo")
	expect(request("lab", "closed", "POST /api/classes/CODE/pupils", `{"name":"ivo"}`), s.rooms["halfway"])
	if there := board("lab"); there != midWord {
		t.Fatalf("he left %s, and found %s", midWord, there)
	}
	word := map[bool]string{true: "nilo", false: "tiete"}[strings.Contains(midWord, "Egito")]
	expect(move("lab", "halfway", 0, 2000002, "word", word), `"outcome":"saved"`)

	lesson := s.do(request("ana", "closed", "GET /api/classes/CODE", "")).Answer.(map[string]any)["lesson"]
	expect(request("ana", "closed", "POST /api/classes/CODE/lessons", `{"title":"Mares","words":[{"word":"Egeu"}]}`), "lesson")
	expect(request("ana", "closed", fmt.Sprint("GET /turmas/CODE/aulas/", lesson, "/baixar?formato=csv"), ""),
		"Bia;2;0;0;2;X (1) Z (1)\r\nIvo;2;1;50;1;Z (1)\r\nTéo;0;0;;0;\r\n")
}
