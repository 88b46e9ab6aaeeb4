#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "statement/formula/term.h"
#include "statement/phrases/grammar.h"

// What a statement's words say about the input, before the samples settle what they leave open.
namespace upsolve::statement {

inline constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();

enum class ValueType { unknown, integer, real, string, character, whole_line, keyword };

/// A value or a list of values on a line.
struct Variable {
  /// The text is empty if it has no name. A subscript that runs, as in a_i, is Term::Kind::dots.
  Term name = name_term("");
  ValueType type = ValueType::unknown;
  std::optional<Term> count;     ///< Of a list.
  bool joined = false;           ///< The list has no spaces, so it is a string of that length.
  std::int64_t first_index = 1;  ///< 2 for p_2, ..., p_n.
  std::string noun;              ///< The words that describe it.
  std::string own_noun;          ///< "height", for the h of "x and h, the place and the height".
  std::size_t item = nowhere;    ///< "Two integers n and m" is one item with two variables.
  std::size_t sentence = nowhere;

  bool to_line_end = false;  ///< The input does not give `count`, which is only a bound.

  bool named() const { return !name.text.empty(); }
  std::size_t running_subscripts() const;
};

using LineForm = std::vector<Variable>;

struct InputLine {
  enum class Repeat { once, counted, open };

  Repeat repeat = Repeat::once;
  Term rows;                                ///< If counted.
  std::optional<Term> last_line;            ///< If open: "from line 2 to line n+1".
  std::vector<LineForm> forms{LineForm{}};  ///< Several for queries of several kinds.
  bool may_join = false;                    ///< "Then x follows" may mean on the line before.
  bool is_implied = false;  ///< The words only speak of things, as in "each edge is ...".
  bool is_total = false;    ///< "There are three lines" gives way to the words on the first.
  bool in_group = false;    ///< Each row of the line before is followed by a row of this one.
  std::vector<std::size_t> sentences;
};

/// How the lines from `first_line` on are repeated.
struct CaseGroup {
  enum class Kind { none, counted, until_marker, until_end };

  Kind kind = Kind::none;
  std::size_t first_line = 1;
  std::optional<Term> count;
  std::string marker;
};

/// What a fact is about. The first of these that is given counts.
struct Subject {
  std::vector<Term> names;
  std::size_t item = nowhere;
  std::string noun;  ///< "the height of each tree"
  std::string kind;  ///< Such as "numbers" or "rows". It also narrows a noun.
  /// "The colours of the cards and the colours of the roads" has one before its `noun`.
  std::vector<std::string> earlier_nouns;
};

enum class Aspect {
  value,
  length,
  magnitude,
  sum,
  total,  ///< The sum over all test cases.
  total_length,
  occurrences,
  first,
  last,
  digits,
  kinds,  ///< The number of different values.
  some,   ///< A formula holds for at least one index.
  one,    ///< For exactly one.
};

/// One claim: "the length (aspect) of s (subject) is at most (verb) 100 (text)".
struct Fact {
  Verb verb = Verb::holds;
  std::string text;
  Subject subject;
  Aspect aspect = Aspect::value;
  /// The symbol whose occurrences are counted, or the number that a property needs.
  std::string argument;
  std::vector<std::string> alternatives;  ///< Formulas that may hold in place of `text`.
  std::size_t sentence = 0;
  /// From the story, where it may be about something else. It is dropped if it does not suit.
  bool is_hint = false;
  bool has_symbol = false;
};

/// A word that suggests a fact, even if its sentence is not understood: "distinct", "at least 3".
struct Cue {
  Verb verb = Verb::is;
  std::string text;      ///< The property, for Verb::is.
  std::string argument;  ///< The last formula.
};

/// Two ends in a sentence, whatever they are about: "from 1 to 32".
struct LooseRange {
  std::optional<Term> low;
  Term high;
  std::optional<Term> name;  ///< What stands between them in a formula.
};

/// What a symbol stands for: "`#` is a wall".
struct Legend {
  std::string symbol;
  std::string meaning;
  std::size_t sentence = 0;
};

struct Sentence {
  std::string text;
  bool in_input = false;  ///< If so, it is about what was declared just before it.
  bool unread = false;
  bool in_story = false;
  /// It is understood only if it gives the input a value. "The graph is planar" does not.
  bool must_declare = false;
  bool is_per_case = false;    ///< It says "in each test case", so its sums are not over all cases.
  std::vector<Term> mentions;  ///< The names and dots in the formulas of its facts.
  bool presents_input = false;  ///< In the story: it says what is given, as in "you have n cards".
  std::vector<std::string> premises;  ///< Its facts hold only if these formulas do.
  std::vector<std::string> keywords;  ///< Its facts are about these kinds of query only.
  std::vector<std::string> symbols;   ///< The single characters and small numbers that it shows.
  std::vector<Cue> cues;
  std::vector<LooseRange> ranges;
};

struct Outline {
  std::vector<Sentence> sentences;
  std::vector<InputLine> lines;
  CaseGroup cases;
  bool has_no_input = false;
  std::vector<LineForm> query_forms;  ///< Such as `1 l r`, from anywhere in the statement.
  std::size_t forms_in_input = 0;     ///< The first ones are from the section on the input.
  std::vector<Fact> facts;
  std::vector<Legend> legends;
};

/// The variables of a list such as `k, a_1, ..., a_k`. Nothing if its dots are not understood.
std::optional<LineForm> variables_of(const std::vector<Term>& terms);

/// True if `mention`, such as a_j, a_1 or a, can mean the variable called `declared`.
bool refers_to(const Term& mention, const Term& declared);

}  // namespace upsolve::statement
