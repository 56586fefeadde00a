package terminal

// ClassKey picks the classes in the main menu. It is a letter, since scripts rely on the numbers.
const ClassKey = "T"

// Classroom is the site as a teacher has just opened it.
type Classroom struct {
	// Invitation is to the home page, where pupils type a class's code.
	Invitation
	// OwnerLink leads to her classes, and Opened tells whether a browser took it.
	OwnerLink string
	Opened    bool
}

// Directions returns what a teacher needs to know, by paragraphs. Pupils may be reading her screen, so
// the owner's link is there only if no browser took it.
func (s *Station) Directions(c Classroom, stress func(link string) string) []string {
	t := s.Texts.T
	lines := []string{t("terminal.class.opened")}
	if !c.Opened {
		lines = []string{t("terminal.class.openIt"), c.OwnerLink}
	}
	lines = append(lines, t("terminal.class.stay"), "")
	if !c.Reachable {
		return append(lines, t("terminal.class.noNetwork"))
	}
	lines = append(lines, t("terminal.class.pupils", "link", stress(c.Link)), t("terminal.class.firewall"), "", t("serve.trouble"))
	if len(c.Others) > 0 {
		lines = append(lines, t("serve.others", "urls", s.Texts.List(c.Others)))
	}
	return lines
}
