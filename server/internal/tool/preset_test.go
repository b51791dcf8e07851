package tool

import (
	"reflect"
	"strings"
	"testing"

	"github.com/trace/trace/server/config"
)

func TestSettingsAllowEveryPreset(t *testing.T) {
	field, _ := reflect.TypeFor[config.Tools]().FieldByName("Preset")
	if got, want := field.Tag.Get("enum"), strings.Join(PresetNames[:], ","); got != want {
		t.Errorf("tools.preset allows %s, but the presets are %s", got, want)
	}
}
