package lesson

import "cmp"

// Look is all that a pupil's screen is told of a plan. It has no word.
type Look struct {
	Game string `json:"game"`
	// Stages counts those of the first round. Any later one is a second go.
	Stages   int    `json:"stages"`
	Lang     string `json:"lang"`
	Gentle   bool   `json:"gentle,omitempty"`
	Speak    bool   `json:"speak,omitempty"`
	Capitals bool   `json:"capitals,omitempty"`
	Coach    bool   `json:"coach,omitempty"`
	Second   bool   `json:"second,omitempty"`
}

// Look returns what a pupil's screen needs of the plan.
func (p Plan) Look() Look {
	return Look{
		Game: p.GameName(), Stages: p.Stages(), Lang: p.lang(),
		Gentle: p.Gentle, Speak: p.Speak, Capitals: p.Capitals, Coach: p.Coach, Second: p.Second,
	}
}

func (p Plan) lang() string { return cmp.Or(p.Lang, "pt-BR") }

// Recap is how one pupil's run went, for her own eyes.
type Recap struct {
	Game     string `json:"game"`
	Capitals bool   `json:"capitals,omitempty"`
	// Found and Of are of the first round. Pending counts the answers that the teacher has yet to judge.
	Found   int `json:"found"`
	Of      int `json:"of"`
	Pending int `json:"pending,omitempty"`
	// Regained counts what she found at her second go.
	Regained int `json:"regained,omitempty"`
	// Stars is from 1, for finishing, to 3.
	Stars int         `json:"stars"`
	Lines []RecapLine `json:"lines"`
}

// RecapLine is one word, answer or number of a Recap.
type RecapLine struct {
	Label string `json:"label"`
	// Wrote is her answer in Stop.
	Wrote    string `json:"wrote,omitempty"`
	Found    bool   `json:"found,omitempty"`
	Pending  bool   `json:"pending,omitempty"`
	Regained bool   `json:"regained,omitempty"`
}

// Recap sums up the marks of one run. What is pending or regained counts towards her stars.
func (p Plan) Recap(marks []Mark) Recap {
	recap, regained := Recap{Game: p.GameName(), Capitals: p.Capitals, Lines: []RecapLine{}}, map[[2]int]bool{}
	for _, m := range marks {
		if m.Over && m.Second && m.Found {
			regained[[2]int{m.Stage - p.Stages(), m.Slot}] = true
		}
	}
	for _, m := range marks {
		if !m.Counts() {
			continue
		}
		line := RecapLine{Label: p.Label(m), Pending: m.Pending(), Regained: regained[[2]int{m.Stage, m.Slot}]}
		if m.Letter != "" {
			line.Wrote = p.Answer(m)
		}
		switch {
		case line.Pending:
			recap.Pending++
		case m.Found:
			line.Found, recap.Found = true, recap.Found+1
		case line.Regained:
			recap.Regained++
		}
		recap.Lines = append(recap.Lines, line)
	}
	recap.Of, recap.Stars = len(recap.Lines), 1
	switch good := recap.Found + recap.Pending + recap.Regained; {
	case good == 0:
	case 5*good >= 4*recap.Of:
		recap.Stars = 3
	case 5*good >= 2*recap.Of:
		recap.Stars = 2
	}
	return recap
}
