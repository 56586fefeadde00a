package storetest

import (
	"encoding/json"
	"errors"

	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

var roomRules = map[string]func(trial){
	"a room and its match come back as they were stored": func(c trial) {
		setup := table.Setup{Version: 1, Game: "forca", Options: json.RawMessage(`{"a":1}`), Seed: 1<<64 - 1}
		steps := []json.RawMessage{json.RawMessage(`["<maçã>"]`)}
		lease, err := c.CreateRoom("ROOM", room.Solo, []byte(`{}`))
		c.must(err)
		lease.Begin(setup, nil, table.Entry{Events: steps[0]})
		for step := 1; step <= 11; step++ {
			events, _ := json.Marshal([]int{step})
			steps = append(steps, events)
			lease.Append(step, table.Entry{Events: events})
		}
		lease.Save([]byte(`{"name": "Zé"}`), true)
		lease.Release()
		c.must(stored(lease))

		other := c.another()
		saved, _, err := other.ClaimRoom("ROOM")
		c.gives(saved, err)(room.Saved{Code: "ROOM", Kind: room.Solo, Match: saved.Match, Data: []byte(`{"name": "Zé"}`)})
		c.gives(other.Match(saved.Match))(table.Saved{ID: saved.Match, Setup: setup, Steps: steps})
		c.refuses(second(other.Match(saved.Match+1)), player.ErrNoMatch)
	},

	"a code is taken until its room is deleted": func(c trial) {
		s := c.begin("forca", "Ana")
		c.refuses(second(c.another().CreateRoom(s.code, room.Private, []byte(`{}`))), room.ErrCodeTaken)
		s.Delete()
		c.must(stored(s))
		c.refuses(second(c.FreeRoom(s.code)), room.ErrNotStored)
		c.must(second(c.CreateRoom(s.code, room.Private, []byte(`{}`))))
	},

	"a room between matches points to none": func(c trial) {
		s := c.begin("forca", "Ana")
		s.Save([]byte(`{}`), false)
		c.must(stored(s))
		c.gives(c.FreeRoom(s.code))(room.Saved{Code: s.code, Kind: room.Private, Data: []byte(`{}`)})
	},

	"of two copies that go on with a room, one is stored": func(c trial) {
		s := c.begin("forca", "Ana")
		s.Release()
		c.must(stored(s))
		var leases []room.Lease
		for _, copied := range []Store{c.another(), c.another()} {
			if _, lease, err := copied.ClaimRoom(s.code); !errors.Is(err, room.ErrNotStored) {
				c.must(err)
				leases = append(leases, lease)
			}
		}
		won := 0
		for _, lease := range leases {
			lease.Append(1, s.earning(10))
			lease.Append(2, s.earning(5))
			if err := stored(lease); err == nil {
				won++
			} else {
				c.refuses(err, room.ErrTakenOver)
			}
		}
		c.gives(won, nil)(1)
		c.gives(c.Ranking("", 0))([]player.Standing{{Place: 1, ID: s.Player(0), Name: "Ana", Points: 15}})
	},

	"points count as they are earned, and never twice": func(c trial) {
		s := c.begin("forca", "Ana")
		s.Append(1, s.earning(10))
		c.must(stored(s))
		s.Append(1, s.earning(10))
		s.Append(2, s.earning(10))
		if stored(s) == nil {
			c.t.Error("a step was stored twice")
		}
		c.gives(c.Ranking("", 0))([]player.Standing{{Place: 1, ID: s.Player(0), Name: "Ana", Points: 10}})
	},

	"a preference is nil until it is set, and once it is emptied": func(c trial) {
		c.gives(c.Preference("key"))([]byte(nil))
		c.must(c.SetPreference("key", []byte{0, 0xff}))
		c.gives(c.another().Preference("key"))([]byte{0, 0xff})
		c.must(c.SetPreference("key", nil))
		c.gives(c.Preference("key"))([]byte(nil))
	},

	"a room's preference is read back at once, and stored with its move": func(c trial) {
		s := c.begin("forca", "Ana")
		c.PostPreference(s.code, "key", []byte("value"))
		c.gives(c.Preference("key"))([]byte("value"))
		c.must(stored(s))
		c.gives(c.another().Preference("key"))([]byte("value"))
	},
}

var wordRules = map[string]func(trial){
	"words are saved only over the revision that was read": func(c trial) {
		other := c.another()
		item := words.Item{Lang: "en", Hidden: true, Entry: words.Entry{Word: "Cat", Also: []string{"Kitty", "Puss"}, Hint: "purrs", Rank: words.Rare, Unfit: true}}
		c.must(c.SaveWords(0, []words.Change{{ID: "animais", Name: "Animals", Put: []words.Item{item}}}))
		c.refuses(other.SaveWords(0, []words.Change{{ID: "lar", Name: "Lar", Own: true}}), words.ErrStale)
		item.ID = 1
		_, lists, err := other.LoadWords(0)
		c.gives(lists, err)([]words.List{{ID: "animais", Name: "Animals", Revision: 1, Items: []words.Item{item}}})
		c.gives(other.WordsRevision())(int64(1))
	},

	"a list that has not changed comes without its items, and only her own lasts with none": func(c trial) {
		put := []words.Item{{Entry: words.Entry{Word: "Sofá"}}}
		c.must(c.SaveWords(0, []words.Change{{ID: "lar", Own: true, Put: put}, {ID: "cores", Put: put}, {ID: "sala", Own: true, Put: put}}))
		c.must(c.SaveWords(1, []words.Change{{ID: "cores", Drop: []int64{1}}, {ID: "sala", Own: true, Drop: []int64{1}}}))
		_, lists, err := c.LoadWords(1)
		c.gives(lists, err)([]words.List{{ID: "lar", Own: true, Revision: 1}, {ID: "sala", Own: true, Revision: 2}})
	},
}
