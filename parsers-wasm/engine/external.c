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

// The TSLexer that scanners see. It tracks byte offsets only.
typedef struct {
  TSLexer api;
  uint32_t offset, width; // of api.lookahead
  uint32_t start, end;    // of the token; `end` is UINT32_MAX until it is marked
  bool asked_for_column;
} Cursor;

INLINE void cursor_move(Cursor *cursor, uint32_t offset) {
  cursor->offset = offset;
  cursor->width = 1;
  uint8_t byte = source.text[offset];
  cursor->api.lookahead = unlikely(byte >= 0x80) ? decode(offset, &cursor->width) : byte;
}

static void cursor_advance(TSLexer *api, bool skip) {
  Cursor *cursor = (Cursor *)api;
  uint32_t offset = cursor->offset + cursor->width;
  if (skip && cursor->width) cursor->start = offset;
  if (unlikely(cursor->width == 0)) spend_fuel(1); // a faulty scanner can spin at the end
  cursor_move(cursor, offset);
}

static void cursor_mark_end(TSLexer *api) { ((Cursor *)api)->end = ((Cursor *)api)->offset; }

static bool cursor_is_at_end(const TSLexer *api) {
  spend_fuel(1);
  return ((const Cursor *)api)->width == 0;
}

static bool cursor_is_at_start(const TSLexer *api) { return ((const Cursor *)api)->offset == 0 && source.length > 0; }

static uint32_t cursor_column(TSLexer *api) {
  Cursor *cursor = (Cursor *)api;
  cursor->asked_for_column = true;
  uint32_t offset = cursor->offset, column = 0;
  while (offset > source.first && source.text[offset - 1] != '\n') offset--;
  for (uint32_t width; offset < cursor->offset; offset += width, column++) decode(offset, &width);
  spend_fuel(column + 1);
  return column;
}

static void cursor_log(const TSLexer *api, const char *format, ...) {}

static Cursor cursor = {.api = {.advance = cursor_advance,
                                .mark_end = cursor_mark_end,
                                .get_column = cursor_column,
                                .is_at_included_range_start = cursor_is_at_start,
                                .eof = cursor_is_at_end,
                                .log = cursor_log}};

static void *scanner;           // the scanner's own object, made anew for each file
static bool scanner_has_saved; // whether it has saved a state other than the empty one

// A scanner's answer. `start` and `end` count from where it began to read.
typedef struct {
  bool found;
  TSSymbol symbol;
  uint32_t start, end;
  const ScannerState *state;
} Scan;

// Remembered answers form a trie over the bytes that the scanner read, with a
// root for each pair of saved state and set of valid tokens. Its edges live in a
// cache where a new edge evicts an old one. Ids are never reused, so a lost edge
// costs a scan and cannot give a wrong answer.
enum {
  EDGE_BITS = 14,
  VALID_SET_LIMIT = 1024,
  FIRST_INNER_ID = SHARED_STATE_LIMIT * VALID_SET_LIMIT, // roots come before
  ID_LIMIT = 1 << 24,
  LONGEST_REMEMBERED_READ = 64,
  LONGEST_REMEMBERED_TOKEN = 3, // longer ones are strings and comments, which seldom repeat
};

typedef struct {
  uint32_t key;  // the id that the edge leaves, and a byte
  uint32_t next; // the id that it leads to, or 0 if it holds an answer
  const ScannerState *state;
  TSSymbol symbol; // 0 if the scanner declined
  uint8_t start, end;
} Edge;

static Edge edges[1 << EDGE_BITS];
static uint32_t next_inner_id = FIRST_INNER_ID;

INLINE Edge *edge_for(uint32_t key) { return &edges[(key * 0x9E3779B1u) >> (32 - EDGE_BITS)]; }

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
  for (; source.text[offset] < 0x80; offset++) {
    uint32_t key = id << 8 | source.text[offset];
    Edge *edge = edge_for(key);
    if (offset == last_read) {
      *edge = (Edge){key, 0, scan->state, scan->symbol, scan->start, scan->end};
      return;
    }
    if (edge->key != key || !edge->next) *edge = (Edge){.key = key, .next = next_inner_id++};
    id = edge->next;
  }
}

OUTLINE void run_scanner(const ScannerState *state, uint32_t valid_set, uint32_t offset, Scan *scan) {
  uint32_t root = trie_root(state, valid_set, offset);
  cursor.start = offset ? offset : source.first;
  cursor.end = UINT32_MAX;
  cursor.api.result_symbol = 0;
  cursor.asked_for_column = false;
  cursor_move(&cursor, cursor.start);

  grammar->external_scanner.deserialize(scanner, state ? state->bytes : NULL, state ? state->length : 0);
  *scan = (Scan){0};
  if (grammar->external_scanner.scan(scanner, &cursor.api, ts_language_enabled_external_tokens(grammar, valid_set))) {
    static char saved[2 * TREE_SITTER_SERIALIZATION_BUFFER_SIZE]; // some scanners overrun the size that they are given
    uint32_t length = grammar->external_scanner.serialize(scanner, saved);
    if (length > TREE_SITTER_SERIALIZATION_BUFFER_SIZE) __builtin_trap();
    scanner_has_saved |= length > 0;

    uint32_t end = cursor.end == UINT32_MAX ? cursor.offset : cursor.end;
    *scan = (Scan){.found = true,
                   .symbol = grammar->external_scanner.symbol_map[cursor.api.result_symbol],
                   .start = (cursor.start < end ? cursor.start : end) - offset,
                   .end = end - offset,
                   .state = state && state_holds(state, saved, length) ? state : scanner_state_from(saved, length)};
  }
  spend_fuel(cursor.offset - offset + 1);
  if (root && !cursor.asked_for_column) remember(root, offset, cursor.offset, scan);
}

// Asks the scanner for one of the tokens in `valid_set`.
INLINE Scan scan_token(const ScannerState *state, uint32_t valid_set, uint32_t offset) {
  const uint8_t *at = source.text + offset;
  for (uint32_t id = trie_root(state, valid_set, offset); id; at++) {
    uint32_t key = id << 8 | *at;
    const Edge *edge = edge_for(key);
    if (edge->key != key) break;
    id = edge->next;
    if (!id) return (Scan){edge->symbol != 0, edge->symbol, edge->start, edge->end, edge->state};
  }
  static Scan scan;
  run_scanner(state, valid_set, offset, &scan);
  return scan;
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
