package link

// IsLibraryModule reports whether a specifier names a module of a language's standard library.
func IsLibraryModule(rules *Rules, specifier string) bool {
	return libraryModule(rules, "", specifier) != nil
}
