#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

#include "support/paths.h"

namespace upsolve::test {

struct CommandOptions {
  std::string input;                     ///< Standard input.
  std::filesystem::path folder;          ///< Where it runs; a fresh folder by default.
  std::vector<std::string> environment;  ///< "NAME=value", over the defaults.
};

struct CommandResult {
  int exit = 0;  ///< 128 + the signal, if one ended it.
  std::string out;
  std::string err;
};

/// A started command. By default it has an English locale, no settings, and a build cache that
/// all tests share, inside the build folder.
class StartedCommand {
 public:
  StartedCommand(const std::vector<std::string>& words, const CommandOptions& options);
  ~StartedCommand();

  pid_t pid() const { return pid_; }
  /// What it has written so far.
  std::string out() const { return streams_.read("out"); }
  std::string err() const { return streams_.read("err"); }
  CommandResult wait();

 private:
  TempFolder streams_;
  TempFolder scratch_;
  pid_t pid_ = 0;
};

/// Runs a program found on PATH, without a shell.
CommandResult run_command(const std::vector<std::string>& words,
                          const CommandOptions& options = {});

/// Runs the built upsolve.
CommandResult run_upsolve(std::vector<std::string> arguments, const CommandOptions& options = {});

}  // namespace upsolve::test
