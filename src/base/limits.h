#pragma once

#include <cstddef>

/// upsolve's own limits, each above anything a contest brings. docs/limits.md lists them.
namespace upsolve::limits {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// One input, read or generated. A line may be as long as the whole.
inline constexpr std::size_t input_bytes = 128 * megabyte;
/// Numbers in one input, read or generated.
inline constexpr std::size_t input_values = 30'000'000;
/// One output, a program's or an expected one.
inline constexpr std::size_t output_bytes = 128 * megabyte;

/// A format or a game's rules.
inline constexpr std::size_t notation_bytes = std::size_t{64} * 1024;
/// Brackets, operators and blocks inside one another.
inline constexpr int notation_depth = 100;

/// Settings, metadata, and a problem received from the browser.
inline constexpr std::size_t metadata_bytes = 4 * megabyte;
inline constexpr std::size_t source_bytes = 16 * megabyte;
inline constexpr std::size_t folder_files = 20'000;

inline constexpr std::size_t heap_digits = 100'000;

inline constexpr unsigned jobs = 256;

}  // namespace upsolve::limits
