#include "statement/math/spelling.h"

#include <algorithm>
#include <vector>

#include "base/limits.h"
#include "base/utf8.h"
#include "statement/math/symbols.h"
#include "statement/model/statement.h"
#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

constexpr std::string_view style_commands =
    "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr limits nolimits displaystyle "
    "textstyle scriptstyle rm bf it sf cal tt small large Large mathbf mathit mathsf mathbb "
    "mathcal mathbin boldsymbol bm pmb underline nonumber hline";
constexpr std::string_view invisible_commands =
    "color textcolor hspace vspace phantom hphantom begin end label require";
constexpr std::string_view text_commands =
    "text textrm textbf textit textsf textnormal mathrm mbox operatorname emph";
constexpr std::string_view footnote_marks = "dagger ddagger † ‡ § ¶ * ast";

struct MathAtom {
  MathRole role;
  std::string text;
};

using MathAtoms = std::vector<MathAtom>;

/// `gap` says that the source has a space. `compact` is for the inside of a script.
bool needs_space(const MathAtom& left, const MathAtom& right, bool gap, bool compact) {
  using enum MathRole;
  const auto either = [&](MathRole role) { return left.role == role || right.role == role; };
  const auto is_named_sign = [](const MathAtom& atom) {
    return (atom.role == relation || atom.role == operation) && is_latin(atom.text[0]);
  };
  if (right.role == script || right.role == close || right.role == comma) return false;
  if (left.role == open) return false;
  if (is_named_sign(left) || is_named_sign(right)) return true;
  if (either(relation) || left.role == comma) return !compact;
  if (either(operation)) return false;
  if (left.role == word) return right.text != "(";
  if (either(dots) || right.role == word) return true;
  const bool would_merge = left.role == script || (left.role == number && right.role == number);
  if (would_merge && left.text.back() != '}' && is_latin_or_digit(right.text[0])) return true;
  return gap || (right.role == open && is_latin(right.text[0]) && left.role != close);
}

std::string join_atoms(MathAtoms atoms, bool compact) {
  std::string text;
  const MathAtom* previous = nullptr;
  bool gap = false;
  bool inside_bars = false;
  for (MathAtom& atom : atoms) {
    if (atom.role == MathRole::bar) {
      atom.role = inside_bars ? MathRole::close : MathRole::open;
      inside_bars = !inside_bars;
    }
    if (atom.role == MathRole::space || atom.text.empty()) {
      gap = true;
    } else if (previous == nullptr || previous->role != MathRole::dots ||
               atom.role != MathRole::dots) {
      if (previous != nullptr && needs_space(*previous, atom, gap, compact)) text += ' ';
      text += atom.text;
      previous = &atom;
      gap = false;
    }
  }
  return text;
}

bool is_one_token(std::string_view text) {
  if (text.ends_with(guess_mark)) text.remove_suffix(1);
  return text.size() == 1 ? is_latin_or_digit(text[0]) : std::ranges::all_of(text, is_digit);
}

class Speller {
 public:
  explicit Speller(std::string_view source) : rest_(source) {}

  MathAtoms all() {
    MathAtoms atoms;
    while (!rest_.empty()) add_next(atoms);
    return atoms;
  }

 private:
  void add_next(MathAtoms& atoms) {
    if (depth_ >= limits::notation_depth) {
      rest_ = {};
      atoms.push_back({MathRole::word, "too_deep"});
      return;
    }
    ++depth_;
    add_atom(atoms);
    --depth_;
  }

  void add_atom(MathAtoms& atoms) {
    const char first = rest_[0];
    if (is_digit(first)) return add_number(atoms);
    if (is_latin(first)) return add_letters(atoms, take_while(rest_, is_latin));
    if (skip_prefix(rest_, ". . .")) return atoms.push_back({MathRole::dots, "..."});
    if (const auto symbol = take_symbol(rest_)) {
      if (symbol->role == MathRole::dots) take_while(rest_, [](char c) { return c == '.'; });
      return atoms.push_back({symbol->role, std::string(symbol->spelling)});
    }
    const std::string_view character = take_bytes(rest_, character_at(rest_, 0).length);
    if (first == '\\') return add_command(atoms);
    if (first == '^' || first == '_') return add_script(atoms, first);
    if (first == literal_mark) return add_literal(atoms, take_until(rest_, "`"));
    if (first == '{') {
      add_group(atoms);
    } else if (is_space(first) || first == '~' || first == '&') {
      atoms.push_back({MathRole::space, " "});
    } else if (character == "–") {
      atoms.push_back({MathRole::operation, "-"});
    } else if (first != '}' && first != formula_mark) {
      atoms.push_back({MathRole::operand, std::string(character)});
    }
  }

  /// After an opening brace. {a \over b} is a fraction.
  void add_group(MathAtoms& atoms) {
    const std::ptrdiff_t start = std::ssize(atoms);
    while (!rest_.empty() && !skip_prefix(rest_, "}")) add_next(atoms);
    const auto over = std::find_if(atoms.begin() + start, atoms.end(), [](const MathAtom& atom) {
      return atom.role == MathRole::word && atom.text == "over";
    });
    if (over == atoms.end()) return;
    const std::string fraction = "(" + join_atoms({atoms.begin() + start, over}, false) + ")/(" +
                                 join_atoms({over + 1, atoms.end()}, false) + ")";
    atoms.erase(atoms.begin() + start, atoms.end());
    atoms.push_back({MathRole::operand, fraction});
  }

  void add_number(MathAtoms& atoms) {
    const bool in_list =
        !atoms.empty() && (atoms.back().role == MathRole::open || atoms.back().text == ",");
    std::string digits(take_number(rest_, in_list));
    std::erase_if(digits, [](char c) { return !is_digit(c) && c != '.'; });
    if (skip_prefix(rest_, "?")) digits += guess_mark;
    atoms.push_back({MathRole::number, digits});
  }

  static void add_letters(MathAtoms& atoms, std::string_view letters) {
    MathRole role = MathRole::operand;
    if (is_listed(letters, "in notin")) role = MathRole::relation;
    if (is_listed(letters, "mod oplus")) role = MathRole::operation;
    if (is_listed(letters, "min max gcd sum floor ceil sqrt")) role = MathRole::word;
    atoms.push_back({role, std::string(letters)});
  }

  static void add_literal(MathAtoms& atoms, std::string_view source) {
    std::string text = with_replaced(with_replaced(source, "$", "＄"), "`", "｀");
    atoms.push_back({MathRole::operand, literal_mark + text + literal_mark});
  }

  void add_script(MathAtoms& atoms, char mark) {
    const std::string text = argument(true, true);
    if (mark == '^' && text == "'") return atoms.push_back({MathRole::operand, text});
    if (text.empty() || (mark == '^' && is_listed(text, footnote_marks))) return;
    atoms.push_back({MathRole::script, mark + (is_one_token(text) ? text : "{" + text + "}")});
  }

  void add_command(MathAtoms& atoms) {
    const std::string_view name = take_while(rest_, is_latin);
    if (name.empty()) return add_escaped(atoms);
    if (is_listed(name, style_commands)) {
      take_while(rest_, is_space);
      if (is_listed(name, "left right")) skip_prefix(rest_, ".");
    } else if (is_listed(name, invisible_commands)) {
      braced_text();
      if (name == "hspace") atoms.push_back({MathRole::space, " "});
    } else if (is_listed(name, "texttt mathtt")) {
      add_literal(atoms, braced_text());
    } else if (is_listed(name, text_commands)) {
      add_text(atoms, braced_text());
    } else if (is_listed(name, "frac dfrac tfrac cfrac")) {
      add_fraction_part(atoms);
      atoms.push_back({MathRole::operation, "/"});
      add_fraction_part(atoms);
    } else if (is_listed(name, "sqrt overline")) {
      atoms.push_back({MathRole::operand, std::string(name) + "(" + argument(false, false) + ")"});
    } else if (is_listed(name, "binom dbinom tbinom")) {
      const std::string top = argument(false, false);
      atoms.push_back({MathRole::operand, "binom(" + top + ", " + argument(false, false) + ")"});
    } else if (name == "not") {
      const std::string sign = argument(false, false);
      atoms.push_back({MathRole::relation, sign == "=" ? "!=" : "not" + sign});
    } else {
      atoms.push_back({MathRole::word, std::string(name)});
    }
  }

  /// After a backslash that no letter follows.
  void add_escaped(MathAtoms& atoms) {
    if (rest_.empty()) return;
    const std::string_view character = take_bytes(rest_, character_at(rest_, 0).length);
    if (is_space(character[0])) return atoms.push_back({MathRole::space, " "});
    if (is_listed(character, "! ( ) [ ] `")) return;
    atoms.push_back({MathRole::operand, character == "$" ? "＄" : std::string(character)});
  }

  static void add_text(MathAtoms& atoms, std::string_view source) {
    const std::string text = with_replaced(source, "`", "'");
    for (std::string_view rest = text; !rest.empty();) {
      if (!take_while(rest, is_space).empty()) atoms.push_back({MathRole::space, " "});
      std::string word(take_while(rest, [](char c) { return !is_space(c); }));
      std::erase(word, formula_mark);
      if (!word.empty()) add_letters(atoms, word);
    }
  }

  void add_fraction_part(MathAtoms& atoms) {
    const std::string text = argument(false, false);
    atoms.push_back({MathRole::operand, is_one_token(text) ? text : "(" + text + ")"});
  }

  /// What stands in braces, or else one character. People write 10^18 and 10^-6 for a script.
  std::string argument(bool compact, bool whole_number) {
    take_while(rest_, is_space);
    if (rest_.empty()) return {};
    if (whole_number && rest_.size() > 1 && rest_[0] == '-' && is_digit(rest_[1])) {
      rest_.remove_prefix(1);
      return "-" + std::string(take_while(rest_, is_digit));
    }
    if (whole_number && is_digit(rest_[0])) {
      const std::string digits(take_while(rest_, is_digit));
      return skip_prefix(rest_, "?") ? digits + guess_mark : digits;
    }
    if (is_latin_or_digit(rest_[0])) return std::string(take_bytes(rest_, 1));
    MathAtoms atoms;
    add_next(atoms);
    return join_atoms(std::move(atoms), compact);
  }

  /// An argument that is text, without its backslashes and inner braces.
  std::string braced_text() {
    take_while(rest_, is_space);
    if (!skip_prefix(rest_, "{")) {
      return std::string(take_bytes(rest_, rest_.empty() ? 0 : character_at(rest_, 0).length));
    }
    std::string text;
    for (int open = 1; !rest_.empty();) {
      const char c = take_bytes(rest_, 1)[0];
      if (c == '}' && --open == 0) break;
      if (c == '{') ++open;
      if (c == '\\') {
        const std::string_view name = take_while(rest_, is_latin);
        text += name.empty() ? take_bytes(rest_, 1) : is_listed(name, text_commands) ? "" : name;
      } else if (c != '{' && c != '}') {
        text += c;
      }
    }
    return text;
  }

  std::string_view rest_;
  int depth_ = 0;
};

}  // namespace

std::string_view take_number(std::string_view& text, bool in_list) {
  constexpr std::size_t group_size = 3;
  std::string_view rest = text;
  const std::string_view start = take_while(rest, is_digit);
  for (bool first = true; start.size() <= group_size && !start.starts_with('0'); first = false) {
    std::string_view next = rest;
    if (next.starts_with(" \\")) next.remove_prefix(1);
    const bool is_comma = skip_prefix(next, ",");
    const auto skip = [&](std::string_view separator) { return skip_prefix(next, separator); };
    const bool is_sure = !is_comma && (skip("\\,") || skip("{,}") || skip("\\;") || skip("\\ "));
    if (is_sure) skip(" ");
    if (is_comma && skip("\\!")) skip(" ");
    if (!is_comma && !is_sure && !skip(" ") && !skip("~")) break;
    const std::string_view group = take_while(next, is_digit);
    if (group.size() != group_size) break;
    // "1 100" and "[1,100]" are two numbers, but no number starts with 0, and few lists have three.
    const bool has_more = next.size() > group_size && next[0] == rest[0] && is_digit(next[1]) &&
                          is_digit(next[group_size]) && !in_list;
    if (first && !is_sure && group[0] != '0' && !has_more && (in_list || !is_comma)) break;
    rest = next;
  }
  if (rest.size() > 1 && rest[0] == '.' && is_digit(rest[1])) {
    rest.remove_prefix(1);
    take_while(rest, is_digit);
  }
  return take_bytes(text, text.size() - rest.size());
}

std::string spell_formula(std::string_view source) {
  const std::string plain = with_plain_letters(source);
  return join_atoms(Speller(plain).all(), false);
}

std::string formula_source(std::string_view spelled) {
  std::string source;
  std::string open_braces;  // For each, the backslash that it needs, or a space.
  bool in_literal = false;
  char previous = ' ';
  for (const char c : spelled) {
    in_literal = in_literal != (c == literal_mark);
    if (!in_literal && c == '{') {
      open_braces += previous == '^' || previous == '_' ? ' ' : '\\';
      if (open_braces.back() == '\\') source += '\\';
    } else if (!in_literal && c == '}') {
      if (open_braces.empty() || open_braces.back() == '\\') source += '\\';
      if (!open_braces.empty()) open_braces.pop_back();
    } else if (!in_literal && c == '&') {
      source += '\\';
    }
    source += !in_literal && c == '~' ? "∼" : std::string(1, c);
    previous = c;
  }
  return source;
}

}  // namespace upsolve::statement
