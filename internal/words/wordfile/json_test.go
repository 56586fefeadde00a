package wordfile

import "testing"

func TestEveryShapeOfJSONIsRead(t *testing.T) {
	examples := map[string]example{}
	for want, contents := range map[string][]string{
		"X/gato X/pato": {
			`["gato", "pato"]`, "\uFEFF" + `{"palavras": ["gato", "pato"]}`, `{"data": [{"Nome": "gato"}, {"Nome": "pato"}]}`,
			"```json\n// bichos\n[\"gato\",\n  // nada\n\"pato\"]\n```",
			`{"category": "Bichos", "words": [{"word": "gato"}, {"word": "pato", "hint": null}]}`,
		},
		"X/gato(mia) X/pato(nada)": {
			`{"gato": "mia", "pato": "nada"}`, `[["gato", "mia"], ["pato", "nada"]]`, `[["dica", "palavra"], ["mia", "gato"], ["nada", "pato"]]`,
			`{"gato": {"dica": "mia"}, "pato": {"dica": "nada"}}`, `[{"bicho": "gato", "dica": "mia"}, {"dica": "nada", "bicho": "pato"}]`,
			`{"palavra": "gato", "dicas": ["mia"]}` + "\n" + `{"palavra": "pato", "dica": "nada"}`,
		},
		"Lar/mesa Rua/poste": {
			`{"Lar": ["mesa"], "Rua": ["poste"]}`, `{"categorias": {"Lar": ["mesa"], "Rua": [{"palavra": "poste"}]}}`,
			`[{"tema": "Lar", "palavra": "mesa"}, {"tema": "Rua", "palavra": "poste"}]`,
			`{"temas": [{"nome": "Lar", "palavras": ["mesa"]}, {"nome": "Rua", "palavras": ["poste"]}]}`,
			`{"Lar": {"palavras": ["mesa"]}, "Rua": {"palavras": ["poste"]}}`,
		},
		"X/aipim=macaxeira=mandioca": {`[{"word": "aipim", "also": ["macaxeira", "mandioca"]}]`},
	} {
		for _, content := range contents {
			examples[content] = example{content, into, want}
		}
	}
	examples["a fact"] = example{`{"versao": 2, "palavras": ["gato"]}`, into, "X/gato !1:aside"}
	examples["a title"] = example{`{"category": "Lar", "words": ["mesa"]}`, Options{}, "Lar/mesa"}
	expect(t, examples)
}

func TestJSONKnowsItsLines(t *testing.T) {
	if rows := read(t, "[\n\"gato\",\n\n\"pato\"\n]", into).Rows; rows[0].Line != 2 || rows[1].Line != 4 {
		t.Errorf("got %+v", rows)
	}
	if refusal := refused(t, "[\n\"gato\",\n\"pato\" \"rato\"\n]", into); refusal.Cause != BadJSON || refusal.Number != 3 {
		t.Errorf("got %+v", refusal)
	}
}
