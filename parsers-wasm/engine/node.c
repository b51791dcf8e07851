// A Node is both an entry of the parse stack and a node of the tree. The stack
// is a linked list, so versions of it share their lower parts. A reduction copies
// nothing: the new node points at the old top as its last child, and the links
// below that lead through its other children.
//
// The tree part of a node never changes. Merging versions changes only
// `stack_precedence` and `merge`, which no reader of the tree looks at.

typedef struct Node Node;
typedef struct Merge Merge;

enum {
  IS_EXTRA = 1,     // may appear anywhere, like a comment; fills no slot of its parent
  HAS_ERROR = 2,    // is or contains an error or a missing token
  IS_MERGED = 4,    // `merge` is set
  HAS_TWIN = 8,     // `twin` is set
  HAS_CHILDREN = 16, // `last_child` is set, rather than `saved`
  IS_LIST = 32,     // the children run until `below` is NULL, so the first may be extra
};

struct Node {
  Node *below; // the entry under this one, and so the sibling before it
  union {
    const Node *last_child;
    const ScannerState *saved;
  };
  uint32_t start, end; // `start` is after any whitespace
  TSStateId state;     // of the parser once this node is pushed
  TSSymbol symbol;
  uint16_t production;
  uint8_t arity; // how many children are not extra
  uint8_t flags;
  int32_t precedence;       // dynamic precedence, summed over the subtree
  int32_t stack_precedence; // the same over the whole stack
  union {
    Merge *merge;                // see versions.c
    const SubtreeHeapData *twin; // see recovery.c
  };
};

// Runs the statement that follows for each child, from the last to the first.
#define FOR_CHILDREN_BACKWARD(child, parent)                                                       \
  for (uint32_t left_ = children_to_count(parent), once_ = 1; once_; once_ = 0)                    \
    for (const Node *child = (parent)->last_child; left_ && child;                                 \
         left_ -= !(child->flags & IS_EXTRA), child = child->below)

// A walk over the children ends after this many that are not extra, or at NULL.
INLINE uint32_t children_to_count(const Node *node) { return node->arity + (node->flags & IS_LIST ? 1 : 0); }

static uint32_t child_count(const Node *node) {
  uint32_t count = 0;
  FOR_CHILDREN_BACKWARD(child, node) count++;
  return count;
}

enum { NODES_PER_BLOCK = 1024 };

static Node *GLOBAL next_node, *GLOBAL block_end;
static uint32_t node_capacity; // of all blocks so far

static void nodes_reset(void) {
  next_node = block_end = NULL;
  node_capacity = 0;
}

OUTLINE Node *new_node_block(void) {
  spend_fuel(NODES_PER_BLOCK);
  Node *block = arena_take(NODES_PER_BLOCK * sizeof(Node));
  block_end = block + NODES_PER_BLOCK;
  node_capacity += NODES_PER_BLOCK;
  return block;
}

// Returns a node with no field set.
INLINE Node *new_node(void) {
  Node *node = next_node;
  if (unlikely(node == block_end)) node = new_node_block();
  next_node = node + 1;
  CHECK_ONCE(node);
  return node;
}

static Node *stack_bottom(void) {
  Node *bottom = new_node();
  *bottom = (Node){.state = 1};
  return bottom;
}

// Returns the same subtree with another sibling before it, or none.
static Node *copy_after(Node *below, const Node *original) {
  Node *copy = new_node();
  *copy = *original;
  copy->below = below;
  copy->flags &= ~IS_MERGED;
  return copy;
}

// Makes `node` the entry above `below`.
static Node *push(Node *below, Node *node, uint32_t state) {
  node->below = below;
  node->state = state;
  node->stack_precedence = below->stack_precedence + node->precedence;
  return node;
}

INLINE Node *push_token(Node *below, uint32_t symbol, uint32_t state, bool is_extra) {
  int32_t stack_precedence = below->stack_precedence;
  Node *node = new_node();
  node->stack_precedence = stack_precedence;
  node->precedence = 0;
  node->below = below;
  node->saved = token_saved;
  node->start = token_start;
  node->end = token_end;
  node->state = state;
  node->symbol = symbol;
  node->production = 0;
  node->arity = 0;
  node->flags = is_extra ? IS_EXTRA : 0;
  return node;
}

// A stack of nodes still to visit. Trees can be too deep for recursion.
typedef Array(const Node *) Worklist;

// Orders two readings of the same text as ts_subtree_compare does: by the symbol,
// then the number of children, of the first nodes in preorder that differ.
static int compare_trees(const Node *left_root, const Node *right_root) {
  Worklist lefts = array_new(), rights = array_new();
  array_push(&lefts, left_root);
  array_push(&rights, right_root);
  int order = 0;
  while (order == 0 && lefts.size > 0) {
    spend_fuel(1);
    const Node *left = array_pop(&lefts), *right = array_pop(&rights);
    order = left->symbol - right->symbol;
    if (order != 0 || (left->last_child == right->last_child && left->arity == right->arity)) continue;
    FOR_CHILDREN_BACKWARD(child, left) array_push(&lefts, child);
    FOR_CHILDREN_BACKWARD(child, right) array_push(&rights, child);
    order = (int)lefts.size - (int)rights.size;
  }
  array_delete(&lefts);
  array_delete(&rights);
  return order;
}
