#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"

// A language's phrases are a grammar in a text file. files/README.md describes its notation.
namespace upsolve::statement {

/// What a phrase means. files/README.md says what each one does.
enum class Verb : std::uint8_t {
  // From the words themselves.
  value,
  word,
  skipped,
  // Lines.
  line,
  row,
  rows,
  last_line,
  all_lines,
  query,
  same_line,
  then,
  tests,
  each_case,
  until,
  eof,
  nothing,
  // The values on a line.
  item,
  count,
  type,
  next_part,
  end_part,
  names,
  // What a fact is about.
  subject,
  about,
  next_noun,
  of,
  times,
  // Facts.
  holds,
  min,
  max,
  above,
  below,
  equal,
  differ,
  chars,
  option,
  is,
  places,
  // Changes to facts.
  maybe,
  either,
  premise,
  in_form,
  symbol,
  declares,
  per_case,
  suspect,
};

/// The kinds of word that a grammar asks for with @.
enum class WordClass : std::uint8_t {
  relation,
  bounds,
  names,
  amount,
  number,
  formula,
  literal,
  symbol,
  form,
  word,
  any,
  boundary,
  end,
  rare,
};

struct Phrase {
  enum class Kind : std::uint8_t {
    word,
    word_class,
    rule,
    action,
    sequence,
    choice,
    optional,
    repeat,
    unless,
  };

  Kind kind = Kind::sequence;
  WordClass word_class = WordClass::any;
  Verb verb = Verb::value;
  std::size_t index = 0;  ///< Of a word in Grammar::words, or of a rule in Grammar::rules.
  std::string argument;   ///< Of an action.
  std::vector<Phrase> parts;
};

struct Grammar {
  using Numbers = std::map<std::string, std::size_t, std::less<>>;

  Numbers words;
  Numbers rule_names;
  std::vector<Phrase> rules;
};

/// Throws std::logic_error for a mistake, since grammars are a part of the program.
Grammar parse_grammar(std::string_view text);

const Grammar& grammar_of(Language language);

}  // namespace upsolve::statement
