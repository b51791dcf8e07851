package sbom

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"
)

func readGradle(l *lock, text []byte) error {
	for line := range strings.Lines(string(text)) {
		id, configurations, _ := strings.Cut(strings.TrimSpace(line), "=")
		if id == "" || id[0] == '#' || id == "empty" {
			continue
		}
		parts := strings.Split(id, ":")
		if len(parts) != 3 {
			return fmt.Errorf("%.40q is not group:name:version", id)
		}
		isShipped := func(name string) bool {
			name = strings.ToLower(name)
			return !strings.Contains(name, "test") && (strings.HasSuffix(name, "runtimeclasspath") || strings.HasSuffix(name, "compileclasspath"))
		}
		l.add(id, parts[0]+":"+parts[1], parts[2]).Dev = !slices.ContainsFunc(strings.Split(configurations, ","), isShipped)
	}
	return nil
}

type artifact struct {
	Group   string `xml:"groupId"`
	Name    string `xml:"artifactId"`
	Version string `xml:"version"`
	Scope   string `xml:"scope"`
}

type pom struct {
	artifact
	Parent struct {
		artifact
		Path string `xml:"relativePath"`
	} `xml:"parent"`
	Properties struct {
		All []struct {
			XMLName xml.Name
			Value   string `xml:",chardata"`
		} `xml:",any"`
	} `xml:"properties"`
	Dependencies []artifact `xml:"dependencies>dependency"`
	Managed      []artifact `xml:"dependencyManagement>dependencies>dependency"`
}

func decodeXML(text []byte, into any) error {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil } // A checkout gives UTF-8.
	return decoder.Decode(into)
}

// readPOM reads the direct dependencies, since Maven has no lock file. Versions may come from parents within the project.
func readPOM(l *lock, text []byte) error {
	const maxParents = 8
	var own pom
	if err := decodeXML(text, &own); err != nil {
		return err
	}
	properties := map[string]string{"project.version": cmp.Or(own.Version, own.Parent.Version), "project.groupId": cmp.Or(own.Group, own.Parent.Group)}
	var managed []artifact
	for p, folder, count := own, ".", 0; count < maxParents; count++ {
		for _, property := range p.Properties.All {
			properties[property.XMLName.Local] = cmp.Or(properties[property.XMLName.Local], strings.TrimSpace(property.Value))
		}
		managed = append(managed, p.Managed...)
		var parent pom
		if folder = path.Join(folder, strings.TrimSuffix(cmp.Or(p.Parent.Path, ".."), "pom.xml")); p.Parent.Name != "" {
			l.manifest(path.Join(folder, "pom.xml"), decodeXML, &parent)
		}
		if parent.Name == "" || parent.Name != p.Parent.Name {
			break
		}
		p = parent
	}
	expand := func(text string) string {
		const longest = 200
		for round := 0; round < maxParents && len(text) < longest; round++ {
			text = os.Expand(text, func(name string) string { return cmp.Or(properties[name], "${"+name+"}") })
		}
		return strings.TrimSpace(text)
	}
	for _, d := range own.Dependencies {
		if i := slices.IndexFunc(managed, func(m artifact) bool { return m.Name == d.Name && expand(m.Group) == expand(d.Group) }); i >= 0 {
			d.Version, d.Scope = cmp.Or(d.Version, managed[i].Version), cmp.Or(d.Scope, managed[i].Scope)
		}
		name, version := expand(d.Group)+":"+expand(d.Name), expand(d.Version)
		if strings.ContainsAny(version, "$[(") { // unknown, or a range
			version = ""
		}
		l.add(name, name, version)
		l.want(name, d.Scope == "test")
	}
	return nil
}
