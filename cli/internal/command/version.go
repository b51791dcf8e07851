package command

import "runtime/debug"

// release is set when a release is linked.
var release string

// version returns the release, or else what the Go toolchain recorded of the build.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
