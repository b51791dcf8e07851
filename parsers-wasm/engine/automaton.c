// The grammar's two lexers, as tables that fill as they are used. grammar.c makes
// the generated code answer for one state and character at a time.

typedef enum { MAIN_LEXER, KEYWORD_LEXER } LexerKind;

// What a lexer state does with a character. Zero means "not yet known".
typedef uint32_t Step;

enum {
  STEP_KNOWN = 1,
  STEP_MOVES = 2, // consumes the character and goes to the step's state
  STEP_SKIPS = 4, // the token starts after the character
  STEP_LOOPS = 8, // moves to the state that it came from
  STEP_STATE_SHIFT = 4,
  STEP_STATE_LIMIT = 1 << 15,
  STEP_TOKEN_SHIFT = 19, // one more than the token that ends before the character, or 0
  STEP_TOKEN_LIMIT = (1 << 13) - 1,
};

_Static_assert(LEX_STATE_COUNT <= STEP_STATE_LIMIT, "the grammar has too many lexer states for a Step");
_Static_assert(TOKEN_COUNT <= STEP_TOKEN_LIMIT, "the grammar has too many tokens for a Step");

INLINE uint32_t step_state(Step step) { return (step >> STEP_STATE_SHIFT) & (STEP_STATE_LIMIT - 1); }

// Indexed by byte. Only ASCII is ever filled in, so any other byte, and the end
// of the source, takes the slow path.
static Step steps[2][LEX_STATE_COUNT][256];

// Returns the character at `offset` and sets its width, as tree-sitter does: an
// invalid byte is TS_DECODE_ERROR, and the end is 0 with no width.
OUTLINE int32_t decode(uint32_t offset, uint32_t *width) {
  *width = 0;
  if (offset >= source_length) return 0;
  int32_t character;
  *width = ts_decode_utf8(source_text + offset, source_length - offset, &character);
  if (character == TS_DECODE_ERROR) *width = 1;
  return character;
}

static uint32_t step_width; // of the character that work_out_step last read

static bool step_is_at_end(const TSLexer *lexer) { return step_width == 0; }

OUTLINE Step work_out_step(LexerKind kind, uint32_t state, uint32_t offset) {
  spend_fuel(4);
  TSLexer probe = {.lookahead = decode(offset, &step_width), .result_symbol = UINT16_MAX, .eof = step_is_at_end};
  bool moves = (kind == MAIN_LEXER ? grammar->lex_fn : grammar->keyword_lex_fn)(&probe, state);

  Step step = STEP_KNOWN | (uint32_t)(uint16_t)(probe.result_symbol + 1) << STEP_TOKEN_SHIFT;
  uint32_t next = probe.lookahead >> 1;
  if (moves) step |= STEP_MOVES | (probe.lookahead & 1 ? STEP_SKIPS : 0) | next << STEP_STATE_SHIFT;

  uint8_t byte = source_text[offset];
  if (byte < 0x80) steps[kind][state][byte] = step | (moves && next == state ? STEP_LOOPS : 0);
  return step;
}

typedef struct {
  bool found;
  uint32_t symbol, start, end;
  uint32_t stop; // where the lexer stopped reading
} Match;

// Finds the longest token at `offset`.
INLINE Match match_token(LexerKind kind, uint32_t state, uint32_t offset) {
  const uint8_t *text = source_text, *at = text + offset, *start = at, *end = at;
  const Step *row = steps[kind][state];
  uint32_t accepted = 0;
  for (;;) {
    Step step = row[*at];
    const uint8_t *next = at + 1;
    if (step & STEP_LOOPS) {
      // The step that leaves the state accepts the same token, so this need not.
      while (row[*next] == step) next++;
      at = next;
      if (step & STEP_SKIPS) start = at;
      continue;
    }
    if (unlikely(!step)) {
      step = work_out_step(kind, (row - steps[kind][0]) / 256, at - text);
      next = at + step_width;
    }
    if (step >> STEP_TOKEN_SHIFT) {
      accepted = step >> STEP_TOKEN_SHIFT;
      end = at;
    }
    if (!(step & STEP_MOVES)) break;
    at = next;
    if (step & STEP_SKIPS) start = at;
    row = steps[kind][step_state(step)];
  }
  // Text that was read in vain will be read again, which could take quadratic time.
  if (unlikely(at - end > 64)) spend_fuel(at - end);
  return (Match){accepted != 0, accepted - 1, start - text, end - text, at - text};
}

// Moves tree-sitter's Lexer, which counts rows and columns, as the match did.
static void replay(Lexer *lexer, Match match) {
  for (;;) {
    uint32_t offset = lexer->current_position.bytes;
    if (match.found && offset == match.end) ts_lexer_mark_end(lexer);
    if (offset >= match.stop) break;
    ts_lexer__do_advance(lexer, offset < match.start);
  }
  if (match.found) lexer->data.result_symbol = match.symbol;
}

// Stands in for a generated lexer when tree-sitter parses.
static bool match_for_tree_sitter(Lexer *lexer, bool keywords, uint32_t state) {
  Match match = match_token(keywords ? KEYWORD_LEXER : MAIN_LEXER, state, lexer->current_position.bytes);
  replay(lexer, match);
  return match.found;
}
