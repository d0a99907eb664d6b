package manifest

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// asJSON turns what the YAML parser gives into the tree that kubectl would send, if JSON can hold it.
func asJSON(value any) (_ any, ok bool) {
	switch value := value.(type) {
	case map[any]any:
		object, ok := withTextKeys(value)
		for key := range object {
			if ok {
				object[key], ok = asJSON(object[key])
			}
		}
		return object, ok
	case []any:
		for i := range value {
			if value[i], ok = asJSON(value[i]); !ok {
				return nil, false
			}
		}
	case float64:
		return json.Number(fmt.Sprint(value)), !math.IsInf(value, 0) && !math.IsNaN(value)
	case int, int64, uint64:
		return json.Number(fmt.Sprint(value)), true
	case time.Time:
		return value.Format(time.RFC3339Nano), true
	}
	return value, true
}

var specialFloats = strings.NewReplacer("+Inf", ".inf", "-Inf", "-.inf", "NaN", ".nan")

func withTextKeys(entries map[any]any) (map[string]any, bool) {
	type entry struct {
		key, order string
		value      any
	}
	var unquoted []entry
	object := make(map[string]any, len(entries))
	for key, value := range entries {
		switch key := key.(type) {
		case string:
			object[key] = value
		case bool, int, int64:
			unquoted = append(unquoted, entry{fmt.Sprint(key), "", value})
		case float64:
			unquoted = append(unquoted, entry{specialFloats.Replace(strconv.FormatFloat(key, 'g', -1, 32)), fmt.Sprint(key), value})
		default:
			return nil, false
		}
	}
	// Keys such as 1, 1.0 and "1" merge, and the same one must win every time.
	slices.SortFunc(unquoted, func(a, b entry) int { return strings.Compare(a.order, b.order) })
	for _, e := range unquoted {
		object[e.key] = e.value
	}
	return object, true
}
