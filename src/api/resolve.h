#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "problem/problem.h"

namespace upsolve::run {
struct Settings;
}

namespace upsolve::api {

/// A problem as the command line names it.
struct ProblemRequest {
  /// A folder or .format file, else a built-in problem, else a Baekjoon problem in the testcase-ac
  /// checkout of the settings.
  std::string name;
  /// Programs as typed. Each replaces the problem's own.
  std::optional<std::string> reference;
  std::optional<std::string> checker;
  std::optional<std::string> generator;
  /// testlib.h, or its folder.
  std::optional<std::string> testlib;
  /// If null, the user's settings are read when, and only if, they are needed.
  std::shared_ptr<const run::Settings> settings;

  /// Set by infer_request: in a folder that holds a whole contest, take only this program's files.
  std::string program_stem;
  /// Reads no format file: for drafting a new one.
  bool without_format = false;
};

/// Compiles nothing: each part builds its program in prepare(), which throws Undecided if that
/// fails, and an Error if the folder needs a part that upsolve cannot run. Throws an Error for an
/// unknown name, with the nearest ones. An example that breaks its format throws when it is loaded.
problem::Problem resolve_problem(const ProblemRequest& request);

struct InferredRequest {
  ProblemRequest request;
  std::string sentence;  ///< "using a.format, with a_brute.py as the reference"
};

/// The short form, `upsolve check a.cpp`. Fills in the name of `given` with a.format beside
/// `program`, else its folder, and an absent reference with a_brute.*. Throws an Error if `program`
/// is not a file.
InferredRequest infer_request(std::string_view program, ProblemRequest given = {});

}  // namespace upsolve::api
