package quality

import (
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
)

// conventions are what the users of a language know and its syntax does not say. Lists have spaces between their words.
type conventions struct {
	// mains are the functions at which a program starts, and implicit the names that the language or its runtime uses.
	mains, implicit string
	// script is set if files are loaded by path, and members found by name, while the program runs.
	script bool
	// complete is set if the graph holds every use, since there are no macros and no access to private names by reflection.
	complete bool
	// reflects holds the ways in which a class gets at its own members by a computed name.
	reflects string
	// stops and prints are the calls that are for debugging only, and placeholder the one that stands for code to come.
	stops, prints, placeholder string
}

var (
	goConventions     = conventions{mains: "main", implicit: "init _", complete: true, stops: "runtime.Breakpoint", prints: "spew.Dump"}
	pythonConventions = conventions{script: true, reflects: "getattr(self, getattr(cls, dir(self) getmembers(", implicit: "_ __unittest", stops: "breakpoint pdb.set_trace ipdb.set_trace pudb.set_trace"}
	jsConventions     = conventions{script: true, reflects: "this[", implicit: "toString valueOf toJSON then", prints: "console.log console.debug console.dir"}
	phpConventions    = conventions{script: true, reflects: "$this->$ $this->{ [$this, method_exists($this static::$ self::{", stops: "dd xdebug_break", prints: "var_dump debug_zval_dump"}
	rubyConventions   = conventions{
		script: true, reflects: "send( method(", stops: "binding.pry binding.irb byebug",
		implicit: "initialize initialize_copy initialize_dup method_missing respond_to_missing? const_missing included extended inherited prepended " +
			"to_s to_str to_a to_ary to_h to_hash to_proc to_json as_json inspect each hash eql? call coerce marshal_dump marshal_load",
	}
	jvmConventions = conventions{
		mains: "main", prints: "Thread.dumpStack", placeholder: "TODO",
		implicit: "premain agentmain serialVersionUID serialPersistentFields readObject readObjectNoData writeObject readResolve writeReplace " +
			"finalize toString equals hashCode apply unapply unapplySeq update Companion",
	}
	csharpConventions = conventions{
		mains: "Main", stops: "Debugger.Break Debugger.Launch",
		implicit: "GetEnumerator GetAwaiter Deconstruct Dispose Finalize IsExternalInit Configure ConfigureServices Invoke InvokeAsync " +
			"Awake Start Update FixedUpdate LateUpdate OnEnable OnDisable OnDestroy OnValidate OnGUI",
	}
	cConventions     = conventions{mains: "main wmain WinMain wWinMain DllMain LLVMFuzzerTestOneInput", implicit: "begin end", stops: "__debugbreak"}
	rustConventions  = conventions{mains: "main", implicit: "_", prints: "dbg", placeholder: "todo"}
	swiftConventions = conventions{mains: "main", implicit: "deinit CodingKeys callAsFunction wrappedValue projectedValue"}
	dartConventions  = conventions{mains: "main", implicit: "call toJson noSuchMethod", stops: "debugger"}
)

// conventionsOf returns those of the language of s, or nil if that is only outlined.
func conventionsOf(s graph.Symbol) *conventions {
	switch link.Family(s.Dialect()) {
	case "go":
		return &goConventions
	case "python", "jupyter":
		return &pythonConventions
	case "javascript":
		return &jsConventions
	case "php":
		return &phpConventions
	case "ruby":
		return &rubyConventions
	case "java", "kotlin", "scala":
		return &jvmConventions
	case "csharp":
		return &csharpConventions
	case "c", "h", "cpp":
		return &cConventions
	case "rust":
		return &rustConventions
	case "swift":
		return &swiftConventions
	case "dart":
		return &dartConventions
	}
	return nil
}
