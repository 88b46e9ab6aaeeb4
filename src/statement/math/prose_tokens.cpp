#include "statement/math/prose_tokens.h"

#include "base/utf8.h"
#include "statement/math/prose.h"
#include "statement/math/spelling.h"
#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

using TokenKind = ProseToken::Kind;

/// Skips {…}. Braces that do not close soon are no argument.
bool skip_braces(std::string_view& text) {
  constexpr std::size_t longest = 200;
  if (!text.starts_with('{')) return false;
  int open = 0;
  for (std::size_t at = 0; at < std::min(text.size(), longest) && !is_raw_mark(text[at]); ++at) {
    if (text[at] == '{') ++open;
    if (text[at] == '}' && --open == 0) return !take_bytes(text, at + 1).empty();
  }
  return false;
}

/// The role of the part of a formula at the start of `text`, which is skipped.
std::optional<MathRole> skip_math(std::string_view& text, bool in_list) {
  if (!take_while(text, is_space).empty()) return MathRole::space;
  if (is_digit(text[0])) {
    take_number(text, in_list);
    return MathRole::number;
  }
  if (skip_prefix(text, ". . .")) return MathRole::dots;
  if (const auto symbol = take_symbol(text)) return symbol->role;
  if (skip_prefix(text, "{")) return MathRole::open;
  if (skip_prefix(text, "}")) return MathRole::close;
  std::string_view rest = text.substr(1);
  if (text[0] == '^' || text[0] == '_') {
    if (rest.starts_with('-')) rest.remove_prefix(1);
    if (!skip_braces(rest) && take_while(rest, is_latin_or_digit).empty()) return std::nullopt;
    text = rest;
    return MathRole::script;
  }
  if (text[0] != '\\' || take_while(rest, is_latin).empty()) return std::nullopt;
  while (skip_braces(rest)) {
  }
  text = rest;
  return MathRole::word;
}

ProseToken take_token(std::string_view& text, bool in_list) {
  if (is_raw_mark(text[0])) {
    const char mark = take_bytes(text, 1)[0];
    const std::string_view inside = take_until(text, {&mark, 1});
    if (mark == raw_literal_mark) return {.kind = TokenKind::literal, .text = inside};
    return {.kind = mark == raw_drawn_mark ? TokenKind::drawn : TokenKind::formula, .text = inside};
  }
  if (const std::string_view inside = take_delimited_formula(text); !inside.empty()) {
    return {.kind = TokenKind::formula, .text = inside};
  }
  if (is_latin(text[0])) return {.kind = TokenKind::letters, .text = take_while(text, is_latin)};
  const std::string_view before = text;
  if (const auto role = skip_math(text, in_list)) {
    return {TokenKind::math, *role, before.substr(0, before.size() - text.size())};
  }
  if (text.starts_with("\\$")) text.remove_prefix(1);
  return {.text = take_bytes(text, character_at(text, 0).length)};
}

constexpr std::string_view function_names = "min max gcd lcm abs sqrt log sum floor ceil len";
/// Words that stand beside a sign without being a name: "is ≤ 100".
constexpr std::string_view everyday_words =
    "is are be and or of the all if for to by not with where that has have in on at as it than "
    "then when each also but so we no";
/// An article is never followed by one of these.
constexpr std::string_view words_after_a_name =
    "and or is are of to in has have with consists consisting contains denotes does will from";

/// Finds formulas among tokens. Every function takes an index, and returns the index after what it
/// found there, or the same index.
class FormulaFinder {
 public:
  explicit FormulaFinder(const std::vector<ProseToken>& tokens) : tokens_(tokens) {}

  std::size_t formula(std::size_t start) {
    if (start > 0 && at(start - 1).kind == TokenKind::letters && !at(start).is_formula()) {
      return start;  // The 3 of "MP3".
    }
    if (at(start).is(MathRole::dots)) return start;
    const std::size_t end = chain(start, true);
    const bool is_quoted = start > 0 && is_quote(at(start - 1)) && is_quote(at(end));
    return is_quoted && !at(start).is_formula() ? start : end;
  }

 private:
  const ProseToken& at(std::size_t index) const {
    static const ProseToken nothing;
    return index < tokens_.size() ? tokens_[index] : nothing;
  }
  std::size_t after_space(std::size_t index) const {
    return at(index).is(MathRole::space) ? index + 1 : index;
  }
  /// Wraps round before the first token, where at() gives nothing.
  std::size_t previous(std::size_t index) const {
    return at(index - 1).is(MathRole::space) ? index - 2 : index - 1;
  }
  static bool is_quote(const ProseToken& token) {
    return token.kind == TokenKind::other && is_listed(token.text, "\" ' “ ” ‘ ’ « »");
  }
  static bool is_script(const ProseToken& token) {
    return token.is(MathRole::script) ||
           (token.is_formula() && (token.text.starts_with('_') || token.text.starts_with('^')));
  }

  bool is_name(std::size_t index) const {
    const std::string_view word = at(index).text;
    const ProseToken& next = at(after_space(index + 1));
    const ProseToken& before = at(previous(index));
    if (is_script(at(index + 1)) && word.size() <= 2) return !is_listed(word, everyday_words);
    if (is_listed(word, function_names) && at(index + 1).text == "(") return true;
    if (is_listed(lower_case(word), everyday_words) && word != "A") return false;
    if (next.is(MathRole::relation) || before.is(MathRole::relation)) return true;
    if (at(index + 1).is(MathRole::script)) return true;
    const auto is_arithmetic = [](const ProseToken& token) {
      return token.is(MathRole::operation) && token.text != "-" && token.text != "/";
    };
    const bool ends_a_list =
        before.is(MathRole::dots) ||
        (before.text == "," && at(previous(previous(index))).is(MathRole::dots));
    if (word.size() <= 2 && (is_arithmetic(next) || is_arithmetic(before) || ends_a_list)) {
      return true;
    }
    return word.size() == 1 ? is_lone_name(index) : has_lost_script(word);
  }

  bool is_lone_name(std::size_t index) const {
    const std::string_view word = at(index).text;
    const auto is_letters = [&](std::size_t i) { return at(i).kind == TokenKind::letters; };
    if (is_listed(at(index - 1).text, "' ’ .") && is_letters(index - 2)) return false;  // it's
    if (at(index + 1).text == "." && is_letters(index + 2)) return false;               // i.e.
    if (!is_listed(word, "a A I")) return true;
    if (!at(index + 1).is(MathRole::space)) return !is_quote(at(index + 1));
    const ProseToken& next = at(index + 2);
    if (next.text == "(") return !is_letters(index + 3) || at(index + 3).text.size() <= 2;
    if (is_letters(index + 2)) return word != "I" && is_listed(next.text, words_after_a_name);
    return next.kind == TokenKind::other && !is_quote(next);
  }

  /// Terms with signs or commas between them.
  std::size_t chain(std::size_t start, bool with_relations) {
    std::size_t end = term(start);
    while (end > start) {
      const std::size_t sign = after_space(end);
      const ProseToken& token = at(sign);
      const bool beside_dots = token.is(MathRole::dots) || at(end - 1).is(MathRole::dots);
      const bool joins = token.is(MathRole::operation) || token.is(MathRole::comma) ||
                         (with_relations && token.is(MathRole::relation));
      if (!joins && !beside_dots) break;
      const std::size_t next = joins ? after_space(sign + 1) : sign;
      // The author has already said where these formulas end.
      const bool is_list = token.is(MathRole::comma) && !at(next).is(MathRole::dots);
      if (is_list && depth_ == 0 && (at(end - 1).is_formula() || at(next).is_formula()) &&
          !beside_dots) {
        break;
      }
      const std::size_t next_end = term(next);
      if (next_end == next) break;
      end = next_end;
    }
    while (end > start &&
           (at(end - 1).is(MathRole::dots) || at(end - 1).is(MathRole::comma) ||
            at(end - 1).is(MathRole::space)) &&
           depth_ == 0) {
      --end;
    }
    return end;
  }

  /// Factors that touch each other, after an optional sign.
  std::size_t term(std::size_t start) {
    const bool is_signed = at(start).text == "-" && at(start).kind == TokenKind::math;
    const ProseToken& before = at(start - 1);
    if (is_signed && (before.kind == TokenKind::letters || before.is_formula())) return start;
    std::size_t first = start;
    // Old Codeforces pages have a space after the sign.
    if (is_signed) first = after_space(start + 1);
    if (first > start + 1 && !is_listed(at(previous(start)).text, "( ,") &&
        !at(previous(start)).is(MathRole::relation)) {
      return start;
    }
    std::size_t end = factor(first);
    if (end == first) return start;
    while (true) {
      const bool is_suffix = is_script(at(end)) || is_listed(at(end).text, "′ !");
      const bool takes_operand = is_sum(end - 1) && at(end).is(MathRole::space);
      const std::size_t from = takes_operand || parts_thousands(end) ? end + 1 : end;
      const std::size_t next = is_suffix ? end + 1 : factor(from);
      if (next == from) return end;
      end = next;
    }
  }

  /// True for the space in a number that is written as two formulas: "$100$ $000$".
  bool parts_thousands(std::size_t index) const {
    const std::string_view before = at(index - 1).text;
    return at(index).is(MathRole::space) && !before.empty() && is_digit(before.back()) &&
           at(index + 1).is_formula() && at(index + 1).text.starts_with("000");
  }

  bool is_sum(std::size_t index) const {
    for (int scripts = 0; scripts < 2 && is_script(at(index)); ++scripts) --index;
    return at(index).is(MathRole::word);
  }

  std::size_t factor(std::size_t start) {
    const ProseToken& token = at(start);
    if (token.kind == TokenKind::letters) return is_name(start) ? start + 1 : start;
    if (token.is(MathRole::open) || token.is(MathRole::bar)) return bracket(start);
    const bool is_operand = token.is_formula() || token.is(MathRole::number) ||
                            token.is(MathRole::word) || token.is(MathRole::dots) ||
                            token.is(MathRole::operand);
    return is_operand ? start + 1 : start;
  }

  /// Brackets around a relation belong to the sentence: "n (1 ≤ n ≤ 9)".
  std::size_t bracket(std::size_t start) {
    constexpr int deepest = 6;
    const bool is_bar = at(start).is(MathRole::bar);
    if (depth_ == deepest || (is_bar && inside_bars_)) return start;
    const std::size_t first = after_space(start + 1);
    const bool was_inside_bars = inside_bars_;
    inside_bars_ = is_bar;
    ++depth_;
    const std::size_t end = chain(first, false);
    --depth_;
    inside_bars_ = was_inside_bars;
    const std::size_t last = after_space(end);
    if (end == first || !at(last).is(is_bar ? MathRole::bar : MathRole::close)) return start;
    // So do those around a formula that is already marked, which may hold a relation.
    const bool around_formula = at(first).is_formula() || at(end - 1).is_formula();
    return around_formula && at(start).text == "(" && !is_script(at(end - 1)) ? start : last + 1;
  }

  const std::vector<ProseToken>& tokens_;
  int depth_ = 0;
  bool inside_bars_ = false;
};

}  // namespace

std::vector<ProseToken> prose_tokens(std::string_view raw) {
  std::vector<ProseToken> tokens;
  while (!raw.empty()) {
    const bool in_list = !tokens.empty() && is_listed(tokens.back().text, "[ { ,");
    ProseToken& token = tokens.emplace_back(take_token(raw, in_list));
    // A relation may be a formula of its own: "$1$ $\leq$ $n$".
    std::string_view inside = trim(token.text);
    const auto symbol = token.is_formula() && !inside.empty() ? take_symbol(inside) : std::nullopt;
    if (symbol && symbol->role == MathRole::relation && inside.empty())
      token = {TokenKind::math, MathRole::relation, token.text};
  }
  return tokens;
}

std::size_t formula_end(const std::vector<ProseToken>& tokens, std::size_t start) {
  return FormulaFinder(tokens).formula(start);
}

}  // namespace upsolve::statement
