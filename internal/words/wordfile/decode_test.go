package wordfile

import "testing"

func TestEveryEncodingIsRecognised(t *testing.T) {
	const text, want = "palavra;dica\r\nmaçã;fruta\r\nAVIÃO;você voa\r\n", "X/maçã(fruta) X/AVIÃO(você voa)"
	examples := map[string]example{}
	for _, set := range charsets {
		content, err := set.NewEncoder().String(text)
		if err != nil {
			continue // cp437 has no ã
		}
		name := set.names[0]
		examples["named "+name] = example{content, Options{Category: "X", Encoding: name}, want}
		if set.mark != "" {
			examples["marked "+name] = example{set.mark + content, into, want}
		}
		if name != "cp860" && len(set.mark) < 4 {
			examples["guessed "+name] = example{content, into, want}
		}
	}
	examples["one accent in DOS"] = example{"caf\x82\nleite", into, "X/café X/leite"}
	examples["typography in Windows"] = example{"\x95 pau-d\x92alho \x96 \x93planta\x94", into, "X/pau-d’alho(“planta”)"}
	examples["pasted together"] = example{"maçã\nlim\xE3o", into, "X/maçã X/limão"}
	examples["encoded twice"] = example{"maÃ§Ã£\nlimÃ£o", into, "X/maçã X/limão"}
	examples["capitals are no scramble"] = example{"MAÇÃ\nIRMÃ", into, "X/MAÇÃ X/IRMÃ"}
	expect(t, examples)
}

func TestAGuessedEncodingIsNamed(t *testing.T) {
	for content, want := range map[string]string{"ma\xE7\xE3": "windows-1252", "ma\x87\xC6": "cp850"} {
		if got := noted(t, read(t, content, into), TookEncoding).Text; got != want {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}
