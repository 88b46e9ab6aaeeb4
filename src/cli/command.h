#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/document.h"

namespace upsolve::cli {

enum class Exit { answered = 0, wrong = 1, bad_request = 2, undecided = 3 };

/// One argument of a command. Help, the manual page and shell completion all come from these.
struct Option {
  std::string_view name;   ///< "--seed", or "PROBLEM" for a positional argument.
  std::string_view value;  ///< "S" in "--seed S"; empty for a flag or a positional argument.
  std::string_view help;
  enum class Count { optional, required, many } count = Count::optional;
};

/// What the user typed, by Option::name. The typed getters throw an Error that names the option.
class Arguments {
 public:
  void set(std::string_view name, std::vector<std::string> values);

  bool has(std::string_view name) const;
  std::optional<std::string> text(std::string_view name) const;
  std::vector<std::string> list(std::string_view name) const;
  /// Also takes 1e6 and 2^20.
  std::optional<std::uint64_t> integer(std::string_view name, std::uint64_t least,
                                       std::uint64_t most) const;
  std::optional<double> decimal(std::string_view name, double least, double most) const;
  std::optional<std::string> choice(std::string_view name,
                                    std::initializer_list<std::string_view> allowed) const;
  /// Throws if both were given.
  void refuse_together(std::string_view first, std::string_view second) const;
  /// Throws if `name` was given without `needed`.
  void require_with(std::string_view name, std::string_view needed) const;

  bool json() const { return has("--json"); }
  /// --lang, else the locale.
  Language language() const;
  /// --jobs, else the cores that this process may use.
  unsigned jobs() const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<std::string_view> examples;  ///< Whole command lines.
  std::vector<Option> options;             ///< --json and --lang are added to these.
  /// An Error becomes exit 2 and an Undecided exit 3, each with {"error": …} under --json.
  Exit (*run)(const Arguments&) = nullptr;
  bool takes_json = true;
  bool hidden = false;  ///< Left out of the help.
};

/// Every command, in the order of the help, with --json and --lang among its options.
std::vector<Command> all_commands();

/// Parses the command line, runs the command, and reports its errors. Returns the exit code.
int run_command_line(int argc, const char* const* argv);

}  // namespace upsolve::cli
