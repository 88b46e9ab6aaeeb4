#include "importers/polygon.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "base/files.h"
#include "base/limits.h"
#include "importers/examples.h"
#include "importers/interactors.h"
#include "importers/parts.h"
#include "importers/paths.h"
#include "importers/polygon_programs.h"
#include "importers/polygon_tests.h"
#include "importers/polygon_xml.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

/// The validator of each test group. An input is legal if it would be in some group.
class GroupsValidator : public problem::Validator {
 public:
  explicit GroupsValidator(std::vector<std::shared_ptr<problem::Validator>> groups)
      : groups_(std::move(groups)) {}

  Label name() const override { return groups_.front()->name(); }
  void prepare(const std::stop_token& stop) override { groups_.front()->prepare(stop); }

  problem::Judgement validate(std::string_view input,
                              const problem::CallOptions& call) const override {
    problem::Judgement first = groups_.front()->validate(input, call);
    if (first.kind != problem::Judgement::Kind::rejected) return first;
    const auto accepts = [&](const auto& group) { return group->validate(input, call).accepted(); };
    return std::ranges::any_of(groups_ | std::views::drop(1), accepts) ? problem::Judgement()
                                                                       : first;
  }

 private:
  std::vector<std::shared_ptr<problem::Validator>> groups_;
};

/// The validators of one test group, which must all accept an input.
class JointValidator : public problem::Validator {
 public:
  explicit JointValidator(std::vector<std::shared_ptr<problem::Validator>> parts)
      : parts_(std::move(parts)) {}

  Label name() const override {
    Label names = parts_.front()->name();
    for (const auto& part : parts_ | std::views::drop(1))
      names = msg("{} and {}", names, part->name());
    return names;
  }

  void prepare(const std::stop_token& stop) override {
    for (const auto& part : parts_) part->prepare(stop);
  }

  problem::Judgement validate(std::string_view input,
                              const problem::CallOptions& call) const override {
    for (const auto& part : parts_) {
      if (problem::Judgement said = part->validate(input, call); !said.accepted()) return said;
    }
    return {};
  }

 private:
  std::vector<std::shared_ptr<problem::Validator>> parts_;
};

class PolygonImport {
 public:
  PolygonImport(const fs::path& folder, BuildContext& context)
      : package_(read_polygon_xml(folder)),
        context_(context),
        problem_{.id = name_of_folder(folder), .title = package_.title} {}

  problem::Problem read() {
    refuse_other_kinds();
    set_limits(problem_, package_.seconds, package_.megabytes);
    if (package_.interactor) {
      add_interactor(*package_.interactor);
    } else {
      problem_.input_file = package_.input_file;
      problem_.output_file = package_.output_file;
    }
    for (const std::string& group : groups())
      test_groups_.push_back({.judge_arguments = arguments_of_group(package_, group)});
    add_validators();
    add_polygon_tests(package_, context_, problem_);
    if (package_.checker) add_checker(*package_.checker);
    add_reference();
    return std::move(problem_);
  }

 private:
  void refuse_other_kinds() const {
    if (package_.runs_twice) {
      throw Error(msg("{} is a multi-pass problem, which upsolve cannot test", problem_.id));
    }
    if (!package_.graders.empty()) {
      throw Error(msg("{} adds {} to each program, which upsolve cannot do", problem_.id,
                      package_.graders.front()));
    }
  }

  void add_interactor(const PolygonSource& source) {
    FoundPrograms found = polygon_program(source, package_, context_);
    problem_.interactor =
        found.usable.empty()
            ? refused_interactor(msg("{} needs an interactor that upsolve cannot run: {}",
                                     problem_.id, found.obstacles.front()))
            : testlib_interactor(std::move(found.usable.front()), context_);
  }

  /// Nothing for a checker that does not ask for its group. An old testlib.h refuses the flags.
  std::optional<TestGroups> groups_for(const PolygonSource& checker) const {
    if (!is_file(checker.path)) return std::nullopt;
    const bool asks =
        std::ranges::any_of(list_folder(checker.path.parent_path()), [&](const fs::path& file) {
          const bool is_own_header =
              (file.extension() == ".h" || file.extension() == ".hpp") && file.stem() != "testlib";
          if (!is_file(file) || (file.filename() != checker.path.filename() && !is_own_header))
            return false;
          const std::string text = read_file(file, limits::source_bytes);
          return text.find("checker.group") != std::string::npos ||
                 text.find("checker.testset") != std::string::npos;
        });
    return asks ? std::optional(TestGroups(test_groups_)) : std::nullopt;
  }

  void add_checker(const PolygonSource& source) {
    FoundPrograms found = polygon_program(source, package_, context_);
    problem_.checker =
        found.usable.empty()
            ? refused_checker(Error(msg("{} needs a checker that upsolve cannot run: {}",
                                        problem_.id, found.obstacles.front()),
                                    special_judge_hint()))
            : testlib_checker(std::move(found.usable.front()), context_, groups_for(source));
  }

  /// The last groups usually have the widest bounds, so they come first.
  std::vector<std::string> groups() const {
    std::vector<std::string> names;
    for (const PolygonTest& test : std::views::reverse(package_.tests)) {
      if (std::ranges::count(names, test.group) == 0) names.push_back(test.group);
    }
    if (names.empty()) names.emplace_back();
    return names;
  }

  void add_validators() {
    std::vector<run::ProgramSpec> programs;
    for (const PolygonSource& source : package_.validators) {
      const FoundPrograms found = polygon_program(source, package_, context_);
      if (!found.usable.empty()) {
        programs.push_back(found.usable.front());
        continue;
      }
      problem_.notes.push_back(msg("an input validator is left out: {}", found.obstacles.front()));
      problem_.validators_incomplete = problem_.validator_program_left_out = true;
    }
    if (programs.empty()) return;
    std::vector<std::shared_ptr<problem::Validator>> for_groups;
    for (TestGroup& group : test_groups_) {
      std::vector<std::shared_ptr<problem::Validator>> parts;
      for (run::ProgramSpec spec : programs) {
        std::ranges::copy(group.judge_arguments, back_inserter(spec.command));
        parts.push_back(program_validator(std::move(spec), context_));
      }
      group.validator = for_groups.emplace_back(std::make_shared<JointValidator>(std::move(parts)));
    }
    problem_.validators.push_back(std::make_shared<GroupsValidator>(std::move(for_groups)));
  }

  /// Among solutions in equally quick languages, the main one is preferred.
  void add_reference() {
    FoundPrograms all;
    for (const char* tag : {"main", "accepted"}) {
      for (const PolygonSolution& solution : package_.solutions) {
        if (solution.tag != tag) continue;
        FoundPrograms found = polygon_program(solution.source, package_, context_);
        std::ranges::move(found.usable, back_inserter(all.usable));
        std::ranges::move(found.obstacles, back_inserter(all.obstacles));
      }
    }
    for (run::ProgramSpec& spec : all.usable) {
      spec.input_file = problem_.input_file;
      spec.output_file = problem_.output_file;
      spec.may_print_output = true;
    }
    problem_.reference = reference_among(std::move(all), problem_.id, context_);
  }

  PolygonPackage package_;
  BuildContext& context_;
  problem::Problem problem_;
  std::vector<TestGroup> test_groups_;
};

/// A tag that is not known expects nothing.
problem::Expectation expectation_of_tag(const std::string& tag) {
  using enum problem::Result;
  const auto only = [](problem::Results failures) {
    problem::Results permitted = failures;
    permitted.push_back(accepted);
    return problem::ResultRule{std::move(permitted), std::move(failures)};
  };
  const problem::ResultRule any_failure{
      .required = {wrong_answer, too_slow, too_much_memory, crashed}};
  const std::map<std::string, problem::ResultRule> rules = {
      {"main", only({})},
      {"accepted", only({})},
      {"wrong-answer", only({wrong_answer})},
      {"presentation-error", only({wrong_answer})},
      {"time-limit-exceeded", only({too_slow})},
      {"memory-limit-exceeded", only({too_much_memory})},
      {"time-limit-exceeded-or-memory-limit-exceeded", only({too_slow, too_much_memory})},
      {"time-limit-exceeded-or-accepted", {.permitted = {{accepted, too_slow}}}},
      {"rejected", any_failure},
      {"failed", any_failure}};
  const auto found = rules.find(tag);
  if (found == rules.end()) return {tag};
  return {tag, {found->second}};
}

}  // namespace

bool is_polygon_package(const fs::path& folder) {
  if (!is_file(folder / polygon_file)) return false;
  // Other tools use this name too.
  const std::string text = read_source(folder / polygon_file, limits::metadata_bytes).text;
  return text.find("short-name=") != std::string::npos ||
         text.find("<judging") != std::string::npos;
}

problem::Problem import_polygon(const fs::path& folder, BuildContext& context) {
  return PolygonImport(folder.empty() ? "." : folder, context).read();
}

Submissions polygon_submissions(const fs::path& folder, BuildContext& context) {
  const PolygonPackage package = read_polygon_xml(folder);
  Submissions submissions;
  for (const auto& [source, tag] : package.solutions) {
    if (tag == "do-not-run") {
      submissions.notes.push_back(msg("{} is left out, as its tag {} asks", source.name, tag));
      continue;
    }
    FoundPrograms found = polygon_program(source, package, context);
    Submission submission{source.name, expectation_of_tag(tag)};
    if (found.usable.empty()) {
      submission.obstacle = found.obstacles.front();
    } else {
      submission.program = std::move(found.usable.front());
    }
    submissions.all.push_back(std::move(submission));
  }
  return submissions;
}

}  // namespace upsolve::importers
