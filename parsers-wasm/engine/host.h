// What the module shares with the Go host: the source text, the deadline and
// the memory cap. Neither import returns a failure. The host unwinds the call
// and discards the instance, so no code here cleans up after one.
#pragma once

#include <string.h>

#include "wasm.h"

// Checks the deadline. It is also Go's only chance to preempt a parse.
IMPORT(tick) void host_tick(void);
IMPORT(out_of_memory) _Noreturn void host_out_of_memory(void);

// Every loop that can run long spends fuel, about one unit per step.
enum { FUEL_PER_TICK = 16384 };
static int32_t GLOBAL fuel;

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

// source_text[source_length] is this byte. It is not ASCII, so the fast paths,
// which handle only ASCII, stop at the end without comparing offsets.
enum { END_OF_SOURCE = 0xFF };

static const uint8_t *GLOBAL source_text;
static uint32_t GLOBAL source_length;
static uint32_t GLOBAL source_first; // where lexing starts: after the byte order mark, if any
