// The reference parser: unchanged tree-sitter, read through its public API.
//
// Reads sources from stdin, each after its length. For each it writes whether the
// tree has errors and a line per node in preorder, then a zero byte. With some grammars
// its recovery from an error may never end: it then gives up, and writes only that byte.

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "tree_sitter/api.h"

const TSLanguage *LANGUAGE(void);

static void print_tree(TSNode root) {
  printf("errors %s\n", ts_node_has_error(root) ? "true" : "false");
  TSTreeCursor cursor = ts_tree_cursor_new(root);
  for (int depth = 0; depth >= 0;) {
    TSNode node = ts_tree_cursor_current_node(&cursor);
    const char *field = ts_tree_cursor_current_field_name(&cursor);
    printf("%d %u-%u %s:%d <%s>\n", depth, ts_node_start_byte(node), ts_node_end_byte(node), field ? field : "",
           ts_node_is_named(node), ts_node_type(node));
    if (ts_tree_cursor_goto_first_child(&cursor)) {
      depth++;
    } else {
      while (!ts_tree_cursor_goto_next_sibling(&cursor) && --depth >= 0) ts_tree_cursor_goto_parent(&cursor);
    }
  }
  ts_tree_cursor_delete(&cursor);
}

int main(void) {
  setlocale(LC_CTYPE, "C.UTF-8"); // scanners ask libc what a letter is
  TSParser *parser = ts_parser_new();
  if (!ts_parser_set_language(parser, LANGUAGE())) return 1;
  ts_parser_set_timeout_micros(parser, 5000000);
  for (uint32_t length; fread(&length, sizeof length, 1, stdin) == 1;) {
    char *source = malloc(length + 1);
    if (fread(source, 1, length, stdin) != length) return 1;
    TSTree *tree = ts_parser_parse_string(parser, NULL, source, length);
    if (tree) print_tree(ts_tree_root_node(tree));
    ts_parser_reset(parser);
    putchar('\0');
    fflush(stdout);
    ts_tree_delete(tree);
    free(source);
  }
}
