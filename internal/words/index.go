package words

// Pause is called very often while a list is indexed. A program with one thread sets it, before any
// list is used, to let other work in.
var Pause = func() {}

// Index builds all that judging an answer may need, which is else built when first needed.
func (c *Category) Index() {
	c.derived()
	c.grammar.vocabulary()
	c.sounds()
	c.spellings()
	c.qualifiers()
	c.initials()
}
