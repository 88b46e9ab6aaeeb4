#include "game/kernels/loops.h"

#include <algorithm>
#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace upsolve::game {
namespace {

static_assert(std::endian::native == std::endian::little,
              "bit sets are read as bytes and as words");

// GCC's vector types, which become SSE2 on x86-64, NEON on ARM, and plain code elsewhere.
namespace portable {
#define UPSOLVE_TARGET
using Words [[gnu::vector_size(16)]] = std::uint64_t;
using Shorts [[gnu::vector_size(16)]] = std::uint16_t;

inline bool any_bit(Words bits) {
  return (bits[0] | bits[1]) != 0;
}

inline Shorts reversed(Shorts values) {
  using Pairs [[gnu::vector_size(16)]] = std::uint32_t;
  const auto pairs = Pairs(values);
  const Pairs turned = __builtin_shufflevector(pairs, pairs, 3, 2, 1, 0);
  return Shorts(turned << 16 | turned >> 16);
}

inline std::int64_t first_equal(Shorts values, const Shorts* wanted) {
  const auto equal = Words((values == wanted[0]) | (values == wanted[1]) | (values == wanted[2]) |
                           (values == wanted[3]));
  if (!any_bit(equal)) return 8;
  return equal[0] != 0 ? std::countr_zero(equal[0]) / 16 : 4 + std::countr_zero(equal[1]) / 16;
}

#include "game/kernels/loops.inc"
#undef UPSOLVE_TARGET
}  // namespace portable

#ifdef __x86_64__
namespace avx2 {
#define UPSOLVE_TARGET __attribute__((target("avx2")))
using Words [[gnu::vector_size(32)]] = std::uint64_t;
using Shorts [[gnu::vector_size(32)]] = std::uint16_t;

UPSOLVE_TARGET inline bool any_bit(Words bits) {
  return _mm256_testz_si256(__m256i(bits), __m256i(bits)) == 0;
}

UPSOLVE_TARGET inline Shorts reversed(Shorts values) {
  return __builtin_shufflevector(values, values, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
                                 0);
}

UPSOLVE_TARGET inline std::int64_t first_equal(Shorts values, const Shorts* wanted) {
  const auto equal =
      (values == wanted[0]) | (values == wanted[1]) | (values == wanted[2]) | (values == wanted[3]);
  const auto bytes = static_cast<std::uint32_t>(_mm256_movemask_epi8(__m256i(equal)));
  return bytes == 0 ? 16 : std::countr_zero(bytes) / 2;
}

#include "game/kernels/loops.inc"
#undef UPSOLVE_TARGET
}  // namespace avx2

namespace avx512 {
#define UPSOLVE_TARGET __attribute__((target("avx512bw,avx512vl")))
using Words [[gnu::vector_size(64)]] = std::uint64_t;
using Shorts [[gnu::vector_size(64)]] = std::uint16_t;

UPSOLVE_TARGET inline bool any_bit(Words bits) {
  return _mm512_test_epi64_mask(__m512i(bits), __m512i(bits)) != 0;
}

UPSOLVE_TARGET inline Shorts reversed(Shorts values) {
  return __builtin_shufflevector(values, values, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19,
                                 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

UPSOLVE_TARGET inline std::int64_t first_equal(Shorts values, const Shorts* wanted) {
  __mmask32 differ = _mm512_cmpneq_epi16_mask(__m512i(values), __m512i(wanted[0]));
  differ = _mm512_mask_cmpneq_epi16_mask(differ, __m512i(values), __m512i(wanted[1]));
  differ = _mm512_mask_cmpneq_epi16_mask(differ, __m512i(values), __m512i(wanted[2]));
  differ = _mm512_mask_cmpneq_epi16_mask(differ, __m512i(values), __m512i(wanted[3]));
  return differ == 0xFFFFFFFF ? 32 : std::countr_one(differ);
}

#include "game/kernels/loops.inc"
#undef UPSOLVE_TARGET
}  // namespace avx512
#endif

}  // namespace

const Loops& loops_for([[maybe_unused]] Simd simd) {
#ifdef __x86_64__
  if (simd == Simd::avx512) return avx512::loops;
  if (simd == Simd::avx2) return avx2::loops;
#endif
  return portable::loops;
}

}  // namespace upsolve::game
