package simulation

import (
	"errors"

	"suavez/internal/player"
	"suavez/internal/store"
)

// account is a stored player, as the model expects her.
type account struct {
	// person made it, and id is known once she has been seen in the store.
	person string
	id     player.ID
	// name is the one that the owner gave her, for as long as it must last.
	name string
	// became is the account that she was merged into, or herself, or -1 if she was erased.
	became int
}

// current follows merges. It returns -1 for nobody.
func (m *model) current(at int) int {
	for at >= 0 && m.accounts[at].became != at {
		at = m.accounts[at].became
	}
	return at
}

// account returns whom a person plays as now: a new player if she has none, or hers was erased.
func (m *model) account(person string) int {
	if at, ok := m.accountOf[person]; ok && m.current(at) >= 0 {
		return m.current(at)
	}
	m.accountOf[person] = len(m.accounts)
	m.accounts = append(m.accounts, account{person: person, became: len(m.accounts)})
	return m.accountOf[person]
}

func (w *world) idOf(a *account) player.ID {
	if a.id != player.Unranked {
		return a.id
	}
	ids, err := w.store.DevicePlayers(personNamed(a.person).device)
	w.must(err)
	for _, id := range ids {
		standing, err := w.store.Standing(id)
		if w.must(err); personIn(standing.Name) == a.person {
			a.id = id
		}
	}
	return a.id
}

// someAccount returns one that has been seen in the ranking, or -1.
func (w *world) someAccount() int {
	var seen []int
	for at, a := range w.accounts {
		if a.id != player.Unranked && a.became == at {
			seen = append(seen, at)
		}
	}
	if len(seen) == 0 {
		return -1
	}
	at := pick(w, seen...)
	w.note("%s %v", w.accounts[at].person, w.accounts[at].id)
	return at
}

// committed reports whether an owner's or a teacher's change was made. It must be refused, by the
// name of the fault, just when the storage is failing.
func (w *world) committed(err error) bool {
	if _, named := errors.AsType[*store.Error](err); w.failing() != named || err != nil && !named {
		w.Fatalf("with fault %d, the change gave %v", w.fault.Load(), err)
	}
	return err == nil
}

func (w *world) ownerRenames() {
	at := w.someAccount()
	if at < 0 {
		return
	}
	a := &w.accounts[at]
	// A guest who goes on to type another name is renamed by that.
	if name := w.newName(a.person); w.committed(w.store.RenamePlayer(a.id, name)) && w.typed[a.person] == a.person {
		a.name = name
	}
}

func (w *world) ownerMerges() {
	from, into := w.someAccount(), w.someAccount()
	if from != into && w.committed(w.store.MergePlayers(w.accounts[from].id, w.accounts[into].id)) {
		w.accounts[from].became = into
		w.reached["merges"]++
	}
}

func (w *world) ownerErases() {
	if at := w.someAccount(); at >= 0 && w.committed(w.store.ErasePlayer(w.accounts[at].id)) {
		w.accounts[at].became = -1
		w.reached["erasures"]++
		w.erased = true
	}
}
