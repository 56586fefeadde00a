package compat_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var record = flag.String("record", "", "record a release as a new folder of testdata")

func run(line string, stdin ...string) step {
	return step{Run: strings.Fields(line), Stdin: strings.Join(stdin, "\n")}
}

func prose(s step) step {
	s.Prose = true
	return s
}

func showing(stored string, s step) step {
	s.Prose, s.Shows = true, stored
	return s
}

func giving(room string, s step) step {
	s.Gives = room
	return s
}

func request(device, room, line, body string) step {
	return step{Device: device, Room: room, Request: line, Send: json.RawMessage(body)}
}

func send(device, room, message string) step { return request(device, room, "", message) }

func move(device, room string, seat, prompt int, kind, text string) step {
	return send(device, room, fmt.Sprintf(`{"type":"move","move":{"seat":%d,"prompt":%d,"kind":%q,"text":%q}}`, seat, prompt, kind, text))
}

// gather starts a match of two in a new room, on a list of its own.
func gather(room, list, game, options string) []step {
	return []step{
		request("ana", room, "POST /api/rooms", `{"public":true}`),
		request("ana", room, "PUT /api/rooms/CODE/lists", `{"name":"Lista","words":`+list+`}`),
		send("ana", room, `{"type":"join","name":"Ana"}`),
		send("bia", room, `{"type":"join","name":"Bia"}`),
		send("ana", room, `{"type":"configure","game":"`+game+`","options":`+options+`}`),
		send("ana", room, `{"type":"start"}`),
	}
}

const rivers = `[{"word":"Nilo"},{"word":"São Francisco","also":["Velho Chico"]},{"word":"Tietê"}]`

// storing makes a data folder with the three games, words, rooms and a class.
func storing() []step {
	steps := []step{
		run("words add Doces Paçoca Quindim Pudim"), run("words alias doces pudim flan"), run("words hint doces quindim Amarelo"),
		run("words add Minhas-palavras Pipoca"), run("words remove cores azul"), run("words add cores cor-de-teste"),
		run("categorias --mode classico --players João,Bia --timer 0 --category doces", "flan", "pacoca", "pudim"),
		run("adivinhacao --players João --difficulty dificil --rounds 1 --seed 1", "50", "9"),
		run("forca --players Bia --max-errors 3 --category minhas-palavras", "z", "pipoca"),
		run("categorias --mode classico --players João,Caio --timer 0 --category doces", "quindim"),
	}
	steps = append(steps, gather("words", rivers, "categorias", `{"categories":["lista"],"seconds":600,"appeals":true}`)...)
	steps = append(steps, move("ana", "words", 0, 1000001, "answer", "velho chico"))
	steps = append(steps, gather("numbers", rivers, "adivinhacao", `{"seconds":600,"difficulty":"dificil"}`)...)
	return append(steps, move("bia", "numbers", 1, 1000001, "guess", "50"),
		request("ana", "class", "POST /api/classes", `{"title":"3º ano","words":[{"word":"Jiló","hint":"Amargo"}],"maxErrors":4}`),
		request("bia", "class", "POST /api/classes/CODE/pupils", `{"name":"Bia"}`),
		send("bia", "pupil", `{"type":"start"}`), move("bia", "pupil", 0, 1000001, "letter", "z"),
	)
}

// promised is what must go the same on that folder in every later version.
func promised() []step {
	steps := []step{
		run("ranking --json"), run("ranking --game forca --json"), run("players list --json"), run("stats João --json"),
		run("stats João --match 1 --json"), run("stats João --match 2 --json"), run("stats Bia --match 3 --json"),
		run("words export doces"), run("words export doces --format csv"), run("words export doces --format json"),
		run("words export minhas-palavras"), run("words check cores", "azul", "COR DE TESTE", "verde"),
		prose(run("words list --json")), prose(run("--plain", "c", "quindim")), run("stats João --match 4 --json"),
		prose(run("words import - --category Doces --word-column 1 --encoding utf-8 --dry-run", "cocada;branca")),
		prose(run("categorias --mode treino --players Davi --bots 2 --bot-level facil --timer 5 --typos --lives 2 --appeals --kids --lang en")),
		prose(run("--version")), prose(run("categorias --mode outro")),
		prose(run("words export planetas")), prose(request("ana", "", "GET /healthz", "")), prose(request("ana", "", "GET /forca", "")),
		request("ana", "", "GET /api/words/mine", ""), request("bia", "words", "GET /api/rooms/CODE", ""),

		send("ana", "words", ""), move("bia", "words", 1, 1000002, "answer", "Xingu"), move("bia", "words", 1, 1000003, "yes", ""),
		move("ana", "words", 0, 1000004, "yes", ""), move("ana", "words", 0, 1000004, "yes", ""), move("ana", "words", 0, 1000005, "answer", "xingu"),
		send("ana", "numbers", ""), move("bia", "numbers", 1, 1000002, "guess", "25"), move("bia", "numbers", 1, 1000003, "guess", "abc"),

		request("bia", "class", "POST /api/classes/CODE/pupils", `{"name":"Bia"}`), move("bia", "pupil", 0, 1000002, "word", "jilo"),
		send("bia", "pupil", `{"type":"start"}`), request("ana", "class", "GET /api/classes/CODE", ""),
		request("bia", "class", "GET /api/classes/CODE", ""), prose(request("bia", "", "GET /api/daily", "")),
	}
	steps = append(steps, gather("fresh", `[{"word":"Açaí","hint":"Roxo"}]`, "forca", `{"categories":["lista"],"seconds":600}`)...)
	return append(steps,
		move("ana", "fresh", 0, 1000001, "letter", "a"), move("ana", "fresh", 0, 1000002, "letter", "z"), move("bia", "fresh", 1, 1000003, "word", "acai"),
		send("bia", "fresh", `{"type":"start"}`), send("ana", "fresh", `{"type":"add_bot","level":"facil"}`),
		send("ana", "fresh", `{"type":"rename","member":2,"name":"Beatriz"}`), send("ana", "fresh", `{"type":"lock","locked":true}`),
		send("ana", "fresh", `{"type":"remove","member":3}`), send("bia", "fresh", `{"type":"leave"}`),
	)
}

func TestRecordARelease(t *testing.T) {
	if *record == "" {
		t.Skip("-record NAME is for a release")
	}
	folder, recorded := filepath.Join("testdata", *record), release{Rooms: map[string]string{}}
	must(0, os.Mkdir(folder, 0o755))
	must(0, os.Mkdir(filepath.Join(folder, "data"), 0o755))
	maker := open(t, "", recorded.Rooms)
	for _, asked := range slices.Concat(storing(), storingRooms(), storingCourses(), storingAtTerminal(), []step{run("backup " + filepath.Join(folder, "data", "suavez.db"))}) {
		if done := must(json.Marshal(maker.do(asked))); strings.Contains(string(done), `"refusal"`) || asked.Run != nil && asked.Room == "" && !strings.Contains(string(done), `"status":0`) {
			t.Fatalf("%s", done)
		}
	}
	var lines []string
	s := open(t, filepath.Join(folder, "data"), maps.Clone(recorded.Rooms))
	for _, asked := range slices.Concat(promisedAtTerminal(), promised(), promisedRooms(), promisedCourses()) {
		lines = append(lines, string(must(json.Marshal(s.do(asked)))))
	}
	recording := fmt.Sprintf("{\"rooms\":%s,\"steps\":[\n%s\n]}\n", must(json.Marshal(recorded.Rooms)), strings.Join(lines, ",\n"))
	must(0, os.WriteFile(filepath.Join(folder, "recording.json"), []byte(recording), 0o644))
}
