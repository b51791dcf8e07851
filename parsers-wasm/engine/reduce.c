// Reductions: popping a rule's children off a version and pushing their parent.

// Reduces in the common case, where one path leads down from `head` and no extra
// lies on top. Returns the new head, or NULL in any other case.
INLINE Node *reduce_plainly(Node *head, Reduction reduction) {
  CHECK_ONCE(head);
  uint32_t flags = head->flags, start = head->start, end = head->end;
  int32_t precedence = reduction.precedence + head->precedence;
  Node *below = head->below;
  if (unlikely(reduction.arity == 0 || flags & (IS_EXTRA | IS_MERGED))) return NULL;
  for (uint32_t left = reduction.arity - 1; left > 0;) {
    CHECK_ONCE(below);
    start = below->start;
    precedence += below->precedence;
    flags |= below->flags;
    left -= !(below->flags & IS_EXTRA);
    below = below->below;
    if (unlikely(flags & IS_MERGED)) return NULL;
  }

  CHECK_ONCE(below);
  int32_t stack_precedence = below->stack_precedence + precedence;
  uint32_t state = parse_table_cell(below->state, reduction.symbol);
  Node *node = new_node();
  node->below = below;
  node->last_child = head;
  node->start = start;
  node->end = end;
  node->state = state;
  node->symbol = reduction.symbol;
  node->production = reduction.production;
  node->arity = reduction.arity;
  node->flags = HAS_CHILDREN | (flags & HAS_ERROR);
  node->precedence = precedence;
  node->stack_precedence = stack_precedence;
  return node;
}

// Mirrors the limit in ts_parser__reduce.
INLINE bool has_room_for_version(void) {
  if (version_count <= CROWDED) return true;
  uint32_t limit = CROWDED;
  for (uint32_t i = 0; i < version_count; i++) limit += versions[i].status == MERGED_AWAY;
  if (version_count == VERSION_LIMIT) needs_recovery = true;
  return version_count <= limit && version_count < VERSION_LIMIT;
}

INLINE void add_version(const Version *origin, Node *head) {
  if (has_room_for_version() && !merge_elsewhere(origin, head)) {
    versions[version_count++] = (Version){head, origin->scanner_state, ACTIVE};
  }
}

// Paths down the stack share their upper parts, as a tree of steps.
typedef struct {
  const Node *link;
  uint32_t above; // index of the step before; step 0 stands for none
} PathStep;

typedef struct {
  Node *below;   // how far the path has come
  uint32_t step; // its last one
  uint32_t left; // children still to pop
} Path;

static Array(PathStep) path_steps;

INLINE Path follow(Path path, const Node *link) {
  array_push(&path_steps, ((PathStep){link, path.step}));
  return (Path){link->below, path_steps.size - 1, path.left - !(link->flags & IS_EXTRA)};
}

// Finds the paths that pop `arity` children, in the order of stack__iter, and
// returns how many there are.
static uint32_t find_paths(Node *head, uint32_t arity, Path found[MAX_ITERATOR_COUNT]) {
  Path open[MAX_ITERATOR_COUNT];
  open[0] = (Path){head, 0, arity};
  uint32_t open_count = 1, found_count = 0;
  array_clear(&path_steps);
  array_push(&path_steps, (PathStep){0});
  while (open_count > 0) {
    uint32_t kept = 0;
    for (uint32_t i = 0, round = open_count; i < open_count; i++) {
      Path path = open[i];
      if (i >= round) { // opened in this round, so it waits for the next
        open[kept++] = path;
      } else if (path.left == 0) {
        found[found_count++] = path;
      } else {
        for (uint32_t link = 1; link < link_count(path.below); link++) {
          if (open_count + found_count >= MAX_ITERATOR_COUNT) {
            needs_recovery = true;
            return 0;
          }
          open[open_count++] = follow(path, link_at(path.below, link));
        }
        open[kept++] = follow(path, link_at(path.below, 0));
      }
    }
    open_count = kept;
  }
  spend_fuel(path_steps.size);
  return found_count;
}

// A parent that is not yet on a stack, and the first of the extras that follow it.
typedef struct {
  Node *parent;
  uint32_t extras;
} Reading;

static Reading read_path(Path path, const TSParseAction *action) {
  Node *parent = new_node(), *child = path.below;
  *parent = (Node){.start = child->end,
                   .end = child->end,
                   .symbol = action->reduce.symbol,
                   .production = action->reduce.production_id,
                   .arity = action->reduce.child_count};
  uint32_t step = path.step;
  for (uint32_t left = parent->arity; left > 0; step = path_steps.contents[step].above) {
    const Node *link = path_steps.contents[step].link;
    child = link->below == child ? (Node *)link : copy_after(child, link);
    if (!(parent->flags & HAS_CHILDREN)) parent->start = child->start;
    parent->end = child->end;
    parent->last_child = child;
    parent->precedence += child->precedence;
    parent->flags |= HAS_CHILDREN | (child->flags & HAS_ERROR);
    left -= !(child->flags & IS_EXTRA);
  }
  return (Reading){parent, step};
}

// Mirrors ts_parser__select_tree.
static bool is_better(const Node *rival, const Node *holder) {
  if ((rival->flags | holder->flags) & HAS_ERROR) needs_recovery = true;
  if (rival->precedence != holder->precedence) return rival->precedence > holder->precedence;
  return compare_trees(holder, rival) > 0;
}

// Adds a version for each node that the reduction can uncover. Of the paths that
// uncover the same one, the best reading stays. Mirrors ts_parser__reduce.
OUTLINE void reduce_all_paths(const Version *version, const TSParseAction *action, bool ends_extra) {
  Path paths[MAX_ITERATOR_COUNT];
  uint32_t count = find_paths(version->head, action->reduce.child_count, paths);
  for (uint32_t i = 0; i < count; i++) {
    Node *below = paths[i].below;
    if (!below) continue;
    Reading best = read_path(paths[i], action);
    for (uint32_t j = i + 1; j < count; j++) {
      if (paths[j].below != below) continue;
      Reading rival = read_path(paths[j], action);
      if (is_better(rival.parent, best.parent)) best = rival;
      paths[j].below = NULL;
    }

    uint32_t state = parse_table_cell(below->state, action->reduce.symbol);
    if (ends_extra && state == below->state) best.parent->flags |= IS_EXTRA;
    if (best.parent->arity > 0) best.parent->precedence += action->reduce.dynamic_precedence;
    Node *head = push(below, best.parent, state);
    for (uint32_t step = best.extras; step; step = path_steps.contents[step].above) {
      head = push(head, copy_after(NULL, path_steps.contents[step].link), state);
    }
    add_version(version, head);
  }
}
