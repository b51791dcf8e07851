// Syntax errors are left to tree-sitter itself. It gets the stack as it stood at
// a checkpoint, parses through the trouble, and hands the stack back as soon as
// that is plain again. So an error costs about as much as the text around it.
//
// A node and the Subtree that stands for it are twins, and point at each other.
// A node's twin starts collapsed: it gets its children only if tree-sitter asks.
//
// A collapsed twin understates two sums: its error cost is only 0 or 1, and it
// counts no descendants. That changes no decision, because all versions share
// the checkpoint's stack and tree-sitter compares only their differences.

static TSParser *recovery_parser; // made at a file's first error
static Array(uint32_t) line_starts;

static void recovery_reset(void) {
  recovery_parser = NULL;
  recovered_at = UINT32_MAX;
}

static Length length_at(uint32_t offset) {
  uint32_t row = 0;
  for (uint32_t count = line_starts.size; count > 1; count -= count / 2) {
    if (line_starts.contents[row + count / 2] <= offset) row += count / 2;
  }
  return (Length){offset, {row, offset - line_starts.contents[row]}};
}

// Counts the children that the tree shows, which decides the cost of skipping a
// hidden node. Twins know their count, so no long list is walked twice.
static uint32_t count_shown_children(const Node *parent) {
  Worklist hidden = array_new();
  array_push(&hidden, parent);
  uint32_t count = 0;
  while (hidden.size > 0) {
    spend_fuel(1);
    const Node *node = array_pop(&hidden);
    const Slot *slot = slots_of(node->production) + node->arity;
    FOR_CHILDREN_BACKWARD(child, node) {
      bool is_aliased = !(child->flags & IS_EXTRA) && (--slot)->alias;
      if (is_aliased || shown_symbols[child->symbol]) {
        count++;
      } else if (child->flags & HAS_TWIN) {
        count += ts_subtree_visible_child_count((Subtree){.ptr = child->twin});
      } else if (child->flags & HAS_CHILDREN) {
        array_push(&hidden, child);
      }
    }
  }
  array_delete(&hidden);
  return count;
}

static Subtree new_scanned_leaf(TSSymbol symbol, Length padding, Length size, const ScannerState *saved) {
  Subtree leaf = ts_subtree_new_leaf(&recovery_parser->tree_pool, symbol, padding, size, 0, 0, saved != NULL, false,
                                     false, grammar);
  if (saved) {
    ts_external_scanner_state_init(&ts_subtree_to_mut_unsafe(leaf).ptr->external_scanner_state, saved->bytes,
                                   saved->length);
  }
  return leaf;
}

// The node holds a reference for ever, so tree-sitter never frees or alters a twin.
static void make_twins(Node *node, Subtree subtree) {
  node->flags = (node->flags & ~IS_MERGED) | HAS_TWIN;
  node->twin = subtree.ptr;
  ts_subtree_to_mut_unsafe(subtree).ptr->twin = node;
  ts_subtree_retain(subtree);
}

// Returns a new reference to a Subtree for `node`, whose whitespace starts at `offset`.
static Subtree subtree_from_node(const Node *node, uint32_t offset) {
  if (node->flags & HAS_TWIN) {
    Subtree twin = {.ptr = node->twin};
    ts_subtree_retain(twin);
    return twin;
  }

  Length start = length_at(node->start);
  Length padding = length_sub(start, length_at(offset)), size = length_sub(length_at(node->end), start);
  if (node->symbol < TOKEN_COUNT) {
    Subtree leaf = node->flags & HAS_ERROR
                       ? ts_subtree_new_missing_leaf(&recovery_parser->tree_pool, node->symbol, padding, 0, grammar)
                       : new_scanned_leaf(node->symbol, padding, size, node->saved);
    MutableSubtree mutable = ts_subtree_to_mut_unsafe(leaf);
    ts_subtree_set_extra(&mutable, node->flags & IS_EXTRA);
    return ts_subtree_from_mut(mutable);
  }

  // tree-sitter keeps a Subtree's children just before it.
  uint32_t count = child_count(node);
  SubtreeHeapData *data = (SubtreeHeapData *)((Subtree *)arena_take(ts_subtree_alloc_size(count)) + count);
  *data = (SubtreeHeapData){.ref_count = 1,
                            .padding = padding,
                            .size = size,
                            .error_cost = node->flags & HAS_ERROR ? 1 : 0,
                            .child_count = count,
                            .symbol = node->symbol,
                            .visible = grammar->symbol_metadata[node->symbol].visible,
                            .named = grammar->symbol_metadata[node->symbol].named,
                            .extra = node->flags & IS_EXTRA,
                            .is_collapsed = true,
                            .visible_child_count = count_shown_children(node),
                            .dynamic_precedence = node->precedence,
                            .production_id = node->production};
  make_twins((Node *)node, (Subtree){.ptr = data});
  return (Subtree){.ptr = data};
}

static void expand_subtree(const SubtreeHeapData *collapsed) {
  SubtreeHeapData *data = (SubtreeHeapData *)collapsed;
  data->is_collapsed = false;
  const Node *node = data->twin;
  Subtree *first = (Subtree *)data - data->child_count, *slot = (Subtree *)data;
  FOR_CHILDREN_BACKWARD(child, node) {
    slot--;
    *slot = subtree_from_node(child, slot == first ? node->start - data->padding.bytes : child->below->end);
  }
}

static const ScannerState *state_saved_in(Subtree token) {
  const ExternalScannerState *state = ts_subtree_external_scanner_state(token);
  return scanner_state_from(ts_external_scanner_state_data(state), state->length);
}

// Makes the node for `subtree`, without its children unless it has a twin already.
static Node *begin_node(Subtree subtree, uint32_t offset) {
  if (!subtree.data.is_inline && subtree.ptr->twin) {
    Node *copy = copy_after(NULL, subtree.ptr->twin);
    copy->flags = (copy->flags & ~IS_EXTRA) | (subtree.ptr->extra ? IS_EXTRA : 0);
    make_twins(copy, subtree);
    return copy;
  }
  TSSymbol symbol = ts_subtree_symbol(subtree);
  if (symbol == ts_builtin_sym_error) symbol = ERROR_SYMBOL;
  if (symbol == ts_builtin_sym_error_repeat) symbol = HIDDEN_ERROR_SYMBOL;
  Node *node = new_node();
  *node = (Node){.saved = state_saved_in(subtree),
                 .start = offset + ts_subtree_padding(subtree).bytes,
                 .end = offset + ts_subtree_total_bytes(subtree),
                 .symbol = symbol,
                 .production = ts_subtree_production_id(subtree),
                 .flags = (ts_subtree_extra(subtree) ? IS_EXTRA : 0) | (ts_subtree_error_cost(subtree) ? HAS_ERROR : 0),
                 .precedence = ts_subtree_dynamic_precedence(subtree)};
  if (!subtree.data.is_inline) make_twins(node, subtree);
  return node;
}

// Returns a node, on no stack, for a Subtree whose whitespace starts at `offset`.
static Node *node_from_subtree(Subtree subtree, uint32_t offset) {
  Worklist pending = array_new();
  Node *root = begin_node(subtree, offset);
  for (Node *node = root;; node = (Node *)array_pop(&pending)) {
    if (node->flags & HAS_TWIN && !(node->flags & HAS_CHILDREN) && node->twin->child_count > 0) {
      const Subtree *children = ts_subtree_children(((Subtree){.ptr = node->twin}));
      uint32_t child_offset = node->start - node->twin->padding.bytes;
      Node *last = NULL;
      for (uint32_t i = 0; i < node->twin->child_count; i++) {
        Node *child = begin_node(children[i], child_offset);
        // An error has no slots, and may have more children than `arity` can count.
        if (node->symbol >= ERROR_SYMBOL) child->flags |= IS_EXTRA;
        node->arity += !(child->flags & IS_EXTRA);
        child->below = last;
        child_offset = child->end;
        array_push(&pending, last = child);
      }
      node->last_child = last;
      node->flags |= HAS_CHILDREN | IS_LIST;
    }
    if (pending.size == 0) break;
  }
  array_delete(&pending);
  return root;
}

static const char *read_source(void *payload, uint32_t offset, TSPoint point, uint32_t *length) {
  *length = offset < source_length ? source_length - offset : 0;
  return (const char *)source_text + offset;
}

static void start_recovery_parser(void) {
  recovery_parser = ts_parser_new();
  recovery_parser->language = grammar;
  recovery_parser->external_scanner_payload = scanner;
  ts_lexer_set_input(&recovery_parser->lexer, (TSInput){.read = read_source, .encoding = TSInputEncodingUTF8});
  // Progress since the last error is certain at a checkpoint, whatever the twins count.
  recovery_parser->stack->base_node->node_count = 1;

  array_init(&line_starts);
  array_push(&line_starts, 0);
  for (const uint8_t *at = source_text; (at = memchr(at, '\n', source_text + source_length - at));) {
    array_push(&line_starts, ++at - source_text);
  }
}

static void hand_over(void) {
  Stack *stack = recovery_parser->stack;
  ts_stack_clear(stack);
  ts_parser__set_cached_token(recovery_parser, 0, NULL_SUBTREE, NULL_SUBTREE);

  Worklist entries = array_new();
  for (const Node *node = checkpoint.head; node->below; node = node->below) array_push(&entries, node);
  while (entries.size > 0) {
    const Node *node = array_pop(&entries);
    ts_stack_push(stack, 0, subtree_from_node(node, node->below->end), false, node->state);
  }
  array_delete(&entries);
  if (checkpoint.scanner_state) {
    ts_stack_set_last_external_token(stack, 0,
                                     new_scanned_leaf(0, length_zero(), length_zero(), checkpoint.scanner_state));
  }
  // tree-sitter's calls of the scanner go unseen by run_scanner.
  scanner_has_saved = true;
}

// Takes the stack back if it is fit to be a checkpoint at `offset`.
static bool take_back(uint32_t offset) {
  enum { DEPTH_LIMIT = 256 }; // converting a deeper stack at every error would take quadratic time
  Stack *stack = recovery_parser->stack;
  const StackHead *head = &stack->heads.contents[0];
  if (stack->heads.size != 1 || head->status != StackStatusActive || head->node->position.bytes != offset ||
      head->node->node_count <= head->node_count_at_last_error || recovery_parser->finished_tree.ptr ||
      recovery_parser->token_cache.byte_index >= offset) {
    return false;
  }

  const StackNode *entries[DEPTH_LIMIT];
  uint32_t depth = 0;
  for (const StackNode *entry = head->node; entry->link_count > 0; entry = entry->links[0].node) {
    if (entry->link_count > 1 || entry->state == ERROR_STATE || depth == DEPTH_LIMIT) return false;
    // A merge may swap a link's subtree and keep the old count, which later recoveries go by and a new stack would lack.
    const StackLink *link = &entry->links[0];
    if (entry->node_count != link->node->node_count + stack__subtree_node_count(link->subtree)) return false;
    entries[depth++] = entry;
  }
  Node *top = stack_bottom();
  while (depth > 0) {
    const StackNode *entry = entries[--depth];
    top = push(top, node_from_subtree(entry->links[0].subtree, top->end), entry->state);
  }
  checkpoint = (Checkpoint){top, state_saved_in(head->last_external_token)};
  recovered_at = offset;
  return true;
}

// Parses from the checkpoint to some way past `trouble`. Returns the root if that
// reaches the end, and otherwise NULL and a new checkpoint. The loop is that of
// ts_parser_parse.
OUTLINE const Node *recover(uint32_t trouble) {
  if (!recovery_parser) start_recovery_parser();
  hand_over();
  TSParser *parser = recovery_parser;
  Stack *stack = parser->stack;

  uint32_t furthest = checkpoint.head->end;
  while (ts_stack_version_count(stack) > 0) {
    for (StackVersion version = 0; version < ts_stack_version_count(stack); version++) {
      while (ts_stack_is_active(stack, version)) {
        ts_parser__advance(parser, version, false);
        uint32_t offset = ts_stack_position(stack, version).bytes;
        if (offset > furthest || (version > 0 && offset == furthest)) {
          furthest = offset;
          break;
        }
      }
    }
    uint32_t lowest_cost = ts_parser__condense_stack(parser);
    if (parser->finished_tree.ptr && ts_subtree_error_cost(parser->finished_tree) < lowest_cost) break;
    if (furthest > trouble && take_back(furthest)) return NULL;
  }
  if (!parser->finished_tree.ptr) __builtin_trap();
  return node_from_subtree(parser->finished_tree, 0);
}
