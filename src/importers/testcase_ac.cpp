#include "importers/testcase_ac.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/files.h"
#include "base/strings.h"
#include "format/format.h"
#include "importers/details.h"
#include "importers/examples.h"
#include "importers/parts.h"
#include "importers/paths.h"
#include "importers/testcase_ac_checker.h"
#include "importers/yaml_file.h"
#include "run/config/judges.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

/// A singlegen makes one fixed case, often the largest, and runs only once. So it gets ample time.
constexpr double singlegen_seconds = 60;

/// What testcase-ac's own judge allows. Its default time limit is the same as upsolve's.
constexpr double testcase_ac_megabytes = 256;
constexpr std::size_t testcase_ac_output_megabytes = 80;

/// "correct.cpp" and "correct_fast.cpp" have the role "correct". Only sources have a role: not an
/// editor's backup, an executable, or a singlegen's answer.
bool has_role(const fs::path& file, const std::string& role) {
  static const std::set<std::string> languages = {".cpp", ".c",  ".py", ".java", ".js",
                                                  ".go",  ".kt", ".rs", ".cs"};
  const std::string stem = file.stem().string();
  return (stem == role || stem.starts_with(role + "_")) &&
         languages.contains(file.extension().string());
}

bool is_program_of_any_role(const fs::path& file) {
  return has_role(file, "correct") || has_role(file, "rejected") || has_role(file, "generator") ||
         has_role(file, "singlegen");
}

/// A problem lies in testcase/TYPE/ID, and its ID may be several folders deep.
struct PlaceInCheckout {
  std::string type;  ///< "boj" or "koi". Empty for a folder that was copied out of the checkout.
  std::string id;    ///< "boj-1260", "koi-2020-1-elem-2", or else the folder's name.
};

PlaceInCheckout place_in_checkout(const fs::path& folder) {
  const fs::path whole = (fs::absolute(folder) / "").lexically_normal().parent_path();
  std::string id = name_of_folder(folder);
  for (fs::path above = whole.parent_path(); above.has_relative_path();
       above = above.parent_path()) {
    const std::string name = above.filename().string();
    id.insert(0, name + "-");
    if ((name == "boj" && above == whole.parent_path()) || is_file(above / "type_metadata.yaml") ||
        above.parent_path().filename() == "testcase") {
      return {name, id};
    }
  }
  return {"", name_of_folder(folder)};
}

class TestcaseAcFolder {
 public:
  TestcaseAcFolder(fs::path folder, BuildContext& context)
      : folder_(std::move(folder)),
        context_(context),
        metadata_(YamlMap::load(folder_ / "metadata.yaml")),
        files_(list_folder(folder_)) {
    std::erase_if(files_, [](const fs::path& file) {
      return !is_file(file) || file.filename().string().starts_with('.');
    });
    context_.find_testlib_above(folder_);
  }

  problem::Problem read() {
    read_metadata();
    problem_.reference = reference_among(references(), problem_.id, context_);
    add_checker();
    if (metadata_.flag("outputOnly").value_or(false)) {
      problem_.format =
          std::make_shared<const format::Format>(format::parse_format({problem_.id, "no input\n"}));
      problem_.examples.push_back({msg("the empty input"), [] { return problem::ExampleText(); }});
    } else {
      add_fixed_cases();
      add_generators();
    }
    return std::move(problem_);
  }

 private:
  void read_metadata() {
    const PlaceInCheckout place = place_in_checkout(folder_);
    problem_.id = place.id;
    if (!place.type.empty() && place.type != "boj") problem_.former_id = name_of_folder(folder_);
    problem_.title = metadata_.text("title").value_or("");
    problem_.url = metadata_.text("externalLink").value_or("");
    problem_.judge =
        run::find_judge(place.type) != nullptr ? place.type : run::judge_of_url(problem_.url);

    const std::optional<double> milliseconds = metadata_.number("timeLimitMs");
    set_limits(problem_, milliseconds.value_or(0) / 1000,
               metadata_.number("memoryLimitMb").value_or(testcase_ac_megabytes));
    problem_.output_limit = testcase_ac_output_megabytes;

    // testcase-ac compares all outputs alike, and gives extra time and memory only for Baekjoon.
    // Most of its problems are Baekjoon's, so one that does not tell is taken to be.
    if (problem_.judge.empty() && place.type.empty()) problem_.judge = "boj";
    const bool baekjoon = problem_.judge == "boj";
    problem_.extra_time = problem_.extra_memory = baekjoon;
    problem_.comparison = {.layout = baekjoon ? problem::Layout::lines : problem::Layout::spaces,
                           .layout_is_advice = baekjoon};
  }

  /// The metadata may name a file's version of its language.
  void add_program(const fs::path& file, FoundPrograms& to) {
    static const std::map<std::string, std::string> standards = {
        {"c99", "-std=gnu99"}, {"cpp14", "-std=gnu++14"}, {"cpp17", "-std=gnu++17"}};
    const std::string version = metadata_.map("codes").text(file.filename().string()).value_or("");
    const std::size_t before = to.usable.size();
    // CPython remains as the next choice, for a machine without PyPy.
    if (version == "pypy3" && has_role(file, "correct")) to.add(file, context_, "pypy");
    to.add(file, context_);
    if (standards.contains(version) && to.usable.size() > before) {
      to.usable.back().toolchain.flags.push_back(standards.at(version));
    }
  }

  FoundPrograms references() {
    FoundPrograms found;
    for (const fs::path& file : files_) {
      if (has_role(file, "correct")) add_program(file, found);
    }
    return found;
  }

  void add_checker() {
    if (is_file(folder_ / "checker.cpp")) {
      FoundPrograms checker;
      checker.add(folder_ / "checker.cpp", context_);
      problem_.checker =
          checker.usable.empty()
              ? refused_checker(Error(checker.obstacles.front()))
              : trimming_checker(testlib_checker(std::move(checker.usable.front()), context_));
    } else if (metadata_.flag("isSpecialJudge").value_or(false)) {
      problem_.checker = refused_checker(
          Error(msg("{} has a special judge, but its folder has no checker.cpp", problem_.id),
                special_judge_hint()));
    }
  }

  void add_fixed_cases() {
    const auto answer_of = [](const fs::path& file) {
      std::string name = file.filename().string();
      constexpr std::string_view input_mark = ".in";
      const std::size_t at = name.find(input_mark);
      return at == std::string::npos
                 ? fs::path()
                 : file.parent_path() / name.replace(at, input_mark.size(), ".out");
    };
    std::set<fs::path> answers;
    for (const fs::path& file : files_) answers.insert(answer_of(file));
    for (const fs::path& file : files_) {
      const std::string name = file.filename().string();
      if (answers.contains(file) || is_program_of_any_role(file) ||
          (!name.starts_with("testcase") && answer_of(file).empty())) {
        continue;
      }
      problem_.examples.push_back(
          file_example(name, file, answer_of(file), name.starts_with("sample")));
    }
    std::ranges::stable_partition(problem_.examples, &problem::Example::is_sample);
  }

  /// Each program of `role` that can be run. The others get a note.
  std::vector<run::ProgramSpec> runnable(const std::string& role) {
    std::vector<run::ProgramSpec> specs;
    for (const fs::path& file : files_) {
      if (!has_role(file, role)) continue;
      FoundPrograms one;
      add_program(file, one);
      if (one.usable.empty()) problem_.notes.push_back(msg("left out: {}", one.obstacles.front()));
      std::ranges::move(one.usable, back_inserter(specs));
    }
    return specs;
  }

  void add_generators() {
    for (run::ProgramSpec& spec : runnable("validator")) {
      problem_.validators.push_back(program_validator(std::move(spec), context_));
    }
    for (run::ProgramSpec& spec : runnable("generator")) {
      problem_.generators.push_back(program_generator(std::move(spec), context_));
    }
    for (const run::ProgramSpec& spec : runnable("singlegen")) {
      auto load = [generator = std::make_shared<ProblemProgram>(Role::generator, std::vector{spec},
                                                                context_),
                   answer = folder_ / (spec.name + ".out")] {
        return problem::ExampleText{
            generated_text(*generator, {}, {.seconds = singlegen_seconds, .cold = true}),
            read_answer(answer)};
      };
      problem_.examples.push_back({spec.name, std::move(load), false});
    }
  }

  fs::path folder_;
  BuildContext& context_;
  YamlMap metadata_;
  std::vector<fs::path> files_;
  problem::Problem problem_;
};

}  // namespace

bool has_testcase_ac_programs(const fs::path& folder) {
  const bool has_metadata = is_file(folder / "metadata.yaml");
  if (has_metadata && is_file(folder / "checker.cpp")) return true;
  // The metadata is optional, but a correct.cpp alone does not show where a folder is from.
  return (has_metadata || is_file(folder / "validator.cpp")) &&
         std::ranges::any_of(visible_files(folder),
                             [](const fs::path& file) { return has_role(file, "correct"); });
}

bool is_testcase_ac_problem(const fs::path& folder) {
  return has_testcase_ac_programs(folder) ||
         (is_file(folder / "metadata.yaml") && !is_file(folder / details_file));
}

problem::Problem import_testcase_ac(const fs::path& folder, BuildContext& context) {
  return TestcaseAcFolder(folder.empty() ? "." : folder, context).read();
}

}  // namespace upsolve::importers
