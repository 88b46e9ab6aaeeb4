#include "importers/kattis_submissions.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "importers/kattis_constants.h"
#include "importers/kattis_data.h"
#include "importers/kattis_glob.h"
#include "importers/kattis_programs.h"
#include "importers/kattis_scripts.h"
#include "importers/paths.h"
#include "importers/yaml_file.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

using problem::ResultRule;
using problem::Results;

/// The results that a verdict of submissions.yaml or of DOMjudge stands for, in any letter case.
std::optional<Results> results_called(std::string_view verdict) {
  using enum problem::Result;
  static const std::vector<std::pair<std::string_view, Results>> verdicts = {
      {"ac accepted correct", {accepted}},
      {"wa wrong_answer no_output", {wrong_answer}},
      {"tle time_limit_exceeded timelimit", {too_slow}},
      {"rte run_time_error run_error", {crashed, too_much_memory}},
      {"output_limit", {crashed}},
      {"compiler_error", {does_not_compile}}};
  std::string name = lower_case(verdict);
  std::ranges::replace(name, '-', '_');
  for (const auto& [names, results] : verdicts) {
    if (std::ranges::count(split_words(names), name) > 0) return results;
  }
  return std::nullopt;
}

/// The same for a list such as "AC WA". Nothing if one is not known.
std::optional<Results> results_of_list(std::string_view verdicts) {
  Results all;
  for (const std::string_view verdict : split_words(verdicts)) {
    const std::optional<Results> results = results_called(verdict);
    if (!results) return std::nullopt;
    all.insert(all.end(), results->begin(), results->end());
  }
  return all;
}

/// What the specification says of a folder of submissions/.
ResultRule rule_of_folder(const std::string& name, bool legacy) {
  struct Verdicts {
    std::string_view permitted;  ///< Empty for all.
    std::string_view required;
  };
  const std::map<std::string, Verdicts> folders = {
      {"accepted", {"AC", ""}},
      {"partially_accepted", {"", "AC"}},  // upsolve computes no scores.
      {"rejected", {"", "WA TLE RTE"}},
      {"wrong_answer", {"AC WA", "WA"}},
      {"time_limit_exceeded", {legacy ? "AC WA TLE" : "AC TLE", "TLE"}},
      {"run_time_error", {legacy ? "" : "AC RTE", "RTE"}},
      {"brute_force", {"AC TLE RTE", "TLE RTE"}}};
  const auto found = folders.find(name);
  if (found == folders.end()) return {};
  const auto [permitted, required] = found->second;
  return {permitted.empty() ? std::nullopt : results_of_list(permitted),
          results_of_list(required).value()};
}

/// Replaces the parts of `rule` that an entry of submissions.yaml states.
ResultRule with_stated(ResultRule rule, const YamlMap& entry) {
  const auto stated = [&](const std::string& key) {
    std::optional<Results> results = results_of_list(join(entry.words(key), " "));
    if (!results) entry.fail(key, msg("{} must be a list of AC, WA, TLE and RTE", key));
    return std::move(*results);
  };
  if (entry.has("permitted")) rule.permitted = stated("permitted");
  if (entry.has("required")) rule.required = stated("required");
  return rule;
}

/// The rules under those keys of `entry` that name tests or groups.
std::vector<ResultRule> rules_for_groups(const YamlMap& entry) {
  std::vector<ResultRule> rules;
  for (const std::string& key : entry.keys()) {
    if (key == "authors" || !entry.holds_map(key)) continue;
    const auto covers = [glob = glob_at(entry, key)](std::string_view example) {
      // The example data/secret/1.in is the test secret/1.
      return glob.covers(fs::path(example).replace_extension().lexically_relative("data").string());
    };
    rules.push_back(with_stated({.tests = key, .covers = covers}, entry.map(key)));
  }
  return rules;
}

class KattisSubmissions {
 public:
  KattisSubmissions(fs::path package, BuildContext& context)
      : package_(std::move(package)),
        yaml_(YamlMap::load(package_ / "problem.yaml")),
        legacy_(yaml_.text("problem_format_version").value_or("legacy").starts_with("legacy")),
        constants_(yaml_.map("constants")),
        finder_(package_, constants_, legacy_, context),
        stated_(YamlMap::load(package_ / "submissions/submissions.yaml")) {}

  Submissions read() {
    for (const fs::path& folder : package_entries(package_ / "submissions")) {
      for (const fs::path& path : program_entries(folder)) {
        if (!is_binary_file(path)) add(path);
      }
    }
    if (has_unchecked_keys_) {
      found_.notes.push_back(msg("score and message in submissions.yaml are not checked"));
    }
    return std::move(found_);
  }

 private:
  void add(const fs::path& path) {
    const std::string name = path.lexically_relative(package_ / "submissions").string();
    if (!finder_.is_program(path)) {
      found_.notes.push_back(msg("{} is left out: its name does not tell a language", name));
      return;
    }
    Submission submission{name, expectation_of(path, name)};
    PackagePrograms programs = finder_.submission_at(path);
    if (programs.usable.empty()) {
      submission.obstacle = programs.obstacles.front();
    } else {
      submission.program = std::move(programs.usable.front().choices.front());
      submission.hold = programs.usable.front().hold;
    }
    found_.all.push_back(std::move(submission));
  }

  /// DOMjudge's list is of whole verdicts, and its verdict is the first failure.
  problem::Expectation expectation_of_mark(const std::string& list, const std::string& name) {
    const std::vector<std::string_view> words = split_words(list);
    const std::string tag = join(std::vector<std::string>(words.begin(), words.end()), ", ");
    const std::optional<Results> results = results_of_list(list);
    if (!results || results->empty()) {
      found_.notes.push_back(msg("the @EXPECTED_RESULTS@ of {} cannot be checked: {}", name, tag));
      return {tag};
    }
    Results permitted = *results;
    permitted.push_back(problem::Result::accepted);
    return {tag, {{std::move(permitted), *results}}, /*ends_at_first_failure=*/true};
  }

  problem::Expectation expectation_of(const fs::path& path, const std::string& name) {
    const std::string folder = path.parent_path().filename().string();
    problem::Expectation expectation{folder};
    if (const std::optional<std::string> list = marked_verdicts(path)) {
      expectation = expectation_of_mark(*list, name);
    } else {
      // A key that is the folder's own name replaces its rule. Any other adds to it.
      expectation.rules.push_back(
          with_stated(rule_of_folder(folder, legacy_), stated_.map(folder)));
    }
    for (const std::string& key : stated_.keys()) {
      if (!glob_at(stated_, key).covers(name)) continue;
      const YamlMap entry = stated_.map(key);
      if (key != folder) expectation.rules.push_back(with_stated({}, entry));
      std::ranges::move(rules_for_groups(entry), back_inserter(expectation.rules));
      has_unchecked_keys_ |= entry.has("score") || entry.has("message");
    }
    std::erase_if(expectation.rules,
                  [](const ResultRule& rule) { return !rule.permitted && rule.required.empty(); });
    return expectation;
  }

  fs::path package_;
  YamlMap yaml_;
  bool legacy_;
  KattisConstants constants_;
  PackageProgramFinder finder_;
  YamlMap stated_;
  Submissions found_;
  bool has_unchecked_keys_ = false;
};

}  // namespace

Submissions kattis_submissions(const fs::path& package, BuildContext& context) {
  return KattisSubmissions(package, context).read();
}

}  // namespace upsolve::importers
