package class

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"suavez/internal/lesson"
	"suavez/internal/room"
)

const (
	// gatheringLife is a school day. After it, who was absent and who sat where are no longer true.
	gatheringLife = 12 * time.Hour
	usualTeams    = 4
)

// Gathering is the room in which the whole class plays a lesson. A class has one at most.
type Gathering struct {
	// Room is its code, or empty.
	Room   string
	Lesson int64
	// Devices is set if pupils play on their own. Otherwise all is done at the teacher's keyboard.
	Devices bool
	Opened  time.Time
}

// On reports whether it was opened today, and has not been closed.
func (g Gathering) On() bool { return g.Room != "" && time.Since(g.Opened) < gatheringLife }

// Gathered reports whether pupils who come to the class are led to its room.
func (c Class) Gathered() bool {
	return c.Gathering.On() && c.Gathering.Devices && c.Gathering.Lesson == c.Current
}

// Refresh has the room follow the roster, and hand over a result that a crash kept from the lesson.
// A room that cannot be reached does both when it is next read.
func (g Gathering) Refresh(hub *room.Hub) {
	if r, err := hub.Find(g.Room); err == nil {
		_ = r.Admit(room.Nobody)
	}
}

// Gather opens a lesson to the whole class, in a room that a device hosts. Today's room of the same
// kind goes on, with its teams and its score. With devices, the lesson becomes the current one, and
// calls in those who were at their own pace.
func (s *School) Gather(hub *room.Hub, code string, lessonID int64, devices bool, host, lang string) (r *room.Room, err error) {
	err = s.change(code, func(c Class) error {
		if _, err := s.Lesson(c, lessonID); err != nil {
			return err
		}
		if !devices && len(c.Pupils) < 2 {
			return ErrNoTeams
		}
		g := c.Gathering
		if !g.On() || g.Devices != devices {
			if err := g.adjourn(hub); err != nil {
				return err
			}
			g = Gathering{Room: room.NewPrivateCode(), Devices: devices}
		}
		g.Lesson, g.Opened = lessonID, time.Now()
		if err := s.Store.SetGathering(code, g); err != nil {
			return err
		}
		if r, err = g.organise(hub, c, host, lang); err != nil || !devices {
			return err
		}
		c.Current = lessonID
		return cmp.Or(s.Store.UpdateClass(c), s.vacate(hub, code, c.Pupils))
	})
	return r, err
}

// Rejoin returns the class's room as it stands, and gives it to a teacher's device.
func (s *School) Rejoin(hub *room.Hub, code, host, lang string) (r *room.Room, err error) {
	err = s.change(code, func(c Class) (err error) {
		if c.Gathering.Room == "" {
			return ErrAdjourned
		}
		r, err = c.Gathering.organise(hub, c, host, lang)
		return err
	})
	return r, err
}

func (g Gathering) organise(hub *room.Hub, c Class, host, lang string) (*room.Room, error) {
	asked := room.Commission{Organiser: Name, Tag: bill{c.Code, g.Lesson, g.Devices}.tag(), Code: g.Room, Kind: room.Public, Host: host, Lang: lang}
	if !g.Devices {
		asked.Kind, asked.Teams = room.Private, min(usualTeams, max(2, len(c.Pupils)/2))
	}
	return hub.Organise(asked)
}

// Adjourn closes the class's room. What was played in it stays with its lessons.
func (s *School) Adjourn(hub *room.Hub, code string) error {
	return s.change(code, func(c Class) error {
		if err := c.Gathering.adjourn(hub); err != nil {
			return err
		}
		return s.Store.SetGathering(code, Gathering{})
	})
}

func (g Gathering) adjourn(hub *room.Hub) error {
	r, err := hub.Find(g.Room)
	if err == nil {
		err = r.Adjourn(ErrAdjourned)
	}
	if errors.Is(err, room.ErrNotFound) {
		return nil
	}
	return err
}

// WalkIn adds a pupil or a pair to those who play at a device in the class's room. An empty pick is
// whoever sat down there at her own pace.
func (s *School) WalkIn(hub *room.Hub, code, device string, pick Pick) error {
	return s.change(code, func(c Class) error {
		r, err := hub.Find(c.Gathering.Room)
		if err != nil {
			return err
		}
		sure := pick.Sure
		pick.Sure = true // only the room knows where they are
		pupils, joining, err := c.resolve(device, pick)
		if err != nil {
			return err
		}
		var ids []int64
		_, elsewhere := r.Whereabouts(device)
		for _, pupil := range pupils {
			if ids = append(ids, pupil.ID); !sure && slices.Contains(elsewhere, pupil.ID) {
				return ErrNicknameTaken.With(c.ShortNames()[pupil.ID])
			}
		}
		if len(joining) > 0 {
			if err := s.post(code, Change{Join: joining}); err != nil {
				return err
			}
		}
		return r.Admit(device, ids...)
	})
}

// InGame returns the lesson that plays another's list in a game: the latest of the same title, or a new one.
func (s *School) InGame(c Class, l Lesson, game string) (Lesson, error) {
	if l.GameName() == game {
		return l, nil
	}
	defer s.lock("games/" + c.Code)() // a double press makes one lesson
	lessons, err := s.Lessons(c)
	if err != nil {
		return l, err
	}
	lessons = slices.DeleteFunc(lessons, func(other Lesson) bool { return other.Damaged || other.Title != l.Title })
	slices.Reverse(lessons)
	if listed, ok := first(lessons, func(other Lesson) bool { return len(other.Words) > 0 }); ok && len(l.Words) == 0 {
		l = listed // a game of numbers keeps no list
	}
	plan := lesson.Usual()
	plan.Title, plan.Words, plan.Game, plan.Lang = l.Title, l.Words, game, l.Lang
	plan.Strict, plan.Capitals = l.Strict, l.Capitals
	if plan, err = plan.Check(); err != nil {
		return l, err
	}
	if same, ok := first(lessons, func(other Lesson) bool { return other.GameName() == game && slices.Equal(other.Words, plan.Words) }); ok {
		return same, nil
	}
	return s.AddLesson(c.Code, plan, false)
}
