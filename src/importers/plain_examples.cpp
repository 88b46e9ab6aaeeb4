#include "importers/plain_examples.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>
#include <set>
#include <utility>

#include "base/strings.h"
#include "importers/competitest.h"
#include "importers/contest_names.h"
#include "importers/cph.h"
#include "importers/examples.h"
#include "importers/paths.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

/// Plain `g++ a.cpp` leaves one called a.out.
bool is_compiled_program(const fs::path& file) {
  constexpr std::string_view elf = "\177ELF";
  std::array<char, elf.size()> start{};
  std::ifstream(file, std::ios::binary).read(start.data(), start.size());
  return std::ranges::equal(start, elf);
}

problem::Example example_at(const fs::path& input, std::string_view output_file = {}) {
  // Where both exist, the .out is often what a program last printed.
  fs::path answer = fs::path(input).replace_extension(".ans");
  const fs::path printed = fs::path(input).replace_extension(".out");
  if (!is_file(answer) && printed.filename() != output_file && is_file(printed) &&
      !is_compiled_program(printed))
    answer = printed;
  return file_example(input.string(), input, answer);
}

/// The answer to in1.txt (cf-tool's name), input1.txt, in.txt or input.txt, if it exists.
std::optional<fs::path> answer_to_text_file(const fs::path& input) {
  static constexpr std::pair<std::string_view, std::string_view> names[] = {
      {"in", "ans"}, {"in", "out"}, {"input", "output"}};
  const std::string stem = input.stem().string();
  for (const auto& [of_input, of_answer] : names) {
    if (input.extension() != ".txt" || !stem.starts_with(of_input)) continue;
    const std::string number = stem.substr(of_input.size());
    fs::path answer = input.parent_path() / (std::string(of_answer) + number + ".txt");
    if (std::ranges::all_of(number, is_digit) && is_file(answer)) return answer;
  }
  return std::nullopt;
}

void add_numbered_text_files(const std::vector<fs::path>& files, PlainExamples& found) {
  for (const fs::path& file : files) {
    if (!is_digit(file.stem().string().back())) continue;
    if (const std::optional<fs::path> answer = answer_to_text_file(file)) {
      found.examples.push_back(file_example(file.string(), file, *answer));
    }
  }
}

/// People also use input.txt and output.txt as scratch files, so these are the last resort.
void add_single_text_file(const std::vector<fs::path>& files, std::string_view output_file,
                          PlainExamples& found) {
  for (const fs::path& file : files) {
    const std::optional<fs::path> answer = answer_to_text_file(file);
    if (!answer) continue;
    // An editor makes the file empty before the first run.
    std::error_code ignored;
    const bool is_answer = answer->filename() != output_file && fs::file_size(*answer, ignored) > 0;
    if (!is_answer && fs::file_size(file, ignored) == 0) continue;
    found.examples.push_back(file_example(file.string(), file, is_answer ? *answer : fs::path()));
    if (is_answer) {
      found.notes.push_back(msg("{} is taken as the right answer, so no program should write to it",
                                answer->string()));
    }
  }
}

/// The tests that editors keep for each source file.
class EditorTests {
 public:
  EditorTests(const fs::path& folder, const std::vector<fs::path>& files)
      : competitest_(competitest_files(files)), cph_(cph_files(folder)) {}

  /// Of the sources that have some.
  std::vector<std::string> stems() const {
    std::set<std::string> all;
    for (const auto& [stem, file] : competitest_) all.insert(stem);
    for (const auto& [stem, file] : cph_) all.insert(stem);
    return {all.begin(), all.end()};
  }

  void add(const std::string& stem, PlainExamples& found) const {
    for (auto [at, end] = competitest_.equal_range(stem); at != end; ++at) {
      std::ranges::move(read_competitest_file(at->second), back_inserter(found.examples));
    }
    std::vector<CphProblem> problems;
    std::set<std::string> urls;
    for (auto [at, end] = cph_.equal_range(stem); at != end; ++at) {
      problems.push_back(read_cph_file(at->second));
      urls.insert(problems.back().details.url);
    }
    urls.erase("");
    if (urls.size() > 1) {
      found.notes.push_back(
          msg("an editor's tests are left out, because {}.* are for several problems", stem));
      return;
    }
    for (CphProblem& saved : problems) {
      if (!saved.details.interactive) {
        std::ranges::move(saved.examples, back_inserter(found.examples));
      }
      if (found.details.url.empty()) found.details = std::move(saved.details);
    }
  }

 private:
  std::multimap<std::string, fs::path> competitest_;
  std::multimap<std::string, fs::path> cph_;
};

void add_editor_tests(const EditorTests& tests, const ExampleChoice& choice, PlainExamples& found) {
  const std::vector<std::string> stems = tests.stems();
  if (!choice.program_stem.empty()) {
    tests.add(choice.program_stem, found);
  } else if (choice.is_one_problem || stems.size() <= 1) {
    for (const std::string& stem : stems) tests.add(stem, found);
  } else if (std::ranges::count(stems, choice.tested_stem) > 0) {
    tests.add(choice.tested_stem, found);
  } else {
    found.notes.push_back(
        msg("an editor's tests are left out, because they are for several programs: {}",
            join(stems, ", ")));
  }
}

/// The stems of the contest's other problems, which may have a source or only a format.
std::vector<std::string> other_problems(const std::vector<fs::path>& files,
                                        const std::string& own_stem, BuildContext& context) {
  std::vector<std::string> stems = other_sources(files, own_stem, *context.settings());
  for (const fs::path& file : files) {
    if (is_format_name(file) && file.stem() != own_stem) stems.push_back(file.stem().string());
  }
  return stems;
}

}  // namespace

PlainExamples find_examples(const fs::path& folder, const ExampleChoice& choice,
                            BuildContext& context) {
  const std::vector<fs::path> at_top = visible_files(folder);
  std::vector<fs::path> files = at_top;
  for (const char* below : {"test", "tests"}) {
    if (is_folder(folder / below)) {
      std::ranges::move(visible_files(folder / below), back_inserter(files));
    }
  }
  std::vector<fs::path> inputs = files;
  std::erase_if(inputs, [](const fs::path& file) { return file.extension() != ".in"; });
  if (const std::string& own = choice.program_stem; !own.empty()) {
    inputs = own_inputs(std::move(inputs), own, other_problems(at_top, own, context));
  }
  PlainExamples found;
  for (const fs::path& input : inputs) {
    found.examples.push_back(example_at(input, choice.output_file));
  }
  if (choice.is_interactive) return found;
  add_numbered_text_files(files, found);
  add_editor_tests(EditorTests(folder, files), choice, found);
  if (found.examples.empty()) add_single_text_file(at_top, choice.output_file, found);
  return found;
}

PlainExamples examples_named_for(const fs::path& folder, const ExampleChoice& choice) {
  const std::string& stem = choice.program_stem;
  const std::vector<fs::path> files = visible_files(folder);
  PlainExamples found;
  for (const fs::path& file : files) {
    if (file.extension() != ".in" || name_match(file, stem) < NameMatch::numbered) continue;
    // With a.format and a-2.format side by side, a-2.in belongs to the second.
    if (file.stem() != stem && is_file(fs::path(file).replace_extension(".format"))) continue;
    found.examples.push_back(example_at(file));
  }
  if (!choice.is_interactive) EditorTests(folder, files).add(stem, found);
  return found;
}

Message sought_in_folder(const fs::path& folder, const ExampleChoice& choice) {
  const std::string place = folder.empty() ? "." : folder.string();
  if (choice.is_interactive) {
    return msg("upsolve looked for hidden inputs called *.in in {}, and in its test/ and tests/",
               place);
  }
  return msg(
      "upsolve looked for examples in {0}: *.in, in1.txt with ans1.txt (cf-tool), {1}_input0.txt "
      "and {1}.testcases (CompetiTest), all also in test/ and tests/; .cph/*.prob (CPH); and "
      "input.txt with output.txt",
      place, choice.program_stem.empty() ? "*" : choice.program_stem);
}

Message sought_by_name(const ExampleChoice& choice) {
  if (choice.is_interactive) {
    return msg("upsolve looked for hidden inputs beside the format: {0}.in, {0}-1.in and so on",
               choice.program_stem);
  }
  return msg(
      "upsolve looked for examples beside the format: {0}.in, {0}-1.in and so on; {0}_input0.txt "
      "and {0}.testcases (CompetiTest); and .cph/*.prob (CPH)",
      choice.program_stem);
}

}  // namespace upsolve::importers
