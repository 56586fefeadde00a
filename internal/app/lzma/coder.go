package lzma

import "math"

const (
	oddsBits = 11
	even     = 1 << (oddsBits - 1)
	// bitPrice is the price of a bit that nothing predicts.
	bitPrice = 256
)

// odds is the chance that a bit is zero, less even, so that the zero value is ready.
type odds int16

var prices = func() (byChance [2 * even]int32) {
	for chance := 1; chance < len(byChance); chance++ {
		byChance[chance] = int32(math.Ceil(-bitPrice * math.Log2(float64(chance)/(2*even))))
	}
	return byChance
}()

// coder is a range coder. While it is pricing, it writes and learns nothing.
type coder struct {
	out     []byte
	low     uint64
	width   uint32
	pricing bool
	spent   int
}

func newCoder(header []byte) coder { return coder{out: append(header, 0), width: math.MaxUint32} }

func (c *coder) price(write func()) int {
	c.pricing, c.spent = true, 0
	write()
	c.pricing = false
	return c.spent
}

func (c *coder) bit(o *odds, bit int) {
	if c.pricing {
		c.spent += int(prices[even+int(*o)*(1-2*bit)])
		return
	}
	bound := c.width >> oddsBits * uint32(even+*o)
	if bit == 0 {
		c.width, *o = bound, *o+(even-*o)>>5
	} else {
		c.low, c.width, *o = c.low+uint64(bound), c.width-bound, *o-(even+*o)>>5
	}
	c.widen()
}

func (c *coder) choice(o *odds, yes bool) bool {
	if yes {
		c.bit(o, 1)
	} else {
		c.bit(o, 0)
	}
	return yes
}

// tree writes the low bits of n from the top, each predicted by those before it.
func (c *coder) tree(table []odds, count, n int) {
	for node, i := 1, count-1; i >= 0; i-- {
		c.bit(&table[node], n>>i&1)
		node = node<<1 | n>>i&1
	}
}

// backwards is tree from the bottom.
func (c *coder) backwards(table []odds, count, n int) {
	for node, i := 1, 0; i < count; i++ {
		c.bit(&table[node], n>>i&1)
		node = node<<1 | n>>i&1
	}
}

// plain writes the low bits of n at even odds.
func (c *coder) plain(count, n int) {
	if c.pricing {
		c.spent += count * bitPrice
		return
	}
	for i := count - 1; i >= 0; i-- {
		c.width >>= 1
		c.low += uint64(c.width) * uint64(n>>i&1)
		c.widen()
	}
}

func (c *coder) widen() {
	if c.width < 1<<24 {
		c.width <<= 8
		c.shift()
	}
}

// shift writes the top byte of low, after carrying into those that are already written.
func (c *coder) shift() {
	for i, carry := len(c.out)-1, c.low>>32 > 0; carry; i-- {
		c.out[i]++
		carry = c.out[i] == 0
	}
	c.out, c.low = append(c.out, byte(c.low>>24)), c.low&(1<<24-1)<<8
}

func (c *coder) finish() []byte {
	for range 4 {
		c.shift()
	}
	return c.out
}
