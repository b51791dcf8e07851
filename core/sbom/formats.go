package sbom

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

type object = map[string]any

// An Origin says what made a document, and when.
type Origin struct {
	Tool, Version string
	Time          time.Time
}

// Document returns the bill as "cyclonedx" 1.6 or "spdx" 2.3, to be encoded as JSON.
// It fails if a lock file could not be read, since a part of a bill would pass for the whole.
func (b Bill) Document(format string, o Origin) (any, error) {
	switch {
	case len(b.Failures) > 0:
		return nil, errors.New(b.Failures[0] + "; mend it, or ask for the other lock files only")
	case format == "cyclonedx":
		return b.cycloneDX(o), nil
	case format == "spdx":
		return b.spdx(o), nil
	}
	return nil, fmt.Errorf("the format must be cyclonedx or spdx, not %q", format)
}

func (b Bill) cycloneDX(o Origin) any {
	const root = "project"
	components, direct, dependencies := []object{}, []string{}, []object{}
	for _, p := range b.Packages {
		c := object{"type": "library", "bom-ref": p.URL(), "purl": p.URL(), "name": p.Name}
		if group, name, ok := strings.Cut(p.Name, ":"); ok {
			c["group"], c["name"] = group, name
		}
		if p.Version != "" {
			c["version"] = p.Version
		}
		if p.Dev {
			c["scope"] = "excluded"
		}
		if p.License != "" {
			c["licenses"] = []object{{"license": object{"name": p.License}}}
		}
		if p.Digest != "" {
			c["hashes"] = []object{{"alg": p.Algorithm, "content": p.Digest}}
		}
		if components = append(components, c); p.Relation != Transitive {
			direct = append(direct, p.URL())
		}
		if len(p.Needs) > 0 { // An empty list would claim that it needs nothing.
			dependencies = append(dependencies, object{"ref": p.URL(), "dependsOn": p.Needs})
		}
	}
	properties := []object{}
	for _, gap := range b.Gaps {
		properties = append(properties, object{"name": o.Tool + ":incomplete", "value": gap})
	}
	return object{
		"bomFormat": "CycloneDX", "specVersion": "1.6", "version": 1,
		"metadata": object{
			"timestamp": o.Time.UTC().Format(time.RFC3339), "properties": properties,
			"tools":     object{"components": []object{{"type": "application", "name": o.Tool, "version": o.Version}}},
			"component": object{"type": "application", "bom-ref": root, "name": b.Name},
		},
		"components": components, "dependencies": append([]object{{"ref": root, "dependsOn": direct}}, dependencies...),
	}
}

func (b Bill) spdx(o Origin) any {
	const root, unknown = "SPDXRef-Project", "NOASSERTION"
	ids, digest := map[string]string{}, sha256.New()
	for i, p := range b.Packages {
		ids[p.URL()] = "SPDXRef-Package-" + strconv.Itoa(i+1)
		fmt.Fprintln(digest, p.URL(), o.Time.Unix())
	}
	packages, relationships := []object{{"SPDXID": root, "name": b.Name, "downloadLocation": unknown, "filesAnalyzed": false}}, []object{}
	relate := func(from, how, to string) {
		relationships = append(relationships, object{"spdxElementId": from, "relationshipType": how, "relatedSpdxElement": to})
	}
	relate("SPDXRef-DOCUMENT", "DESCRIBES", root)
	for _, p := range b.Packages {
		id := ids[p.URL()]
		c := object{
			"SPDXID": id, "name": p.Name, "downloadLocation": unknown, "filesAnalyzed": false,
			"externalRefs": []object{{"referenceCategory": "PACKAGE-MANAGER", "referenceType": "purl", "referenceLocator": p.URL()}},
		}
		if p.Version != "" {
			c["versionInfo"] = p.Version
		}
		if isLicenseExpression(p.License) {
			c["licenseDeclared"] = p.License
		} else if p.License != "" {
			c["licenseComments"] = "Declared as: " + p.License
		}
		if p.Digest != "" {
			c["checksums"] = []object{{"algorithm": strings.ReplaceAll(p.Algorithm, "-", ""), "checksumValue": p.Digest}}
		}
		if packages = append(packages, c); p.Relation != Transitive && p.Dev {
			relate(id, "DEV_DEPENDENCY_OF", root)
		} else if p.Relation != Transitive {
			relate(root, "DEPENDS_ON", id)
		}
		for _, need := range p.Needs {
			relate(id, "DEPENDS_ON", ids[need])
		}
	}
	document := object{
		"spdxVersion": "SPDX-2.3", "dataLicense": "CC0-1.0", "SPDXID": "SPDXRef-DOCUMENT", "name": b.Name,
		"documentNamespace": fmt.Sprintf("https://spdx.org/spdxdocs/%s-%x", url.PathEscape(b.Name), digest.Sum(nil)[:16]),
		"creationInfo":      object{"created": o.Time.UTC().Format(time.RFC3339), "creators": []string{"Tool: " + o.Tool + "-" + o.Version}},
		"packages":          packages, "relationships": relationships,
	}
	if len(b.Gaps) > 0 {
		document["comment"] = "Incomplete: " + strings.Join(b.Gaps, "; ")
	}
	return document
}

// isLicenseExpression accepts the common identifiers of SPDX with AND or OR between them. Any other text would make a document invalid.
func isLicenseExpression(text string) bool {
	known := strings.Fields("0BSD AFL-2.1 AGPL-3.0-only AGPL-3.0-or-later Apache-2.0 Artistic-2.0 BlueOak-1.0.0 BSD-2-Clause BSD-3-Clause BSL-1.0 CC-BY-3.0 CC-BY-4.0 CC0-1.0 EPL-2.0 " +
		"GPL-2.0-only GPL-2.0-or-later GPL-3.0-only GPL-3.0-or-later ISC LGPL-2.1-only LGPL-2.1-or-later LGPL-3.0-only LGPL-3.0-or-later MIT MIT-0 MPL-2.0 OFL-1.1 Python-2.0 Unlicense WTFPL Zlib")
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		text = text[1 : len(text)-1]
	}
	words := strings.Fields(text)
	for i, word := range words {
		if i%2 == 0 && !slices.Contains(known, word) || i%2 == 1 && word != "AND" && word != "OR" {
			return false
		}
	}
	return len(words)%2 == 1
}
