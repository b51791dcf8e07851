// Chooses the next token as ts_parser__lex does, for a parse without errors.

typedef struct {
  uint32_t symbol; // NO_TOKEN if nothing matches
  uint32_t start, end;
  bool is_external;
  bool is_keyword;           // a word that starts like a keyword, whatever `symbol` is
  const ScannerState *saved; // by the scanner after an external token; otherwise NULL

  // Where it was read. Another version of the stack may reuse it at that place.
  uint32_t offset; // UINT32_MAX if it must not be reused
  uint32_t parse_state;
  const ScannerState *scanner_state;
} Token;

enum { NO_TOKEN = UINT16_MAX, END_OF_EXTRA = UINT16_MAX /* as a lexer state: reduce without a token */ };

// Where recovery last handed the parse back, or UINT32_MAX. Whether an empty token
// counts there depends on history that only tree-sitter has.
static uint32_t recovered_at;

// Set when only tree-sitter can tell what happens next. Work may go on for a
// while after that, but its results are dropped.
static bool needs_recovery;

INLINE TSLexerMode lexer_mode(uint32_t state) { return ts_language_lex_mode_for_state(grammar, state); }

// An empty token that changes no state would be found again for ever.
OUTLINE bool empty_token_counts(const Token *token, uint32_t symbol) {
  if (token->offset == recovered_at) needs_recovery = true;
  return ts_language_next_state(grammar, token->parse_state, symbol) != token->parse_state;
}

// Fills in `token`, whose place is set, using the lexers of `mode_state`.
INLINE bool read_in_mode(Token *token, uint32_t mode_state, uint32_t state, uint32_t offset,
                         const ScannerState *scanner_state) {
  TSLexerMode mode = lexer_mode(mode_state);
  if (grammar->external_token_count > 0 && mode.external_lex_state) {
    Scan scan = scan_token(scanner_state, mode.external_lex_state, offset);
    if (scan.found && (scan.end > 0 || !same_scanner_state(scan.state, scanner_state) ||
                       (mode_state != ERROR_STATE && empty_token_counts(token, scan.symbol)))) {
      token->symbol = scan.symbol;
      token->start = offset + scan.start;
      token->end = offset + scan.end;
      token->is_external = true;
      token->is_keyword = false;
      token->saved = scan.state;
      return true;
    }
  }

  Match match = match_token(MAIN_LEXER, mode.lex_state, offset ? offset : source.first);
  if (unlikely(!match.found)) return false;
  if (match.start > match.end) match.start = match.end;
  token->start = match.start;
  token->end = match.end;
  token->is_external = false;
  token->is_keyword = false;
  token->saved = NULL;
  token->symbol = match.symbol;

  if (grammar->keyword_capture_token && match.symbol == grammar->keyword_capture_token) {
    Match keyword = match_token(KEYWORD_LEXER, 0, match.start);
    if (keyword.found) {
      token->is_keyword = true;
      if (keyword.end == token->end && (parse_table_cell(state, keyword.symbol) ||
                                        ts_language_is_reserved_word(grammar, state, keyword.symbol))) {
        token->symbol = keyword.symbol;
      }
    }
  }
  return true;
}

// When no valid token matches, tree-sitter tries them all. That dooms this
// version as a rule, but another one may go on to reuse the token.
OUTLINE void read_any_token(Token *token) {
  if (read_in_mode(token, ERROR_STATE, token->parse_state, token->offset, token->scanner_state)) return;
  token->symbol = NO_TOKEN;
  token->offset = UINT32_MAX;
}

// Mirrors ts_parser__can_reuse_first_leaf.
OUTLINE bool can_reuse(const Token *token, uint32_t state, const ScannerState *scanner_state) {
  if (!same_scanner_state(token->scanner_state, scanner_state)) return false;
  TSLexerMode mode = lexer_mode(state), original = lexer_mode(token->parse_state);
  const TSParseActionEntry *actions = actions_for(state, token->symbol);
  if (actions->entry.count > 0 && mode.lex_state == original.lex_state &&
      mode.external_lex_state == original.external_lex_state &&
      mode.reserved_word_set_id == original.reserved_word_set_id &&
      (token->symbol != grammar->keyword_capture_token || (!token->is_keyword && token->parse_state == state))) {
    return true;
  }
  if (token->start == token->end && token->symbol != ts_builtin_sym_end) return false;
  return !mode.external_lex_state && actions->entry.reusable;
}

// Replaces `token`, the last one read, with the one at `offset`.
INLINE void read_token(Token *token, uint32_t state, uint32_t offset, const ScannerState *scanner_state) {
  if (token->offset == offset && can_reuse(token, state, scanner_state)) return;
  token->scanner_state = scanner_state;
  token->parse_state = state;
  token->offset = offset;
  if (unlikely(!read_in_mode(token, state, state, offset, scanner_state))) read_any_token(token);
}
