#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/document.h"
#include "base/error.h"
#include "format/read.h"
#include "problem/problem.h"

namespace upsolve::catalog {

/// One way to answer a test case.
struct Method {
  std::string_view name;
  /// Appends the judge's output for the case.
  std::function<void(const format::Case&, std::string& output)> solve;
  /// Empty for a method that has no working of its own.
  std::function<Document(const format::Case&, Language)> explain;
};

/// The code of a built-in problem. Its texts are files, named after its id.
struct Builtin {
  format::Format format;
  std::vector<Method> methods;  ///< The default first, and "brute" last.
  std::shared_ptr<problem::Checker> checker;
  bool ignore_case = false;
  /// In place of the files, for problems that are only a row of data.
  std::function<std::string(Language)> notes;
  std::function<std::string()> code;
  std::vector<std::string> example_inputs;
};

struct Entry {
  std::string_view id;
  std::string_view title;
  std::string_view url;
  Builtin (*make)(std::string_view id);
};

std::span<const Entry> entries();

/// The entry with exactly this id, or null.
const Entry* find_entry(std::string_view id);

problem::Problem load(const Entry& entry);

struct SolveOptions {
  std::string method;  ///< Empty for the default.
  bool no_limits = false;
};

/// The judge's output for decoded text. Throws format::InputError for an illegal input, and Error
/// for an unknown method or an input past a method's reach.
std::string solve(const Entry& entry, const Source& input, const SolveOptions& options = {});

/// The working behind solve(), abridged if it is long.
Document explain(const Entry& entry, const Source& input, Language language,
                 const SolveOptions& options = {});

/// The task, input format, limits, an example, the idea and why it is right.
Document describe(const Entry& entry, Language language);

/// A stand-alone C++ solution.
std::string solution_code(const Entry& entry);

}  // namespace upsolve::catalog
