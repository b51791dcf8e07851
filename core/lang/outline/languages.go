package outline

import (
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang"
	parsers "github.com/trace/trace/parsers-wasm"
	"github.com/trace/trace/parsers-wasm/grammars/bash"
	"github.com/trace/trace/parsers-wasm/grammars/cmake"
	"github.com/trace/trace/parsers-wasm/grammars/css"
	"github.com/trace/trace/parsers-wasm/grammars/dockerfile"
	"github.com/trace/trace/parsers-wasm/grammars/elixir"
	"github.com/trace/trace/parsers-wasm/grammars/elm"
	"github.com/trace/trace/parsers-wasm/grammars/erlang"
	"github.com/trace/trace/parsers-wasm/grammars/graphql"
	"github.com/trace/trace/parsers-wasm/grammars/groovy"
	"github.com/trace/trace/parsers-wasm/grammars/haskell"
	"github.com/trace/trace/parsers-wasm/grammars/hcl"
	"github.com/trace/trace/parsers-wasm/grammars/html"
	"github.com/trace/trace/parsers-wasm/grammars/julia"
	"github.com/trace/trace/parsers-wasm/grammars/lua"
	"github.com/trace/trace/parsers-wasm/grammars/makefile"
	"github.com/trace/trace/parsers-wasm/grammars/markdown"
	"github.com/trace/trace/parsers-wasm/grammars/objc"
	"github.com/trace/trace/parsers-wasm/grammars/ocaml"
	"github.com/trace/trace/parsers-wasm/grammars/powershell"
	"github.com/trace/trace/parsers-wasm/grammars/protobuf"
	"github.com/trace/trace/parsers-wasm/grammars/r"
	"github.com/trace/trace/parsers-wasm/grammars/solidity"
	"github.com/trace/trace/parsers-wasm/grammars/sql"
	"github.com/trace/trace/parsers-wasm/grammars/toml"
	"github.com/trace/trace/parsers-wasm/grammars/yaml"
	"github.com/trace/trace/parsers-wasm/grammars/zig"
)

// The kinds, as the rules below spell them.
const (
	module, class, protocol, enum, named = facts.Namespace, facts.Class, facts.Interface, facts.Enum, facts.Type
	function, method                     = facts.Function, facts.Method
	variable, constant, property         = facts.Variable, facts.Constant, facts.Property
	enumCase                             = facts.EnumCase
)

// Languages returns the outlined languages. Their files can import one another.
func Languages() []*lang.Language {
	return []*lang.Language{
		language("markdown", markdown.Grammar, ".md .markdown .mdx", describeMarkdown),
		language("bash", bash.Grammar, ".sh .bash .zsh", by(
			rule{nodes: "function_definition", kind: function, name: "name:"},
			rule{nodes: "variable_assignment", kind: variable, name: "name:", depth: 1},
			rule{nodes: "command", kind: imports, name: "argument:", when: "name:", is: "source ."},
		)),
		language("cmake", cmake.Grammar, ".cmake CMakeLists.txt", by(
			rule{nodes: "function_def macro_def", kind: function, name: "^ >argument"},
			rule{nodes: "normal_command", kind: imports, name: ">argument", when: "^", is: "include add_subdirectory"},
			rule{nodes: "normal_command", kind: module, name: ">argument", when: "^", is: "project add_library add_executable add_custom_target"},
			rule{nodes: "normal_command", kind: variable, name: ">argument", when: "^", is: "set option", depth: 1},
		)),
		language("css", css.Grammar, ".css", by(
			rule{nodes: "rule_set", kind: class, name: "selectors"},
			rule{nodes: "keyframes_statement", kind: function, name: "keyframes_name"},
			rule{nodes: "import_statement", kind: imports, name: ">string_value|plain_value"},
		)),
		language("dockerfile", dockerfile.Grammar, ".dockerfile Dockerfile Containerfile", by(
			rule{nodes: "from_instruction", kind: module, name: "as:"},
			rule{nodes: "from_instruction", kind: imports, name: "image_spec name:"},
			rule{nodes: "arg_pair env_pair", kind: variable, name: "name:"},
		)),
		language("elixir", elixir.Grammar, ".ex .exs", by(
			rule{nodes: "call", kind: module, name: "arguments ^", when: "target:", is: "defmodule defprotocol defimpl"},
			rule{nodes: "call", kind: function, name: "arguments >identifier", when: "target:", is: "def defp defmacro defmacrop defguard defdelegate"},
			rule{nodes: "call", kind: imports, name: "arguments >alias", when: "target:", is: "alias import require use"},
		)),
		language("elm", elm.Grammar, ".elm", by(
			rule{nodes: "value_declaration", kind: function, name: "functionDeclarationLeft: ^", depth: 1},
			rule{nodes: "type_declaration type_alias_declaration", kind: named, name: "name:"},
			rule{nodes: "union_variant", kind: enumCase, name: "name:"},
			rule{nodes: "import_clause", kind: imports, name: "moduleName:"},
		)),
		language("erlang", erlang.Grammar, ".erl .hrl", by(
			rule{nodes: "fun_decl", kind: function, name: "clause: name:"},
			rule{nodes: "record_decl", kind: class, name: "name:"},
			rule{nodes: "type_alias opaque", kind: named, name: "name: name:"},
			rule{nodes: "pp_define", kind: constant, name: "lhs: name:"},
			rule{nodes: "pp_include pp_include_lib", kind: imports, name: "file:"},
			rule{nodes: "import_attribute", kind: imports, name: "module:"},
		)),
		language("graphql", graphql.Grammar, ".graphql .gql", by(
			rule{nodes: "object_type_definition input_object_type_definition object_type_extension", kind: class, name: "name"},
			rule{nodes: "interface_type_definition", kind: protocol, name: "name"},
			rule{nodes: "enum_type_definition", kind: enum, name: "name"},
			rule{nodes: "enum_value_definition", kind: enumCase, name: "enum_value"},
			rule{nodes: "scalar_type_definition union_type_definition", kind: named, name: "name"},
			rule{nodes: "field_definition input_value_definition", kind: property, name: "name", depth: 2},
			rule{nodes: "operation_definition directive_definition fragment_definition", kind: function, name: "name|fragment_name"},
		)),
		language("groovy", groovy.Grammar, ".groovy .gradle Jenkinsfile", by(
			rule{nodes: "class_declaration", kind: class, name: "name:"},
			rule{nodes: "interface_declaration", kind: protocol, name: "name:"},
			rule{nodes: "enum_declaration", kind: enum, name: "name:"},
			rule{nodes: "method_declaration function_definition constructor_declaration", kind: function, name: "name:"},
			rule{nodes: "field_declaration", kind: property, name: "declarator: name:"},
			rule{nodes: "import_declaration", kind: imports, name: "^"},
		)),
		language("haskell", haskell.Grammar, ".hs", by(
			rule{nodes: "function bind", kind: function, name: "name:", when: "match:", depth: 2},
			rule{nodes: "data_type newtype type_synomym type_family", kind: named, name: "name:"},
			rule{nodes: "class", kind: protocol, name: "name:"},
			rule{nodes: "instance", kind: class, name: "name:"},
			rule{nodes: "import", kind: imports, name: "module:"},
		)),
		language("hcl", hcl.Grammar, ".tf .hcl", by(
			rule{nodes: "block", kind: class, name: "^", through: "block_start", depth: 1},
			rule{nodes: "attribute", kind: imports, name: ">template_literal", when: "^", is: "source"},
			rule{nodes: "attribute", name: "^", when: "^", is: "default", omit: true}, // Shown apart from its variable, a password would not be known as one.
			rule{nodes: "attribute", kind: property, name: "^", depth: 2},
		)),
		language("html", html.Grammar, ".html .htm", by(
			rule{nodes: "attribute", kind: property, name: ">attribute_value", when: "^", is: "id"},
			rule{nodes: "attribute", kind: imports, name: ">attribute_value", when: "^", is: "src href"},
		)),
		language("julia", julia.Grammar, ".jl", by(
			rule{nodes: "module_definition", kind: module, name: "name:"},
			rule{nodes: "function_definition macro_definition", kind: function, name: "signature >field_expression|identifier"},
			rule{nodes: "assignment", kind: function, name: "^ ^", when: "^ argument_list", depth: 2},
			rule{nodes: "struct_definition", kind: class, name: "type_head >identifier"},
			rule{nodes: "abstract_definition primitive_definition", kind: named, name: "type_head >identifier"},
			rule{nodes: "const_statement", kind: constant, name: ">identifier"},
			rule{nodes: "import_statement using_statement", kind: imports, name: ">scoped_identifier|identifier"},
			rule{nodes: "call_expression", kind: imports, name: "argument_list string_literal", when: "^", is: "include"},
		)),
		language("lua", lua.Grammar, ".lua", by(
			rule{nodes: "function_declaration", kind: function, name: "name:"},
			rule{nodes: "assignment_statement", kind: function, name: "variable_list ^", when: "expression_list function_definition"},
			rule{nodes: "field", kind: function, name: "name:", when: "function_definition"},
			rule{nodes: "assignment_statement", kind: variable, name: "variable_list ^", depth: 1},
			rule{nodes: "function_call", kind: imports, name: "arguments: string content:", when: "name:", is: "require"},
		)),
		language("make", makefile.Grammar, ".mk Makefile GNUmakefile makefile", by(
			rule{nodes: "rule", kind: function, name: "targets ^"},
			rule{nodes: "variable_assignment shell_assignment define_directive", kind: variable, name: "name:", depth: 1},
			rule{nodes: "include_directive", kind: imports, name: "filenames: ^"},
		)),
		language("objective-c", objc.Grammar, ".m .mm", by(
			rule{nodes: "class_interface class_implementation", kind: class, name: "identifier"},
			rule{nodes: "protocol_declaration", kind: protocol, name: "identifier"},
			rule{nodes: "method_definition method_declaration", kind: method, name: "identifier"},
			rule{nodes: "property_declaration", kind: property, name: ">struct_declarator >identifier"},
			rule{nodes: "function_definition", kind: function, name: "declarator: >identifier"},
			rule{nodes: "preproc_include", kind: imports, name: "path:"},
		)),
		language("ocaml", ocaml.Grammar, ".ml", by(
			rule{nodes: "module_binding", kind: module, name: "module_name"},
			rule{nodes: "module_type_definition", kind: protocol, name: "module_type_name"},
			rule{nodes: "let_binding", kind: function, name: "value_name", when: "parameter|function_expression|fun_expression"},
			rule{nodes: "let_binding", kind: variable, name: "value_name", depth: 1},
			rule{nodes: "type_binding", kind: named, name: "name:"},
			rule{nodes: "class_binding", kind: class, name: "class_name"},
			rule{nodes: "method_definition external value_specification", kind: function, name: "method_name|value_name"},
			rule{nodes: "open_module", kind: imports, name: ">module_name"},
		)),
		language("powershell", powershell.Grammar, ".ps1 .psm1", by(
			rule{nodes: "function_statement", kind: function, name: "function_name"},
			rule{nodes: "class_statement", kind: class, name: "simple_name"},
			rule{nodes: "enum_statement", kind: enum, name: "simple_name"},
			rule{nodes: "class_method_definition", kind: method, name: "simple_name"},
			rule{nodes: "class_property_definition", kind: property, name: "variable"},
			rule{nodes: "command", kind: imports, name: "command_elements: +", when: "command_name:", is: "import-module"},
		)),
		prismaLanguage(),
		language("protobuf", protobuf.Grammar, ".proto", by(
			rule{nodes: "message", kind: class, name: "message_name"},
			rule{nodes: "enum", kind: enum, name: "enum_name"},
			rule{nodes: "enum_field", kind: enumCase, name: "identifier"},
			rule{nodes: "service", kind: protocol, name: "service_name"},
			rule{nodes: "rpc", kind: method, name: "rpc_name"},
			rule{nodes: "field map_field oneof_field", kind: property, name: "identifier"},
			rule{nodes: "import", kind: imports, name: "path:"},
		)),
		language("r", r.Grammar, ".r .R", by(
			rule{nodes: "binary_operator", kind: function, name: "lhs:", when: "function_definition"},
			rule{nodes: "binary_operator", kind: variable, name: "lhs:", when: "operator:", is: "<-", depth: 1},
			rule{nodes: "call", kind: class, name: "arguments: >string_content", when: "function:", is: "setclass setrefclass r6class"},
			rule{nodes: "call", kind: imports, name: "arguments: >string_content|identifier", when: "function:", is: "library require source"},
		)),
		language("solidity", solidity.Grammar, ".sol", by(
			rule{nodes: "contract_declaration library_declaration struct_declaration", kind: class, name: "name:"},
			rule{nodes: "interface_declaration", kind: protocol, name: "name:"},
			rule{nodes: "enum_declaration", kind: enum, name: "name:"},
			rule{nodes: "function_definition modifier_definition", kind: function, name: "name:"},
			rule{nodes: "event_definition error_declaration", kind: named, name: "name:"},
			rule{nodes: "state_variable_declaration constant_variable_declaration", kind: property, name: "name:"},
			rule{nodes: "import_directive", kind: imports, name: "source:"},
		)),
		language("sql", sql.Grammar, ".sql", by(
			rule{nodes: "create_table create_view create_materialized_view", kind: class, name: "object_reference"},
			rule{nodes: "create_function create_trigger", kind: function, name: "object_reference"},
			rule{nodes: "create_type create_sequence", kind: named, name: "object_reference"},
			rule{nodes: "create_index", kind: variable, name: "column:"},
			rule{nodes: "column_definition", kind: property, name: "name:"},
		)),
		language("toml", toml.Grammar, ".toml", by(
			rule{nodes: "table table_array_element", kind: module, name: "^"},
			rule{nodes: "pair", kind: property, name: "^", depth: 2},
		)),
		language("yaml", yaml.Grammar, ".yaml .yml", by(
			rule{nodes: "block_mapping_pair", kind: property, name: "key:", depth: 2},
		)),
		language("zig", zig.Grammar, ".zig", by(
			rule{nodes: "function_declaration", kind: function, name: "name:"},
			rule{nodes: "test_declaration", kind: function, name: "string|identifier"},
			rule{nodes: "variable_declaration", kind: class, name: "identifier", when: "struct_declaration|union_declaration|opaque_declaration"},
			rule{nodes: "variable_declaration", kind: enum, name: "identifier", when: "enum_declaration|error_set_declaration"},
			rule{nodes: "variable_declaration", kind: constant, name: "identifier", depth: 1},
			rule{nodes: "container_field", kind: property, name: "name:"},
			rule{nodes: "builtin_function", kind: imports, name: ">string_content", when: "^", is: "@import"},
		)),
	}
}

// language describes one whose files have any of some extensions or whole names.
func language(name string, grammar *parsers.Grammar, files string, describe extract.Func) *lang.Language {
	dialect := lang.Dialect{Name: name, Label: name, Extensions: strings.Fields(files), Grammar: grammar}
	return &lang.Language{Dialects: []lang.Dialect{dialect}, Extract: describe, Rules: &linkRules}
}

func by(rules ...rule) extract.Func {
	byNode := sync.OnceValue(func() map[string][]rule { return indexRules(rules) })
	return func(b *extract.Builder, tree *extract.Tree) {
		(&outliner{Builder: b, rules: byNode()}).walk(tree.Root())
	}
}
