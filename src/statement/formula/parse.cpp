#include "statement/formula/parse.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.h"
#include "statement/model/words.h"

namespace upsolve::statement {

namespace {

/// This also limits the depth of a term, and so of every recursion over one.
constexpr std::size_t longest_formula = 400;

constexpr std::array<std::string_view, 8> relation_signs = {"<=", ">=", "!=",  "<",
                                                            ">",  "=",  "in ", "notin "};

/// Relations that are not understood. They must not pass for names.
constexpr std::string_view other_relations =
    "equiv nmid perp parallel subset subseteq subsetneq supset supseteq ni approx cong simeq prec "
    "preceq succ succeq ll gg nless ngtr nleq ngeq";

/// a_1+a_2+...+a_n is sum(a_i). Any other term is returned as it is.
Term with_sum(Term term) {
  std::vector<const Term*> added;
  const Term* rest = &term;
  for (; rest->is(Term::Kind::operation) && rest->text == "+"; rest = rest->parts.data()) {
    added.push_back(&rest->parts[1]);
  }
  const auto is_dots = [](const Term* part) { return part->is(Term::Kind::dots); };
  if (std::ranges::none_of(added, is_dots)) return term;
  const bool is_length = rest->is_call("abs");
  const auto base_of = [&](const Term* part) -> const Term& {
    return is_length && part->is_call("abs") ? part->parts[0] : *part;
  };
  const Term& first = base_of(rest);
  if (!first.is(Term::Kind::name) || first.parts.size() != 1) return term;
  for (const Term* part : added) {
    if (!is_dots(part) && base_of(part).text != first.text) return term;
  }
  const Term element = name_term(first.text, {name_term("i")});
  return call_term("sum", {is_length ? call_term("abs", {element}) : element});
}

/// Recursive descent. After a mistake it skips to the end, so that every loop stops.
class FormulaParser {
 public:
  explicit FormulaParser(std::string_view text) : rest_(trim(text)) {
    if (text.size() > longest_formula) fail();
  }

  bool succeeded() const { return !failed_ && rest_.empty(); }

  const std::vector<Term>& mentions() const { return mentions_; }

  std::vector<Term> list() {
    std::vector<Term> terms;
    do {
      terms.push_back(sum());
    } while (!failed_ && (take(",") || starts_term()));
    return terms;
  }

  std::optional<std::string> relation() {
    for (const std::string_view sign : relation_signs) {
      if (take(sign)) return std::string(trim(sign));
    }
    return std::nullopt;
  }

 private:
  Term fail() {
    failed_ = true;
    rest_ = {};
    return {};
  }

  bool take(std::string_view sign) {
    const std::string_view next = trim(rest_);
    if (!next.starts_with(sign)) return false;
    rest_ = next.substr(sign.size());
    return true;
  }

  std::string take_run(bool (*test)(char)) {
    const auto length = std::ranges::find_if_not(rest_, test) - rest_.begin();
    std::string taken(rest_.substr(0, length));
    rest_.remove_prefix(length);
    return taken;
  }

  bool starts_term() const {
    const std::string_view next = trim(rest_);
    if (next.empty() || next.starts_with("in ") || next.starts_with("notin ")) return false;
    return is_latin(next[0]) || is_digit(next[0]) || next.starts_with("..");
  }

  Term sum() {
    take("+");
    Term left = take("-") ? operation_term('-', number_term(0), product()) : product();
    while (true) {
      const char sign = take("+") ? '+' : take("-") ? '-' : '\0';
      if (sign == '\0') return with_sum(std::move(left));
      left = operation_term(sign, std::move(left), product());
    }
  }

  /// 2n and n(n-1) are products, but S_1S_2 is a list.
  bool implies_product(const Term& left) const {
    if (rest_.empty() || left.is(Term::Kind::dots)) return false;
    if (trim(rest_).starts_with('(')) return true;
    return is_latin(rest_[0]) && !left.is(Term::Kind::name);
  }

  Term product() {
    Term left = power();
    while (true) {
      char sign = take("*") ? '*' : take("/") ? '/' : take("mod ") || take("%") ? '%' : '\0';
      if (sign == '\0' && implies_product(left)) sign = '*';
      if (sign == '\0') return left;
      left = operation_term(sign, std::move(left), power());
    }
  }

  Term power() {
    Term base = atom();
    if (take("^")) {
      std::vector<Term> exponent = script();
      if (exponent.size() != 1) return fail();
      base = operation_term('^', std::move(base), std::move(exponent[0]));
    }
    take("?");
    return base;
  }

  std::vector<Term> list_until(std::string_view close) {
    std::vector<Term> terms = list();
    // Authors forget the last bracket.
    if (!take(close) && (close != ")" || !rest_.empty())) fail();
    return terms;
  }

  std::vector<Term> script() {
    if (take("{")) return list_until("}");
    if (rest_.empty()) return {fail()};
    if (is_digit(rest_[0])) return {Term{Term::Kind::number, take_run(is_digit)}};
    if (!is_latin(rest_[0])) return {fail()};
    Term letter = name_term(std::string(1, rest_[0]));
    rest_.remove_prefix(1);
    return {letter};
  }

  Term atom() {
    rest_ = trim(rest_);
    if (take("..")) {
      while (take(".")) continue;
      return mentions_.emplace_back(Term{Term::Kind::dots, "..."});
    }
    if (take("(")) {
      std::vector<Term> terms = list_until(")");
      return terms.size() == 1 ? terms[0] : Term{Term::Kind::tuple, "", terms};
    }
    if (take("[")) return {Term::Kind::tuple, "", list_until("]")};
    if (take("{")) return {Term::Kind::set, "", list_until("}")};
    if (take("|")) {
      Term inner = sum();
      return take("|") ? call_term("abs", {inner}) : fail();
    }
    if (rest_.empty()) return fail();
    if (is_digit(rest_[0])) return number();
    return is_latin(rest_[0]) ? named() : fail();
  }

  Term number() {
    Term value{Term::Kind::number, take_run(is_digit)};
    while (rest_.size() > 1 && rest_[0] == '\'' && is_digit(rest_[1]) && take("'"))
      value.text += take_run(is_digit);
    if (rest_.size() < 2 || !is_digit(rest_[1])) return value;
    if (rest_[0] == '.' && take(".")) value.text += "." + take_run(is_digit);
    if (rest_.size() < 2 || rest_[0] != 'e' || !is_digit(rest_[1]) || !take("e")) return value;
    const Term exponent{Term::Kind::number, take_run(is_digit)};
    return operation_term('*', value, operation_term('^', number_term(10), exponent));
  }

  Term named() {
    Term name = name_term(take_run(is_latin));
    if (is_listed(name.text, other_relations)) return fail();
    if (name.text == "sum" && !is_named_sum()) return summation();
    if (name.text == "floor" || name.text == "ceil") return rounded(name.text == "ceil");
    for (const std::string_view function : {"min", "max", "gcd", "abs", "len"}) {
      if (name.text != function) continue;
      if (take("(")) return call_term(name.text, list_until(")"));
      if (take("{")) return call_term(name.text, list_until("}"));
    }
    const std::size_t mentioned = mentions_.size();
    if (!rest_.empty() && is_digit(rest_[0])) name.parts = script();
    if (name.parts.empty() && take("_")) name.parts = script();
    while (rest_.starts_with('[') && take("[")) {
      for (Term& index : list_until("]")) name.parts.push_back(std::move(index));
    }
    for (; rest_.starts_with('\''); rest_.remove_prefix(1)) name.text += '\'';
    mentions_.resize(mentioned);  // The names in its subscripts do not count.
    return mentions_.emplace_back(std::move(name));
  }

  /// In "1 <= sum_i <= 9" nothing is added up.
  bool is_named_sum() const {
    FormulaParser after = *this;
    after.take("_i");
    return after.rest_.empty() || after.take(",") || after.relation();
  }

  /// Only a sum over all positions is understood, so its limits must be 0 or 1, and a name.
  Term summation() {
    std::int64_t first = 1;
    if (take("_") && !take("i")) {
      if (!take("{i") && !take("{j") && !take("{k")) return fail();
      if (take("=") && !take("1")) first = 0;
      if (first == 0 && !take("0")) return fail();
      if (!take("}")) return fail();
    }
    const std::vector<Term> last = take("^") ? script() : std::vector<Term>{};
    if (last.size() > 1) return fail();
    const Term sum = call_term("sum", {product()});
    if (!last.empty() && !mentions_.empty() && mentions_.back().parts.size() == 1) {
      const std::string list = mentions_.back().text;
      mentions_.insert(mentions_.end(), {name_term(list, {number_term(first)}),
                                         {Term::Kind::dots, "..."},
                                         name_term(list, last)});
    }
    return sum;
  }

  Term rounded(bool up) {
    Term quotient = atom();
    if (!quotient.is(Term::Kind::operation) || quotient.text != "/") return fail();
    quotient.is_rounded = true;
    if (!up) return quotient;
    const std::optional<Term> ceiling = rounded_up(quotient);
    return ceiling ? *ceiling : fail();
  }

  std::string_view rest_;
  bool failed_ = false;
  std::vector<Term> mentions_;
};

/// In a claim, "1 500" is one number.
std::string with_groups_joined(std::string_view formula) {
  constexpr std::size_t digits_in_group = 3;
  std::string text;
  while (!formula.empty()) {
    const char next = take_bytes(formula, 1)[0];
    std::string_view rest = formula;
    const bool parts_groups = next == ' ' && !text.empty() && is_digit(text.back()) &&
                              take_while(rest, is_digit).size() == digits_in_group;
    if (!parts_groups) text += next;
  }
  return text;
}

/// The texts between semicolons, joining words, and brackets that hold a relation.
std::vector<std::string> separate_claims(std::string_view formula) {
  std::string text = with_groups_joined(formula);
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(') open.push_back(at);
    if (text[at] != ')' || open.empty()) continue;
    if (has_relation(text.substr(open.back(), at - open.back())))
      text[open.back()] = text[at] = ';';
    open.pop_back();
  }
  // A premise is dropped only if it says no more than that two positions differ.
  for (const std::string_view word : {" and ", " land ", " wedge ", " for ", "forall ",
                                      "i != j implies ", "i != j Rightarrow "}) {
    for (std::size_t at = 0; (at = text.find(word)) != std::string::npos;) {
      text.replace(at, word.size(), ";");
    }
  }
  std::vector<std::string> claims;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(';', start), text.size());
    const std::string claim = text.substr(start, end - start);
    const std::size_t first = claim.find_first_not_of(" ,.");
    if (first != std::string::npos) {
      claims.push_back(claim.substr(first, claim.find_last_not_of(" ,.") + 1 - first));
    }
    start = end + 1;
  }
  return claims;
}

/// In `1 <= n, m <= 9` the comma is in a list. In `1 <= u <= n, u != v` it ends a claim.
bool ends_claim(const Chain& chain, const std::vector<Term>& side, std::string_view next) {
  const auto is_variable = [](const Term& term) {
    return term.is(Term::Kind::name) || term.is(Term::Kind::dots) || term.is_call("abs");
  };
  const auto was_used = [&](const Term& term) {
    return std::ranges::any_of(chain.sides, [&](const std::vector<Term>& earlier) {
      return std::ranges::find(earlier, term) != earlier.end();
    });
  };
  if (is_constant(side.front()) || is_constant(side.back())) return true;
  if (chain.relations.back()[0] != next[0] || std::ranges::any_of(side, was_used)) return true;
  const Term& first = chain.sides[0][0];
  const bool is_negated = first.is(Term::Kind::operation) && first.parts[0] == number_term(0);
  if (chain.sides.size() == 1) return !is_constant(first) && !is_negated;
  return chain.sides.back().size() > 1 || !std::ranges::all_of(side, is_variable);
}

bool add_chains(std::string_view claim, std::vector<Chain>& chains) {
  FormulaParser parser(claim);
  Chain chain{{parser.list()}, {}};
  for (auto relation = parser.relation(); relation;) {
    chain.relations.push_back(*relation);
    std::vector<Term> side = parser.list();
    relation = parser.relation();
    if (relation && side.size() > 1 && ends_claim(chain, side, *relation)) {
      const auto cut = is_constant(side.back()) ? side.end() - 1 : side.begin() + 1;
      chain.sides.emplace_back(side.begin(), cut);
      chains.push_back(std::exchange(chain, {}));
      side.erase(side.begin(), cut);
    }
    chain.sides.push_back(std::move(side));
  }
  if (chain.relations.empty()) return false;
  chains.push_back(std::move(chain));
  return parser.succeeded();
}

}  // namespace

bool has_relation(std::string_view formula) {
  // The = under a sum sign is in braces, and is no relation.
  int depth = 0;
  for (const char c : formula) {
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (depth <= 0 && (c == '<' || c == '>' || c == '=')) return true;
  }
  return formula.find(" in ") != std::string_view::npos ||
         formula.find(" notin ") != std::string_view::npos;
}

std::optional<std::vector<Term>> parse_terms(std::string_view formula) {
  formula = trim(formula);
  if (formula.starts_with(',')) formula.remove_prefix(1);
  if (formula.ends_with(',')) formula.remove_suffix(1);
  FormulaParser parser(formula);
  std::vector<Term> terms = parser.list();
  if (!parser.succeeded()) return std::nullopt;
  return terms;
}

std::optional<Term> parse_term(std::string_view formula) {
  auto terms = parse_terms(formula);
  if (!terms || terms->size() != 1) return std::nullopt;
  return std::move(terms->front());
}

std::vector<Term> mentions_in(std::string_view formula) {
  std::vector<Term> mentions;
  for (const std::string& claim : separate_claims(formula.substr(0, longest_formula))) {
    FormulaParser parser(claim);
    do {
      parser.list();
    } while (parser.relation());
    mentions.insert(mentions.end(), parser.mentions().begin(), parser.mentions().end());
  }
  return mentions;
}

std::optional<std::vector<Chain>> parse_chains(std::string_view formula) {
  if (formula.size() > longest_formula) return std::nullopt;
  std::vector<Chain> chains;
  for (const std::string& claim : separate_claims(formula)) {
    if (!add_chains(claim, chains)) return std::nullopt;
  }
  if (chains.empty()) return std::nullopt;
  return chains;
}

}  // namespace upsolve::statement
