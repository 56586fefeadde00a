package adedonha

import (
	"slices"

	"suavez/internal/game"
)

// Rules describes the game to tables and screens. Its forms have only prompts: a sheet and a ballot
// are made from the view, since sixty waits cannot each carry one.
var Rules = game.Rules{
	Name: Name, Help: "adedonha.rules", About: "adedonha.about", Teaser: "adedonha.teaser",
	Example: "--players Ana --bots 2 --rounds 3 --columns Nome,Animal,Marca",
	Seats:   game.Seats{Least: 2, Most: MaxPlayers},
	Settings: []game.Setting{
		{Key: "rounds", Kind: game.Number, Label: "adedonha.rounds", Brief: "adedonha.roundsCount", Least: 1, Most: 20, Flag: "rounds", Usage: "adedonha.flag.rounds"},
		{Key: "seconds", Kind: game.Seconds, Label: "adedonha.seconds", Least: 15, Most: game.MaxSeconds, Flag: "timer", Usage: "adedonha.flag.timer"},
		{
			Key: "columns", Kind: game.Titles, Label: "adedonha.columns", Help: "adedonha.columnsHelp", Least: MinColumns, Most: MaxColumns,
			Flag: "columns", Usage: "adedonha.flag.columns",
		},
		{Key: "letters", Kind: game.Letters, Label: "adedonha.letters", Help: "adedonha.lettersHelp", Flag: "letters", Usage: "adedonha.flag.letters"},
	},
	SetUp: []string{game.Registered},
	Forms: map[string]game.Form{
		Ready:             {Prompt: game.Text{Key: "adedonha.ask.ready"}},
		Sheet:             {Prompt: game.Text{Key: "adedonha.ask.sheet"}, Draft: Draft},
		Doubt:             {Prompt: game.Text{Key: "adedonha.ask.doubt"}},
		Vote:              {Prompt: game.Text{Key: "adedonha.ask.vote"}, Draft: Draft},
		Warmup:            {Prompt: game.Text{Key: "adedonha.ask.warmup"}},
		string(Drawing):   {Prompt: game.Text{Key: "adedonha.start"}},
		string(Revealing): {Prompt: game.Text{Key: "adedonha.next"}},
		string(Ruling):    {Prompt: game.Text{Key: "adedonha.next"}},
		string(Tallying):  {Prompt: game.Text{Key: "adedonha.next"}},
	},

	Defaults:    func(bool) game.Options { return new(Defaults()) },
	DecodeEvent: game.DecodeEvent[Event],
	DecodeView:  game.DecodeView[View],
	Outcome:     func(any, game.Seat) game.Outcome { return game.Outcome{} },
	Topics:      topics,
}

func topics(events []game.Event, seat game.Seat) (topics []game.Topic) {
	for _, event := range events {
		e := event.(Event)
		at := slices.IndexFunc(e.Answers, func(a Answer) bool { return slices.Contains(a.Seats, seat) })
		if e.Kind != Settled || e.Column.Category == "" || at < 0 {
			continue
		}
		topic := game.Topic{ID: e.Column.Category, Name: e.Column.Title, Faults: 1}
		if e.Answers[at].Verdict.Stands() {
			topic.Words, topic.Faults = 1, 0
		}
		topics = append(topics, topic)
	}
	return topics
}
