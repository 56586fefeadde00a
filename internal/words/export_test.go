package words

// For the tests of package words_test, which need the real store and so cannot live in this one.
var (
	OpenPacks = openPacks
	Packs     = packs
)
