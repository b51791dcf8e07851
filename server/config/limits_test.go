package config_test

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestThePageOfLimitsHasTheDefaults(t *testing.T) {
	limits, _ := os.ReadFile("../../docs/limits.md")
	settings, _ := os.ReadFile("../../docs/configuration.md") // which TestDocsAreCurrent holds to the code
	rows := regexp.MustCompile("(?m)^\\|[^|]*\\| ([0-9,]+)( MiB)?.*\\| `([a-z][\\w.]*)` \\|\r?$").FindAllStringSubmatch(string(limits), -1)
	if len(rows) == 0 {
		t.Fatal("no row names a setting")
	}
	for _, row := range rows {
		value, _ := strconv.Atoi(strings.ReplaceAll(row[1], ",", ""))
		if row[2] != "" {
			value <<= 20
		}
		if !regexp.MustCompile("`" + row[3] + "` \\|[^|]*\\| `" + strconv.Itoa(value) + "`").Match(settings) {
			t.Errorf("the default of %s is not %d", row[3], value)
		}
	}
}
