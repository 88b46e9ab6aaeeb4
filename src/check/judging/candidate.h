#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "format/input.h"
#include "format/measures.h"
#include "generate/generate.h"
#include "generate/hacks.h"
#include "problem/problem.h"

namespace upsolve::check {

/// The arguments of one call of generate().
struct GenerateRequest {
  std::uint64_t seed = 0;
  generate::GenerateOptions options;
};

/// An input to try, legal as far as the format can say.
struct Candidate {
  std::string text;  ///< As the program gets it: no stray spaces.
  /// Present if the problem has a format. With a `map` line it is the input before the map, so an
  /// input that was read has none.
  std::optional<format::Input> parsed;
  std::optional<std::string> answer;  ///< An example's own.
  /// For another input with an example's text: that answer, which overrules the reference's.
  std::optional<std::string> answer_of_test;
  Label origin;  ///< A file's name, or a shape in words.
  /// Present for a numbered shape, which can be made again at other sizes.
  std::optional<GenerateRequest> shape;
  /// True if it was read from a text that has other spaces or line breaks than `text`.
  bool cleaned = false;
  /// True for a saved failure of a problem that has no format or validator to check it by.
  bool is_unchecked = false;
  bool is_example = false;
  /// True if upsolve made it without a format, so that only a validator says that it is legal.
  bool rests_on_validator = false;
  /// Set if it is a changed copy of another input, and so has no shape.
  bool is_grown = false;
  /// Set if the map found no real input for `parsed`.
  std::optional<Message> refusal;
  const generate::Hack* hack = nullptr;                     ///< Set if it was built as one.
  std::optional<std::vector<std::string>> judge_arguments;  ///< An example's own.

  problem::TestInput view() const {
    return {text, parsed ? &*parsed : nullptr, answer,
            judge_arguments ? &*judge_arguments : nullptr};
  }
  std::size_t cases() const { return parsed ? parsed->cases.size() : 1; }
};

/// True if the problem has a format, and that describes the text that programs get.
inline bool format_reads_inputs(const problem::Problem& problem) {
  return problem.format && !problem.mapper;
}

/// False where an interactor judges alone. The reference then runs only after a failure.
inline bool judges_by_answers(const problem::Problem& problem) {
  return !problem.interactor || problem.checker;
}

/// True if the problem's format is only its draft.
inline bool relies_on_draft(const problem::Problem& problem) {
  return problem.draft && problem.format == problem.draft->format;
}

/// True if nothing judges outputs, so that only a case's answer alone can show a wrong one.
inline bool compares_cases_alone(const problem::Problem& problem) {
  return format_reads_inputs(problem) && problem.format->has_tests() && !problem.reference &&
         !problem.checker && !problem.interactor && !problem.many_answers;
}

/// Throws format::InputError if the problem's format refuses the text.
Candidate read_candidate(const problem::Problem& problem, const Source& source,
                         bool no_limits = false);

Candidate load_example(const problem::Problem& problem, const problem::Example& example);

/// The format's measures. Without a format, the length of the text.
std::vector<format::Measure> measures_for(const problem::Problem& problem);
/// The value of each.
std::vector<std::int64_t> measure(const problem::Problem& problem,
                                  const std::vector<format::Measure>& measures,
                                  const Candidate& candidate);

// These three need a format. They run its map, and throw PartFailure if that fails.

Candidate make_candidate(const problem::Problem& problem, format::Input input, Label origin);

/// Throws Error if the format allows no such input.
Candidate generate_candidate(const problem::Problem& problem, const GenerateRequest& request);

/// An input of exactly these cases, with simplest ones added if the format demands more.
/// Throws Error if they do not fit.
Candidate padded_candidate(const problem::Problem& problem, format::Input input, Label origin);

}  // namespace upsolve::check
