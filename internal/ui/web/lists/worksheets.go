package lists

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"suavez/internal/ui/paper"
	"suavez/internal/ui/web/site"
	"suavez/internal/worksheet"
)

type worksheetsData struct {
	*paper.Print
	paper.Order
	// Back is the list's page, and Again this one with the next seed.
	Back, Again            string
	AllKinds               []worksheet.Kind
	AllVersions, AllCounts []int
}

func (d worksheetsData) Wants(kind worksheet.Kind) bool {
	return len(d.Kinds) == 0 || slices.Contains(d.Kinds, kind)
}

func (a *Area) worksheetsPage(v *site.Visit) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	return a.ShowWorksheets(v, paper.List{Category: category}, "/palavras/"+url.PathEscape(category.ID))
}

// ShowWorksheets answers with the sheets and keys of a list that the visitor may see, whose page is back.
func (a *Area) ShowWorksheets(v *site.Visit, list paper.List, back string) error {
	query := v.R.URL.Query()
	order, err := readOrder(query)
	if err != nil {
		return err
	}
	catalog, err := a.library(v).Catalog()
	if err != nil {
		return err
	}
	if err := v.AwaitFileTurn(); err != nil {
		return err
	}
	made, err := paper.New(v.Texts, list, catalog, order)
	if err != nil {
		return err
	}
	query.Set("sorteio", strconv.FormatInt(order.Seed+1, 10))
	return v.Render(site.OK, "worksheets", worksheetsData{
		Print: made, Order: order, Back: back, Again: "?" + query.Encode(),
		AllKinds: worksheet.Kinds, AllVersions: upTo(worksheet.MaxVersions), AllCounts: upTo(worksheet.MaxWords),
	})
}

func readOrder(query url.Values) (order paper.Order, err error) {
	for _, kind := range query["tipo"] {
		order.Kinds = append(order.Kinds, worksheet.Kind(kind))
	}
	order.NoKeys = query.Get("gabarito") == "nao"
	if order.Versions, err = strconv.Atoi(cmp.Or(query.Get("versoes"), "1")); err != nil {
		return order, paper.ErrVersions
	}
	if order.Words, err = strconv.Atoi(cmp.Or(query.Get("palavras"), "0")); err != nil {
		return order, paper.ErrWords
	}
	if order.Seed, err = strconv.ParseInt(cmp.Or(query.Get("sorteio"), strconv.Itoa(paper.FirstSeed)), 10, 64); err != nil {
		return order, paper.ErrSeed
	}
	return order, nil
}

func upTo(last int) (numbers []int) {
	for n := range last {
		numbers = append(numbers, n+1)
	}
	return numbers
}
