package compat_test

import "fmt"

// storingRooms adds a room of every kind and in every phase.
func storingRooms() []step {
	steps := []step{
		request("eva", "shared", "POST /api/rooms", `{"game":"adivinhacao"}`),
		send("eva", "shared", `{"type":"join","name":"Eva"}`), send("eva", "shared", `{"type":"join","name":"Ivo"}`),
		send("eva", "shared", `{"type":"configure","options":{"seconds":0,"difficulty":"facil"}}`),
		send("eva", "shared", `{"type":"start"}`), move("eva", "shared", 0, 1000001, "guess", "50"),

		request("gil", "edited", "POST /api/rooms", `{"game":"adivinhacao"}`), send("gil", "edited", `{"type":"join","name":"Gil"}`),
		send("gil", "edited", `{"type":"join","name":"Noé"}`), send("gil", "edited", `{"type":"start"}`),

		request(owner, "own", "POST /api/rooms", `{"game":"forca"}`), send(owner, "own", `{"type":"join","name":"Bia"}`),
		send(owner, "own", `{"type":"configure","options":{"categories":["minhas-palavras"],"gentle":true}}`),
		send(owner, "own", `{"type":"start"}`), move(owner, "own", 0, 1000001, "letter", "p"),

		request("ana", "lobby", "POST /api/rooms", `{"public":true}`), send("ana", "lobby", `{"type":"join","name":"Ana"}`),
		send("eva", "lobby", `{"type":"join","name":"Eva"}`), send("ana", "lobby", `{"type":"remove","member":2}`),
		send("ana", "lobby", `{"type":"add_bot","level":"dificil"}`),
		send("ana", "lobby", `{"type":"lock","locked":true}`),
		{Run: []string{"join", "--name", "Téo"}, Room: "lobby"}, // turned away, but the terminal has made its secret

		request("ana", "bots", "POST /api/rooms", `{"public":true}`), request("ana", "bots", "PUT /api/rooms/CODE/lists", `{"name":"Lista","words":`+rivers+`}`),
		send("ana", "bots", `{"type":"join","name":"Ana"}`), send("bia", "bots", `{"type":"join","name":"Bia"}`),
		send("ana", "bots", `{"type":"add_bot","level":"facil"}`),
		send("ana", "bots", `{"type":"configure","game":"categorias","options":{"categories":["lista"],"seconds":600,"typos":true,"lives":2}}`),
		send("ana", "bots", `{"type":"start"}`),
	}
	steps = append(steps, gather("over", `[{"word":"Açaí","hint":"Roxo"}]`, "forca", `{"categories":["lista"],"seconds":600}`)...)
	steps = append(steps, move("ana", "over", 0, 1000001, "letter", "a"), move("ana", "over", 0, 1000002, "word", "acai"))
	steps = append(steps, gather("setter", rivers, "forca", `{"setter":true,"seconds":600}`)...)
	return append(steps, move("ana", "setter", 0, 1000001, "set", "Caju"), move("bia", "setter", 1, 1000002, "letter", "u"))
}

func promisedRooms() []step {
	return []step{
		send("eva", "shared", ""), move("eva", "shared", 0, 1000002, "guess", "25"),
		send(owner, "own", ""), move(owner, "own", 0, 1000002, "word", "pipoca"), request(owner, "", "GET /api/words/mine", ""),
		send("ana", "lobby", ""), send("ana", "bots", ""), move("ana", "bots", 0, 1000001, "answer", "nilo"),
		send("bia", "over", ""), send("ana", "setter", ""), move("bia", "setter", 1, 1000003, "word", "caju"),
	}
}

// storingCourses adds a closed class with two teachers, and days of the challenge.
func storingCourses() []step {
	steps := []step{
		request("ana", "closed", "POST /api/classes", `{"title":"Rios","words":[{"word":"Nilo","hint":"Egito"},{"word":"Tietê"}],"maxErrors":1,"gentle":false}`),
		request("eva", "closed", "POST /turmas/CODE/chave/KEY", ""),
		giving("done", request("bia", "closed", "POST /api/classes/CODE/pupils", `{"name":"Bia"}`)),
		send("bia", "done", `{"type":"start"}`), move("bia", "done", 0, 1000001, "letter", "z"),
		send("bia", "done", `{"type":"start"}`), move("bia", "done", 0, 2000001, "letter", "x"),
		giving("halfway", request("ivo", "closed", "POST /api/classes/CODE/pupils", `{"name":"Ivo"}`)),
		send("ivo", "halfway", `{"type":"start"}`), move("ivo", "halfway", 0, 1000001, "letter", "z"),
		send("ivo", "halfway", `{"type":"start"}`), move("ivo", "halfway", 0, 2000001, "letter", "i"),
		request("teo", "closed", "POST /api/classes/CODE/pupils", `{"name":"Téo"}`),
		request("ana", "closed", "POST /turmas/CODE", `"action=close"`),

		giving("day", request("ana", "", "POST /api/daily", "")), send("ana", "day", `{"type":"start"}`), move("ana", "day", 0, 1000001, "letter", "a"),
		giving("whole day", request("bia", "", "POST /api/daily", "")), send("bia", "whole day", `{"type":"start"}`),
	}
	for i := range 6 {
		steps = append(steps, move("bia", "whole day", 0, 1000001+i, "word", "zzzz"+string(rune('a'+i))))
	}
	steps = append(steps, send("bia", "whole day", `{"type":"start"}`))
	for i := range 10 {
		socket := fmt.Sprint("guess ", i) // one would go past its limit on messages
		steps = append(steps, giving(socket, request("bia", "", "POST /api/daily", "")), move("bia", socket, 0, 2000001+i, "guess", fmt.Sprint(i+1)))
	}
	return steps
}

func promisedCourses() []step {
	return []step{
		request("eva", "closed", "GET /api/classes/CODE", ""), request("ana", "closed", "GET /turmas/CODE/baixar?formato=csv&tabela=jogadas", ""),
		request("lia", "closed", "POST /api/classes/CODE/pupils", `{"name":"Lia"}`),
		showing("Rios", request("lia", "closed", "POST /turmas/CODE/chave/KEY", "")), showing("3º ano", request(owner, "", "GET /turmas", "")),
		send("ivo", "halfway", ""), send("bia", "done", ""),
		request("bia", "", "GET /api/daily?latest", ""), request(owner, "", "GET /api/daily?latest", ""), request("ana", "", "GET /api/daily?latest", ""),
		send("ana", "day", ""), move("ana", "day", 0, 1000002, "letter", "e"),
	}
}

// storingAtTerminal adds bots, what is done to players, edits in English, and what a terminal remembers.
func storingAtTerminal() []step {
	return []step{
		run("categorias --mode treino --players Davi --bots 2 --bot-level dificil --timer 0 --category doces --seed 1", "pudim", "jaca", "jaca"),
		run("categorias --mode classico --players Lia,Léa,Rui --timer 0 --category doces", "pudim", "quindim", "pudim", "pudim"),
		run("forca --players Lia --max-errors 3 --category minhas-palavras", "pipoca"),
		run("players merge Lia Léa"), run("players erase Rui --yes"), run("players rename Davi David"),
		run("players rename Gil Gilberto"), run("players merge Noé David"),
		run("words add cores test-colour --lang en"), run("words remove cores blue --lang en"), run("words alias cores verde verdinho-de-teste"),
		run("daily", "zzzza", "zzzzb", "zzzzc", "zzzzd", "zzzze", "zzzzf"),
		run("categorias", "o", "1", "doces", "3", "4", "0"), run("--plain", "9"),
	}
}

func promisedAtTerminal() []step {
	english := showing("Quit", run("--plain"))
	english.Terminal = true
	return []step{
		run("stats David --json"), run("stats David --match 21 --json"), run("stats Léa --json"), run("stats Léa --match 22 --json"),
		run("words check cores --lang en", "blue", "test colour"), run("words check cores", "verdinho de teste"),
		showing("Doces", run("categorias", "o")), english,
	}
}
