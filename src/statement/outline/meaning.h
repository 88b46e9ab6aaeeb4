#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "statement/outline/outline.h"
#include "statement/phrases/match.h"

namespace upsolve::statement {

/// Adds the meanings of sentences to an outline, in order.
class OutlineBuilder {
 public:
  enum class Use {
    lines_and_facts,
    facts,  ///< The lines are known, or the sentence is outside the input section.
    hints,
  };

  explicit OutlineBuilder(Outline& outline) : outline_(outline) {}

  /// `events` are the meaning of the outline's last sentence.
  void add(const std::vector<Event>& events, Use use);

 private:
  /// A phrase such as "two positive integers n and m", while it is being read.
  struct Item {
    std::optional<Term> count;
    ValueType type = ValueType::unknown;
    std::vector<Term> names;
    std::string noun;
    /// The things that the noun lists: "the place and the height of a tree" has two.
    std::vector<std::string> parts{""};
    bool is_part_ended = false;
    std::size_t first_fact = 0;
  };

  void apply_to_lines(Verb verb, const std::string& text);
  void apply_to_item(Verb verb, const std::string& text);
  void apply_to_subject(Verb verb, const std::string& text);
  void add_fact(Verb verb, const std::string& text);
  void add_alternative(const std::string& formula);
  void note_mentions(const std::string& formula);
  void change_facts(Verb verb, const std::string& text);

  void start_line();
  InputLine& current_line();
  void continue_rows();
  void set_rows(const std::string& text);
  void start_cases();
  void start_query(const std::string& text);
  void add_names(const std::string& formula);
  void finish_item();
  void join_uncounted_characters();
  void declare(const Item& item);
  bool name_last_list(const LineForm& form);
  void add_to_line(LineForm form, const Item& item);
  bool is_declared(const Term& name) const;

  std::size_t sentence() const { return outline_.sentences.size() - 1; }

  Outline& outline_;
  Use use_ = Use::facts;
  std::string value_;   ///< The last formula or literal.
  std::string symbol_;  ///< The next facts count its occurrences.
  std::optional<Item> item_;
  std::size_t items_ = 0;
  /// The line's unnamed variables only announced it, and give way to the next item.
  bool replaces_ = false;
  bool in_query_ = false;  ///< The sentence's items belong to the last of the query forms.
  bool cases_placed_ = false;
  Subject subject_;
  bool subject_is_new_ = false;  ///< If it stays so, the subject is "it": the one before.
  bool naming_subject_ = false;  ///< Words after its first claim are not a part of its noun.
  Aspect aspect_ = Aspect::value;
};

}  // namespace upsolve::statement
