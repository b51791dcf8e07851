// The TSLexer that scanners see. It tracks byte offsets only.

static TSLexer cursor;
static uint32_t GLOBAL cursor_offset, cursor_width; // of cursor.lookahead; the end has no width
static uint32_t GLOBAL cursor_start, cursor_end;    // of the token; UINT32_MAX until its end is marked
static bool cursor_gave_column;

OUTLINE int32_t cursor_decode(void) {
  spend_fuel(1); // a faulty scanner can spin at the end
  uint32_t width;
  int32_t character = decode(cursor_offset, &width);
  cursor_width = width;
  return character;
}

INLINE void cursor_move(uint32_t offset) {
  cursor_offset = offset;
  cursor_width = 1;
  uint8_t byte = source_text[offset];
  cursor.lookahead = unlikely(byte >= 0x80) ? cursor_decode() : byte;
}

INLINE void cursor_advance(TSLexer *lexer, bool skip) {
  uint32_t offset = cursor_offset + cursor_width;
  if (skip && cursor_width) cursor_start = offset;
  cursor_move(offset);
}

INLINE void cursor_mark_end(TSLexer *lexer) { cursor_end = cursor_offset; }

INLINE bool cursor_is_at_end(const TSLexer *lexer) {
  spend_fuel(1);
  return cursor_width == 0;
}

static bool cursor_is_at_start(const TSLexer *lexer) { return cursor_offset == 0 && source_length > 0; }

static uint32_t cursor_column(TSLexer *lexer) {
  cursor_gave_column = true;
  uint32_t offset = cursor_offset, column = 0;
  while (offset > source_first && source_text[offset - 1] != '\n') offset--;
  for (uint32_t width; offset < cursor_offset; offset += width, column++) decode(offset, &width);
  spend_fuel(column + 1);
  return column;
}

static void cursor_log(const TSLexer *lexer, const char *format, ...) {}

static TSLexer cursor = {.advance = cursor_advance,
                         .mark_end = cursor_mark_end,
                         .get_column = cursor_column,
                         .is_at_included_range_start = cursor_is_at_start,
                         .eof = cursor_is_at_end,
                         .log = cursor_log};

// Scanners make these calls for every character. The build rewrites
// `lexer->advance(` as `lexer_advance(`, and so on, so that they can be inlined.
// That is sound because `cursor` is the only TSLexer that a scanner is ever given.
__attribute__((always_inline)) void lexer_advance(TSLexer *lexer, bool skip) { cursor_advance(lexer, skip); }
__attribute__((always_inline)) void lexer_mark_end(TSLexer *lexer) { cursor_mark_end(lexer); }
__attribute__((always_inline)) bool lexer_eof(const TSLexer *lexer) { return cursor_is_at_end(lexer); }
