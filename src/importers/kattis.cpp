#include "importers/kattis.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

#include "base/limits.h"
#include "importers/examples.h"
#include "importers/kattis_constants.h"
#include "importers/kattis_data.h"
#include "importers/kattis_domjudge.h"
#include "importers/kattis_programs.h"
#include "importers/kattis_time_limit.h"
#include "importers/kattis_validators.h"
#include "importers/parts.h"
#include "importers/paths.h"
#include "importers/yaml_file.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

bool has_word(const std::vector<std::string>& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

class KattisPackage {
 public:
  KattisPackage(fs::path folder, BuildContext& context)
      : folder_(std::move(folder)),
        context_(context),
        yaml_(YamlMap::load(folder_ / "problem.yaml")),
        domjudge_(read_domjudge_settings(folder_)),
        legacy_(yaml_.text("problem_format_version").value_or("legacy").starts_with("legacy")),
        constants_(yaml_.map("constants")),
        programs_(folder_, constants_, legacy_, context) {}

  problem::Problem read() {
    problem_.id = name_of_folder(folder_);
    problem_.judge = "kattis";
    problem_.languages_with_added_files = programs_.languages_with_includes();
    refuse_other_kinds();
    read_title();
    const std::vector<KattisCase> cases = read_kattis_data(folder_, constants_);
    for (const KattisCase& one : cases) {
      problem_.examples.push_back(example_of(one, folder_));
      problem_.examples.back().judge_arguments = output_flags(one.output_flags);
    }
    const PackagePrograms accepted = programs_.accepted_submissions();
    const TestGroups groups = groups_of(cases, add_input_validators(cases));
    if (has_word(kinds(), "interactive")) {
      add_interactor(groups);
    } else {
      add_output_validation(cases, groups);
    }
    read_limits(accepted, cases);
    add_reference(accepted);
    return std::move(problem_);
  }

 private:
  std::vector<std::string> kinds() const {
    std::vector<std::string> words = yaml_.words("type");
    std::ranges::copy(yaml_.words("validation"), back_inserter(words));
    return words;
  }

  void refuse_other_kinds() {
    if (has_word(kinds(), "multi-pass")) {
      throw Error(msg("{} is a multi-pass problem, which upsolve cannot test", problem_.id));
    }
    if (has_word(kinds(), "submit-answer")) {
      throw Error(msg("{} is a submit-answer problem, which upsolve cannot test", problem_.id));
    }
    if (!domjudge_.special_run.empty()) {
      throw Error(msg("{} is run by the judge's own script {}, which upsolve cannot do",
                      problem_.id, domjudge_.special_run));
    }
    if (!package_entries(folder_ / "include/default").empty()) {
      throw Error(msg("{} adds the files of include/ to each program, which upsolve cannot do",
                      problem_.id));
    }
    if (has_word(kinds(), "scoring")) {
      problem_.notes.push_back(
          msg("scores are not computed: a program passes only if every test does"));
    }
  }

  void read_title() {
    if (!yaml_.holds_map("name")) {
      problem_.title = yaml_.text("name").value_or(domjudge_.name);
    } else if (const YamlMap names = yaml_.map("name"); !names.keys().empty()) {
      problem_.title = names.text(names.has("en") ? "en" : names.keys().front()).value_or("");
    }
  }

  void read_limits(const PackagePrograms& accepted, const std::vector<KattisCase>& cases) {
    constexpr double usual_megabytes = 2048;
    const YamlMap stated = yaml_.map("limits");
    const std::optional<double> seconds = stated.number("time_limit");
    set_limits(problem_, seconds ? seconds : domjudge_.seconds,
               stated.number("memory").value_or(usual_megabytes));
    constexpr double usual_output_megabytes = 8;
    if (const double megabytes = stated.number("output").value_or(usual_output_megabytes);
        megabytes > 0 && !problem_.interactor) {
      constexpr std::size_t most_megabytes = limits::output_bytes / limits::megabyte;
      problem_.output_limit =
          static_cast<std::size_t>(std::min<double>(std::ceil(megabytes), most_megabytes));
    }
    if (problem_.time_limit) return;
    if (accepted.usable.empty() || cases.empty() || interactor_is_refused_) {
      problem_.time_limit = generous_package_seconds;
      return;
    }
    std::vector<fs::path> inputs;
    std::ranges::transform(cases, back_inserter(inputs), &KattisCase::input);
    problem_.derive_time_limit = time_limit_from_submissions(
        accepted, std::move(inputs), time_limit_rule(stated), context_, problem_.interactor);
  }

  TimeLimitRule time_limit_rule(const YamlMap& stated) const {
    // The format's defaults.
    constexpr double legacy_multiplier = 5;
    constexpr double current_multiplier = 2;
    const double multiplier =
        stated.map("time_multipliers")
            .number("ac_to_time_limit")
            .value_or(stated.number("time_multiplier")
                          .value_or(legacy_ ? legacy_multiplier : current_multiplier));
    const double resolution = stated.number("time_resolution").value_or(1);
    if (resolution == 0) stated.fail("time_resolution", msg("time_resolution must be above 0"));
    return {.multiplier = std::max(multiplier, 1.0), .resolution = resolution};
  }

  void add_reference(const PackagePrograms& accepted) {
    FoundPrograms found{.obstacles = accepted.obstacles};
    for (const PackageProgram& one : accepted.usable) found.usable.push_back(one.choices.front());
    // A script is in no known language, so nothing says that it is as quick as C++.
    const auto is_script = [](const run::ProgramSpec& spec) { return spec.sources.empty(); };
    if (!std::ranges::all_of(found.usable, is_script)) std::erase_if(found.usable, is_script);
    const auto reference = reference_among(std::move(found), problem_.id, context_);
    if (!reference) return;
    // The pointer also owns `accepted`, which holds the copies that have their constants filled in.
    const auto owner =
        std::make_shared<std::pair<PackagePrograms, std::shared_ptr<problem::Reference>>>(
            accepted, reference);
    problem_.reference = std::shared_ptr<problem::Reference>(owner, reference.get());
  }

  /// Returns those that work.
  std::vector<PackageProgram> add_input_validators(const std::vector<KattisCase>& cases) {
    const bool old_name = !is_folder(folder_ / "input_validators");
    PackagePrograms found = programs_.validators_in(
        folder_ / (old_name ? "input_format_validators" : "input_validators"));
    std::vector<PackageProgram> working;
    for (PackageProgram& validator : found.usable) {
      if (std::optional<Message> fault = try_input_validator(validator, cases, context_)) {
        found.obstacles.push_back(std::move(*fault));
      } else {
        working.push_back(std::move(validator));
      }
    }
    for (const Message& obstacle : found.obstacles) {
      problem_.notes.push_back(msg("an input validator is left out: {}", obstacle));
      problem_.validators_incomplete = true;
    }
    problem_.validator_program_left_out = found.obstacles.size() > found.grammars;
    // The last groups usually have the widest bounds, so they are tried first.
    std::vector<InputFlags> groups;
    for (const KattisCase& one : std::views::reverse(cases)) {
      if (std::ranges::find(groups, one.input_flags) == groups.end()) {
        groups.push_back(one.input_flags);
      }
    }
    if (groups.empty()) groups.emplace_back();
    if (!working.empty())
      problem_.validators.push_back(kattis_validator(working, std::move(groups), context_));
    return working;
  }

  /// The last comes first, as for the input validators.
  TestGroups groups_of(const std::vector<KattisCase>& cases,
                       const std::vector<PackageProgram>& validators) {
    std::vector<TestGroup> groups;
    std::set<std::pair<InputFlags, Flags>> seen;
    for (const KattisCase& one : std::views::reverse(cases)) {
      if (!seen.emplace(one.input_flags, one.output_flags).second) continue;
      groups.push_back(
          {validators.empty() ? nullptr : kattis_validator(validators, {one.input_flags}, context_),
           output_flags(one.output_flags)});
    }
    if (groups.empty()) groups.push_back({nullptr, output_flags({})});
    return TestGroups(std::move(groups));
  }

  /// Nothing if the package uses the default validator.
  std::optional<PackagePrograms> custom_output_validators() {
    const fs::path single = folder_ / "output_validator";
    const fs::path several = folder_ / "output_validators";
    const bool declared = has_word(kinds(), "custom") || has_word(kinds(), "interactive") ||
                          !domjudge_.special_compare.empty();
    if (legacy_ ? !declared : !declared && !is_folder(single) && !is_folder(several)) {
      return std::nullopt;
    }
    const std::vector<fs::path> entries = package_entries(single);
    if (entries.empty()) return programs_.validators_in(several);
    return programs_.validator_at(
        entries.size() == 1 && is_folder(entries.front()) ? entries.front() : single);
  }

  Flags output_flags(const Flags& of_group) const {
    Flags flags = yaml_.words("validator_flags");
    flags.insert(flags.end(), of_group.begin(), of_group.end());
    return flags;
  }

  void use_default_validator(const std::vector<KattisCase>& cases, const TestGroups& groups) {
    if (cases.empty()) problem_.comparison = default_validation(output_flags({}), problem_.id);
    // This checks the flags of every group, and keeps those of the last.
    for (const KattisCase& one : cases)
      problem_.comparison = default_validation(output_flags(one.output_flags), problem_.id);
    if (!groups.are_judged_alike()) problem_.checker = kattis_default_checker(groups, problem_.id);
  }

  void add_interactor(const TestGroups& groups) {
    const PackagePrograms found = custom_output_validators().value_or(PackagePrograms());
    if (found.obstacles.empty() && found.usable.size() == 1) {
      problem_.interactor = kattis_interactor(found.usable.front(), groups, context_);
      return;
    }
    interactor_is_refused_ = true;
    problem_.interactor = refused_interactor(
        found.obstacles.empty()
            ? msg("{} is an interactive problem, so it needs exactly one output validator",
                  problem_.id)
            : msg("{} needs an interactor that upsolve cannot run: {}", problem_.id,
                  joined(found.obstacles, "; ")));
  }

  void add_output_validation(const std::vector<KattisCase>& cases, const TestGroups& groups) {
    const std::optional<PackagePrograms> custom = custom_output_validators();
    if (!custom) {
      use_default_validator(cases, groups);
    } else if (custom->obstacles.empty() && !custom->usable.empty()) {
      problem_.checker = kattis_checker(custom->usable, groups, context_);
    } else {
      const Message refusal =
          custom->obstacles.empty()
              ? msg("{} needs a custom output validator, but the package has none", problem_.id)
              : msg("{} needs a custom output validator that upsolve cannot run: {}", problem_.id,
                    joined(custom->obstacles, "; "));
      problem_.checker = refused_checker(Error(refusal, special_judge_hint()));
    }
  }

  fs::path folder_;
  BuildContext& context_;
  YamlMap yaml_;
  DomjudgeSettings domjudge_;
  bool legacy_;
  KattisConstants constants_;
  PackageProgramFinder programs_;
  problem::Problem problem_;
  bool interactor_is_refused_ = false;
};

}  // namespace

bool is_kattis_package(const fs::path& folder) {
  return is_file(folder / "problem.yaml") ||
         (is_file(folder / domjudge_file) && is_folder(folder / "data"));
}

problem::Problem import_kattis(const fs::path& folder, BuildContext& context) {
  return KattisPackage(folder.empty() ? "." : folder, context).read();
}

}  // namespace upsolve::importers
