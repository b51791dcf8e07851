// The parser for text without errors. It makes the choices that tree-sitter
// would, but keeps none of the rows, columns, costs and reference counts that
// only recovery and incremental parsing need.

// Carries out the reductions among `actions`, each into versions of its own.
// Returns the action that ends the list, if there is one; `version` is then
// unchanged. Otherwise `version` becomes a result of the last reduction that left
// any, or dies. Mirrors the loop in ts_parser__advance.
OUTLINE const TSParseAction *branch(Version *version, const TSParseActionEntry *actions, bool ends_extra) {
  if (run.version_count == 1) confirm_checkpoint();
  Version *successor = NULL;
  bool reduced = false;
  for (const TSParseActionEntry *entry = actions + 1; entry <= actions + actions->entry.count; entry++) {
    const TSParseAction *action = &entry->action;
    if (action->type == TSParseActionTypeShift && action->shift.repetition) continue;
    if (action->type != TSParseActionTypeReduce) return action;

    uint32_t count = run.version_count;
    Node *head = ends_extra ? NULL : reduce_plainly(version->head, action);
    if (head) {
      add_version(version, head);
    } else {
      reduce_all_paths(version, action, ends_extra);
    }
    reduced = true;
    if (run.version_count > count) successor = &run.versions[count];
  }

  if (successor) {
    *version = *successor;
    remove_version(successor);
  } else {
    version->status = reduced ? MERGED_AWAY : STUCK;
  }
  return NULL;
}

// Builds the root: the start rule's children, with the extras around them.
OUTLINE const Node *accept(const Version *version) {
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
  if (flags & IS_MERGED || run.version_count > 1) { // there may be other whole trees
    needs_recovery = true;
    return NULL;
  }

  Node *root = copy_after(NULL, rule), *last = NULL;
  root->start = children.size > 0 ? (*array_back(&children))->start : run.token.start;
  root->end = run.token.end;
  root->flags = HAS_CHILDREN | IS_LIST | (flags & HAS_ERROR);
  while (children.size > 0) last = copy_after(last, array_pop(&children));
  root->last_child = last;
  return root;
}

// Finishes the extras that are rules rather than tokens, such as Rust's comments.
OUTLINE void finish_extras(Version *version) {
  while (version->status == ACTIVE && lexer_mode(version->head->state).lex_state == END_OF_EXTRA) {
    if (branch(version, actions_for(version->head->state, ts_builtin_sym_end), true)) {
      needs_recovery = true;
      version->status = STUCK;
    }
  }
  if (version->status == ACTIVE) run.token.offset = UINT32_MAX;
}

// A keyword that is not valid here may still be a name.
OUTLINE bool can_be_name(uint32_t state, uint32_t symbol) {
  return run.token.is_keyword && symbol != grammar->keyword_capture_token &&
         !ts_language_is_reserved_word(grammar, state, symbol) &&
         actions_for(state, grammar->keyword_capture_token)->entry.count > 0;
}

// Whether the first action is the only one that counts. A repetition's shift
// serves incremental parsing alone.
INLINE bool is_unambiguous(const TSParseActionEntry *actions) {
  return actions->entry.count == 1 || (actions->entry.count == 2 && actions[2].action.type == TSParseActionTypeShift &&
                                       actions[2].action.shift.repetition);
}

// Reduces until the current token can be shifted, and shifts it. Returns the
// root if the token is the end of a valid file.
INLINE const Node *consume_token(Version *version) {
  uint32_t symbol = run.token.symbol;
  if (unlikely(symbol == NO_TOKEN)) {
    version->status = STUCK;
    return NULL;
  }

  Node *head = version->head;
  const TSParseAction *action;
  for (;;) {
    const TSParseActionEntry *actions = actions_for(head->state, symbol);
    action = &actions[1].action;
    if (is_unambiguous(actions)) {
      if (action->type == TSParseActionTypeShift && !action->shift.repetition) break;
      if (action->type == TSParseActionTypeReduce && run.version_count <= CROWDED) {
        Node *parent = reduce_plainly(head, action);
        if (parent) {
          if (run.version_count > 1 && merge_elsewhere(version, parent)) {
            version->status = MERGED_AWAY;
            return NULL;
          }
          head = parent;
          continue;
        }
      }
    }

    version->head = head;
    if (actions->entry.count == 0) {
      if (!can_be_name(head->state, symbol)) {
        version->status = STUCK;
        return NULL;
      }
      symbol = grammar->keyword_capture_token;
      continue;
    }
    action = branch(version, actions, false);
    if (version->status != ACTIVE) return NULL;
    head = version->head;
    if (!action) continue;
    if (action->type == TSParseActionTypeShift) break;
    version->status = STUCK;
    return accept(version);
  }

  bool is_extra = action->shift.extra;
  version->head = push_token(head, &run.token, symbol, is_extra ? head->state : action->shift.state, is_extra);
  if (grammar->external_token_count > 0 && run.token.is_external) version->scanner_state = run.token.saved;
  return NULL;
}

// Parses on from `checkpoint` and returns the root. At a syntax error it returns
// NULL, having moved `checkpoint` as close to the error as it can.
OUTLINE const Node *parse_valid(Checkpoint *checkpoint) {
  needs_recovery = false;
  array_init(&path_steps);
  run.token.offset = UINT32_MAX;
  run.furthest = checkpoint->head->end;
  run.lowest_merge = UINT32_MAX;
  run.checkpoint = *checkpoint;
  run.candidate.head = NULL;
  run.versions[0] = (Version){checkpoint->head, checkpoint->scanner_state, ACTIVE};
  run.version_count = 1;

  // Versions take turns, each until it has caught up with the furthest.
  for (Version *version = run.versions;;) {
    if (version->status == ACTIVE) {
      if (unlikely(lexer_mode(version->head->state).lex_state == END_OF_EXTRA)) {
        finish_extras(version);
        continue;
      }
      read_token(&run.token, version->head->state, version->head->end, version->scanner_state);
      const Node *root = consume_token(version);
      if (unlikely(needs_recovery)) break;
      if (unlikely(root)) return root;

      uint32_t offset = version->head->end;
      if (offset > run.furthest) {
        run.furthest = offset;
        if (run.version_count == 1) {
          run.candidate = (Checkpoint){version->head, version->scanner_state};
          continue;
        }
      } else if (offset < run.furthest || version == run.versions) {
        continue;
      }
    }
    if (++version == run.versions + run.version_count) {
      condense_versions();
      if (run.version_count == 0) break;
      version = run.versions;
    }
  }

  confirm_checkpoint();
  array_delete(&path_steps);
  *checkpoint = run.checkpoint;
  return NULL;
}
