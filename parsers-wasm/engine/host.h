// What the module shares with the Go host: the source text, the deadline and
// the memory cap. Neither import returns a failure. The host unwinds the call
// and discards the instance, so no code here cleans up after one.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

// wazero's calls are dear and its register allocator is simple, so hot paths
// are inlined and cold ones are kept out of them by hand.
#define INLINE static inline __attribute__((always_inline))
#define OUTLINE static __attribute__((noinline))
#define unlikely(condition) __builtin_expect(!!(condition), 0)

// Checks the deadline. It is also Go's only chance to preempt a parse.
IMPORT(tick) void host_tick(void);
IMPORT(out_of_memory) _Noreturn void host_out_of_memory(void);

// Every loop that can run long spends fuel, about one unit per step.
enum { FUEL_PER_TICK = 16384 };
static int32_t fuel = FUEL_PER_TICK;

OUTLINE void refuel(void) {
  fuel = FUEL_PER_TICK;
  host_tick();
}

INLINE void spend_fuel(uint32_t amount) {
  if (unlikely((fuel -= (int32_t)amount) < 0)) refuel();
}

// A scanner's assertions are its only bounds checks, so they stay on, as traps.
_Noreturn void __assert_fail(const char *test, const char *file, int line, const char *function) {
  __builtin_trap();
}

// text[length] holds this byte. It is not ASCII, so the fast paths, which handle
// only ASCII, stop at the end without comparing offsets.
enum { END_OF_SOURCE = 0xFF };

typedef struct {
  const uint8_t *text;
  uint32_t length;
  uint32_t first; // where lexing starts: after the byte order mark, if any
} Source;

static Source source;
