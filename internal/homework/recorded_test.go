package homework_test

import (
	"testing"

	"suavez/internal/homework"
	"suavez/internal/lesson"
)

const none = lesson.NoItem

// recorded has links and receipts of version 1. They are in people's chats and on their pen drives,
// so an entry is never edited: a new format adds its own.
var recorded = []struct {
	link, receipt string
	plan          lesson.Plan
	name          string
	marks         []lesson.Mark
}{{
	link:    "https://escola.example/#/licao?d=1SBHP4Y9C163P0XB42XKVA5AC0VXEVWM49A13H72HXTYTBHWKVXDVS2473VXE69CCXDV81QW044243VXEXTXDVF06AC0VXEA490XDV3A45BAVXEA490XDV30B267VXEA490XDV3D01RVXEA490XDVB1D5A1C3VXEA490XMZ81XBX3ZWX4HE0480CG1XGZB1P9ZZ",
	receipt: "SUAVEZ1W3997BJHF63P0XB42JX4WB26B05XBX32HW7XJWX0E5C1ZD22S4MMG213WBWX0ZNGH1140",
	plan: lesson.Plan{
		Title: "Frutas do 3º B", Words: []lesson.Word{{Word: "maçã", Hint: "É vermelha!"}, {Word: "caju"}},
		MaxErrors: 3, Gentle: true, Strict: true, Second: true, Speak: true, Capitals: true,
	},
	name: "Conceição D'Ávila",
	marks: []lesson.Mark{
		{Stage: 1, Item: 1, Over: true, Found: true, Errors: 2, Wrong: "ZE"},
		{Stage: 2, Item: 0, Over: true, Errors: 3, Wrong: "CÁ"},
		{Stage: 4, Item: 0, Over: true, Found: true, Second: true},
	},
}, {
	link:    "https://escola.example/#/licao?d=1N8W7SMX5Z6WA7ZZX7XKVA5AC0VXEVWM495AVXDVS2473VXE69CCXDV81QW044243VXEXQXDVF06AC0VXEM1C30XDVF180VXEVB1A0F24513VXDVC16FVXEV06VXMZM5FZZR5S5ZZD014ZZ",
	receipt: "SUAVEZ1K2C33XX9Y6WA7ZZX7JX4WK2KZ51K1R5STZ2PH80DC98Z",
	plan:    lesson.Plan{Title: "Fruit", Game: "categorias", Lang: "en", Words: []lesson.Word{{Word: "fig"}, {Word: "kiwi"}, {Word: "pear"}}},
	name:    "Bob",
	marks: []lesson.Mark{
		{Stage: 1, Item: 0, Over: true, Found: true},
		{Stage: 1, Slot: 1, Item: 1, Over: true, Found: true, Wrote: "kiwy"},
		{Stage: 1, Slot: 2, Item: 2, Over: true},
		{Stage: 1, Slot: 3, Item: none, Over: true, Extra: true, Wrote: "plum"},
	},
}, {
	link:    "https://escola.example/#/licao?d=1MCDS90YGFE2PN2DM5XKVA5AC0VXEVW3A2DVXDVS2473VXE69CCXDV81QW044243VXEXQXDVF06AC0VXEM1C30XDVF180VXEV170726G1VXDV429673VXEXSXDVB2C9863VXEXNVW1658153VXDVWB2403VXDVWM49A13VXPXDVC0AA043VXEVWKW8VXDVD22CVXEVWKW8VXMZ",
	receipt: "SUAVEZ1K3RSK1WHVE2PN2DM5JX4WNX4ZHH285B2XFC0X32ZW8ZJ3W80CZGGP1WKZ121",
	plan:    lesson.Plan{Title: "Stop", Game: "adedonha", Rounds: 2, Columns: []string{"Animais", "Cores", "Frutas"}, Letters: "BM", Pool: "BM"},
	name:    "Zé",
	marks: []lesson.Mark{
		{Stage: 1, Item: none, Over: true, Letter: "M", Found: true, Wrote: "mico-leão"},
		{Stage: 1, Slot: 1, Item: none, Over: true, Letter: "M", Column: 1, Doubtful: true, Wrote: "Mel"},
		{Stage: 2, Slot: 1, Item: none, Over: true, Letter: "B", Column: 1},
	},
}, {
	link:    "https://escola.example/#/licao?d=1XAX3Z2SG70P0DE01DXKVA5AC0VXEVW1AX4HXRXQXQXQVXDVS2473VXE69CCXDV81QW044243VXEXQXDVF06AC0VXEM1C30XDVF180VXEV175E56G1B12VXDV429673VXEXSXDVG5FGVXEXRXQXQXQXDVA4503VXEXRXSXDVB21BGVXEA490XMZ",
	receipt: "SUAVEZ1S16TEXSR10P0DE01DJX4WC51ZHC7JW5G4C",
	plan:    lesson.Plan{Title: "Até 1000", Game: "adivinhacao", Rounds: 2, High: 1000, Tries: 12, Coach: true},
	name:    "Lia",
	marks: []lesson.Mark{
		{Stage: 1, Item: none, Over: true, Found: true, Errors: 7, Number: 737},
		{Stage: 2, Item: none, Over: true, Errors: 12},
	},
}}

func TestRecordedLinksAndReceiptsStillRead(t *testing.T) {
	for _, r := range recorded {
		h := must(homework.Open(r.link))
		equal(t, "homework", h, homework.Homework{ID: homework.IDOf(r.plan.Title), Plan: must(r.plan.Check())})
		tray, b := newTray()
		tray.Homework = h
		must(tray.Read(r.receipt))
		equal(t, r.plan.Title, b.marks, map[string][]lesson.Mark{r.name: r.marks})
		// An older server must read what a newer app sends, and a stored key must go on naming its receipt.
		equal(t, "receipt", homework.Receipt{Homework: h.ID, Name: r.name, Serial: 1234, Marks: r.marks}.Code(), r.receipt)
		if r.name == "Lia" {
			equal(t, "key", b.pupils[0].Key, "JRN2P19Z3T422C6HVXEN")
		}
	}
}
