#include "importers/cph.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "importers/examples.h"
#include "importers/paths.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

/// Empty if `object` has no such text.
std::string json_text(const nlohmann::json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

std::optional<double> json_number(const nlohmann::json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end() || !found->is_number()) return std::nullopt;
  return found->get<double>();
}

bool json_flag(const nlohmann::json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_boolean() && found->get<bool>();
}

Details details_of_cph(const nlohmann::json& saved) {
  Details details;
  // CPH calls a checker in its own way, so only the need for one is taken over.
  if (!trim(json_text(saved, "customCheckerPath")).empty()) details.many_answers = true;
  // A problem that was made in the editor has only CPH's defaults.
  if (json_flag(saved, "local")) return details;
  constexpr double milliseconds_in_a_second = 1000;
  details.title = json_text(saved, "name");
  details.url = json_text(saved, "url");
  if (const auto milliseconds = json_number(saved, "timeLimit")) {
    details.seconds = *milliseconds / milliseconds_in_a_second;
  }
  details.megabytes = json_number(saved, "memoryLimit");
  details.interactive = json_flag(saved, "interactive");
  return details;
}

}  // namespace

std::multimap<std::string, fs::path> cph_files(const fs::path& folder) {
  const fs::path place = (folder / ".cph").lexically_normal();
  if (!is_folder(place)) return {};
  std::map<fs::path, fs::path> by_source;
  std::error_code ignored;
  for (const fs::path& file : list_folder(place)) {
    if (file.extension() != ".prob" || !is_file(file)) continue;
    std::string source = file.stem().string();
    source.resize(std::min(source.rfind('_'), source.size()));
    if (source.starts_with('.')) source.erase(0, 1);
    fs::path& newest = by_source[source];
    if (newest.empty() ||
        fs::last_write_time(file, ignored) > fs::last_write_time(newest, ignored)) {
      newest = file;
    }
  }
  std::multimap<std::string, fs::path> by_stem;
  for (const auto& [source, file] : by_source) by_stem.emplace(source.stem().string(), file);
  return by_stem;
}

CphProblem read_cph_file(const fs::path& file) {
  const nlohmann::json saved = nlohmann::json::parse(read_file(file, limits::input_bytes), nullptr,
                                                     /*allow_exceptions=*/false);
  const auto tests = saved.find("tests");
  const auto is_test = [](const nlohmann::json& test) {
    return test.contains("input") && test.at("input").is_string();
  };
  if (tests == saved.end() || !tests->is_array() ||
      !std::all_of(tests->begin(), tests->end(), is_test)) {
    throw Error(msg("{} is not a file of tests as {} saves them", file.string(), "CPH"));
  }
  CphProblem problem{.details = details_of_cph(saved)};
  int number = 0;
  for (const nlohmann::json& test : *tests) {
    ++number;
    std::string input = json_text(test, "input");
    std::string output = json_text(test, "output");
    if (trim(input).empty() && trim(output).empty()) continue;  // A box that was never filled in.
    problem.examples.push_back(
        text_example(msg("test {} of {}", number, "CPH"), std::move(input), std::move(output)));
  }
  return problem;
}

}  // namespace upsolve::importers
