// The grammar's tables, in forms that take one load to read. They outlive the
// arena. The host backs only the pages that are touched, so rows cost memory
// once they are used.

const TSLanguage *LANGUAGE(void);

// Link-time optimisation turns every field read through this into a constant.
#define grammar (LANGUAGE())

// Nodes number tree-sitter's two error symbols after the grammar's own.
enum { ERROR_SYMBOL = SYMBOL_COUNT + ALIAS_COUNT, HIDDEN_ERROR_SYMBOL, ALL_SYMBOLS };

// A generated parser stores most states as lists to search. Each becomes a row
// indexed by symbol when it is first visited.
static const uint16_t *parse_rows[STATE_COUNT];
static uint16_t row_pool[STATE_COUNT][SYMBOL_COUNT];
static uint32_t rows_made;

OUTLINE const uint16_t *make_parse_row(uint32_t state) {
  if (state < grammar->large_state_count) return parse_rows[state] = grammar->parse_table + state * SYMBOL_COUNT;
  uint16_t *row = row_pool[rows_made++];
  const uint16_t *list =
      grammar->small_parse_table + grammar->small_parse_table_map[state - grammar->large_state_count];
  for (uint32_t groups = *list++; groups > 0; groups--) {
    uint16_t value = *list++;
    for (uint32_t symbols = *list++; symbols > 0; symbols--) row[*list++] = value;
  }
  return parse_rows[state] = row;
}

// Returns the next state for a rule, and an index of actions for a token.
INLINE uint32_t parse_table_cell(uint32_t state, uint32_t symbol) {
  const uint16_t *row = parse_rows[state];
  if (unlikely(!row)) row = make_parse_row(state);
  return row[symbol];
}

// Returns a header, which `entry.count` actions follow.
INLINE const TSParseActionEntry *actions_for(uint32_t state, uint32_t token) {
  return grammar->parse_actions + parse_table_cell(state, token);
}

// What a production says about one of its children. Zero means "none".
typedef struct {
  TSSymbol alias;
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
