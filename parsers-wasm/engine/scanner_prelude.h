// Included before each grammar's scanner.c. Scanners classify nearly every
// character that they read, and libc's functions for that are calls.

#include <stdbool.h>
#include <stdint.h>
#include <wchar.h> // before the macros below, which would rename its declarations
#include <wctype.h>

static inline int quick_iswspace(uint32_t c) { return c < 128 ? c == ' ' || c - '\t' < 5 : (iswspace)(c); }
static inline int quick_iswalpha(uint32_t c) { return c < 128 ? (c | 32) - 'a' < 26 : (iswalpha)(c); }

#undef iswspace
#undef iswalpha
#define iswspace quick_iswspace
#define iswalpha quick_iswalpha

// See cursor.c.
struct TSLexer;
void lexer_advance(struct TSLexer *lexer, bool skip);
void lexer_mark_end(struct TSLexer *lexer);
bool lexer_eof(const struct TSLexer *lexer);
