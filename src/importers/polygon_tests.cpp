#include "importers/polygon_tests.h"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/decode.h"
#include "base/files.h"
#include "base/limits.h"
#include "importers/examples.h"
#include "importers/paths.h"
#include "importers/polygon_programs.h"
#include "importers/problem_program.h"
#include "run/config/command_line.h"

namespace upsolve::importers {
namespace {

/// A test's generator may make the largest input, and runs only once. So it gets ample time.
constexpr double test_making_seconds = 60;

/// Each generator that a search uses is compiled first, and testlib.h takes seconds to compile.
constexpr std::size_t most_search_generators = 4;

/// The command line of a test: a generator with its arguments.
struct GeneratorCall {
  std::string command;
  std::shared_ptr<const ProblemProgram> generator;
  std::vector<std::string> arguments;

  /// The input that a run of this call made. Throws Undecided if it failed.
  std::string input_from(run::Outcome outcome) const {
    const Message which = msg("the generator {}", command);
    if (!outcome.succeeded()) {
      throw Undecided(msg("{} failed: {}", which, generator->built().describe(outcome)));
    }
    try {
      return decode_text(std::move(outcome.output), msg("the output of {}", which));
    } catch (const Error& error) {
      throw Undecided(error.message());
    }
  }

  std::string printed(const problem::CallOptions& options) const {
    return input_from(generator->run({.arguments = arguments}, options));
  }

  /// For a generator that writes many tests, each to a file. Polygon allows up to two zeros before
  /// the file's name.
  std::string written_to(const std::string& file, const run::Settings& settings) const {
    run::ProgramSpec spec = generator->built().spec();
    for (const char* zeros : {"", "0", "00"}) {
      spec.output_file = zeros + file;
      run::Outcome outcome = run::build(spec, settings)
                                 ->run({.arguments = arguments,
                                        .limits = {.cpu_seconds = test_making_seconds},
                                        .cold = true});
      if (!outcome.succeeded() || !outcome.no_output_file) return input_from(std::move(outcome));
    }
    throw Undecided(msg("the generator {} did not write the file {}", command, file));
  }
};

/// testlib seeds its random numbers from the whole command line. So one more argument gives another
/// input of the same kind.
class VariedCall : public problem::Generator {
 public:
  explicit VariedCall(GeneratorCall call) : call_(std::move(call)) {}

  Label name() const override { return call_.command; }
  void prepare(const std::stop_token& stop) override { call_.generator->built(stop); }

  std::string generate(std::uint64_t seed, const problem::CallOptions& options) const override {
    std::vector<std::string> arguments = call_.arguments;
    arguments.push_back(std::to_string(seed));
    run::Outcome outcome = call_.generator->run({.arguments = std::move(arguments)}, options);
    // A generator that counts its arguments is not broken. It can only make the test itself.
    return outcome.succeeded() ? call_.input_from(std::move(outcome)) : call_.printed(options);
  }

 private:
  GeneratorCall call_;
};

bool seeds_from_its_arguments(const PolygonSource& source) {
  return read_file(source.path, limits::source_bytes).find("registerGen") != std::string::npos;
}

class PolygonTests {
 public:
  PolygonTests(const PolygonPackage& package, BuildContext& context)
      : package_(package), context_(context) {}

  void add_examples(problem::Problem& problem) {
    std::vector<Message> causes;
    for (const PolygonTest& test : package_.tests) {
      try {
        problem.examples.push_back(example_for(test));
        problem.examples.back().judge_arguments = arguments_of_group(package_, test.group);
      } catch (const Error& error) {
        causes.push_back(joined({verbatim(test.name), error.message()}, ": "));
      }
    }
    problem.tests_left_out = causes.size();
    if (causes.empty()) return;
    problem.notes.push_back(msg_plural("{} test is left out ({})",
                                       "{} tests are left out (the first is {})", causes.size(),
                                       causes.front()));
  }

  /// The command lines of the generators that make the most tests.
  void add_generators(problem::Problem& problem) {
    std::map<const PolygonSource*, std::vector<GeneratorCall>> calls;
    std::set<std::string> seen;
    for (const PolygonTest& test : package_.tests) {
      if (test.command.empty() || !test.from_file.empty() || !seen.insert(test.command).second) {
        continue;
      }
      try {
        GeneratorCall call = call_for(test);
        calls[&generator_of(test)].push_back(std::move(call));
      } catch (const Error&) {
        continue;  // If the test itself is missing too, add_examples() has said so.
      }
    }
    std::vector<std::vector<GeneratorCall>> chosen;
    for (auto& [source, its_calls] : calls) {
      if (seeds_from_its_arguments(*source)) chosen.push_back(std::move(its_calls));
    }
    std::ranges::stable_sort(chosen, std::greater(), &std::vector<GeneratorCall>::size);
    chosen.resize(std::min(chosen.size(), most_search_generators));
    for (std::vector<GeneratorCall>& its_calls : chosen) {
      for (GeneratorCall& call : its_calls) {
        problem.generators.push_back(std::make_shared<VariedCall>(std::move(call)));
      }
    }
  }

 private:
  /// Only the package's own programs can be named, and no shell sees the command.
  const PolygonSource& generator_of(const PolygonTest& test) const {
    const std::string name = run::split_command(test.command).at(0);
    const auto found = std::ranges::find_if(package_.executables, [&](const PolygonSource& source) {
      return source.path.stem() == name || source.path.filename() == name;
    });
    if (found == package_.executables.end()) {
      throw Error(msg("the package has no generator called {}", name));
    }
    return *found;
  }

  GeneratorCall call_for(const PolygonTest& test) {
    const PolygonSource& source = generator_of(test);
    std::shared_ptr<const ProblemProgram>& generator = generators_[&source];
    if (!generator) {
      FoundPrograms found = polygon_program(source, package_, context_);
      if (found.usable.empty()) throw Error(found.obstacles.front());
      generator =
          std::make_shared<ProblemProgram>(Role::generator, std::move(found.usable), context_);
    }
    const std::vector<std::string> words = run::split_command(test.command);
    return {test.command, generator, {words.begin() + 1, words.end()}};
  }

  problem::Example example_for(const PolygonTest& test) {
    if (is_file(test.input))
      return package_example(test.name, test.input, test.answer, test.is_sample);
    if (test.command.empty()) throw Error(msg("its file is missing"));
    // An answer file is not read: on this machine the generator may make another input.
    auto load = [call = call_for(test), file = test.from_file, settings = context_.settings()] {
      return problem::ExampleText{file.empty()
                                      ? call.printed({.seconds = test_making_seconds, .cold = true})
                                      : call.written_to(file, *settings)};
    };
    return {test.name, std::move(load), test.is_sample};
  }

  const PolygonPackage& package_;
  BuildContext& context_;
  std::map<const PolygonSource*, std::shared_ptr<const ProblemProgram>> generators_;
};

}  // namespace

std::vector<std::string> arguments_of_group(const PolygonPackage& package,
                                            const std::string& group) {
  if (group.empty()) return {"--testset", package.testset};
  return {"--testset", package.testset, "--group", group};
}

void add_polygon_tests(const PolygonPackage& package, BuildContext& context,
                       problem::Problem& problem) {
  PolygonTests tests(package, context);
  tests.add_examples(problem);
  // A generator may give the added argument a meaning, so something must check what it makes.
  if (!problem.validators.empty() && !problem.validators_incomplete) tests.add_generators(problem);
}

}  // namespace upsolve::importers
