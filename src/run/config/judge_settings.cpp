#include "run/config/judge_settings.h"

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "base/strings.h"
#include "run/build/source_file.h"
#include "run/languages/table.h"
#include "run/languages/text_search.h"
#include "run/process/machine.h"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

/// The user's flags stay last, where they override the judge's.
void put_before(std::vector<std::string>& flags, const std::vector<std::string>& first) {
  flags.insert(flags.begin(), first.begin(), first.end());
}

bool has_preprocessor(const Toolchain& toolchain) {
  return toolchain.id == "c" || toolchain.id == "cpp";
}

JudgeLanguage rules_for(const Toolchain& toolchain, const Judge& judge) {
  // A language that the user defines is not the judge's, whatever it is called.
  if (toolchain.driver == &command_driver()) return {};
  return judge.rules_of(toolchain.id);
}

bool lists_library(const std::vector<std::string>& ids, const Library& library) {
  return std::ranges::count(ids, library.id) > 0;
}

/// The folder to search for the library's headers. Empty if it is left to the compiler.
fs::path library_folder(const Library& library, const Settings& settings) {
  std::error_code ignored;
  const auto holds_it = [&](const fs::path& folder) {
    return folder.is_absolute() && fs::is_directory(folder / library.prefix, ignored);
  };
  if (const auto named = settings.libraries.find(library.id); named != settings.libraries.end()) {
    // People also name the folder of the headers itself, ac-library/atcoder.
    const fs::path folder = fs::absolute(named->second);
    const fs::path above = (folder / "..").lexically_normal();
    return !holds_it(folder) && holds_it(above) ? above : folder;
  }
  for (const std::string& usual : library.usual_folders) {
    fs::path folder =
        usual.starts_with("~/") ? environment_variable("HOME") + usual.substr(1) : usual;
    if (holds_it(folder)) return folder;
  }
  return {};
}

Message lacks_library(const Judge& judge, const Library& library) {
  return msg("it includes {}, which {} does not have: paste in the parts that you use",
             library.name, judge.name);
}

MissingLibrary if_missing(const Library& library, const Judge* judge) {
  if (judge != nullptr && lists_library(judge->lacks_libraries, library)) {
    return {library.prefix, lacks_library(*judge, library)};
  }
  const Message state =
      judge != nullptr && lists_library(judge->has_libraries, library)
          ? msg("{} has {}, but it was not found on this machine", judge->name, library.name)
          : msg("only some judges have {}, and it was not found on this machine", library.name);
  const Message remedy = msg("get it with `{}`, or name its folder as `{}` in {}",
                             library.install_command, library.id, settings_path().string());
  return {library.prefix, joined({state, remedy}, "\n"), /*judge_may_have_it=*/judge != nullptr};
}

void add_libraries(Toolchain& toolchain, const Settings& settings, const Judge* judge) {
  for (const Library& library : judge_libraries()) {
    // Searched last, so that a copy which the compiler finds by itself comes first.
    const bool named = settings.libraries.contains(library.id);
    if (const fs::path folder = library_folder(library, settings); !folder.empty()) {
      put_before(toolchain.flags, {named ? "-isystem" : "-idirafter", folder.string()});
    }
    toolchain.missing_libraries.push_back(if_missing(library, judge));
  }
}

Allowance allowance_for(const Toolchain& toolchain, const Settings& settings, const Judge* judge,
                        Extras extras) {
  Allowance allowance =
      judge != nullptr ? rules_for(toolchain, *judge).allowance : toolchain.allowance;
  if (!extras.time) {
    allowance.time_factor = 1;
    allowance.extra_seconds = 0;
  }
  if (!extras.memory) {
    allowance.memory_factor = 1;
    allowance.extra_megabytes = 0;
  }
  for (const auto& [id, part] : settings.chosen_allowances) {
    if (id == toolchain.id) allowance.*part = toolchain.allowance.*part;
  }
  return allowance;
}

std::string without_cpp_comments(std::string_view text) {
  std::string kept;
  for (std::size_t at = 0; at < text.size();) {
    if (text.substr(at).starts_with("//")) {
      at = text.find('\n', at);
    } else if (text.substr(at).starts_with("/*")) {
      at = std::min(text.find("*/", at + 2), text.size()) + 2;
    } else {
      kept += text[at++];
    }
  }
  return kept;
}

/// True if `code` includes a header under `prefix` outside every #if. Inside one, its author has
/// thought of judges that lack it.
bool always_includes(std::string_view code, const std::string& prefix) {
  int open_conditions = 0;
  for (std::string_view line : split_lines(code)) {
    line = trim(line);
    if (!line.starts_with('#')) continue;
    line = trim(line.substr(1));
    if (line.starts_with("if")) ++open_conditions;
    if (line.starts_with("endif")) --open_conditions;
    if (open_conditions == 0 && line.starts_with("include") &&
        (contains(line, "<" + prefix) || contains(line, '"' + prefix))) {
      return true;
    }
  }
  return false;
}

}  // namespace

Settings settings_for_parts(Settings settings, const Judge* judge) {
  for (Toolchain& toolchain : settings.toolchains) {
    if (toolchain.includes_cpp_headers) add_libraries(toolchain, settings, judge);
    if (judge == nullptr) continue;
    const JudgeLanguage rules = rules_for(toolchain, *judge);
    put_before(toolchain.run_flags, rules.run_flags);
    toolchain.judge_has_packages = rules.has_packages;
    if (!has_preprocessor(toolchain)) continue;
    toolchain.judge_runs_windows = judge->runs_on_windows;
    for (const std::string& macro : judge->macros) put_before(toolchain.flags, {"-D" + macro});
  }
  return settings;
}

Settings settings_for_solution(Settings settings, const Judge* judge, Extras extras) {
  settings = settings_for_parts(std::move(settings), judge);
  for (Toolchain& toolchain : settings.toolchains) {
    toolchain.allowance = allowance_for(toolchain, settings, judge, extras);
    if (judge == nullptr) continue;
    const JudgeLanguage rules = rules_for(toolchain, *judge);
    put_before(toolchain.run_flags, rules.limiting_run_flags);
    toolchain.judge_arguments = rules.arguments;
    toolchain.has_windows_scales = toolchain.judge_runs_windows;
    toolchain.defines_online_judge = judge->defines_online_judge && rules.defines_online_judge;
    if (has_preprocessor(toolchain) && !judge->defines_online_judge) {
      put_before(toolchain.flags, {"-UONLINE_JUDGE"});
    }
  }
  return settings;
}

std::vector<Message> judge_warnings(const ProgramSpec& program, const Judge* judge) {
  std::vector<Message> warnings;
  if (judge == nullptr) return warnings;
  std::string code;
  for (const fs::path& source : program.sources) {
    code += without_cpp_comments(read_source_file(source).text) + '\n';
  }
  const bool is_defined =
      judge->defines_online_judge && rules_for(program.toolchain, *judge).defines_online_judge;
  if (!is_defined && contains(code, "ONLINE_JUDGE")) {
    warnings.push_back(
        msg("its source mentions ONLINE_JUDGE, which {} does not define", judge->name));
  }
  for (const Library& library : judge_libraries()) {
    if (program.toolchain.includes_cpp_headers && lists_library(judge->lacks_libraries, library) &&
        always_includes(code, library.prefix)) {
      warnings.push_back(lacks_library(*judge, library));
    }
  }
  return warnings;
}

}  // namespace upsolve::run
