package lessons

import (
	"strings"

	"suavez/internal/class"
	"suavez/internal/ui/web/site"
)

type rulingsData struct {
	Lesson class.Lesson
	Path   string
	// Waiting have no ruling yet.
	Waiting, Ruled []class.Doubt
}

// ShowRulings shows the form in which a teacher rules on the doubts of the lesson at a path.
func ShowRulings(v *site.Visit, path string, l class.Lesson, doubts []class.Doubt) error {
	data := rulingsData{Lesson: l, Path: path}
	for _, doubt := range doubts {
		if doubt.Ruled {
			data.Ruled = append(data.Ruled, doubt)
		} else {
			data.Waiting = append(data.Waiting, doubt)
		}
	}
	return v.Render(site.OK, "class-rulings", data)
}

// ReadRulings returns what that form sent.
func ReadRulings(v *site.Visit) class.Rulings {
	rulings := class.Rulings{}
	for field, values := range v.R.PostForm() {
		if key, ok := strings.CutPrefix(field, "answer-"); ok {
			rulings[key] = values[0] == "right"
		}
	}
	return rulings
}
