package class

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"suavez/internal/lesson"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/words"
)

// Pick is who wants to sit at a device: a pupil or a pair.
type Pick struct {
	// IDs are of names on the roster. Names were typed, and one that the roster lacks joins it.
	IDs   []int64
	Names []string
	// Sure takes a pupil from another device. Without it, that fails with ErrNicknameTaken.
	Sure bool
}

// Sitting is what a device may be shown of the lesson that it plays.
type Sitting struct {
	Pupils []Pupil
	Lesson Lesson
	// Room is the code of the room that the device holds.
	Room string
	Done bool
	// Marks has only what was played since the name was picked. Anyone can pick a name, so earlier
	// marks may be another child's.
	Marks []lesson.Mark
}

// Enter seats a pupil or a pair at a device, for the current lesson, in place of whoever was there.
// With an empty pick it seats those who are there. Only they may sit down while entry is closed.
func (s *School) Enter(hub *room.Hub, code, device string, pick Pick, lang string) (sitting Sitting, err error) {
	err = s.change(code, func(c Class) error {
		l, err := s.CurrentLesson(c)
		if err != nil {
			return err
		}
		pupils, joining, err := c.resolve(device, pick)
		if err != nil {
			return err
		}
		seat := Seat{device, l.ID}
		if len(pupils) != len(c.PupilsOn(device)) || slices.ContainsFunc(pupils, func(p Pupil) bool { return p.Seat != seat }) {
			await, err := s.seat(hub, c, l, seat, pupils, joining)
			if err != nil {
				return err
			}
			defer await()
		}
		sitting, err = s.resume(hub, code, l, pupils, device, lang)
		return err
	})
	return sitting, err
}

// resolve returns the pupils that a pick means, and those of them who are new to the roster.
func (c Class) resolve(device string, pick Pick) (pupils, joining []Pupil, err error) {
	if here := c.PupilsOn(device); len(pick.IDs)+len(pick.Names) == 0 && len(here) > 0 {
		return here, nil, nil
	}
	if c.Closed {
		return nil, nil, ErrClosed
	}
	switch count := len(pick.IDs) + len(pick.Names); {
	case count == 0:
		return nil, nil, player.ErrName.With(player.MaxName)
	case count > 2:
		return nil, nil, ErrPair
	}
	for _, id := range pick.IDs {
		pupil, ok := c.PupilWith(id)
		if !ok {
			return nil, nil, ErrNoPupil
		}
		pupils = append(pupils, pupil)
	}
	for _, typed := range pick.Names {
		name, err := player.CleanName(typed)
		pupil, known := c.PupilNamed(cmp.Or(name, typed))
		switch {
		case known:
		case len(c.Pupils)+len(joining) >= MaxPupils:
			return nil, nil, ErrFull.With(MaxPupils)
		case err != nil:
			return nil, nil, err
		default:
			pupil = newPupil(name, 0)
			joining = append(joining, pupil)
		}
		pupils = append(pupils, pupil)
	}
	if len(pupils) == 2 && words.Fold(pupils[0].Name) == words.Fold(pupils[1].Name) {
		return nil, nil, ErrPair
	}
	if away, ok := first(pupils, func(p Pupil) bool { return c.Elsewhere(p, device) }); ok && !pick.Sure {
		return nil, nil, ErrNicknameTaken.With(c.ShortNames()[away.ID])
	}
	return pupils, joining, nil
}

// Elsewhere reports whether a pupil has sat down to the current lesson at another device.
func (c Class) Elsewhere(p Pupil, device string) bool {
	return p.Device != "" && p.Device != device && p.Lesson == c.Current
}

// seat stores who sits at a device, with a sheet for each. Its writes share a commit with the opening of
// their room, so it leaves the waiting to its caller: one after another, a slow disk's would add up.
func (s *School) seat(hub *room.Hub, c Class, l Lesson, seat Seat, pupils, joining []Pupil) (await func(), err error) {
	sheets, err := s.Store.Sheets(c.Code, Which{Lesson: l.ID})
	if err != nil {
		return nil, err
	}
	change := Change{Join: joining, Seats: map[int64]Seat{}}
	if change.Put, change.Erase, err = s.sheetsFor(c, l, pupils, sheets); err != nil {
		return nil, err
	}
	leaving := c.PupilsOn(seat.Device)
	for _, pupil := range leaving {
		change.Seats[pupil.ID] = Seat{}
	}
	for _, pupil := range pupils {
		change.Seats[pupil.ID] = seat
	}
	var rooms []string
	for _, sheet := range change.Put {
		if _, moving := change.Seats[sheet.Pupil]; moving {
			rooms = append(rooms, sheet.Tag)
		}
	}
	if err := s.vacate(hub, c.Code, slices.Concat(leaving, pupils), rooms...); err != nil {
		return nil, err
	}
	stored, err := s.Store.Post(c.Code, change)
	if err != nil {
		return nil, err
	}
	var ending sync.WaitGroup
	for _, tag := range change.Erase {
		ending.Go(func() { hub.Expel(Name, tag, room.ErrHandedOn) })
	}
	return func() { stored(); ending.Wait() }, nil
}

// sheetsFor returns the sheets that change when pupils sit down together, and the tags of those
// that are replaced. A pair plays in the room of one of them, and the other has none.
func (s *School) sheetsFor(c Class, l Lesson, pupils []Pupil, sheets []Sheet) (put []Sheet, erase []string, err error) {
	picked := time.Now().UnixMilli()
	var own []Sheet
	for _, pupil := range pupils {
		sheet, ok := ownSheet(sheets, pupil.ID)
		if !ok {
			sheet = Sheet{Lesson: l.ID, Pupil: pupil.ID, Source: OwnPace, Draw: s.draw(l, len(sheets))}.afresh(c.Code)
		}
		own, picked = append(own, sheet), max(picked, sheet.Picked+1)
	}
	for _, other := range sheets {
		if _, stays := first(own, func(s Sheet) bool { return s.Tag == other.Tag }); !stays &&
			slices.ContainsFunc(own, func(s Sheet) bool { return s.Tag == other.Partner }) {
			other.Partner, other.Stages = "", nil
			put = append(put, other)
		}
	}
	if len(own) == 1 {
		own[0].Partner, own[0].Picked, own[0].Stages = "", picked, nil
		return append(put, own[0]), nil, nil
	}
	leader, partner := own[0], own[1]
	if !leader.abreast(partner) {
		return nil, nil, ErrPairApart
	}
	if partner.Partner == leader.Tag || len(partner.Stages) > len(leader.Stages) {
		leader, partner = partner, leader
	}
	erase, partner = []string{partner.Tag}, partner.afresh(c.Code)
	if partner.Draw, partner.Picked, partner.Stages = leader.Draw, picked, partner.finished(); len(leader.Stages) > len(partner.Stages) {
		partner.Write(leader.Stages[slices.IndexFunc(leader.Stages, func(s Stage) bool { return !s.Over })])
	}
	leader.Partner, leader.Picked, leader.Stages = partner.Tag, picked, nil
	return append(put, leader, partner), erase, nil
}

func (s *School) draw(l Lesson, nth int) lesson.Draw {
	if s.Seed != nil {
		return l.Draw(*s.Seed, uint64(nth))
	}
	return l.Draw(rand.Uint64(), 0)
}

// vacate takes from their devices the rooms that some pupils sit in, and those of some more tags. It
// does all at once, since each may have to be brought from the store.
func (s *School) vacate(hub *room.Hub, code string, pupils []Pupil, tags ...string) error {
	for _, pupil := range pupils {
		if pupil.Device == "" {
			continue
		}
		sheets, err := s.Store.Sheets(code, Which{Lesson: pupil.Lesson, Pupil: pupil.ID, Bare: true})
		if err != nil {
			return err
		}
		if sheet, ok := ownSheet(sheets, pupil.ID); ok {
			tags = append(tags, sheet.Tag)
		}
	}
	tags = slices.Compact(slices.Sorted(slices.Values(tags))) // a second Hand would only queue behind the first
	var handing sync.WaitGroup
	errs := make([]error, len(tags))
	for at, tag := range tags {
		handing.Go(func() { errs[at] = hub.Hand(Name, tag, room.Nobody) })
	}
	handing.Wait()
	return cmp.Or(errs...)
}

// resume gives a device the room of those who sit at it.
func (s *School) resume(hub *room.Hub, code string, l Lesson, pupils []Pupil, device, lang string) (Sitting, error) {
	var sheet Sheet
	for _, pupil := range pupils {
		sheets, err := s.Store.Sheets(code, Which{Lesson: l.ID, Pupil: pupil.ID})
		if err != nil {
			return Sitting{}, err
		}
		if hers, ok := ownSheet(sheets, pupil.ID); !ok {
			return Sitting{}, ErrNotFound // another copy of the program has just deleted it
		} else if sheet.Partner == "" {
			sheet = hers
		}
	}
	sitting := Sitting{Pupils: slices.SortedFunc(slices.Values(pupils), byRegister), Lesson: l, Room: sheet.Room, Done: l.Done(sheet.Marks())}
	for _, stage := range sheet.finished() {
		if stage.Picked == sheet.Picked {
			sitting.Marks = append(sitting.Marks, l.Rulings.apply(stage.Marks)...)
		}
	}
	// The owner too is a pupil by her device, so that two of her browsers are two pupils.
	if _, err := hub.Enrol(Name, sheet.Tag, room.Visitor{Device: device}, lang); err != nil {
		return sitting, err
	}
	return sitting, hub.Hand(Name, sheet.Tag, device)
}

// HandOn frees a device for the next pupil. Whoever was at it can go on later, there or at another.
func (s *School) HandOn(hub *room.Hub, code, device string) error {
	return s.change(code, func(c Class) error {
		leaving, change := c.PupilsOn(device), Change{Seats: map[int64]Seat{}}
		for _, pupil := range leaving {
			change.Seats[pupil.ID] = Seat{}
		}
		if err := s.vacate(hub, code, leaving); err != nil || len(leaving) == 0 {
			return err
		}
		return s.post(code, change)
	})
}

func (s *School) post(code string, change Change) error {
	await, err := s.Store.Post(code, change)
	if err == nil {
		await()
	}
	return err
}
