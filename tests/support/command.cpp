#include "support/command.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace upsolve::test {

StartedCommand::StartedCommand(const std::vector<std::string>& words,
                               const CommandOptions& options) {
  std::vector<std::string> line = {"env", "LC_ALL=C.UTF-8",
                                   "XDG_CACHE_HOME=" + build_path("test-cache").string(),
                                   "XDG_CONFIG_HOME=" + (streams_.path() / "config").string()};
  line.insert(line.end(), options.environment.begin(), options.environment.end());
  line.insert(line.end(), words.begin(), words.end());
  std::vector<char*> argv;
  argv.reserve(line.size() + 1);
  for (std::string& word : line) argv.push_back(word.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const auto redirect = [&](int descriptor, const std::filesystem::path& path, int mode) {
    posix_spawn_file_actions_addopen(&actions, descriptor, path.c_str(), mode, 0);
  };
  redirect(STDIN_FILENO, streams_.write("in", options.input), O_RDONLY);
  redirect(STDOUT_FILENO, streams_.write("out", ""), O_WRONLY);
  redirect(STDERR_FILENO, streams_.write("err", ""), O_WRONLY);
  const std::filesystem::path& folder = options.folder.empty() ? scratch_.path() : options.folder;
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  const int failure = posix_spawnp(&pid_, "env", &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::runtime_error("cannot start " + words.front());
}

StartedCommand::~StartedCommand() {
  if (pid_ == 0) return;
  kill(pid_, SIGTERM);
  waitpid(pid_, nullptr, 0);
}

CommandResult StartedCommand::wait() {
  int status = 0;
  waitpid(pid_, &status, 0);
  pid_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

CommandResult run_command(const std::vector<std::string>& words, const CommandOptions& options) {
  return StartedCommand(words, options).wait();
}

CommandResult run_upsolve(std::vector<std::string> arguments, const CommandOptions& options) {
  arguments.insert(arguments.begin(), build_path("upsolve"));
  return run_command(arguments, options);
}

}  // namespace upsolve::test
