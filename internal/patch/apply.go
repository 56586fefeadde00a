package patch

import (
	"slices"
	"strconv"
)

// Apply returns a value as a patch leaves it. Both are as encoding/json decodes them, and the
// value may be changed in place. A patch that Between did not make gives some other value.
func Apply(value, patch any) any {
	changes, ok := patch.(map[string]any)
	if !ok {
		return patch
	}
	switch value := value.(type) {
	case map[string]any:
		for key, change := range changes {
			if value[key] = Apply(value[key], change); change == nil {
				delete(value, key)
			}
		}
		return value
	case []any:
		if length, ok := changes[lengthKey].(float64); ok {
			return applyToArray(value, changes, int(length))
		}
	}
	return patch
}

func applyToArray(before []any, changes map[string]any, length int) []any {
	dropped, _ := changes[droppedKey].([]any)
	after := []any{}
	for i, element := range before {
		if len(after) < length && !slices.Contains(dropped, any(float64(i))) {
			after = append(after, element)
		}
	}
	for i := range length {
		change, changed := changes[strconv.Itoa(i)]
		switch {
		case changed && i < len(after):
			after[i] = Apply(after[i], change)
		case changed:
			after = append(after, change)
		case i >= len(after):
			return after
		}
	}
	return after
}
