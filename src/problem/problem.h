#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/document.h"
#include "problem/compare.h"
#include "problem/parts.h"

namespace upsolve::format {
class Format;
}

namespace upsolve::problem {

struct ExampleText {
  std::string input;                  ///< Decoded. With plain spaces, except in a package.
  std::optional<std::string> output;  ///< Decoded only. Without it the reference answers.
};

/// A fixed test. It is read, or made, only when its turn comes: test data can be large.
struct Example {
  Label name;  ///< For reports and errors: "a-1.in".
  /// Thread-safe. Throws Error for an unreadable file, Undecided if a program fails to make it.
  std::function<ExampleText()> load;
  /// Samples always run. The others, a package's secret data, share the search's budget.
  bool is_sample = true;
  std::filesystem::path file;  ///< Of its input, if it has one.
  /// What its test group gives to the checker or the interactor, in a package that has groups.
  std::optional<std::vector<std::string>> judge_arguments;
};

/// A time limit that was not stated, but worked out from the problem's own solutions.
struct DerivedTimeLimit {
  double seconds = 0;
  Message note;  ///< Tells the user the limit, and where it comes from.
};

/// A format that was read from a statement, but not all of it. Its inputs may be illegal.
struct DraftFormat {
  std::shared_ptr<const format::Format> format;
  /// The sentences that were not understood, and the bounds that were guessed.
  std::vector<Message> doubts;
};

/// A problem is a format, a reference and a way to compare outputs. Any of them may be missing.
struct Problem {
  std::string id;  ///< Names the folder of saved failures: "boj-9655", or a file's stem.
  /// The id that version 0.1.0 gave, if it was another. Several problems may have shared it.
  std::string former_id;
  /// The folder that it was read from, if `id` alone does not tell it from other problems.
  std::filesystem::path folder;
  std::string title;
  std::string url;
  /// The id of a run::Judge, such as "boj". Empty if none is known.
  std::string judge;

  std::shared_ptr<const format::Format> format;
  /// True if the format was read from the statement by rules, which can miss a guarantee.
  bool format_is_from_statement = false;
  /// True if the user has replaced a built-in problem's format, judge, limits or comparison. A pass
  /// then proves nothing about the real problem.
  bool has_changed_rules = false;
  /// Only a search uses it, and only if there is no format.
  std::optional<DraftFormat> draft;
  /// Set if the format has a `map` line.
  std::shared_ptr<Mapper> mapper;
  /// All must accept an input, as must the format. With validators but no format, failures are
  /// shrunk along a draft.
  std::vector<std::shared_ptr<Validator>> validators;
  /// True if a part of the problem's own validation could not be run, so that only its own
  /// examples and generators are known to give legal inputs. Shrinking relies on the other parts.
  bool validators_incomplete = false;
  /// True if that part is a program, and not only a grammar. It may check what no other part does,
  /// so nothing is shrunk.
  bool validator_program_left_out = false;
  std::vector<Example> examples;
  /// The tests of a package that could not be made, and so are not among the examples.
  std::size_t tests_left_out = 0;
  /// Set if a folder has no examples: says which names were looked for.
  Message examples_sought;
  std::vector<std::shared_ptr<Generator>> generators;

  std::shared_ptr<Reference> reference;
  std::shared_ptr<Checker> checker;  ///< Replaces `comparison`.
  Comparison comparison;
  /// True if more than one output may be right. Without a checker, a difference then proves
  /// nothing.
  bool many_answers = false;
  /// True if `many_answers` is false only because no words of the statement were found to say so.
  bool one_answer_is_assumed = false;
  /// The whole output where none of those many exists, such as "-1". Empty if it is not known.
  std::string no_answer;
  /// The words that the judge may or may not accept in another letter case. Such a difference
  /// proves nothing.
  enum class Words { none, yes_and_no, all } of_unknown_case = Words::none;
  /// Set if the statement speaks of errors in the output. Without a tolerance, a difference in
  /// decimals up to this size then proves nothing.
  std::optional<double> widest_possible_error;
  /// Set for an interactive problem. Inputs are then hidden from the program and the reference,
  /// which both talk to this. A checker gets the file that this writes, in place of an output.
  std::shared_ptr<Interactor> interactor;

  /// For C and C++; slower languages get their allowance on top. Absent where none is stated.
  std::optional<double> time_limit;         ///< Seconds.
  std::optional<std::size_t> memory_limit;  ///< Megabytes.
  std::optional<std::size_t> output_limit;  ///< Megabytes.
  /// May be set if `time_limit` is not. Only the first call is slow. Throws run::Cancelled.
  std::function<DerivedTimeLimit(const std::stop_token&)> derive_time_limit;
  /// False where the judge makes an exception, and gives slower languages no more time or memory
  /// than C++. Baekjoon marks these problems "추가 시간 없음" and "추가 메모리 없음".
  bool extra_time = true;
  bool extra_memory = true;

  /// The files that a solution reads and writes. Empty for standard input and output.
  std::string input_file;
  std::string output_file;

  /// Ids of languages in which the judge adds files to a solution. upsolve refuses such a program.
  std::vector<std::string> languages_with_added_files;

  /// The working behind the answer to a legal input. Built-in problems only.
  std::function<Document(const format::Input&)> explain;
  /// Told to the user before the result: "validator a.ctd was skipped".
  std::vector<Message> notes;
};

}  // namespace upsolve::problem
