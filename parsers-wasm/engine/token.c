// Chooses the next token as ts_parser__lex does, for a parse without errors.

// The last token read.
static uint32_t GLOBAL token_symbol; // NO_TOKEN if nothing matches
static uint32_t GLOBAL token_start, token_end;
static const ScannerState *GLOBAL token_saved; // by the scanner after an external token; otherwise NULL
static enum {
  PLAIN_TOKEN,
  KEYWORD_TOKEN, // a word that starts like a keyword, whatever token_symbol is
  EXTERNAL_TOKEN,
} GLOBAL token_kind;

// Where it was read. Another version of the stack may reuse it at that place.
static uint32_t GLOBAL token_offset; // UINT32_MAX if it must not be reused
static uint32_t GLOBAL token_parse_state;
static const ScannerState *GLOBAL token_scanner_state;

enum { NO_TOKEN = UINT16_MAX };
enum { END_OF_EXTRA = UINT16_MAX }; // as a lexer state: reduce without reading a token

// Where recovery last handed the parse back, or UINT32_MAX. Whether an empty token
// counts there depends on history that only tree-sitter has.
static uint32_t recovered_at;

// Set when only tree-sitter can tell what happens next. Work may go on for a
// while after that, but its results are dropped.
static uint32_t GLOBAL needs_recovery;

INLINE TSLexerMode lexer_mode(uint32_t state) {
  if (grammar->abi_version < LANGUAGE_VERSION_WITH_RESERVED_WORDS) {
    const TSLexMode *mode = (const TSLexMode *)grammar->lex_modes + state;
    CHECK_ONCE(mode);
    return (TSLexerMode){mode->lex_state, mode->external_lex_state, 0};
  }
  const TSLexerMode *mode = &grammar->lex_modes[state];
  CHECK_ONCE(mode);
  return *mode;
}

// An empty token that changes no state would be found again for ever.
OUTLINE bool empty_token_counts(uint32_t symbol) {
  if (token_offset == recovered_at) needs_recovery = true;
  return ts_language_next_state(grammar, token_parse_state, symbol) != token_parse_state;
}

// Reads the token, whose place is set, with the lexers of `mode`.
INLINE bool read_in_mode(TSLexerMode mode, bool any_token, uint32_t state, uint32_t offset,
                         const ScannerState *scanner_state) {
  if (grammar->external_token_count > 0 && mode.external_lex_state) {
    Scan scan = scan_token(scanner_state, mode.external_lex_state, offset);
    if (scan.found && (scan.end > 0 || !same_scanner_state(scan.state, scanner_state) ||
                       (!any_token && empty_token_counts(scan.symbol)))) {
      token_symbol = scan.symbol;
      token_start = offset + scan.start;
      token_end = offset + scan.end;
      token_kind = EXTERNAL_TOKEN;
      token_saved = scan.state;
      return true;
    }
  }

  Match match = match_token(MAIN_LEXER, mode.lex_state, offset ? offset : source_first);
  if (unlikely(!match.found)) return false;
  if (match.start > match.end) match.start = match.end;
  token_start = match.start;
  token_end = match.end;
  token_kind = PLAIN_TOKEN;
  token_saved = NULL;
  token_symbol = match.symbol;

  if (grammar->keyword_capture_token && match.symbol == grammar->keyword_capture_token) {
    Match keyword = match_token(KEYWORD_LEXER, 0, match.start);
    if (keyword.found) {
      token_kind = KEYWORD_TOKEN;
      if (keyword.end == token_end && (parse_table_cell(state, keyword.symbol) ||
                                       ts_language_is_reserved_word(grammar, state, keyword.symbol))) {
        token_symbol = keyword.symbol;
      }
    }
  }
  return true;
}

// When no valid token matches, tree-sitter tries them all. That dooms this
// version as a rule, but another one may go on to reuse the token.
OUTLINE void read_any_token(void) {
  if (read_in_mode(lexer_mode(ERROR_STATE), true, token_parse_state, token_offset, token_scanner_state)) return;
  token_symbol = NO_TOKEN;
  token_offset = UINT32_MAX;
}

// Mirrors ts_parser__can_reuse_first_leaf.
INLINE bool can_reuse(TSLexerMode mode, uint32_t state, const ScannerState *scanner_state) {
  if (!same_scanner_state(token_scanner_state, scanner_state)) return false;
  TSLexerMode original = lexer_mode(token_parse_state);
  const TSParseActionEntry *actions = actions_for(state, token_symbol);
  if (actions->entry.count > 0 && mode.lex_state == original.lex_state &&
      mode.external_lex_state == original.external_lex_state &&
      mode.reserved_word_set_id == original.reserved_word_set_id &&
      (token_symbol != grammar->keyword_capture_token || (token_kind != KEYWORD_TOKEN && token_parse_state == state))) {
    return true;
  }
  if (token_start == token_end && token_symbol != ts_builtin_sym_end) return false;
  return !mode.external_lex_state && actions->entry.reusable;
}

// Reads the token at `offset`, unless the last one will do. `mode` is that of `state`.
INLINE void read_token(TSLexerMode mode, uint32_t state, uint32_t offset, const ScannerState *scanner_state) {
  if (token_offset == offset && can_reuse(mode, state, scanner_state)) return;
  token_scanner_state = scanner_state;
  token_parse_state = state;
  token_offset = offset;
  if (unlikely(!read_in_mode(mode, false, state, offset, scanner_state))) read_any_token();
}
