//go:build js

package main

import (
	"errors"
	"syscall/js"

	"suavez/internal/app/appstore"
)

// disk is an appstore.Disk over js/app/disk.js.
type disk struct{ js.Value }

var diskErrors = map[string]error{"stale": appstore.ErrStale, "refused": appstore.ErrRefused, "full": appstore.ErrFull}

func errorOf(result js.Value) error {
	failure := result.Get("failure")
	if failure.IsUndefined() {
		return nil
	}
	if known := diskErrors[failure.String()]; known != nil {
		return known
	}
	return errors.New(failure.String())
}

func (d disk) Read(key string, prefix bool) (int64, appstore.Records, error) {
	result := await(d.Value, "read", key, prefix)
	if err := errorOf(result); err != nil {
		return 0, nil, err
	}
	keys, values, found := result.Get("keys"), result.Get("values"), appstore.Records{}
	for i := range keys.Length() {
		found[keys.Index(i).String()] = values.Index(i).String()
	}
	return int64(result.Get("revision").Int()), found, nil
}

func (d disk) Commit(revision int64, changes appstore.Records) error {
	pairs := make([]any, 0, len(changes))
	for key, value := range changes {
		pairs = append(pairs, []any{key, value})
	}
	return errorOf(await(d.Value, "commit", revision, pairs))
}
