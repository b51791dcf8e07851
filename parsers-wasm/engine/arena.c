// All memory that a file needs comes from one arena, which the next file reuses.
// The build renames malloc and its kin to the functions here, for tree-sitter
// and the scanner alike. So a scanner must keep no heap pointer in a static.

enum { PAGE_SIZE_BITS = 16, SIZE_CLASSES = 32, BLOCK_HEADER = 8 };

extern char __heap_base[];
static char *arena_next;
static void *free_blocks[SIZE_CLASSES]; // lists of blocks of 1 << index bytes

static void arena_reset(void) {
  arena_next = __heap_base;
  memset(free_blocks, 0, sizeof free_blocks);
}

// Returns 8-aligned bytes that last until the next file. They are not zeroed.
OUTLINE void *arena_take(uint64_t size) {
  uint64_t end = (uintptr_t)arena_next + ((size + 7) & ~7ull);
  uint64_t pages = (end >> PAGE_SIZE_BITS) + 1, have = __builtin_wasm_memory_size(0);
  if (pages > have && __builtin_wasm_memory_grow(0, pages - have) == SIZE_MAX) host_out_of_memory();
  void *bytes = arena_next;
  arena_next = (char *)(uintptr_t)end;
  return bytes;
}

// A block's header holds its size class.
INLINE uint32_t *block_class(void *block) { return (uint32_t *)((char *)block - BLOCK_HEADER); }

void *arena_malloc(size_t size) {
  if (size > INT32_MAX / 2) host_out_of_memory();
  uint32_t class = 32 - __builtin_clz((size + BLOCK_HEADER - 1) | 15);
  void **block = free_blocks[class];
  if (block) {
    free_blocks[class] = *block;
  } else {
    block = (void **)((char *)arena_take(1u << class) + BLOCK_HEADER);
    *block_class(block) = class;
  }
  return block;
}

void arena_free(void *block) {
  if (!block) return;
  void **list = &free_blocks[*block_class(block)];
  *(void **)block = *list;
  *list = block;
}

void *arena_calloc(size_t count, size_t size) {
  uint64_t total = (uint64_t)count * size;
  if (total > SIZE_MAX) host_out_of_memory();
  return memset(arena_malloc(total), 0, total);
}

void *arena_realloc(void *block, size_t size) {
  if (!block) return arena_malloc(size);
  size_t room = (1u << *block_class(block)) - BLOCK_HEADER;
  if (size <= room) return block;
  void *larger = memcpy(arena_malloc(size), block, room);
  arena_free(block);
  return larger;
}
