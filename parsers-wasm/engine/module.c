// The WASM module's exports. This file includes the rest of the engine, so that
// the compiler sees all of it at once; docs/parsers.md has the overview.
//
// The build defines LANGUAGE, the grammar's entry point, and the sizes of its
// tables: STATE_COUNT, SYMBOL_COUNT, ALIAS_COUNT, TOKEN_COUNT,
// PRODUCTION_ID_COUNT, MAX_ALIAS_SEQUENCE_LENGTH and LEX_STATE_COUNT.

#include "host.h"

#include "arena.c"

// tree-sitter, and the functions of ours that tree-sitter.patch makes it call.
#define ts_malloc arena_malloc
#define ts_calloc arena_calloc
#define ts_realloc arena_realloc
#define ts_free arena_free
#include "src/lexer.h"
INLINE uint32_t parse_table_cell(uint32_t state, uint32_t symbol);
static bool match_for_tree_sitter(Lexer *lexer, bool keywords, uint32_t state);
static bool scan_for_tree_sitter(Lexer *lexer, uint32_t valid_set);
static void cursor_log(const TSLexer *lexer, const char *format, ...);
#include "src/lib.c"

#include "tables.c"
#include "automaton.c"
#include "cursor.c"
#include "external.c"
#include "token.c"
#include "node.c"
#include "versions.c"
#include "reduce.c"
#include "parse.c"
#include "recovery.c"
#include "flatten.c"

// Starts a file of `length` bytes and returns where the host must write it.
// Frees everything that the previous file allocated, its records too.
EXPORT(begin) uint8_t *begin(uint32_t length) {
  arena_reset();
  uint8_t *text = arena_take((uint64_t)length + 1);
  text[length] = END_OF_SOURCE;
  source_text = text;
  source_length = length;
  fuel = FUEL_PER_TICK;
  return text;
}

// Parses the file that the host has written.
EXPORT(parse) const FlatTree *parse(void) {
  source_first = source_length >= 3 && memcmp(source_text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  nodes_reset();
  scanner_reset();
  recovery_reset();

  checkpoint = (Checkpoint){.head = stack_bottom()};
  for (;;) {
    const Node *root = parse_valid();
    if (!root) root = recover(furthest_offset);
    if (root) return flatten(root);
  }
}

// The names behind the ids in records. instance.go reads this layout.
typedef struct {
  uint32_t symbol_count;
  const char *const *symbol_names;
  const TSSymbolMetadata *symbol_metadata;
  uint32_t field_count;
  const char *const *field_names; // from index 1
} Vocabulary;

// Prepares a new instance. The host calls it once, before anything else.
EXPORT(start) const Vocabulary *start(void) {
  tables_init();
  static Vocabulary vocabulary;
  vocabulary = (Vocabulary){ERROR_SYMBOL, grammar->symbol_names, grammar->symbol_metadata,
                            grammar->field_count, grammar->field_names};
  return &vocabulary;
}
