// The parser for text without errors. It makes the choices that tree-sitter
// would, but keeps none of the rows, columns, costs and reference counts that
// only recovery and incremental parsing need.

// Carries out the reductions among `actions`, each into versions of its own.
// Returns the action that ends the list, if there is one; `version` is then
// unchanged. Otherwise `version` becomes a result of the last reduction that left
// any, or dies. Mirrors the loop in ts_parser__advance.
OUTLINE const TSParseAction *branch(Version *version, const TSParseActionEntry *actions, bool ends_extra) {
  if (version_count == 1) confirm_checkpoint();
  CHECK_ONCE(version);
  Node *top = version->head;
  Version *successor = NULL;
  bool reduced = false;
  for (const TSParseActionEntry *entry = actions + 1; entry <= actions + actions->entry.count; entry++) {
    const TSParseAction *action = &entry->action;
    CHECK_ONCE(action);
    if (action->type == TSParseActionTypeShift && action->shift.repetition) continue;
    if (action->type != TSParseActionTypeReduce) return action;

    uint32_t count = version_count;
    Node *head = ends_extra ? NULL : reduce_plainly(top, reduction_of(action));
    if (head) {
      add_version(version, head);
    } else {
      reduce_all_paths(version, action, ends_extra);
    }
    reduced = true;
    if (version_count > count) successor = &versions[count];
  }

  if (successor) {
    *version = *successor;
    remove_version(successor);
  } else {
    version->status = reduced ? MERGED_AWAY : STUCK;
  }
  return NULL;
}

static const Node *accepted_root;

// Builds the root: the start rule's children, with the extras around them.
OUTLINE void accept(const Version *version) {
  Worklist children = array_new();
  const Node *rule = NULL;
  uint32_t flags = 0;
  for (const Node *node = version->head; node->below; node = node->below) {
    flags |= node->flags;
    if (node->flags & IS_EXTRA) {
      array_push(&children, node);
    } else {
      rule = node;
      FOR_CHILDREN_BACKWARD(child, rule) array_push(&children, child);
    }
  }
  if (flags & IS_MERGED || version_count > 1) { // there may be other whole trees
    needs_recovery = true;
    return;
  }

  Node *root = copy_after(NULL, rule), *last = NULL;
  root->start = children.size > 0 ? (*array_back(&children))->start : token_start;
  root->end = token_end;
  root->flags = HAS_CHILDREN | IS_LIST | (flags & HAS_ERROR);
  while (children.size > 0) last = copy_after(last, array_pop(&children));
  root->last_child = last;
  accepted_root = root;
}

INLINE Node *end_version(Version *version, Node *head, VersionStatus status) {
  CHECK_ONCE(version);
  version->head = head;
  version->status = status;
  return NULL;
}

// Reduces an extra that is a rule rather than a token, such as Rust's comments.
// Returns the new head, or NULL if the version has ended.
OUTLINE Node *finish_extra(Version *version, Node *head) {
  version->head = head;
  if (branch(version, actions_for(head->state, ts_builtin_sym_end), true)) {
    needs_recovery = true;
    return end_version(version, head, STUCK);
  }
  if (version->status != ACTIVE) return NULL;
  token_offset = UINT32_MAX;
  return version->head;
}

// A keyword that is not valid here may still be a name.
INLINE bool can_be_name(uint32_t state, uint32_t symbol) {
  return token_kind == KEYWORD_TOKEN && symbol != grammar->keyword_capture_token &&
         !ts_language_is_reserved_word(grammar, state, symbol) &&
         actions_for(state, grammar->keyword_capture_token)->entry.count > 0;
}

// Reduces `head`, the version's, until the current token can be shifted, and
// shifts it. Returns the new head, which the version does not have yet, or NULL
// if the version has ended.
INLINE Node *consume_token(Version *version, Node *head, uint32_t state) {
  uint32_t symbol = token_symbol;
  if (unlikely(symbol == NO_TOKEN)) return end_version(version, head, STUCK);

  for (;; state = head->state) {
    Move move = move_at(state, symbol);
    if (move & MOVE_REDUCES) {
      Node *parent = version_count <= CROWDED ? reduce_plainly(head, reduction_in(move)) : NULL;
      if (parent) {
        if (version_count > 1 && merge_elsewhere(version, parent)) return end_version(version, head, MERGED_AWAY);
        head = parent;
        continue;
      }
    } else if (move & MOVE_SHIFTS) {
      bool is_extra = move & MOVE_SHIFTS_EXTRA;
      return push_token(head, symbol, is_extra ? state : move >> 16, is_extra);
    }

    const TSParseActionEntry *actions = actions_for(state, symbol);
    if (actions->entry.count == 0) {
      if (!can_be_name(state, symbol)) return end_version(version, head, STUCK);
      symbol = grammar->keyword_capture_token;
      continue;
    }
    version->head = head;
    const TSParseAction *action = branch(version, actions, false);
    if (version->status != ACTIVE) return NULL;
    head = version->head;
    if (!action) continue;
    if (action->type == TSParseActionTypeShift) {
      return push_token(head, symbol, action->shift.extra ? state : action->shift.state, action->shift.extra);
    }
    accept(version);
    return end_version(version, head, STUCK);
  }
}

// Gives a version its turn, which lasts until it has caught up with the furthest,
// or for as long as it is the only one.
INLINE void take_turn(Version *version) {
  CHECK_ONCE(version);
  if (version->status != ACTIVE) return;
  Node *head = version->head;
  const ScannerState *scanner_state = version->scanner_state;
  for (;;) {
    CHECK_ONCE(head);
    uint32_t state = head->state, offset = head->end;
    TSLexerMode mode = lexer_mode(state);
    if (unlikely(mode.lex_state == END_OF_EXTRA)) {
      if (!(head = finish_extra(version, head))) return;
      continue;
    }
    read_token(mode, state, offset, scanner_state);
    if (!(head = consume_token(version, head, state))) return;
    if (grammar->external_token_count > 0 && token_kind == EXTERNAL_TOKEN) {
      version->scanner_state = scanner_state = token_saved;
    }

    if (unlikely(needs_recovery)) break;
    if (token_end > furthest_offset) {
      furthest_offset = token_end;
      if (version_count > 1) break;
      candidate_head = head;
      candidate_scanner_state = scanner_state;
    } else if (token_end == furthest_offset && version != versions) {
      break;
    }
  }
  version->head = head;
}

// Parses on from the checkpoint and returns the root. At a syntax error it returns
// NULL, having moved the checkpoint as close to the error as it can.
OUTLINE const Node *parse_valid(void) {
  needs_recovery = false;
  accepted_root = NULL;
  token_offset = UINT32_MAX;
  furthest_offset = checkpoint.head->end;
  lowest_merge = UINT32_MAX;
  candidate_head = NULL;
  versions[0] = (Version){checkpoint.head, checkpoint.scanner_state, ACTIVE};
  version_count = 1;
  array_init(&path_steps);

  while (version_count > 0 && !needs_recovery) {
    for (Version *version = versions; version < versions + version_count; version++) take_turn(version);
    condense_versions();
  }

  confirm_checkpoint();
  array_delete(&path_steps);
  return needs_recovery ? NULL : accepted_root;
}
