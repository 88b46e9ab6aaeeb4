#include "statement/rules/cues.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/strings.h"
#include "statement/formula/parse.h"
#include "statement/model/words.h"
#include "statement/rules/measures.h"
#include "statement/rules/properties.h"
#include "statement/rules/quantified.h"
#include "statement/rules/relations.h"
#include "statement/rules/subjects.h"
#include "statement/rules/values.h"

namespace upsolve::statement {

namespace {

/// Each guess costs a reading of all samples.
constexpr std::size_t most_guesses = 30;
/// With more kinds of value than this, a value is a quantity and not a symbol.
constexpr std::size_t most_symbols_of_a_field = 12;

class CueReader {
 public:
  using Kind = Constraint::Kind;
  using Fields = std::vector<std::size_t>;

  CueReader(const std::vector<Claim>& known, const Outline& outline, const Fit& fit)
      : outline_(outline), fit_(fit) {
    for (const Claim& claim : known)
      known_.insert(known_.end(), claim.constraints.begin(), claim.constraints.end());
    for (const std::size_t from : edge_fields(fit)) {
      const auto vertices = upper_bound_of(from);
      if (edges_ == nowhere && vertices && !is_constant(*vertices) &&
          vertices == upper_bound_of(from + 1)) {
        edges_ = from;
      }
    }
  }

  std::vector<Rivals> read(const std::set<std::size_t>& unread) {
    for (sentence_ = 0; sentence_ < outline_.sentences.size(); ++sentence_) {
      for (const Cue& cue : sentence().cues) {
        if (guesses_.size() >= most_guesses) return std::move(guesses_);
        if (edges_ != nowhere) read_edges(cue, unread.contains(sentence_));
        if (unread.contains(sentence_)) read_cue(cue);
      }
    }
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) read_samples(field);
    return std::move(guesses_);
  }

 private:
  const Sentence& sentence() const { return outline_.sentences[sentence_]; }
  const std::optional<Term>& rows_of(std::size_t field) const {
    return fit_.lines[fit_.fields[field].line].rows;
  }
  bool is_grid(std::size_t field) const { return width_of(field) && rows_of(field); }
  std::string text_of(const Term& term) const { return notation_of(term, fit_.names); }

  /// The length of a list, or of a string that has only one.
  std::optional<Term> width_of(std::size_t field) const {
    if (fit_.fields[field].count || !is_text(fit_.fields[field])) return fit_.fields[field].count;
    const std::optional<Term> longest = upper_bound_of(field);
    const bool is_fixed = std::ranges::any_of(known_, [&](const Constraint& one) {
      return one.kind == Kind::low && one.field == field && one.term == longest;
    });
    return is_fixed && !is_constant(*longest) ? longest : std::nullopt;
  }

  std::optional<Term> upper_bound_of(std::size_t field) const {
    const auto bound = std::ranges::find_if(known_, [&](const Constraint& one) {
      return one.kind == Kind::high && one.field == field && !one.strict;
    });
    return bound == known_.end() ? std::nullopt : std::optional(bound->term);
  }

  /// True if a rule on the line of `field` starts with one of `words`.
  bool has_rule(std::size_t field, std::string_view words) const {
    return std::ranges::any_of(known_, [&](const Constraint& one) {
      return one.field != nowhere && fit_.share_rows(one.field, field) &&
             is_listed(one.text.substr(0, one.text.find('(')), words);
    });
  }

  /// True if any sentence has `property` as a fact or as a cue.
  bool says(std::string_view property) const {
    const auto is_it = [&](const auto& one) {
      return one.verb == Verb::is && one.text == property;
    };
    return std::ranges::any_of(outline_.facts, is_it) ||
           std::ranges::any_of(outline_.sentences, [&](const Sentence& one) {
             return std::ranges::any_of(one.cues, is_it);
           });
  }

  void guess(const Constraints& rivals) {
    Rivals& claims = guesses_.emplace_back();
    for (const Constraint& rule : rivals) {
      claims.push_back({{rule}, nowhere, true, msg("the rule '{}'", rule.text)});
    }
  }

  Constraint condition(Kind kind, std::size_t field, std::string text) const {
    return {kind, field, {}, std::move(text)};
  }

  /// The values of `field` in the samples, as a statement spells them. None if there are many.
  std::set<std::string> symbols_of(std::size_t field) const {
    const FittedField& known = fit_.fields[field];
    std::set<std::string> symbols;
    for (const char c : is_text(known) ? characters_seen(known) : std::set<char>{})
      symbols.emplace(1, c);
    for (const SeenValue& seen : known.seen) {
      if (known.type == ValueType::integer && !fit_.is_single(field)) symbols.emplace(seen.text);
    }
    return symbols.size() > most_symbols_of_a_field && !is_text(known) ? std::set<std::string>{}
                                                                       : symbols;
  }

  std::string spelt(const std::string& symbol, std::size_t field) const {
    return is_text(fit_.fields[field]) ? text_of(character_term(symbol[0])) : symbol;
  }

  void read_edges(const Cue& cue, bool is_unread) {
    if (cue.verb != Verb::is || has_rule(edges_, "tree forest dag")) return;
    const std::vector<std::size_t> ends{edges_, edges_ + 1};
    if (cue.text == "acyclic") guess({row_rule("dag", ends, fit_)});
    if (cue.text == "no-loops" && !says("loops") && !has_rule(edges_, "simple")) {
      guess({condition(Kind::clause, edges_ + 1,
                       fit_.names[edges_] + " != " + fit_.names[edges_ + 1])});
    }
    if (cue.text == "connected" && is_unread)
      guess({row_rule(says("directed") ? "strongly connected" : "connected", ends, fit_)});
  }

  void read_cue(const Cue& cue) {
    if (cue.verb != Verb::is) return guess_count(cue);
    if (cue.text == "distinct" && !says("repeats")) return guess_distinct();
    if (cue.text == "query") return guess_query();
    if (cue.text == "few-kinds") return guess_kinds(cue);
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
      const FittedField& known = fit_.fields[field];
      const std::string& name = fit_.names[field];
      if (cue.text == "place") guess_place(cue, field);
      if (cue.text == "last-cell" && is_grid(field))
        guess_cell(field, text_of(*rows_of(field)), text_of(*width_of(field)));
      if (cue.text == "border" && is_grid(field)) guess_border(field);
      if (cue.text == "single-spaces" && known.type == ValueType::whole_line && !rows_of(field))
        guess({condition(Kind::clause, field,
                         fmt::format("{0}[i] != ' ' or {0}[i+1] != ' '", name))});
      if (cue.text == "same-length" && is_text(known) && !known.count) guess_same_length(field);
      if (cue.text == "every" && !fit_.is_single(field) && !is_text(known)) {
        const auto high = upper_bound_of(field);
        if (high && (!is_constant(*high) || !symbols_of(field).empty()))
          guess({condition(Kind::where, field, "kinds(" + name + ") == " + text_of(*high))});
      }
    }
    for (const std::size_t from : cue.text == "ordered" ? edge_fields(fit_) : Fields{}) {
      const auto ordered = [&](const std::string& sign) {
        return condition(Kind::clause, from + 1, fit_.names[from] + sign + fit_.names[from + 1]);
      };
      guess({ordered(" < "), ordered(" <= ")});
    }
  }

  /// "At least one square is free", where another sentence says that 0 is a free square.
  void guess_count(const Cue& cue) {
    const auto amount = parse_term(cue.argument);
    const auto limits =
        amount ? Subjects(outline_, fit_).readings(*amount, sentence_) : std::vector<Term>{};
    const auto is_its_bound = [&](const Fact& fact) {
      return fact.sentence == sentence_ && fact.text == cue.argument &&
             fact.aspect != Aspect::occurrences && fact.verb == cue.verb;
    };
    if (limits.size() != 1) return;
    const bool may_be_a_bound = std::ranges::any_of(outline_.facts, is_its_bound);
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
      if (!width_of(field) && (rows_of(field) || !is_text(fit_.fields[field]))) continue;
      if (may_be_a_bound && !is_grid(field)) continue;
      for (const std::string& symbol : symbols_meant(field)) {
        const Term count =
            name_term("count(" + fit_.names[field] + ", " + spelt(symbol, field) + ")");
        const auto [left, relation, right] = comparison_of(cue.verb, count, limits[0]);
        guess({condition(Kind::where, field, text_of(left) + sign_of(relation) + text_of(right))});
      }
    }
  }

  /// The symbols of `field` that the sentence shows, or else the one that it describes.
  std::vector<std::string> symbols_meant(std::size_t field) const {
    const std::set<std::string> symbols = symbols_of(field);
    std::vector<std::string> meant;
    for (const std::string& symbol : sentence().symbols) {
      if (symbols.contains(symbol) && !integer_in(symbol)) meant.push_back(symbol);
    }
    if (!meant.empty()) return meant;
    // Of "a shaded square" and "a non-shaded square", the shorter suits "one shaded square".
    std::pair<std::size_t, std::ptrdiff_t> best;
    for (const Legend& legend : outline_.legends) {
      if (!symbols.contains(legend.symbol) || legend.sentence == sentence_) continue;
      const std::pair score(likeness(legend.meaning, lower_case(sentence().text)),
                            -std::ssize(legend.meaning));
      if (score > best) meant = {legend.symbol};
      best = std::max(best, score);
    }
    return meant;
  }

  /// It is about the last list or string before the sentence.
  void guess_kinds(const Cue& cue) {
    const auto most = integer_value(name_or_number(cue.argument));
    for (std::size_t field = fit_.fields.size(); most && field-- > 0;) {
      const FittedField& known = fit_.fields[field];
      if (known.sentence > sentence_ || (fit_.is_single(field) && !is_text(known))) continue;
      return guess({condition(Kind::where, field,
                              fmt::format("kinds({}) <= {}", fit_.names[field], *most))});
    }
  }

  /// It is about the field that the sentence names or describes, or else the last before it.
  void guess_distinct() {
    std::size_t chosen = nowhere;
    std::pair<std::size_t, bool> best;
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
      const FittedField& known = fit_.fields[field];
      if (fit_.is_single(field) || known.joined || known.form > 0 ||
          known.type == ValueType::keyword || is_grid(field)) {
        continue;
      }
      const std::pair score(likeness(known.noun, lower_case(sentence().text)),
                            known.sentence <= sentence_);
      if (chosen != nowhere && (score < best || (score == best && fit_.share_rows(chosen, field))))
        continue;
      chosen = field;
      best = score;
    }
    if (chosen == nowhere || has_rule(chosen, "distinct simple tree increasing")) return;
    if (fit_.fields[chosen].count) return guess({condition(Kind::modifier, chosen, "distinct")});
    const bool is_point = lower_case(fit_.names[chosen]) == "x" &&
                          chosen + 1 < fit_.fields.size() && fit_.fields[chosen].named() &&
                          lower_case(fit_.names[chosen + 1]) == "y";
    guess({row_rule("distinct",
                    chosen == edges_ || is_point ? Fields{chosen, chosen + 1} : Fields{chosen},
                    fit_)});
  }

  /// The first kind of query usually changes something, and the others print.
  void guess_query() {
    const auto first = std::ranges::find(fit_.fields, ValueType::keyword, &FittedField::type);
    const std::size_t field = first - fit_.fields.begin() + 1;
    if (field >= fit_.fields.size() || !rows_of(field) || fit_.fields[field].form != first->form)
      return;
    const auto second = std::ranges::find(fit_.fields, 1U, &FittedField::form);
    Constraints rivals{condition(Kind::where, field,
                                 "len(" + fit_.names[field] + ") < " + text_of(*rows_of(field)))};
    if (second == fit_.fields.end()) return;
    if (const auto some = constraint_of_some_query(second->name.text, fit_))
      rivals.push_back(*some);
    guess(rivals);
  }

  /// A sentence that names a cell says what is in it. One that names a point says that none is
  /// there.
  void guess_place(const Cue& cue, std::size_t field) {
    const auto place = parse_term(cue.argument);
    if (!place || !place->is(Term::Kind::tuple) || place->parts.size() != 2) return;
    for (const Term& found : Subjects(outline_, fit_).readings(*place, sentence_)) {
      const std::string row = text_of(found.parts[0]);
      const std::string column = text_of(found.parts[1]);
      if (std::ranges::count(edge_fields(fit_), field) > 0 && row == "0" && column == "0") {
        guess({condition(
            Kind::clause, field + 1,
            fmt::format("({}, {}) != (0, 0)", fit_.names[field], fit_.names[field + 1]))});
      }
      if (is_grid(field)) guess_cell(field, row, column);
    }
  }

  void guess_cell(std::size_t field, const std::string& row, const std::string& column) {
    Constraints rivals;
    for (const std::string& symbol : symbols_of(field)) {
      rivals.push_back(condition(
          Kind::where, field,
          fmt::format("{}[{}][{}] == {}", fit_.names[field], row, column, spelt(symbol, field))));
    }
    guess(rivals);
  }

  void guess_border(std::size_t field) {
    Constraints rivals;
    for (const std::string& symbol : symbols_of(field)) {
      rivals.push_back(condition(
          Kind::where, field,
          fmt::format("all({0}[row][1] == {1} and {0}[row][{3}] == {1} for row in 1..{2}) and "
                      "all({0}[1][col] == {1} and {0}[{2}][col] == {1} for col in 1..{3})",
                      fit_.names[field], spelt(symbol, field), text_of(*rows_of(field)),
                      text_of(*width_of(field)))));
    }
    guess(rivals);
  }

  void guess_same_length(std::size_t field) {
    const std::string& name = fit_.names[field];
    if (field > 0 && is_text(fit_.fields[field - 1]) && !fit_.fields[field - 1].count) {
      guess({condition(Kind::clause, field,
                       "len(" + name + ") == len(" + fit_.names[field - 1] + ")")});
    } else if (rows_of(field)) {
      guess({condition(Kind::where, field, fmt::format("min(len({0})) == max(len({0}))", name))});
    }
  }

  /// Large enough samples are hardly ever a permutation, a list of pairs or a symmetric matrix by
  /// chance.
  void read_samples(std::size_t field) {
    constexpr std::size_t fewest_values = 5;
    constexpr std::size_t fewest_rows = 4;
    const FittedField& known = fit_.fields[field];
    const std::optional<Term>& count = known.count ? known.count : rows_of(field);
    if (is_grid(field)) {
      const std::size_t fewest_seen = is_text(known) ? fewest_rows : fewest_rows * fewest_rows;
      if (width_of(field) != rows_of(field) || known.seen.size() < fewest_seen) return;
      if (!has_rule(field, "symmetric")) guess({row_rule("symmetric", {field}, fit_)});
      // In a matrix of links, nothing is linked to itself. Its letters may be Y and N.
      const auto diagonal = [&](const std::string& symbol) {
        return condition(Kind::clause, field, fit_.names[field] + "[i] == " + spelt(symbol, field));
      };
      guess(is_text(known) ? Constraints{diagonal("0"), diagonal("N")}
                           : Constraints{diagonal("0")});
    } else if (const auto high = upper_bound_of(field);
               high && count == operation_term('*', number_term(2), *high) && !is_text(known)) {
      guess({condition(Kind::where, field, "maxcount(" + fit_.names[field] + ") <= 2")});
    } else if (count && count == upper_bound_of(field) && !is_text(known) &&
               (edges_ == nowhere || !fit_.share_rows(field, edges_)) &&
               known.seen.size() >= fewest_values && !has_rule(field, "distinct")) {
      guess({known.count ? condition(Kind::modifier, field, "distinct")
                         : row_rule("distinct", {field}, fit_)});
    }
  }

  const Outline& outline_;
  const Fit& fit_;
  Constraints known_;
  std::size_t edges_ = nowhere;  ///< The first of two fields whose values are vertices.
  std::size_t sentence_ = 0;     ///< The one that is being read.
  std::vector<Rivals> guesses_;
};

}  // namespace

std::vector<Rivals> guesses_from_cues(const std::vector<Claim>& known,
                                      const std::set<std::size_t>& unread, const Outline& outline,
                                      const Fit& fit) {
  return CueReader(known, outline, fit).read(unread);
}

}  // namespace upsolve::statement
