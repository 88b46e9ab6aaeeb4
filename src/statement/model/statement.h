#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"

/// A problem's statement, without the markup that it came in.
///
/// All its text is *marked*: formulas stand between two `$`, and literal text, such as a letter of
/// the input, between two backticks. A `$` or a backtick of the source becomes `＄` or `｀`. Copied
/// text has lost the marks of literal text, and a lone "a", "A" or "I" in it may lack its `$`.
///
/// A formula has one spelling, whatever its source:
///
/// | Kind | Spelling |
/// | --- | --- |
/// | relations, with a space on each side | `<` `<=` `>` `>=` `=` `!=` `in` `notin` |
/// | operators, with no spaces | `n+1` `n-1` `2*10^5` `n/2` `(n*(n-1))/2` `n(n-1)` `2n` |
/// | numbers, with no separators | `200000` `0.5` |
/// | scripts, in braces unless one number or letter | `a_i` `10^18` `a_{i,j}` `2^{n-1}` `10^{-6}` |
/// | lists | `a_1, a_2, ..., a_n` `1 <= n, m <= 9` `x in {0, 1}` `A_1 A_2 ... A_N` |
/// | functions | `min(n, 9)` `|s|` `floor(n/2)` `ceil(n/2)` `sqrt(n)` `sum_{i=1}^n a_i` |
/// | other commands, by their names | `alpha` `oplus` `mod` |
/// | a number that is a guess | `10^5?`, from a copied "105" that may mean either |
namespace upsolve::statement {

inline constexpr char formula_mark = '$';
inline constexpr char literal_mark = '`';
inline constexpr char guess_mark = '?';

enum class Judge { unknown, codeforces, atcoder, baekjoon, cses, kattis };

struct Block {
  enum class Kind {
    paragraph,
    item,    ///< Of a list.
    layout,  ///< A picture of the input, as on AtCoder, or other preformatted lines.
    table,
  };

  Kind kind = Kind::paragraph;
  /// One line, except in a layout or a table. In a layout, each line is one formula, such as
  /// `$A_1 A_2 ... A_N$`; a line of vertical dots is `$...$`. A table's cells end with a tab.
  std::string text;

  bool operator==(const Block&) const = default;
};

using Section = std::vector<Block>;

struct Sample {
  std::string input;  ///< As in a file: not marked, and each line ends with "\n".
  std::optional<std::string> output;

  bool operator==(const Sample&) const = default;
};

/// A number is right if it is within either error.
struct Tolerance {
  std::optional<double> absolute;
  std::optional<double> relative;

  bool allows_errors() const { return absolute || relative; }
  bool operator==(const Tolerance&) const = default;
};

/// What a statement says about judging.
struct Details {
  std::string title;  ///< Not marked.
  std::string url;
  std::optional<double> seconds;
  std::optional<double> megabytes;
  bool extra_time = true;  ///< False if slow languages get no more time.
  bool extra_memory = true;
  std::string input_file;  ///< Empty for a standard stream.
  std::string output_file;
  Tolerance tolerance;
  /// The most that the words may allow, even if no tolerance could be read.
  std::optional<double> widest_possible_error;
  bool may_ignore_case = false;   ///< Even if it is not clear for which words.
  bool output_has_parts = false;  ///< It is more than one value, so it may be a construction.
  bool ignore_case = false;
  bool ignore_case_of_yes = false;  ///< The same, at least for the words YES and NO.
  bool many_answers = false;        ///< More than one output may be right.
  /// With many answers: the output where there is none, such as "-1".
  std::optional<std::string> no_answer;
  bool interactive = false;
};

struct Statement {
  Judge judge = Judge::unknown;
  Language language = Language::english;
  Details details;

  Section legend;  ///< The story and the task.
  Section input;
  Section constraints;
  Section output;
  Section interaction;
  Section scoring;  ///< Subtasks, whose bounds hold only for a part of the tests.
  Section notes;    ///< Hints, and the explanations of samples.
  std::vector<Sample> samples;
};

/// A formula, or the text between two formulas.
struct Piece {
  bool is_formula = false;
  std::string_view text;  ///< Without the `$`.
};

/// The parts of marked text, in order. None is empty.
std::vector<Piece> pieces_of(std::string_view marked);

/// Marked text as a person would read it: without the `$`.
std::string unmarked(std::string_view marked);

}  // namespace upsolve::statement
