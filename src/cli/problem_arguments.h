#pragma once

#include <string>
#include <vector>

#include "api/resolve.h"
#include "base/error.h"
#include "cli/command.h"

// The arguments that several commands share: a problem, its parts, and an input.

namespace upsolve::cli {

inline constexpr Option problem_option = {
    "PROBLEM", "", "A built-in id, number or URL; a .format file; or a folder",
    Option::Count::required};
inline constexpr Option input_option = {"INPUT", "", "A file; standard input if it is - or absent"};
inline constexpr Option text_option = {"--text", "TEXT", "The input itself, in place of a file"};
inline constexpr Option no_limits_option = {"--no-limits", "", "Lift the statement's upper bounds"};
inline constexpr Option reference_option = {
    "--ref", "PROGRAM", "The trusted solution; it may exit 77 to skip an illegal input"};
inline constexpr Option testlib_option = {"--testlib", "FILE",
                                          "testlib.h, for a folder's own programs"};

/// --ref, --checker, --compare, --float, --ignore-case and --testlib.
std::vector<Option> judging_options();

/// PROBLEM and the options that name its parts.
api::ProblemRequest problem_request(const Arguments& arguments);

/// The problem, with its comparison and limits as the options change them.
problem::Problem load_problem(const Arguments& arguments, const api::ProblemRequest& request);
problem::Problem load_problem(const Arguments& arguments);

/// The bytes of a file, or of standard input for "-".
Source read_bytes(const std::string& path, std::size_t limit);

/// From --text, INPUT or standard input, as it was saved.
Source input_bytes(const Arguments& arguments);

/// Without the traces of how it was saved or pasted.
Source decoded(Source bytes);

/// --seed, or a fresh one.
std::uint64_t seed_of(const Arguments& arguments);

}  // namespace upsolve::cli
