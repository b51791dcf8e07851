// Package config defines the settings, and loads them from files, the environment and flags.
//
// To add a section, write its struct in a file of its own, list it in [Settings] and run
// `make config-docs`. The tags are the one definition: they give the defaults, the checks,
// `trace config`, the reference and the JSON Schema.
//
//	json:"key"          the key in a file; "-" for a setting of the environment alone.
//	                    The keys of an embedded struct are those of the one around it.
//	doc:"Sentence."     required, on sections too
//	default:"20"        as a variable would give it: lists as a,b or JSON, objects as JSON
//	enum:"a,b"          the allowed strings, or for a list or map those of its items
//	min:"1" max:"32"    the range of a number
//	alias:"x=a,0="      other spellings of values; nothing after = means unset
//	lenient:"true"      a wrong value is a warning, and means the default
//	env:"A,!NO_A"       variables that override the files, the first winning; ! negates
//	fallback:"A,B"      variables that count only if no file has the key
//	type:"boolean,array" the JSON types of a field that is `any` or a json.Unmarshaler
//	format:"path"       ~ is expanded, and a relative path starts at the project's root. A
//	                    repository that is not trusted can name only what lies inside it.
//	format:"regexp", format:"glob"   checked as such
//	secret:"true"       never shown
//	trust:"needed"      for a command, an endpoint, a key, or a switch that runs code or sends
//	                    data: a repository that is not trusted can only switch it back off
//	trust:"adds"        a list that such a repository can add to, but not replace
//	trust:"never"       only the user's own file can set it, as suits what projects share
//
// The trust of a section is that of its keys. A map or a list is one value, which a higher layer
// replaces whole. Whatever runs a repository's code must also check [Settings.Trusted].
package config
