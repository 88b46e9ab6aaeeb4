#include "statement/phrases/match.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <unordered_map>
#include <utility>

#include "base/strings.h"
#include "statement/formula/parse.h"

namespace upsolve::statement {

namespace {

constexpr std::size_t no_index = std::numeric_limits<std::size_t>::max();
constexpr std::size_t longest_sentence = 400;

// A word that a phrase spells out is free, so the most exact reading is the cheapest.
constexpr int described_cost = 2;
constexpr int rare_cost = 3;
constexpr int skipped_cost = 30;

unsigned bit_of(WordClass word_class) {
  return 1U << static_cast<unsigned>(word_class);
}

bool is_list_of_names(const std::vector<Term>& terms) {
  return std::ranges::all_of(terms, [](const Term& term) {
    return term.is(Term::Kind::name) || term.is(Term::Kind::dots) ||
           (term.is(Term::Kind::tuple) && is_list_of_names(term.parts));
  });
}

/// True for `1 x y` or `push x`: a keyword, and then names.
bool is_query_form(std::string_view text) {
  const auto parts = split_words(text);
  if (parts.empty() || text.find(',') != std::string_view::npos) return false;
  const auto names = parse_terms(trim(text).substr(parts[0].size()));
  return parts.size() == 1 || (names && is_list_of_names(*names));
}

unsigned classes_of(const Word& word) {
  unsigned classes = bit_of(WordClass::any);
  const auto add = [&](WordClass word_class, bool holds) {
    if (holds) classes |= bit_of(word_class);
  };
  const bool is_formula = word.kind == Word::Kind::formula;
  const bool is_literal = word.kind == Word::Kind::literal;
  if (is_formula && has_relation(word.text)) {
    add(WordClass::bounds, std::ranges::count(word.text, '<') >= 2);
    return classes | bit_of(WordClass::relation);
  }
  add(WordClass::word, word.kind == Word::Kind::plain);
  add(WordClass::literal, is_literal);
  add(WordClass::symbol, is_literal || (word.text.size() == 1 && word.text != ","));
  add(WordClass::form, (is_formula || is_literal) && is_query_form(word.text));
  // Copied text has lost the marks of the names a, A and I.
  add(WordClass::names, word.kind == Word::Kind::plain && word.text.size() == 1);
  if (const auto terms = is_formula || is_literal ? parse_terms(word.text) : std::nullopt) {
    // A formula that cannot be read may be a claim, such as k | n. So no description has one.
    add(WordClass::formula, is_formula);
    const bool is_one = terms->size() == 1 && !terms->front().is(Term::Kind::dots);
    add(WordClass::names, is_list_of_names(*terms) && (is_formula || !is_one));
    add(WordClass::amount, is_one && (is_formula || is_constant(terms->front())));
    add(WordClass::number, is_one && is_constant(terms->front()));
  }
  return classes;
}

/// Finds the cheapest match of a rule for each place where it can end, and remembers it.
class SentenceChart {
 public:
  struct Match {
    std::size_t end = 0;
    int cost = 0;
    std::size_t trail = no_index;
  };
  using Matches = std::vector<Match>;

  SentenceChart(const Grammar& grammar, const std::vector<Word>& words, std::size_t& work_left)
      : grammar_(grammar), words_(words), work_left_(work_left) {
    for (const Word& word : words) {
      const auto found = grammar.words.find(lower_case(word.text));
      const bool is_spelt = word.kind == Word::Kind::plain || word.kind == Word::Kind::sign ||
                            (word.kind == Word::Kind::formula && is_digit(word.text.c_str()[0]));
      spellings_.push_back(is_spelt && found != grammar.words.end() ? found->second : no_index);
      classes_.push_back(classes_of(word));
    }
  }

  const Matches& matches_of(std::size_t rule, std::size_t start) {
    const auto [entry, is_new] = known_.try_emplace(rule * (words_.size() + 1) + start);
    Matches& known = entry->second;
    if (is_new) {
      Matches found;
      extend(grammar_.rules[rule], {start}, found);
      known = std::move(found);
    }
    return known;
  }

  void add_events(std::size_t trail, std::vector<Event>& events) const {
    std::vector<std::size_t> stack{trail};
    while (!stack.empty()) {
      const std::size_t at = stack.back();
      stack.pop_back();
      if (at == no_index) continue;
      const Trail& step = trails_[at];
      if (step.phrase == nullptr) {
        stack.insert(stack.end(), {step.second, step.first});
      } else {
        events.push_back(event_of(*step.phrase, step.first));
      }
    }
  }

 private:
  /// A phrase that matched at word `first`, or else the trail `first` and then the trail `second`.
  struct Trail {
    const Phrase* phrase;
    std::size_t first;
    std::size_t second;
  };

  Event event_of(const Phrase& phrase, std::size_t at) const {
    if (phrase.kind == Phrase::Kind::action) {
      return {phrase.verb, (phrase.verb == Verb::word ? " " : "") + phrase.argument};
    }
    const Word& word = words_[at];
    if (phrase.word_class == WordClass::any) return {Verb::skipped, word.text};
    if (phrase.word_class != WordClass::word) return {Verb::value, word.text};
    return {Verb::word, (word.after_space ? " " : "") + lower_case(word.text)};
  }

  std::size_t add_trail(const Phrase* phrase, std::size_t first, std::size_t second = no_index) {
    if (phrase == nullptr && (first == no_index || second == no_index)) {
      return std::min(first, second);
    }
    trails_.push_back({phrase, first, second});
    return trails_.size() - 1;
  }

  /// Adds `from` and then `next`, unless a match with the same end is as cheap.
  bool keep(const Match& from, const Match& next, Matches& out) {
    work_left_ -= std::min(work_left_, 1 + out.size() / 16);
    const auto same = std::ranges::find(out, next.end, &Match::end);
    if (same != out.end() && same->cost <= from.cost + next.cost) return false;
    const Match both{next.end, from.cost + next.cost, add_trail(nullptr, from.trail, next.trail)};
    (same == out.end() ? out.emplace_back() : *same) = both;
    return true;
  }

  bool is_other_word(const Phrase& phrase, std::size_t at) const {
    const Phrase* first = &phrase;
    while (first->kind == Phrase::Kind::sequence && !first->parts.empty()) {
      first = first->parts.data();
    }
    return first->kind == Phrase::Kind::word &&
           (at == words_.size() || spellings_[at] != first->index);
  }

  void extend(const Phrase& phrase, const Match& from, Matches& out) {
    if (work_left_ == 0 || is_other_word(phrase, from.end)) return;
    --work_left_;
    Matches found;
    switch (phrase.kind) {
      case Phrase::Kind::word: keep(from, {from.end + 1}, out); break;
      case Phrase::Kind::word_class: extend_by_class(phrase, from, out); break;
      case Phrase::Kind::action: keep(from, {from.end, 0, add_trail(&phrase, 0)}, out); break;
      case Phrase::Kind::sequence: extend_by_sequence(phrase, from, out); break;
      case Phrase::Kind::repeat: extend_by_repeat(phrase.parts[0], from, out); break;
      case Phrase::Kind::rule:
        for (const Match& next : matches_of(phrase.index, from.end)) keep(from, next, out);
        break;
      case Phrase::Kind::choice:
        for (const Phrase& part : phrase.parts) extend(part, from, out);
        break;
      case Phrase::Kind::optional:
        extend(phrase.parts[0], from, out);
        keep(from, {from.end}, out);
        break;
      case Phrase::Kind::unless:
        extend(phrase.parts[0], from, found);
        if (found.empty()) keep(from, {from.end}, out);
        break;
    }
  }

  void extend_by_class(const Phrase& phrase, const Match& from, Matches& out) {
    const std::size_t at = from.end;
    const WordClass wanted = phrase.word_class;
    const bool at_end = at == words_.size();
    if (wanted == WordClass::rare) {
      keep(from, {at, rare_cost}, out);
    } else if (wanted == WordClass::end) {
      if (at_end) keep(from, {at}, out);
    } else if (wanted == WordClass::boundary) {
      if (at_end || words_[at].after_space || words_[at].kind != Word::Kind::plain ||
          words_[at - 1].kind == Word::Kind::sign) {
        keep(from, {at}, out);
      }
    } else if (!at_end && (classes_[at] & bit_of(wanted)) != 0) {
      const Word::Kind kind = words_[at].kind;
      int cost = kind == Word::Kind::plain || kind == Word::Kind::sign ? rare_cost : 0;
      if (wanted == WordClass::word || wanted == WordClass::formula) cost = described_cost;
      if (wanted == WordClass::any) cost = skipped_cost;
      keep(from, {at + 1, cost, add_trail(&phrase, at)}, out);
    }
  }

  void extend_by_sequence(const Phrase& phrase, const Match& from, Matches& out) {
    Matches reached{from};
    Matches next;
    for (const Phrase& part : phrase.parts) {
      next.clear();
      for (const Match& match : reached) extend(part, match, next);
      if (next.empty()) return;
      reached.swap(next);
    }
    for (const Match& match : reached) keep({}, match, out);
  }

  /// Goes on from the nearest end first, whose cost is final by then.
  void extend_by_repeat(const Phrase& part, const Match& from, Matches& out) {
    Matches open;
    extend(part, from, open);
    Matches next;
    while (!open.empty()) {
      const auto nearest = std::ranges::min_element(open, {}, &Match::end);
      const Match match = *nearest;
      open.erase(nearest);
      keep({}, match, out);
      next.clear();
      extend(part, match, next);
      for (const Match& further : next) {
        if (further.end > match.end) keep({}, further, open);
      }
    }
  }

  const Grammar& grammar_;
  const std::vector<Word>& words_;
  std::size_t& work_left_;
  std::vector<std::size_t> spellings_;
  std::vector<unsigned> classes_;
  std::unordered_map<std::size_t, Matches> known_;
  std::vector<Trail> trails_;
};

}  // namespace

std::optional<std::vector<Event>> PhraseMatcher::match(std::string_view rule,
                                                       const std::vector<Word>& words) {
  if (words.size() > longest_sentence || exhausted()) return std::nullopt;
  SentenceChart chart(grammar_, words, work_left_);
  const auto& matches = chart.matches_of(grammar_.rule_names.at(std::string(rule)), 0);
  const auto whole = std::ranges::find(matches, words.size(), &SentenceChart::Match::end);
  if (whole == matches.end() || exhausted()) return std::nullopt;
  std::vector<Event> events;
  chart.add_events(whole->trail, events);
  return events;
}

std::vector<Event> PhraseMatcher::find(std::string_view rule, const std::vector<Word>& words) {
  std::vector<Event> events;
  if (exhausted()) return events;
  SentenceChart chart(grammar_, words, work_left_);
  const std::size_t index = grammar_.rule_names.at(std::string(rule));
  for (std::size_t start = 0; start < words.size() && !exhausted();) {
    const auto& matches = chart.matches_of(index, start);
    const auto longest = std::ranges::max_element(matches, {}, &SentenceChart::Match::end);
    ++start;
    if (longest == matches.end()) continue;
    chart.add_events(longest->trail, events);
    start = std::max(start, longest->end);
  }
  return events;
}

std::size_t PhraseMatcher::first_place(std::string_view rule, const std::vector<Word>& words) {
  SentenceChart chart(grammar_, words, work_left_);
  const std::size_t index = grammar_.rule_names.at(std::string(rule));
  std::size_t start = 0;
  while (start < words.size() && chart.matches_of(index, start).empty()) ++start;
  return start;
}

}  // namespace upsolve::statement
