package lists

import "suavez/internal/ui/web/site"

const MaxListWords = maxListWords
const MaxFormBytes = maxFormBytes

func (a *Area) LimitKilobytes(limit *site.Buckets) { a.listKilobytes = limit }
