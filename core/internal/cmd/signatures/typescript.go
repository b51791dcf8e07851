package main

import (
	"regexp"
	"strings"
)

var typeScript = npmPackage{"typescript", "5.9.3", "10e108c9cf7d5f2879053dff18515fb405abf2ccef63eaaf017d9c571687a1d3"}

var (
	libReference = regexp.MustCompile(`(?m)^/// <reference lib="(.*)" />`)
	comment      = regexp.MustCompile(`(?s:/\*.*?\*/)|(?m:(^|\s)//.*)`)
	// domFiller is a sixth of the DOM, through which no type flows: numeric constants,
	// vendor prefixes, and each element's own spelling of EventTarget.removeEventListener.
	domFiller = regexp.MustCompile(`(?m)^ +(readonly [A-Z]\w*: -?\d\w*|webkit\w+: string|removeEventListener.* listener: .*);\n`)
)

// loadTypeScript returns the ES and DOM libraries, each as one script, and our own stand-ins.
func loadTypeScript(cache string) (*library, error) {
	files, err := typeScript.read(cache, "lib/lib.", "LICENSE.txt", "ThirdPartyNoticeText.txt")
	if err != nil {
		return nil, err
	}
	l, err := prelude("typescript", "prelude.d.ts")(cache)
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	var gather func(names ...string) string
	gather = func(names ...string) string {
		var all strings.Builder
		for _, name := range names {
			if seen[name] {
				continue
			}
			seen[name] = true
			text := files["lib/lib."+name+".d.ts"]
			for _, reference := range libReference.FindAllStringSubmatch(text, -1) {
				all.WriteString(gather(reference[1]))
			}
			all.WriteString(asScript(comment.ReplaceAllString(text, "")))
		}
		return all.String()
	}
	l.files["es.d.ts"] = gather("esnext")
	l.files["dom.d.ts"] = domFiller.ReplaceAllString(gather("dom", "dom.iterable", "dom.asynciterable"), "")
	l.licence = files["LICENSE.txt"] + "\n" + files["ThirdPartyNoticeText.txt"]
	return l, nil
}

// asScript returns what a file declares globally. One of the libraries is a module.
func asScript(text string) string {
	text = strings.ReplaceAll(text, "keyof readonly ", "keyof ") // the same keys, which the grammar can read
	if _, global, ok := strings.Cut(text, "declare global {"); ok {
		return strings.TrimSuffix(strings.TrimSpace(global), "}")
	}
	return text
}
