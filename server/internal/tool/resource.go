package tool

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
)

// A Resource is the answer of a tool under a URI, which a client can read and subscribe to.
// To add one, write a value in the list of package tools:
//
//	{URI: "trace://state/{task_id}", Description: "The state of a task.", Tool: state.Get}
//
// A subscriber is told when the content differs. That is looked at after each call in this
// process of a tool that stores something, and for a Graph tool after each change of the code.
type Resource struct {
	// URI may have {variables}, which become the arguments of those names.
	URI         string
	Description string
	// Tool need not be in the catalog. If it is, tools.exclude takes the resource away too.
	Tool *Tool
	Args Args
	// Text makes the content the tool's text form, in place of JSON.
	Text bool
	// Whole says that it is about all the code, so that subscribers hear of each change and it is not read to find out.
	Whole bool
}

// IsTemplate reports whether the URI has variables.
func (r *Resource) IsTemplate() bool { return strings.Contains(r.URI, "{") }

// MIMEType returns that of the content.
func (r *Resource) MIMEType() string {
	if r.Text {
		return "text/plain"
	}
	return "application/json"
}

func (r *Resource) alias() Alias { return Alias{Name: r.URI, Tool: r.Tool, Set: r.Args} }

// match returns the arguments that a URI gives, or nil if it is another resource's.
// A value may hold slashes, since trelix's users write a repository's path as it is.
func (r *Resource) match(uri string) Args {
	if start, _, _ := strings.Cut(r.URI, "{"); !strings.HasPrefix(uri, start) {
		return nil
	}
	pattern := regexp.MustCompile("^" + strings.NewReplacer(`\{`, "(?P<", `\}`, ">.+)").Replace(regexp.QuoteMeta(r.URI)) + "$")
	values := pattern.FindStringSubmatch(uri)
	if values == nil {
		return nil
	}
	args := Args{"output_format": "json"}
	if r.Text {
		args["output_format"] = "text"
	}
	for i, name := range pattern.SubexpNames()[1:] {
		value := values[i+1]
		if decoded, err := url.PathUnescape(value); err == nil {
			value = decoded
		}
		if name == repoPath && !filepath.IsAbs(value) {
			value = "/" + value
		}
		args[name] = value
	}
	return args
}

// Resources returns those that the session may read.
func (s *Session) Resources() (offered []*Resource) {
	for i := range s.Host.Catalog.Resources {
		if r := &s.Host.Catalog.Resources[i]; s.allows(r.alias()) {
			offered = append(offered, r)
		}
	}
	return offered
}

func (s *Session) resource(uri string) (*Resource, Args, error) {
	var known []string
	for _, r := range s.Resources() {
		if args := r.match(uri); args != nil {
			return r, args, nil
		}
		known = append(known, r.URI)
	}
	return nil, nil, fmt.Errorf("there is no resource %.200q; the resources are %s", uri, strings.Join(known, ", "))
}

// HasResource reports whether the session may read a URI.
func (s *Session) HasResource(uri string) bool {
	_, _, err := s.resource(uri)
	return err == nil
}

// Read returns the resource of a URI, and its content. It is not recorded as a call.
func (s *Session) Read(ctx context.Context, uri string) (*Resource, string, error) {
	r, args, err := s.resource(uri)
	if err != nil {
		return nil, "", err
	}
	result := s.dispatch(ctx, r.URI, args, MaxTokens)
	if result.IsError {
		return r, "", errors.New(result.Text)
	}
	return r, result.Text, nil
}
