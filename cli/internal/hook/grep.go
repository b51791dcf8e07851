package hook

import (
	"slices"
	"strings"
)

// searchOf reads the arguments of grep or of ripgrep.
func searchOf(args []string, ripgrep, piped bool) look {
	l, patterns := look{kind: searching}, []string(nil)
	valued := "efmABCdD"
	if ripgrep {
		valued = "efmABCdgtTjMrE"
	}
	for i := 0; i < len(args); i++ {
		var value string
		var joined bool
		flag := args[i]
		switch at := strings.IndexAny(flag, valued); {
		case flag == "--":
			l.paths, i = append(l.paths, args[i+1:]...), len(args)
			continue
		case !strings.HasPrefix(flag, "-"):
			l.paths = append(l.paths, flag)
			continue
		case strings.HasPrefix(flag, "--"):
			flag, value, joined = strings.Cut(flag, "=")
			joined = joined || !strings.Contains(" --regexp --file --include --exclude --exclude-dir --glob --iglob --type --type-not --context --max-count --max-depth ", " "+flag+" ")
		case at < 0:
			continue
		default:
			flag, value, joined = "-"+flag[at:at+1], flag[at+1:], at+1 < len(flag)
		}
		if !joined && i+1 < len(args) {
			i++
			value = args[i]
		}
		switch flag {
		case "-e", "--regexp", "-f", "--file":
			patterns = append(patterns, value)
		case "--include", "-g", "--glob", "--iglob":
			if glob, negated := strings.CutPrefix(value, "!"); negated {
				l.excluded, l.excludedFolders = append(l.excluded, glob), append(l.excludedFolders, glob)
			} else {
				l.filters = append(l.filters, value)
			}
		case "--exclude-dir":
			l.excludedFolders = append(l.excludedFolders, value)
		case "--exclude":
			l.excluded = append(l.excluded, value)
		case "-t", "--type":
			l.filters = append(l.filters, "*."+value)
		}
	}
	given := func(letters string, long ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool {
			return slices.Contains(long, arg) || strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") && strings.ContainsAny(arg, letters)
		})
	}
	everything := given("rR", "--recursive", "--dereference-recursive")
	if ripgrep { // It passes over hidden files and ignored ones, unless it is told not to.
		everything = given(".", "--hidden") && given("u", "--no-ignore", "--no-ignore-vcs") || slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-uu") })
	}
	l.inverted = given("v", "--invert-match")
	l.showsHidden = everything && !given("lLcq", "--files-with-matches", "--files-without-match", "--count", "--quiet")
	if patterns == nil && len(l.paths) > 0 {
		patterns, l.paths = l.paths[:1:1], l.paths[1:]
	}
	if l.pattern = strings.Join(patterns, "|"); len(l.paths) == 0 && !piped {
		l.paths = []string{"."}
	}
	return l
}
