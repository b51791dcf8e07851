package command

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// layOut turns each run of lines with tabs between their cells into a table, and takes out what could steer a terminal.
func layOut(text string, markdown bool) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
	var out strings.Builder
	var rows [][]string
	for line := range strings.Lines(text + "\n") {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		inTable := len(cells) > 1 && !strings.HasPrefix(line, " ")
		if len(rows) > 0 && (!inTable || len(cells) != len(rows[0])) {
			writeTable(&out, rows, markdown)
			rows = nil
		}
		if inTable {
			rows = append(rows, cells)
		} else {
			out.WriteString(line)
		}
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// writeTable aligns the columns that hold amounts to the right.
func writeTable(out *strings.Builder, rows [][]string, markdown bool) {
	widths, amounts := make([]int, len(rows[0])), make([]bool, len(rows[0]))
	for _, row := range rows {
		for c, cell := range row {
			widths[c] = max(widths[c], utf8.RuneCountInString(cell))
			amounts[c] = amounts[c] || c > 0 && cell != "" && strings.Trim(cell, "0123456789,.$%+-") == ""
		}
	}
	for r, row := range rows {
		rules := make([]string, len(row))
		for c, cell := range row {
			width := -widths[c]
			if rules[c] = "---"; amounts[c] {
				width, rules[c] = widths[c], "--:"
			}
			if row[c] = fmt.Sprintf("%*s", width, cell); markdown {
				row[c] = strings.ReplaceAll(row[c], "|", `\|`)
			}
		}
		if !markdown {
			out.WriteString(strings.TrimRight(strings.Join(row, "  "), " ") + "\n")
			continue
		}
		if out.WriteString("| " + strings.Join(row, " | ") + " |\n"); r == 0 {
			out.WriteString("| " + strings.Join(rules, " | ") + " |\n")
		}
	}
}
