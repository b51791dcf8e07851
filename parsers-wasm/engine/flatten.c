// Writes the nodes that the tree shows as an array in preorder, which Go reads in
// place. Children are linked from last to first, so it fills the array from the
// back, and a node's record follows once its children are written.

// tree.go has the same layout.
typedef struct {
  TSSymbol symbol;
  TSFieldId field;
  uint32_t start, end;
  uint32_t size; // records in the subtree, this one included
} Record;

// instance.go reads this layout.
typedef struct {
  const Record *records;
  uint32_t count;
  uint32_t has_errors;
} FlatTree;

// A node whose children are being written.
typedef struct {
  const Node *node;
  const Record *after;    // the record that follows its subtree
  Slot shown;             // its symbol, 0 if it is hidden, and its field
  const Slot *slot;       // the walk over its siblings, to be resumed
  uint32_t siblings_left;
  uint32_t sibling_field;
} Frame;

OUTLINE const FlatTree *flatten(const Node *root) {
  // No node appears twice, so this is room enough.
  // Only the pages that are written take memory.
  Record *const end = (Record *)arena_take((uint64_t)node_capacity * sizeof(Record)) + node_capacity;
  Array(Frame) frames = array_new();
  array_reserve(&frames, 128);
  Frame *frame = frames.contents, *frames_end = frame + frames.capacity;

  Record *record = end;
  const Node *node = root->last_child;
  const Slot *slot = slots_of(root->production) + root->arity;
  uint32_t left = children_to_count(root);
  uint32_t inherited_field = 0; // a hidden node passes its field to its children
  for (;;) {
    if (left == 0 || !node) {
      if (frame == frames.contents) break;
      frame--;
      CHECK_ONCE(frame);
      left = frame->siblings_left;
      inherited_field = frame->sibling_field;
      slot = frame->slot;
      node = frame->node;
      CHECK_ONCE(node);
      if (frame->shown.alias) {
        record--;
        CHECK_ONCE(record);
        *record = (Record){frame->shown.alias, frame->shown.field, node->start, node->end, frame->after - record};
      }
      node = node->below;
      continue;
    }

    CHECK_ONCE(node);
    uint32_t flags = node->flags, symbol = shown_symbols[node->symbol], field = 0;
    if (!(flags & IS_EXTRA)) {
      left--;
      slot--;
      CHECK_ONCE(slot);
      field = slot->field ? slot->field : inherited_field;
      if (slot->alias) symbol = slot->alias;
    }
    if (!(flags & HAS_CHILDREN)) {
      if (symbol) {
        record--;
        CHECK_ONCE(record);
        *record = (Record){symbol, field, node->start, node->end, 1};
      }
      node = node->below;
      continue;
    }

    // A hidden first child leaves nothing to come back to, so lists take no frames.
    if (symbol || left > 0) {
      if (unlikely(frame == frames_end)) {
        uint32_t depth = frames.size = frames.capacity;
        array_reserve(&frames, 2 * depth);
        frame = frames.contents + depth;
        frames_end = frame + depth;
      }
      CHECK_ONCE(frame);
      *frame++ = (Frame){node, record, {symbol, field}, slot, left, inherited_field};
    }
    inherited_field = symbol ? 0 : field;
    slot = slots_of(node->production) + node->arity;
    left = children_to_count(node);
    node = node->last_child;
  }

  record--;
  TSSymbol symbol = root->symbol == ERROR_SYMBOL ? ERROR_SYMBOL : grammar->public_symbol_map[root->symbol];
  *record = (Record){symbol, 0, root->start, root->end, end - record};
  static FlatTree tree;
  tree = (FlatTree){record, end - record, (root->flags & HAS_ERROR) != 0};
  return &tree;
}
