// How to write C that runs fast on wazero. Its calls are dear, and it checks the
// bounds of each memory access with a taken branch, which costs more than most of
// the work between two accesses. So hot code is inlined and counts its accesses.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

#define INLINE static inline __attribute__((always_inline))
#define OUTLINE static __attribute__((noinline))
#define unlikely(condition) __builtin_expect(!!(condition), 0)

// Makes a variable a WASM global, which is outside memory and needs no check. It
// must be a 32-bit integer or a pointer, starts as zero and has no address.
#define GLOBAL __attribute__((address_space(1)))

// Reads the last byte of `*pointer`. wazero then knows that all of it is in bounds,
// and checks no other access through that variable. The empty `asm` hides where the
// pointer came from, or the compiler would give each access a base of its own.
#define CHECK_ONCE(pointer)                                             \
  do {                                                                  \
    __asm__("" : "+r"(pointer));                                        \
    (void)((const volatile uint8_t *)(pointer))[sizeof *(pointer) - 1]; \
  } while (0)
