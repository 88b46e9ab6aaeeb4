#include "statement/rules/properties.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "base/strings.h"
#include "statement/formula/parse.h"
#include "statement/model/words.h"
#include "statement/rules/measures.h"
#include "statement/rules/quantified.h"
#include "statement/rules/relations.h"

namespace upsolve::statement {

namespace {

class PropertyReader {
 public:
  using Kind = Constraint::Kind;
  using Fields = std::vector<std::size_t>;

  PropertyReader(const Fact& fact, const Outline& outline, const Fit& fit)
      : fact_(fact), word_(fact.text), outline_(outline), fit_(fit) {}

  std::optional<std::vector<Claim>> read() {
    // Other parts of the rules use these.
    if (is_listed(word_, "integer real string character line label numbered directed binary"))
      return claims_;
    if (word_ == "some-query") return read_some_query();
    if (word_ == "parent") return read_parent();
    const bool is_graph =
        is_listed(word_, "tree forest simple connected acyclic bipartite no-loops no-multi");
    const bool is_geometry = is_listed(word_, "convex polygon no-three-collinear");
    if (!(is_graph ? read_graph() : is_geometry ? read_geometry() : read_values()))
      return std::nullopt;
    return claims_;
  }

 private:
  void add(Constraint constraint) {
    claims_.push_back({{std::move(constraint)}, fact_.sentence, fact_.is_hint});
  }

  bool add(const Comparison& comparison) {
    const auto constraints = constraints_for(fact_.aspect, comparison, fit_);
    if (constraints) claims_.push_back({*constraints, fact_.sentence, fact_.is_hint});
    return constraints.has_value();
  }

  std::optional<std::vector<Claim>> read_some_query() {
    const auto rule = constraint_of_some_query(fact_.argument, fit_);
    if (!rule) return std::nullopt;
    add(*rule);
    return claims_;
  }

  /// "The parent of i" says what a list means. "The parent of v" directs edges, which no rule does.
  std::optional<std::vector<Claim>> read_parent() const {
    const auto child = parse_term(fact_.argument);
    const bool is_read_value =
        child && std::ranges::any_of(Subjects(outline_, fit_).readings(*child, fact_.sentence),
                                     [&](const Term& one) {
                                       return one.is(Term::Kind::field) && in_rows(one.field);
                                     });
    return is_read_value ? std::nullopt : std::optional(claims_);
  }

  bool in_rows(std::size_t field) const {
    return fit_.lines[fit_.fields[field].line].rows.has_value();
  }

  bool is_directed() const {
    return std::ranges::any_of(outline_.facts, [](const Fact& fact) {
      return fact.verb == Verb::is && fact.text == "directed";
    });
  }

  /// Among the lines of the input, a sentence is about the edges just before it.
  std::size_t chosen_edges() const {
    const Fields pairs = edge_fields(fit_);
    std::size_t chosen = pairs.empty() ? nowhere : pairs[0];
    for (const std::size_t field : pairs) {
      const Term& rows = *fit_.lines[fit_.fields[field].line].rows;
      if (word_ == "tree" && rows.is(Term::Kind::operation) && rows.text == "-") return field;
    }
    for (const std::size_t field : pairs) {
      if (outline_.sentences[fact_.sentence].in_input &&
          fit_.fields[field].sentence == fact_.sentence) {
        chosen = field;
      }
    }
    return chosen;
  }

  bool read_graph() {
    const std::size_t from = chosen_edges();
    if (from == nowhere) return false;
    const Fields ends{from, from + 1};
    const bool directed = is_directed();
    if (word_ == "no-loops" || (word_ == "simple" && directed)) {
      add({field_term(from), Relation::unequal, field_term(from + 1)});
      if (word_ == "no-loops") return true;
    }
    std::string rule = word_;
    if (word_ == "simple" || word_ == "no-multi") rule = directed ? "distinct" : "simple";
    if (word_ == "acyclic") rule = directed ? "dag" : "forest";
    add(row_rule(rule, ends, fit_));
    if (word_ == "connected" && directed) {
      // The samples tell whether directions count.
      add(row_rule("strongly connected", ends, fit_));
      claims_.back().is_hint = true;
    }
    return true;
  }

  bool read_geometry() {
    for (std::size_t field = 0; field + 1 < fit_.fields.size(); ++field) {
      if (!in_rows(field) || fit_.fields[field + 1].line != fit_.fields[field].line) continue;
      add(row_rule(with_replaced(word_, "-", " "), {field, field + 1}, fit_));
      if (word_ != "no-three-collinear") {
        claims_.back().guess = msg("the order of the polygon's corners");
      }
      return true;
    }
    return false;
  }

  bool is_order() const { return word_ == "sorted" || word_ == "increasing"; }

  bool is_kind_of_number() const {
    return is_listed(word_,
                     "even odd prime composite square power-of-two coprime nonzero multiple "
                     "not-multiple within");
  }

  bool suits(std::size_t field) const {
    const FittedField& known = fit_.fields[field];
    if (is_listed(word_, "balanced palindrome same-length no-leading-zero")) return is_text(known);
    if (fact_.aspect == Aspect::some && fit_.is_single(field)) return false;
    if (is_kind_of_number()) return is_text(known) == (fact_.aspect == Aspect::length);
    const auto is_single = [&](const FittedField& other) {
      return !other.count && !fit_.lines[other.line].rows;
    };
    // "The two numbers differ" is about single values only where there are no others.
    const bool are_all_single =
        std::ranges::all_of(fit_.fields, is_single) && fit_.cases.count != field_term(field);
    return !fit_.is_single(field) ||
           ((is_text(known) || are_all_single) && !fact_.is_hint && word_ == "distinct");
  }

  /// "n distinct points" are the values that n counts.
  Fields counted_fields(const Subjects& subjects) const {
    Fields fields;
    for (const Term& count : subjects.readings(fact_.subject.names[0], fact_.sentence)) {
      for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
        const FittedField& known = fit_.fields[field];
        if ((known.count == count || fit_.lines[known.line].rows == count) &&
            (fields.empty() || fit_.fields[fields[0]].line == known.line)) {
          fields.push_back(field);
        }
      }
    }
    return fields;
  }

  bool read_values() {
    const Subjects subjects(outline_, fit_);
    const auto found = subjects.about(fact_, [&](std::size_t field) { return suits(field); });
    if (is_kind_of_number() && fact_.aspect != Aspect::value)
      return found.terms.size() == 1 && read_measure(found.terms[0]);
    Fields fields;
    for (const Term& term : found.terms) {
      if (term.is(Term::Kind::field) && std::ranges::count(fields, term.field) == 0)
        fields.push_back(term.field);
      if (!term.is(Term::Kind::field) && fact_.subject.kind != "counted") return read_formula(term);
    }
    if (fact_.subject.kind == "counted") fields = counted_fields(subjects);
    if (fields.empty()) return word_ == "no-leading-zero";
    bool understood = true;
    if (word_ == "distinct") {
      understood = read_distinct(fields);
    } else if (word_ == "coprime") {
      understood = fields.size() == 2 && fit_.share_rows(fields[0], fields[1]) &&
                   add({call_term("gcd", {field_term(fields[0]), field_term(fields[1])}),
                        Relation::equal, number_term(1)});
    } else if (word_ == "same-length" || word_ == "same") {
      understood = read_equal(fields);
    } else if (is_order() && fact_.subject.names.empty() && fields.size() > 1 &&
               in_rows(fields[0]) && fit_.share_rows(fields[0], fields[1])) {
      // "The tasks are sorted" does not say by which of their values. The first is usual.
      read_one(fields[0]);
      understood = false;
    } else {
      for (const std::size_t field : fields) understood = read_one(field) && understood;
    }
    // "The pairs of distinct numbers" in a story may be about the question, and not the input.
    const Sentence& sentence = outline_.sentences[fact_.sentence];
    const bool is_loose_hint =
        sentence.in_story && !sentence.presents_input && fact_.subject.names.empty();
    if (!claims_.empty() && (fact_.is_hint ? is_loose_hint : !found.is_sure)) {
      claims_.back().guess = msg("that “{}” is about {}", outline_.sentences[fact_.sentence].text,
                                 fit_.names[fields[0]]);
    }
    return understood;
  }

  /// "The length of s is even", or the sum of a list.
  bool read_measure(const Term& term) {
    const bool is_list = term.is(Term::Kind::field) && !fit_.is_single(term.field);
    const bool is_of_list = fact_.aspect == Aspect::sum || fact_.aspect == Aspect::some;
    if (fact_.aspect != Aspect::length && !(is_of_list && is_list)) return false;
    const auto measure = measured(term, fact_, fit_);
    return measure && read_formula(*measure);
  }

  /// "n+m is even".
  bool read_formula(const Term& term) {
    return is_listed(word_, "even odd") &&
           add({operation_term('%', term, number_term(2)), Relation::equal,
                number_term(word_ == "odd" ? 1 : 0)});
  }

  bool read_equal(const Fields& fields) {
    const bool of_length = word_ == "same-length" || fact_.aspect == Aspect::length;
    const auto measure = [&](std::size_t field) {
      return of_length ? call_term("len", {field_term(field)}) : field_term(field);
    };
    if (fields.size() == 1 && of_length && in_rows(fields[0]) && !fit_.fields[fields[0]].count) {
      add({Kind::where,
           fields[0],
           {},
           fmt::format("min(len({0})) == max(len({0}))", fit_.names[fields[0]])});
      return true;
    }
    if (fields.size() == 1) return fit_.fields[fields[0]].count.has_value() && of_length;
    return std::ranges::all_of(fields, [&](std::size_t field) {
      return add({measure(fields[0]), Relation::equal, measure(field)});
    });
  }

  /// In rows such as "x y w", the place is only x and y.
  Fields point_among(const Fields& fields) const {
    const auto x = std::ranges::adjacent_find(fields, [&](std::size_t one, std::size_t next) {
      return lower_case(fit_.fields[one].name.text) == "x" &&
             lower_case(fit_.fields[next].name.text) == "y";
    });
    const bool is_pair_of_points = fields.size() == 4 && fit_.names[fields[0]].ends_with('1');
    // A position on a line is x alone.
    const auto only_x = std::ranges::find(
        fields, "x", [&](std::size_t field) { return lower_case(fit_.fields[field].name.text); });
    if (x == fields.end() && only_x != fields.end() && fact_.subject.names.empty() &&
        likeness("position 좌표", fact_.subject.noun) > 0) {
      return {*only_x};
    }
    return x == fields.end() || !fact_.subject.names.empty() || is_pair_of_points
               ? fields
               : Fields{x[0], x[1]};
  }

  bool read_distinct(const Fields& fields) {
    const Subject& subject = fact_.subject;
    const std::size_t line = fit_.fields[fields[0]].line;
    const auto is_one_value = [&](std::size_t field) {
      return fit_.is_single(field) || (fit_.fields[field].line == line &&
                                       (!fit_.fields[field].count || fit_.fields[field].joined));
    };
    const bool has_tuples = std::ranges::any_of(
        subject.names, [](const Term& name) { return name.is(Term::Kind::tuple); });
    const bool has_lists = std::ranges::any_of(
        subject.names, [](const Term& name) { return name.is(Term::Kind::dots); });
    const bool is_named =
        (!subject.names.empty() || subject.item != nowhere) && subject.kind != "counted";
    if (fact_.aspect != Aspect::value) return false;
    if (!std::ranges::all_of(fields, is_one_value) ||
        (fields.size() == 1 && (!in_rows(fields[0]) || subject.kind == "characters"))) {
      for (const std::size_t field : fields) {
        if (fit_.is_single(field) && !is_text(fit_.fields[field])) return false;
        const bool is_scalar =
            in_rows(field) && !fit_.fields[field].count && subject.kind != "characters";
        add(is_scalar ? row_rule("distinct", {field}, fit_)
                      : Constraint{Kind::modifier, field, {}, "distinct"});
      }
      if (fields.size() > 1) return has_lists && !has_tuples && add_all_different(fields);
      return !in_rows(fields[0]) || is_named;
    }
    if (in_rows(fields[0]) &&
        (fields.size() == 1 || has_tuples || subject.kind == "rows" || !is_named)) {
      add(row_rule("distinct", subject.kind == "rows" ? point_among(fields) : fields, fit_));
      return fields.size() == 1 || has_tuples || is_listed(subject.kind, "rows counted") ||
             fact_.is_hint;
    }
    if (has_tuples || (subject.kind == "rows" && fields.size() > 2)) return false;
    if (has_lists && in_rows(fields[0])) return add_all_different(fields);
    for (std::size_t second = 0; second < fields.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (!add({field_term(fields[first]), Relation::unequal, field_term(fields[second])}))
          return false;
      }
    }
    return true;
  }

  /// No value occurs twice in all of these lists together.
  bool add_all_different(const Fields& fields) {
    std::vector<std::string> names;
    std::vector<std::string> counts;
    for (const std::size_t field : fields) {
      const FittedField& known = fit_.fields[field];
      if (is_text(known) || known.count.has_value() == in_rows(field)) return false;
      names.push_back(fit_.names[field]);
      counts.push_back(
          notation_of(known.count ? *known.count : *fit_.lines[known.line].rows, fit_.names));
    }
    add({Kind::where,
         fields.back(),
         {},
         "kinds(" + join(names, ", ") + ") == " + join(counts, "+")});
    return true;
  }

  bool read_one(std::size_t field) {
    const FittedField& known = fit_.fields[field];
    const Term own = field_term(field);
    if (word_ == "permutation") return read_permutation(field);
    if (word_ == "no-leading-zero") {
      const std::string& name = fit_.names[field];
      if (is_text(known))
        add({Kind::clause, field, {}, "len(" + name + ") == 1 or " + name + "[1] != '0'"});
      return true;
    }
    if (is_listed(word_, "composite square power-of-two"))
      return !is_text(known) && read_number(own);
    if (is_listed(word_, "multiple not-multiple within")) {
      const auto term = parse_term(fact_.argument);
      const auto values =
          term ? Subjects(outline_, fit_).readings(*term, fact_.sentence) : std::vector<Term>{};
      if (values.size() != 1) return false;
      if (word_ != "within") {
        return add({operation_term('%', own, values[0]),
                    word_ == "multiple" ? Relation::equal : Relation::unequal, number_term(0)});
      }
      // [1, n], or {1, 2, ..., n}.
      const std::vector<Term>& ends = values[0].parts;
      const bool is_range = fact_.argument.starts_with('[')
                                ? ends.size() == 2
                                : fact_.argument.starts_with("{1, 2, ...");
      return is_range && add({ends.front(), Relation::at_most, own}) &&
             add({own, Relation::at_most, ends.back()});
    }
    if (word_ == "non-increasing" || word_ == "decreasing") {
      const Term letter{Term::Kind::dots, "i"};
      Term next = own;
      Term each = own;
      each.parts = {letter};
      next.parts = {plus(letter, 1)};
      return add({next, word_ == "decreasing" ? Relation::less : Relation::at_most, each});
    }
    if (!suits(field)) return false;
    if (word_ == "unsorted") {
      if (!known.count || in_rows(field)) return false;
      add({Kind::where,
           field,
           {},
           fmt::format("any({0}[at] > {0}[at+1] for at in 1..len({0})-1)", fit_.names[field])});
    } else if (word_ == "symmetric" || (is_order() && !known.count)) {
      add(row_rule(word_, {field}, fit_));
    } else {
      add({Kind::modifier, field, {}, word_});
    }
    return true;
  }

  bool read_number(const Term& own) {
    if (word_ == "composite")
      return add({call_term("isprime", {own}), Relation::equal, number_term(0)}) &&
             add({number_term(4), Relation::at_most, own});
    if (word_ == "square")
      return add(
          {operation_term('^', call_term("isqrt", {own}), number_term(2)), Relation::equal, own});
    // The powers of two are the divisors of the greatest one.
    constexpr std::int64_t greatest_power = std::int64_t{1} << 62;
    return add({number_term(1), Relation::at_most, own}) &&
           add({operation_term('%', number_term(greatest_power), own), Relation::equal,
                number_term(0)});
  }

  bool read_permutation(std::size_t field) {
    const FittedField& known = fit_.fields[field];
    const std::optional<Term>& count = known.count ? known.count : fit_.lines[known.line].rows;
    if (!count || is_text(known)) return false;
    const bool from_zero =
        std::ranges::any_of(known.seen, [](const SeenValue& seen) { return seen.text == "0"; });
    add(known.count ? Constraint{Kind::modifier, field, {}, "distinct"}
                    : row_rule("distinct", {field}, fit_));
    claims_.back().constraints.push_back({Kind::low, field, number_term(from_zero ? 0 : 1)});
    claims_.back().constraints.push_back({Kind::high, field, plus(*count, from_zero ? -1 : 0)});
    return true;
  }

  const Fact& fact_;
  const std::string& word_;
  const Outline& outline_;
  const Fit& fit_;
  std::vector<Claim> claims_;
};

}  // namespace

std::optional<std::vector<Claim>> claims_of_property(const Fact& fact, const Outline& outline,
                                                     const Fit& fit) {
  return PropertyReader(fact, outline, fit).read();
}

std::vector<std::size_t> edge_fields(const Fit& fit) {
  std::vector<std::size_t> firsts;
  const auto is_end = [&](const FittedField& field) {
    return field.type == ValueType::integer && !field.count && fit.lines[field.line].rows;
  };
  for (std::size_t field = 0; field + 1 < fit.fields.size(); ++field) {
    const FittedField& first = fit.fields[field];
    const bool opens_line = field == 0 || fit.fields[field - 1].line != first.line;
    if (opens_line && is_end(first) && is_end(fit.fields[field + 1]) &&
        fit.fields[field + 1].line == first.line) {
      firsts.push_back(field);
    }
  }
  return firsts;
}

}  // namespace upsolve::statement
