#include "game/kernels/planes.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace upsolve::game {

SparseSpace::SparseSpace(std::uint32_t bound, std::uint32_t mask, bool alternates,
                         std::int64_t phase)
    : bound_(bound), dropped_(std::countr_zero(mask)), codes_(2 * bound), values_(2 * bound) {
  for (std::uint32_t odd = 0; odd < 2; ++odd) {
    for (std::uint32_t value = 0; value < bound; ++value) {
      const bool common = (std::popcount(value & mask) + (alternates ? odd + phase : 0)) % 2 == 1;
      const std::uint32_t code = (value >> (dropped_ + 1) << dropped_) |
                                 (value & ((1U << dropped_) - 1)) | (common ? 0 : rare_flag());
      codes_[odd * bound + value] = static_cast<std::uint16_t>(code);
      values_[odd * bound + code] = static_cast<std::uint16_t>(value);
    }
  }
}

Planes::Planes(const SparseSpace& space, std::int64_t count)
    : space_(&space), count_(count), bytes_(count * stride) {}

void Planes::start_at(std::int64_t origin) {
  const std::int64_t shared = origin >= origin_ ? std::max<std::int64_t>(end_ - origin, 0) : 0;
  for (std::int64_t plane = 0; plane < count_; ++plane) {
    std::uint8_t* const row = &bytes_[plane * stride];
    if (shared > 0) std::memmove(row, row + (origin - origin_), shared);
    std::memset(row + shared, 0, stride - shared);
  }
  origin_ = origin;
  end_ = std::max<std::int64_t>(origin + shared, 1);
}

void Planes::forget_from(std::int64_t heap) {
  const std::int64_t end = std::clamp(heap, std::max<std::int64_t>(origin_, 1), end_);
  for (std::int64_t plane = 0; plane < count_; ++plane) {
    std::memset(&bytes_[plane * stride + end - origin_], 0, end_ - end);
  }
  end_ = end;
}

void Planes::move_to(const std::uint16_t* values, std::int64_t end) {
  if (end < end_) forget_from(end);
  if (end - kept < origin_ || end + slack / 2 > origin_ + stride) start_at(end - kept);
  std::uint8_t* const bytes = bytes_.data();
  const std::uint32_t rare = space_->rare_flag();
  for (std::int64_t heap = end_, column = end_ - origin_; heap < end; ++heap, ++column) {
    const std::uint32_t code = space_->code(heap, values[heap]);
    if (code < rare) bytes[code / 8 * stride + column] = static_cast<std::uint8_t>(1 << code % 8);
  }
  end_ = end;
}

void Planes::add_probe(Probes& probes, std::int64_t plane, std::uint32_t code,
                       std::int64_t distance) const {
  const std::int64_t source = plane ^ (code / 8);
  if (source < count_) probes.add(static_cast<std::int32_t>(source * stride - distance), code % 8);
}

}  // namespace upsolve::game
