package daily

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
)

const (
	// commonKey is no secret: it gives every server, terminal and copy of the app the same draws.
	commonKey = "Sua Vez"

	// A data folder may hold a secret from which it used to draw, and the last day that it did.
	secretKey      = "daily-secret"
	secretUntilKey = "daily-secret-until"
)

// seed is what one game of one day is drawn from, under a folder's secret if it has one for that day.
func (c *Challenge) seed(day, game string, secret []byte) uint64 {
	key := []byte(commonKey)
	if c.Seed != nil {
		key = fmt.Append(nil, *c.Seed)
	} else if secret != nil {
		key = secret
	}
	keyed := hmac.New(sha256.New, key)
	keyed.Write([]byte(day + "/" + game))
	return binary.BigEndian.Uint64(keyed.Sum(nil))
}

// secretOn returns a folder's secret up to the day on which it is first found, and otherwise nil, so
// that no day's challenge changes between one of its players and the next.
func (c *Challenge) secretOn(day string) ([]byte, error) {
	defer c.lock(secretKey)()
	secret, err := c.Store.Preference(secretKey)
	if err != nil || secret == nil {
		return nil, err
	}
	until, err := c.Store.Preference(secretUntilKey)
	if err == nil && until == nil {
		until = []byte(c.Day())
		c.Store.PostPreference("", secretUntilKey, until)
	}
	if day > string(until) {
		return nil, err
	}
	return secret, err
}
