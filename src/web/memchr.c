/* Takes the place of the C library's, which has no vector instructions and took a fifth of a mod's check. */
#include <stdint.h>
#include <string.h>
#include <wasm_simd128.h>

/* An aligned row never reaches beyond the memory, so it may be read whole. */
void *memchr(const void *bytes, int wanted, size_t size)
{
    const uint8_t *start = bytes;
    for (size_t done = 0; done < size;) {
        size_t skipped = (uintptr_t)(start + done) % sizeof(v128_t);
        v128_t row = wasm_v128_load(start + done - skipped);
        uint32_t hits = wasm_i8x16_bitmask(wasm_i8x16_eq(row, wasm_u8x16_splat((uint8_t)wanted))) >> skipped;
        done += hits ? (size_t)__builtin_ctz(hits) : sizeof(v128_t) - skipped;
        if (hits && done < size)
            return (void *)(start + done);
    }
    return NULL;
}
