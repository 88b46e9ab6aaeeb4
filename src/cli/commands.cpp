#include "cli/command.h"

namespace upsolve::cli {

// Each is defined in the file of its name.
Command list_command();
Command show_command();
Command solve_command();
Command judge_command();
Command validate_command();
Command gen_command();
Command test_command();
Command check_command();
Command shrink_command();
Command game_command();
Command draft_command();
Command listen_command();
Command manual_command();
Command completion_command();

std::vector<Command> all_commands() {
  std::vector<Command> commands = {
      list_command(),  show_command(),   solve_command(),  judge_command(),      validate_command(),
      gen_command(),   test_command(),   check_command(),  shrink_command(),     game_command(),
      draft_command(), listen_command(), manual_command(), completion_command(),
  };
  for (Command& command : commands) {
    if (!command.takes_json) continue;
    command.options.push_back({"--lang", "en|ko", "Language of notes and explanations"});
    command.options.push_back({"--json", "", "Print one JSON object"});
  }
  return commands;
}

}  // namespace upsolve::cli
