#include "importers/kattis_data.h"

#include <charconv>
#include <cmath>

#include "base/display.h"
#include "base/files.h"
#include "base/limits.h"
#include "importers/examples.h"
#include "importers/paths.h"
#include "importers/yaml_file.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

void inherit_settings(const YamlMap& yaml, KattisCase& settings) {
  if (!yaml.words("args").empty()) {
    yaml.fail("args", msg("upsolve cannot run test cases that give the program arguments"));
  }
  for (const char* key : {"output_validator_flags", "output_validator_args"}) {
    if (!yaml.has(key)) continue;
    settings.output_flags = yaml.holds_map(key) ? yaml.map(key).words("flags") : yaml.words(key);
  }
  for (const char* key : {"input_validator_flags", "input_validator_args"}) {
    if (!yaml.has(key)) continue;
    settings.input_flags.clear();
    if (!yaml.holds_map(key)) {
      settings.input_flags[""] = yaml.words(key);
    } else if (const YamlMap named = yaml.map(key); named.has("name") && named.has("flags")) {
      settings.input_flags[*named.text("name")] = named.words("flags");
    } else {
      for (const std::string& name : named.keys()) settings.input_flags[name] = named.words(name);
    }
  }
}

void inherit_group(const fs::path& group, const KattisConstants& constants, KattisCase& settings) {
  for (const char* name : {"testdata.yaml", "test_group.yaml"}) {
    if (!is_file(group / name)) continue;
    // Constants come first, because YAML would read {{name}} as a mapping.
    Source source = read_source(group / name, limits::metadata_bytes);
    source.text = constants.filled_in(source.text);
    inherit_settings(YamlMap::parse(std::move(source)), settings);
  }
}

/// As many as ten full folders. No real package has so many.
constexpr std::size_t most_data_files = 10 * limits::folder_files;

class DataWalk {
 public:
  explicit DataWalk(const KattisConstants& constants) : constants_(constants) {}

  void enter(const fs::path& group, KattisCase settings, int depth) {
    constexpr int deepest = 16;  // A link that leads upward would otherwise never end.
    if (depth > deepest) {
      throw Error(msg("{} is nested too deeply to be a group of test data", group.string()));
    }
    inherit_group(group, constants_, settings);
    for (const fs::path& entry : package_entries(group)) {
      if (++entries_ > most_data_files) {
        throw Error(msg("the package's data holds more than upsolve's limit of {} files",
                        with_commas(most_data_files)));
      }
      if (is_folder(entry) && entry.extension() == ".files") {
        throw Error(
            msg("{}: upsolve cannot run test cases that give the program files", entry.string()));
      }
      if (is_folder(entry)) {
        enter(entry, settings, depth + 1);
      } else if (entry.extension() == ".in") {
        KattisCase& added = cases_.emplace_back(settings);
        added.input = entry;
        const fs::path own = fs::path(entry).replace_extension(".yaml");
        if (is_file(own)) inherit_settings(YamlMap::load(own), added);
      }
    }
  }

  std::vector<KattisCase> cases() && { return std::move(cases_); }

 private:
  const KattisConstants& constants_;
  std::vector<KattisCase> cases_;
  std::size_t entries_ = 0;
};

}  // namespace

std::optional<double> parse_amount(const std::string& text) {
  double value = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  const bool whole = error == std::errc() && end == last;
  return whole && std::isfinite(value) && value >= 0 ? std::optional(value) : std::nullopt;
}

std::vector<fs::path> package_entries(const fs::path& folder) {
  if (!is_folder(folder)) return {};
  std::vector<fs::path> entries = list_folder(folder);
  std::erase_if(entries, [](const fs::path& entry) {
    const std::string name = entry.filename().string();
    return name.starts_with('.') || name.starts_with('-') || name.ends_with('~');
  });
  return entries;
}

problem::Example example_of(const KattisCase& test, const fs::path& package) {
  return package_example(test.input.lexically_relative(package).string(), test.input,
                         fs::path(test.input).replace_extension(".ans"), test.is_sample);
}

std::vector<KattisCase> read_kattis_data(const fs::path& package,
                                         const KattisConstants& constants) {
  KattisCase settings;
  inherit_group(package / "data", constants, settings);
  DataWalk walk(constants);
  settings.is_sample = true;
  walk.enter(package / "data/sample", settings, 0);
  settings.is_sample = false;
  walk.enter(package / "data/secret", settings, 0);
  return std::move(walk).cases();
}

}  // namespace upsolve::importers
