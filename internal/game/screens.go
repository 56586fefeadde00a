package game

// Screens returns each set of seats whose people share a screen, and so must take turns at what is secret.
func (s Seating) Screens() [][]Seat {
	if people := s.People(); !s.Apart && len(people) > 1 {
		return [][]Seat{people}
	}
	return s.Together
}
