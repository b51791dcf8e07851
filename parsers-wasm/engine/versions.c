// Where the grammar is ambiguous, several versions of the stack advance side by
// side. Which tree wins depends on the order in which they split, merge and
// die, so this follows tree-sitter's stack.c and parser.c step for step, less
// the cases that only errors bring about.

typedef enum { ACTIVE, STUCK, MERGED_AWAY } VersionStatus;

typedef struct {
  Node *head;
  const ScannerState *scanner_state;
  VersionStatus status;
} Version;

// Reductions stop adding versions at CROWDED, not counting those merged away.
enum { CROWDED = MAX_VERSION_COUNT + MAX_VERSION_COUNT_OVERFLOW, VERSION_LIMIT = 64 };

// A place from which either parser can go on: just after a token, with one
// version, no merged node on the stack and no token read ahead.
typedef struct {
  Node *head;
  const ScannerState *scanner_state;
} Checkpoint;

static Version versions[VERSION_LIMIT];
static uint32_t GLOBAL version_count;
static uint32_t GLOBAL furthest_offset; // that any version has reached
static uint32_t GLOBAL lowest_merge;    // no merged node on any stack ends before this offset

static Checkpoint checkpoint;

// The next checkpoint, unless its stack turns out to have a merged node.
static Node *GLOBAL candidate_head;
static const ScannerState *GLOBAL candidate_scanner_state;

// The other ways to reach a merged node's state and offset. Each link is a
// subtree and the stack below it; the first starts as the node itself.
struct Merge {
  uint32_t count;
  const Node *links[MAX_LINK_COUNT];
};

INLINE uint32_t link_count(const Node *node) { return node->flags & IS_MERGED ? node->merge->count : 1; }

INLINE const Node *link_at(const Node *node, uint32_t index) {
  return node->flags & IS_MERGED ? node->merge->links[index] : node;
}

static Merge *merge_of(Node *node) {
  if (!(node->flags & IS_MERGED)) {
    node->flags = (node->flags & ~HAS_TWIN) | IS_MERGED;
    node->merge = arena_take(sizeof(Merge));
    node->merge->count = 1;
    node->merge->links[0] = node;
    if (node->end < lowest_merge) lowest_merge = node->end;
  }
  return node->merge;
}

// Mirrors stack__subtree_is_equivalent, for links that end at the same offset.
INLINE bool links_are_alike(const Node *a, const Node *b) {
  CHECK_ONCE(a);
  CHECK_ONCE(b);
  if (a->symbol != b->symbol || a->start != b->start || a->below->end != b->below->end) return false;
  if ((a->flags ^ b->flags) & (IS_EXTRA | HAS_CHILDREN)) return false;
  return a->flags & HAS_CHILDREN ? child_count(a) == child_count(b) : same_scanner_state(a->saved, b->saved);
}

static void add_links(Node *node, const Node *other);

// Mirrors stack_node_add_link.
INLINE void add_link(Node *node, const Node *link) {
  if (link->below == node) return;
  if ((node->flags | link->flags) & HAS_ERROR) {
    needs_recovery = true;
    return;
  }

  uint32_t count = link_count(node), index = 0;
  for (; index < count; index++) {
    const Node *existing = link_at(node, index);
    if (!links_are_alike(existing, link)) continue;
    if (existing->below == link->below) {
      if (link->precedence > existing->precedence) {
        merge_of(node)->links[index] = link;
        node->stack_precedence = link->below->stack_precedence + link->precedence;
      }
      return;
    }
    if (existing->below->state == link->below->state) {
      add_links(existing->below, link->below);
      break;
    }
  }
  if (index == count) {
    if (count == MAX_LINK_COUNT) return;
    Merge *merge = merge_of(node);
    merge->links[merge->count++] = link;
  }
  int32_t precedence = link->below->stack_precedence + link->precedence;
  if (precedence > node->stack_precedence) node->stack_precedence = precedence;
}

static void add_links(Node *node, const Node *other) {
  spend_fuel(4);
  if (!other->below) return; // the bottom of the stack has no links
  for (uint32_t i = 0; i < link_count(other); i++) add_link(node, link_at(other, i));
}

// Merges a stack into `version` if both will parse the rest in the same way.
INLINE bool try_merge(Version *version, const Node *head, const ScannerState *scanner_state) {
  CHECK_ONCE(version);
  if (version->status != ACTIVE || version->head->state != head->state || version->head->end != head->end ||
      !same_scanner_state(version->scanner_state, scanner_state)) {
    return false;
  }
  add_links(version->head, head);
  return true;
}

// Merges `head`, which a reduction of `origin` made, into another version.
INLINE bool merge_elsewhere(const Version *origin, const Node *head) {
  for (Version *other = versions, *end = other + version_count; other < end; other++) {
    if (other != origin && try_merge(other, head, origin->scanner_state)) return true;
  }
  return false;
}

INLINE void remove_version(Version *version) {
  for (Version *last = &versions[--version_count]; version < last; version++) version[0] = version[1];
}

// Drops dead versions, merges the rest and puts the likeliest first. Mirrors
// ts_parser__condense_stack.
INLINE void condense_versions(void) {
  for (Version *version = versions; version < versions + version_count;) {
    CHECK_ONCE(version);
    bool keep = version->status == ACTIVE;
    int32_t precedence = version->head->stack_precedence; // not read again after a swap
    for (Version *earlier = versions; keep && earlier < version; earlier++) {
      if (try_merge(earlier, version->head, version->scanner_state)) {
        keep = false;
      } else if (precedence > earlier->head->stack_precedence) {
        Version swapped = *earlier;
        *earlier = *version;
        *version = swapped;
      }
    }
    if (keep) {
      version++;
    } else {
      remove_version(version);
    }
  }
  if (version_count > MAX_VERSION_COUNT) version_count = MAX_VERSION_COUNT;
}

// Makes the candidate the checkpoint if its stack has no merged node. This must
// run before the only version splits, while that stack is as it was.
INLINE void confirm_checkpoint(void) {
  enum { PATIENCE = 32 }; // giving up only makes recovery start earlier
  Node *head = candidate_head, *node = head;
  if (!head) return;
  candidate_head = NULL;
  for (uint32_t depth = 0; node && node->end >= lowest_merge; node = node->below) {
    if (node->flags & IS_MERGED || ++depth > PATIENCE) return;
  }
  lowest_merge = UINT32_MAX;
  checkpoint = (Checkpoint){head, candidate_scanner_state};
}
