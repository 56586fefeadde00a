package room

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"suavez/internal/game"
	"suavez/internal/i18n"
)

// seatGrace is how long someone may be away and still be dealt into a new match.
const seatGrace = 2 * time.Minute

// lineup is who would play if a match began now.
type lineup struct {
	// teams is how many there are, or zero, and teamOf has each person's, from 1.
	teams  int
	teamOf map[int]int
	// seats has the people in each, or its bot.
	seats [][]*member
}

// lineup seats people before bots, and puts more people than seats into teams.
func (r *Room) lineup(most int) lineup {
	if r.kind != Public && len(r.Members) == 0 {
		return lineup{seats: [][]*member{{{Device: r.Creator}}}} // somebody who gave no name
	}
	players, here := r.candidates()
	people := slices.DeleteFunc(slices.Clone(players), func(m *member) bool { return !m.person() })
	next := lineup{teams: r.teamCount(len(people), here, most)}
	if next.teams > 0 {
		slices.SortFunc(people, byArrival)
		next.teamOf, next.seats = r.deal(people, next.teams), make([][]*member, next.teams)
		for _, m := range people {
			next.seats[next.teamOf[m.ID]-1] = append(next.seats[next.teamOf[m.ID]-1], m)
		}
		next.seats = slices.DeleteFunc(next.seats, func(team []*member) bool { return len(team) == 0 })
		players = slices.DeleteFunc(players, (*member).person)
	}
	// A local table with too many is refused: nobody there came to watch.
	if r.kind == Public {
		players = players[:min(len(players), most-len(next.seats))]
	}
	slices.SortFunc(players, byArrival)
	for _, m := range players {
		next.seats = append(next.seats, []*member{m})
	}
	return next
}

func byArrival(a, b *member) int { return a.ID - b.ID }

// candidates returns who may play, and how many of them are people who are here. Those come first,
// then those who just left, then bots; among equals, whoever has waited longest.
func (r *Room) candidates() (players []*member, here int) {
	if r.kind != Public {
		return slices.DeleteFunc(slices.Clone(r.Members), func(m *member) bool { return m.Out }), 0
	}
	const present, away, bot = 0, 1, 2
	claims, devices := map[int]int{}, r.presentDevices()
	for _, m := range r.Members {
		switch {
		case m.Out:
			continue
		case !m.person():
			claims[m.ID] = bot
		case devices[m.Device]:
			here++
		case time.Since(r.left[m.Device]) <= seatGrace:
			claims[m.ID] = away
		default:
			continue
		}
		players = append(players, m)
	}
	slices.SortStableFunc(players, func(a, b *member) int { return cmp.Or(claims[a.ID]-claims[b.ID], a.Played-b.Played) })
	return players[:min(len(players), MaxPlayers)], min(here, MaxPlayers)
}

// teamCount makes teams as small as the seats allow, and then as few as that size allows, so that
// nobody is alone.
func (r *Room) teamCount(people, here, most int) int {
	switch {
	case r.Teams > 0 && people > 1:
		return min(r.Teams, people, most)
	case here > most:
		size := (people + most - 1) / most
		return min(people/size, MaxTeams)
	}
	return 0
}

// deal keeps people in the teams that they had, and puts newcomers in the smallest. Unless the host
// has arranged this many teams herself, it then evens them out.
func (r *Room) deal(people []*member, teams int) map[int]int {
	teamOf, sizes := map[int]int{}, make([]int, teams)
	put := func(m *member, at int) { teamOf[m.ID], sizes[at] = at+1, sizes[at]+1 }
	smallest := func() int { return slices.Index(sizes, slices.Min(sizes)) }
	for _, m := range people {
		if m.Team >= 1 && m.Team <= teams {
			put(m, m.Team-1)
		}
	}
	for _, m := range people {
		if teamOf[m.ID] == 0 {
			put(m, smallest())
		}
	}
	for r.Arranged != teams && slices.Max(sizes)-slices.Min(sizes) > 1 {
		largest := slices.Index(sizes, slices.Max(sizes))
		for _, m := range slices.Backward(people) {
			if teamOf[m.ID] == largest+1 {
				sizes[largest]--
				put(m, smallest())
				break
			}
		}
	}
	return teamOf
}

// keepTeams makes a lineup's teams those that the next one starts from.
func (r *Room) keepTeams(next lineup) {
	for id, team := range next.teamOf {
		r.member(id).Team = team
	}
}

// settleTeams keeps the teams that the lobby shows, or one person's going would move all who came later.
func (r *Room) settleTeams() {
	if rules, err := r.rules(); err == nil && r.phase() != Playing {
		r.keepTeams(r.lineup(rules.Seats.Most))
	}
}

// askForTeams deals that many anew. With zero, there are teams only when there must be.
func (r *Room) askForTeams(count int) error {
	if count < 0 || count == 1 || count > MaxTeams {
		return ErrTeams.With(MaxTeams)
	}
	r.Teams, r.Arranged = count, 0
	for _, m := range r.Members {
		m.Team = 0
	}
	return nil
}

// shuffle deals the teams at random. Those who share a device in a public room stay together, if that leaves no team empty.
func (r *Room) shuffle() {
	rules, _ := r.rules()
	next := r.lineup(rules.Seats.Most)
	if next.teams == 0 {
		return
	}
	var people [][]*member
	byDevice := map[string][]*member{}
	for _, m := range r.Members {
		if next.teamOf[m.ID] > 0 {
			people, byDevice[m.Device] = append(people, []*member{m}), append(byDevice[m.Device], m)
		}
	}
	if r.Arranged = 0; len(byDevice) >= next.teams && len(byDevice) < len(people) {
		people, r.Arranged = slices.DeleteFunc(people, func(one []*member) bool { return byDevice[one[0].Device][0] != one[0] }), next.teams
		for at, first := range people {
			people[at] = byDevice[first[0].Device]
		}
	}
	r.shuffles++
	rand.New(rand.NewPCG(r.seed(), r.shuffles)).Shuffle(len(people), func(a, b int) { people[a], people[b] = people[b], people[a] })
	slices.SortStableFunc(people, func(a, b []*member) int { return len(b) - len(a) })
	sizes := make([]int, next.teams)
	for _, together := range people {
		smallest := slices.Index(sizes, slices.Min(sizes))
		for _, m := range together {
			m.Team, sizes[smallest] = smallest+1, sizes[smallest]+1
		}
	}
}

// sitOut leaves someone out of new matches, or takes her back.
func (r *Room) sitOut(id int, out bool) error {
	m := r.member(id)
	if m == nil {
		return ErrNoMember
	}
	m.Out = out
	return nil
}

func (r *Room) moveToTeam(id, team int) error {
	rules, err := r.rules()
	if err != nil {
		return err
	}
	next := r.lineup(rules.Seats.Most)
	switch {
	case team < 1 || team > next.teams:
		return ErrNoTeam
	case next.teamOf[id] == 0:
		return ErrNoMember
	}
	next.teamOf[id], r.Arranged = team, next.teams
	r.keepTeams(next)
	return nil
}

func (r *Room) texts() *i18n.Texts {
	lang, _ := i18n.Parse(r.Lang)
	return i18n.For(lang)
}

func (r *Room) teamNames() []string { return strings.Split(r.texts().T("crowd.teamNames"), ",") }

// seating is a lineup as the rules see it.
func (r *Room) seating(name string, next lineup) game.Seating {
	seating := game.Seating{Apart: r.kind == Public, Round: r.Rounds[name]}
	for _, seated := range next.seats {
		seating.Bots = append(seating.Bots, seated[0].Bot)
	}
	if seating.Apart && len(next.seats) > 0 {
		seating.First = game.Seat(seating.Round % len(next.seats))
		seating.Together = next.together()
	}
	return seating
}

// together returns each set of seats that have only one device between them.
func (l lineup) together() (sets [][]game.Seat) {
	places := map[string]int{}
	for seat, seated := range l.seats {
		device := seated[0].Device
		if slices.ContainsFunc(seated, func(m *member) bool { return !m.person() || m.Device != device }) {
			continue
		}
		if _, seen := places[device]; !seen {
			places[device], sets = len(sets), append(sets, nil)
		}
		sets[places[device]] = append(sets[places[device]], game.Seat(seat))
	}
	return slices.DeleteFunc(sets, func(seats []game.Seat) bool { return len(seats) < 2 })
}
