// The grammar's tables, in forms that take one load to read. They outlive the
// arena. The host backs only the pages that are touched, so rows cost memory
// once they are used.

const TSLanguage *LANGUAGE(void);

// Link-time optimisation turns every field read through this into a constant.
#define grammar (LANGUAGE())

// Nodes number tree-sitter's two error symbols after the grammar's own.
enum { ERROR_SYMBOL = SYMBOL_COUNT + ALIAS_COUNT, HIDDEN_ERROR_SYMBOL, ALL_SYMBOLS };

// The parser's next move, packed so that the common ones take a single load.
typedef uint32_t Move;

// The first two bits say how to read the rest.
enum {
  MOVE_SHIFTS = 1,       // to the state in the upper half
  MOVE_REDUCES = 2,      // as reduction_in unpacks it
  MOVE_IS_LISTED = 4,    // neither: there are no actions, several, or one that does not fit
  MOVE_SHIFTS_EXTRA = 8, // with MOVE_SHIFTS: the state stays as it is
};

// What a reduction makes.
typedef struct {
  uint32_t arity, symbol, production;
  int32_t precedence;
} Reduction;

// Above the first two bits: 4 of arity, 11 of symbol, 11 of production, 4 of precedence.
INLINE Reduction reduction_in(Move move) {
  return (Reduction){move >> 2 & 15, move >> 6 & 2047, move >> 17 & 2047, (int32_t)move >> 28};
}

INLINE Reduction reduction_of(const TSParseAction *action) {
  return (Reduction){action->reduce.child_count, action->reduce.symbol, action->reduce.production_id,
                     action->reduce.dynamic_precedence};
}

// The second action, if any, may be a repetition's shift, which serves incremental
// parsing alone.
static Move move_for(const TSParseActionEntry *actions) {
  const TSParseAction *first = &actions[1].action, *second = first + 1;
  uint32_t count = actions->entry.count;
  if (count == 2 && second->type == TSParseActionTypeShift && second->shift.repetition) count--;
  if (count == 1 && first->type == TSParseActionTypeShift && !first->shift.repetition) {
    return MOVE_SHIFTS | (first->shift.extra ? MOVE_SHIFTS_EXTRA : 0) | (uint32_t)first->shift.state << 16;
  }
  if (count == 1 && first->type == TSParseActionTypeReduce) {
    Reduction wanted = reduction_of(first);
    Move move = MOVE_REDUCES | wanted.arity << 2 | wanted.symbol << 6 | wanted.production << 17 |
                (uint32_t)wanted.precedence << 28;
    Reduction packed = reduction_in(move);
    if (memcmp(&packed, &wanted, sizeof wanted) == 0) return move;
  }
  return MOVE_IS_LISTED;
}

// A generated parser stores most states as lists to search. Each becomes a row
// when the parser first comes to it. Cells hold their value plus one.
static uint16_t parse_table[STATE_COUNT][SYMBOL_COUNT];

OUTLINE uint32_t fill_parse_row(uint32_t state, uint32_t symbol) {
  uint16_t *row = parse_table[state];
  bool is_list = state >= grammar->large_state_count;
  for (uint32_t i = 0; i < SYMBOL_COUNT; i++) row[i] = is_list ? 1 : grammar->parse_table[state * SYMBOL_COUNT + i] + 1;
  if (is_list) {
    const uint16_t *list =
        grammar->small_parse_table + grammar->small_parse_table_map[state - grammar->large_state_count];
    for (uint32_t groups = *list++; groups > 0; groups--) {
      uint16_t value = *list++;
      for (uint32_t symbols = *list++; symbols > 0; symbols--) row[*list++] = value + 1;
    }
  }
  return (uint16_t)(row[symbol] - 1);
}

// Returns the next state for a rule, and an index of actions for a token.
INLINE uint32_t parse_table_cell(uint32_t state, uint32_t symbol) {
  uint32_t cell = parse_table[state][symbol];
  return unlikely(!cell) ? fill_parse_row(state, symbol) : cell - 1;
}

// Returns a header, which `entry.count` actions follow.
INLINE const TSParseActionEntry *actions_for(uint32_t state, uint32_t token) {
  return grammar->parse_actions + parse_table_cell(state, token);
}

// By token first: a run of reductions asks for one token in several states, and
// a few tokens make up most of any text. 0 means "not yet known".
static Move moves[TOKEN_COUNT][STATE_COUNT];

OUTLINE Move work_out_move(uint32_t state, uint32_t token) {
  return moves[token][state] = move_for(actions_for(state, token));
}

INLINE Move move_at(uint32_t state, uint32_t token) {
  Move move = moves[token][state];
  return unlikely(!move) ? work_out_move(state, token) : move;
}

// What a production says about one of its children. Zero means "none".
typedef struct {
  _Alignas(4) TSSymbol alias;
  TSFieldId field;
} Slot;

// Production 0 has no aliases or fields but any number of children, so its row
// is apart.
static Slot production_slots[PRODUCTION_ID_COUNT][MAX_ALIAS_SEQUENCE_LENGTH];
static Slot plain_slots[UINT8_MAX];

INLINE const Slot *slots_of(uint32_t production) { return production ? production_slots[production] : plain_slots; }

// The id that records give a symbol, or 0 if its nodes are hidden.
static TSSymbol shown_symbols[ALL_SYMBOLS];

static void tables_init(void) {
  for (uint32_t symbol = 0; symbol < ERROR_SYMBOL; symbol++) {
    if (grammar->symbol_metadata[symbol].visible) shown_symbols[symbol] = grammar->public_symbol_map[symbol];
  }
  shown_symbols[ERROR_SYMBOL] = ERROR_SYMBOL;

  for (uint32_t production = 1; production < PRODUCTION_ID_COUNT; production++) {
    Slot *slots = production_slots[production];
    for (uint32_t child = 0; child < MAX_ALIAS_SEQUENCE_LENGTH; child++) {
      slots[child].alias = grammar->public_symbol_map[ts_language_alias_at(grammar, production, child)];
    }
    const TSFieldMapEntry *entry, *end;
    ts_language_field_map(grammar, production, &entry, &end);
    for (; entry < end; entry++) {
      Slot *slot = &slots[entry->child_index];
      if (!entry->inherited && !slot->field) slot->field = entry->field_id;
    }
  }
}
