// Runs the grammar's hand-written scanner, and remembers its answers.
//
// A scanner is asked before most tokens, and mostly reads a byte or two and
// declines. Its answer depends only on its saved state, the tokens that are
// valid and the bytes that it reads, so most calls can be skipped.

// What a scanner saved after a token. NULL is the empty state.
typedef struct {
  uint16_t id; // 0 if the state is not shared
  uint16_t length;
  char bytes[];
} ScannerState;

// The first states seen are kept once each, across files, and have ids. When
// there is no more room, new ones go to the arena.
enum { SHARED_STATE_LIMIT = 1024, SHARED_STATE_BUCKETS = 2048, SHARED_STATE_BYTES = 32768 };

static struct {
  const ScannerState *buckets[SHARED_STATE_BUCKETS];
  uint32_t count, used;
  bool overflowed;
  _Alignas(ScannerState) char bytes[SHARED_STATE_BYTES];
} shared_states;

INLINE bool state_holds(const ScannerState *state, const char *bytes, uint32_t length) {
  return state->length == length && memcmp(state->bytes, bytes, length) == 0;
}

INLINE bool same_scanner_state(const ScannerState *a, const ScannerState *b) {
  return a == b || (a && b && !a->id && !b->id && state_holds(a, b->bytes, b->length));
}

static const ScannerState *scanner_state_from(const char *bytes, uint32_t length) {
  if (length == 0) return NULL;
  uint32_t bucket = 0;
  for (uint32_t i = 0; i < length; i++) bucket = bucket * 31 + (uint8_t)bytes[i];
  const ScannerState *known;
  for (; (known = shared_states.buckets[bucket %= SHARED_STATE_BUCKETS]); bucket++) {
    if (state_holds(known, bytes, length)) return known;
  }

  ScannerState *state;
  uint32_t size = (sizeof *state + length + 1) & ~1u;
  if (shared_states.count + 1 < SHARED_STATE_LIMIT && shared_states.used + size <= SHARED_STATE_BYTES) {
    shared_states.buckets[bucket] = state = (ScannerState *)(shared_states.bytes + shared_states.used);
    shared_states.used += size;
    state->id = ++shared_states.count;
  } else {
    shared_states.overflowed = true;
    state = arena_take(size);
    state->id = 0;
  }
  state->length = length;
  memcpy(state->bytes, bytes, length);
  return state;
}

static void *scanner; // the scanner's own object, made anew for each file
static uint32_t GLOBAL scanner_has_saved; // whether it has saved a state other than the empty one

// A scanner's answer. `start` and `end` count from where it began to read.
typedef struct {
  bool found;
  TSSymbol symbol;
  uint32_t start, end;
  const ScannerState *state;
} Scan;

// Remembered answers form a trie over the text that the scanner read, with a root
// for each pair of saved state and set of valid tokens. An edge is labelled with a
// piece of text: any spaces and one more byte. Edges live in a cache where a new
// one evicts an old one. Ids are never reused, so a lost edge costs a scan and
// cannot give a wrong answer.
enum {
  EDGE_BITS = 14,
  VALID_SET_LIMIT = 1024,
  FIRST_INNER_ID = SHARED_STATE_LIMIT * VALID_SET_LIMIT, // roots come before
  ID_LIMIT = 1 << 30,
  LONGEST_REMEMBERED_READ = 64,
  LONGEST_REMEMBERED_TOKEN = 3, // longer ones are strings and comments, which seldom repeat
};

typedef struct {
  uint32_t from; // the id that the edge leaves
  uint16_t piece;
  TSSymbol symbol;
  union {
    uint32_t to;
    const ScannerState *state;
  };
  enum : uint16_t { READS_ON, DECLINES, ANSWERS } outcome;
  uint8_t start, end;
} Edge;

static _Alignas(64) Edge edges[1 << EDGE_BITS];
static uint32_t next_inner_id = FIRST_INNER_ID;

INLINE Edge *edge_for(uint32_t from, uint32_t piece) {
  return &edges[((from * 0x2545F491u + piece) * 0x9E3779B1u) >> (32 - EDGE_BITS)];
}

// Returns the number of spaces at `*offset` and the byte after them, and moves on.
INLINE uint32_t read_piece(uint32_t *offset) {
  uint32_t spaces = 0, byte;
  while ((byte = source_text[*offset + spaces]) == ' ' && spaces < LONGEST_REMEMBERED_READ) spaces++;
  *offset += spaces + 1;
  return spaces << 8 | byte;
}

// Returns 0 where answers cannot be remembered. Valid sets count from 1.
INLINE uint32_t trie_root(const ScannerState *state, uint32_t valid_set, uint32_t offset) {
  if (offset == 0 || valid_set >= VALID_SET_LIMIT) return 0;
  // Restoring the empty state does not clear every field of every scanner.
  if (!state) return scanner_has_saved ? 0 : valid_set;
  return state->id ? state->id * VALID_SET_LIMIT + valid_set : 0;
}

static void remember(uint32_t id, uint32_t offset, uint32_t last_read, const Scan *scan) {
  if (last_read - offset >= LONGEST_REMEMBERED_READ || next_inner_id + LONGEST_REMEMBERED_READ >= ID_LIMIT) return;
  if (scan->found && (scan->end - scan->start > LONGEST_REMEMBERED_TOKEN || (scan->state && !scan->state->id))) return;
  for (;;) {
    uint32_t piece = read_piece(&offset);
    if (piece & 0x80) return; // the character goes on, or is the end
    Edge *edge = edge_for(id, piece);
    CHECK_ONCE(edge);
    if (offset > last_read) {
      *edge = (Edge){id, piece, scan->symbol, {.state = scan->state}, scan->found ? ANSWERS : DECLINES,
                     scan->start, scan->end};
      return;
    }
    if (edge->from != id || edge->piece != piece) *edge = (Edge){id, piece, .to = next_inner_id++, .outcome = READS_ON};
    if (edge->outcome != READS_ON) return;
    id = edge->to;
  }
}

// Runs the scanner, whose state the caller has restored.
OUTLINE bool scan_at(uint32_t offset, uint32_t valid_set) {
  cursor_start = offset ? offset : source_first;
  cursor_end = UINT32_MAX;
  cursor.result_symbol = 0;
  cursor_gave_column = false;
  cursor_move(cursor_start);
  const bool *valid = ts_language_enabled_external_tokens(grammar, valid_set);
  bool found = grammar->external_scanner.scan(scanner, &cursor, valid);
  if (cursor_end == UINT32_MAX) cursor_end = cursor_offset;
  if (cursor_start > cursor_end) cursor_start = cursor_end;
  spend_fuel(cursor_offset - offset + 1);
  return found;
}

OUTLINE const Scan *run_scanner(const ScannerState *state, uint32_t valid_set, uint32_t offset) {
  static Scan scan;
  uint32_t root = trie_root(state, valid_set, offset);
  grammar->external_scanner.deserialize(scanner, state ? state->bytes : NULL, state ? state->length : 0);
  scan = (Scan){0};
  if (scan_at(offset, valid_set)) {
    static char saved[2 * TREE_SITTER_SERIALIZATION_BUFFER_SIZE]; // some scanners overrun the size that they are given
    uint32_t length = grammar->external_scanner.serialize(scanner, saved);
    if (length > TREE_SITTER_SERIALIZATION_BUFFER_SIZE) __builtin_trap();
    scanner_has_saved |= length > 0;
    scan = (Scan){.found = true,
                  .symbol = grammar->external_scanner.symbol_map[cursor.result_symbol],
                  .start = cursor_start - offset,
                  .end = cursor_end - offset,
                  .state = state && state_holds(state, saved, length) ? state : scanner_state_from(saved, length)};
  }
  if (root && !cursor_gave_column) remember(root, offset, cursor_offset, &scan);
  return &scan;
}

// Asks the scanner for one of the tokens in `valid_set`.
INLINE Scan scan_token(const ScannerState *state, uint32_t valid_set, uint32_t offset) {
  for (uint32_t id = trie_root(state, valid_set, offset), at = offset; id;) {
    uint32_t piece = read_piece(&at);
    const Edge *edge = edge_for(id, piece);
    CHECK_ONCE(edge);
    if (edge->from != id || edge->piece != piece) break;
    if (edge->outcome == DECLINES) return (Scan){0};
    if (edge->outcome == ANSWERS) return (Scan){true, edge->symbol, edge->start, edge->end, edge->state};
    id = edge->to;
  }
  const Scan *scan = run_scanner(state, valid_set, offset);
  CHECK_ONCE(scan);
  return *scan;
}

// Stands in for the scanner when tree-sitter parses. After a refusal tree-sitter
// puts its Lexer back, so only a token has to move it.
static bool scan_for_tree_sitter(Lexer *lexer, uint32_t valid_set) {
  if (!scan_at(lexer->current_position.bytes, valid_set)) return false;
  replay(lexer, (Match){true, cursor.result_symbol, cursor_start, cursor_end, cursor_end});
  return true;
}

static void scanner_reset(void) {
  if (!grammar->external_scanner.create) return;
  scanner = grammar->external_scanner.create();
  scanner_has_saved = false;
  if (shared_states.overflowed || next_inner_id > ID_LIMIT / 2) {
    memset(&shared_states, 0, sizeof shared_states);
    memset(edges, 0, sizeof edges);
    next_inner_id = FIRST_INNER_ID;
  }
}
