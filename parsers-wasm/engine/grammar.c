// Compiles a generated parser.c, unchanged, so that each of its lexers takes one
// step: given a state and `lexer->lookahead`, it sets `result_symbol` if the state
// accepts, and returns whether it moves on. If so, it overwrites `lookahead` with
// the next state times two, plus one if the character is skipped.
// automaton.c keeps the answers in a table.

#include "tree_sitter/parser.h"

#undef START_LEXER
#undef ADVANCE
#undef ADVANCE_MAP
#undef SKIP
#undef ACCEPT_TOKEN
#undef END_STATE

#define START_LEXER()                       \
  __attribute__((unused)) bool eof = false; \
  int32_t lookahead = lexer->lookahead;

#define MOVE(state, skip)                     \
  {                                           \
    lexer->lookahead = (state) << 1 | (skip); \
    return true;                              \
  }

#define ADVANCE(state) MOVE(state, 0)
#define SKIP(state) MOVE(state, 1)
#define ACCEPT_TOKEN(symbol) lexer->result_symbol = symbol;
#define END_STATE() return false;

// `pairs` alternates characters and states.
__attribute__((noinline, unused)) static bool move_by_map(TSLexer *lexer, const uint16_t *pairs, uint32_t length) {
  for (uint32_t i = 0; i < length; i += 2) {
    if (pairs[i] == lexer->lookahead) ADVANCE(pairs[i + 1]);
  }
  return false;
}

#define ADVANCE_MAP(...)                                                       \
  {                                                                            \
    static const uint16_t pairs[] = {__VA_ARGS__};                             \
    if (move_by_map(lexer, pairs, sizeof pairs / sizeof *pairs)) return true; \
  }

#include <parser.c>
