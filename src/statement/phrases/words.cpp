#include "statement/phrases/words.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.h"
#include "base/utf8.h"
#include "statement/formula/parse.h"
#include "statement/model/statement.h"
#include "statement/model/words.h"

namespace upsolve::statement {

namespace {

bool is_quote_mark(char c) {
  return c == formula_mark || c == literal_mark;
}

/// True if the full stop at `at` ends a sentence.
bool ends_sentence(std::string_view text, std::size_t at) {
  const std::string_view before = text.substr(0, at);
  const std::string_view after = text.substr(at + 1);
  for (const std::string_view short_form : {"i.e", "e.g", "i. e", "e. g", " i", " e", ".", "Mr"}) {
    if (before.ends_with(short_form)) return false;
  }
  const std::string_view next = trim(after);
  if (next.starts_with("($") || next.starts_with("(단")) return false;
  if (next.starts_with("$(")) return !has_relation(next.substr(1, next.find(formula_mark, 1) - 1));
  if (next.starts_with('(') && before.ends_with("다")) return false;
  if (after.empty() || is_space(after[0]) || before.ends_with("다")) return true;
  return after.size() > 1 && is_latin(after[0]) && lower_case(after[0]) != after[0] &&
         is_latin(after[1]);
}

class WordSplitter {
 public:
  explicit WordSplitter(std::string_view text) : rest_(text) {}

  std::vector<Word> split() {
    while (!rest_.empty()) {
      if (!take_space() && !take_marked() && !take_quotation() && !take_dash()) take_plain();
    }
    return std::move(words_);
  }

 private:
  void add(Word::Kind kind, std::string_view text, std::size_t length) {
    words_.push_back({kind, std::string(text), std::exchange(after_space_, false)});
    rest_.remove_prefix(std::min(length, rest_.size()));
  }

  bool take_space() {
    if (!is_space(rest_[0])) return false;
    after_space_ = true;
    rest_.remove_prefix(1);
    return true;
  }

  bool take_marked() {
    if (!is_quote_mark(rest_[0])) return false;
    const std::size_t end = std::min(rest_.find(rest_[0], 1), rest_.size());
    const std::string_view text = rest_.substr(1, end - 1);
    if (rest_[0] == literal_mark) {
      const bool is_quoted = text.size() > 2 && text.front() == text.back() &&
                             (text.front() == '\'' || text.front() == '"');
      add(Word::Kind::literal, is_quoted ? text.substr(1, text.size() - 2) : text, end + 1);
    } else {
      add_formula(text);
      rest_.remove_prefix(std::min(end + 1, rest_.size()));
    }
    return true;
  }

  /// Authors put the signs of a sentence inside a formula, or a name and its bounds in one.
  void add_formula(std::string_view text) {
    const auto add_sign = [&](std::string_view sign) { add(Word::Kind::sign, sign, 0); };
    text = trim(text);
    std::string_view stop;
    if (text.size() > 1 && !text.ends_with("..") &&
        has_text(".,;:", text.substr(text.size() - 1))) {
      stop = text.substr(text.size() - 1);
      text.remove_suffix(1);
    }
    const auto unclosed = std::ranges::count(text, '(') - std::ranges::count(text, ')');
    if (unclosed > 0 && skip_prefix(text, "(")) add_sign("(");
    const bool closes = unclosed < 0 && text.ends_with(')');
    if (closes) text.remove_suffix(1);
    for (std::size_t end = text.find("), ");
         end != std::string_view::npos && is_name_with_bounds(text.substr(0, end + 1));
         end = text.find("), ")) {
      add_name_with_bounds(take_bytes(text, end + 1));
      add_sign(take_bytes(text, 1));
      text = trim(text);
    }
    if (is_name_with_bounds(text)) {
      add_name_with_bounds(text);
    } else if (!text.empty()) {
      add(Word::Kind::formula, text, 0);
    }
    if (closes) add_sign(")");
    if (!stop.empty()) add_sign(stop);
  }

  /// True for `n (1 <= n <= 9)`, and for its bracket alone.
  static bool is_name_with_bounds(std::string_view text) {
    const std::size_t open = text.find('(');
    return open != std::string_view::npos && text.ends_with(')') && has_relation(text) &&
           !has_relation(text.substr(0, open)) && is_one_bracket(text.substr(open));
  }

  void add_name_with_bounds(std::string_view text) {
    const std::string_view name = trim(take_until(text, "("));
    if (!name.empty()) add(Word::Kind::formula, name, 0);
    add(Word::Kind::sign, "(", 0);
    add(Word::Kind::formula, text.substr(0, text.size() - 1), 0);
    add(Word::Kind::sign, ")", 0);
  }

  static bool is_one_bracket(std::string_view text) {
    int depth = 0;
    for (const char c : text.substr(0, text.size() - 1)) {
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth == 0) return false;
    }
    return depth == 1;
  }

  bool take_quotation() {
    constexpr std::size_t longest = 40;
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> quotes = {
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}, {"’", "’"}, {"”", "”"}}};
    for (const auto& [open, close] : quotes) {
      if (!rest_.starts_with(open)) continue;
      const std::size_t end = rest_.substr(0, longest).find(close, open.size() + 1);
      if (end == std::string_view::npos || rest_.substr(open.size()).starts_with("s ")) continue;
      std::string text(rest_.substr(open.size(), end - open.size()));
      std::erase_if(text, is_quote_mark);
      add(Word::Kind::literal, text, end + close.size());
      return true;
    }
    return false;
  }

  bool take_dash() {
    // The hyphen of "i-th" or "non-empty" only parts words. That of "a-z" makes a range.
    const bool after_letter = !words_.empty() && words_.back().kind == Word::Kind::plain &&
                              words_.back().text.size() == 1;
    if (rest_[0] == '-' && !after_space_ && rest_.size() > 1 && is_latin(rest_[1]) &&
        !(after_letter && (rest_.size() == 2 || !is_latin(rest_[2])))) {
      rest_.remove_prefix(1);
      after_space_ = true;
      return true;
    }
    for (const std::string_view dash : {"---", "--", "-", "—", "–", "−"}) {
      if (!rest_.starts_with(dash)) continue;
      add(Word::Kind::sign, "—", dash.size());
      return true;
    }
    return false;
  }

  void take_plain() {
    const auto run = [&](std::size_t from, bool (*test)(char)) {
      return static_cast<std::size_t>(std::find_if_not(rest_.begin() + from, rest_.end(), test) -
                                      rest_.begin());
    };
    if (rest_.starts_with("...") || rest_.starts_with("…"))
      return add(Word::Kind::formula, "...", 3);
    if (is_digit(rest_[0])) {
      const std::size_t length = run(0, is_digit);
      return add(Word::Kind::formula, rest_.substr(0, length), length);
    }
    if (is_latin(rest_[0])) {
      std::size_t length = run(0, is_latin);
      std::string text(rest_.substr(0, length));
      for (const std::string_view apostrophe : {"'", "’"}) {
        const std::size_t after = length + apostrophe.size();
        if (!rest_.substr(length).starts_with(apostrophe) || run(after, is_latin) == after)
          continue;
        length = run(after, is_latin);
        text += "'" + std::string(rest_.substr(after, length - after));
      }
      return add(Word::Kind::plain, text, length);
    }
    const Character first = character_at(rest_, 0);
    // Accented and Cyrillic letters, as in a name.
    const bool is_letter =
        (first.code >= U'À' && first.code <= U'ɏ' && first.code != U'×' && first.code != U'÷') ||
        (first.code >= U'Ѐ' && first.code <= U'ӿ');
    const bool is_hangul = first.code >= U'가' && first.code <= U'힣';
    add(is_hangul || is_letter ? Word::Kind::plain : Word::Kind::sign,
        rest_.substr(0, first.length), first.length);
  }

  std::string_view rest_;
  std::vector<Word> words_;
  bool after_space_ = true;
};

/// True for `1 <= n`, which "`1 <= n`, `m <= 9`" continues after the comma.
bool lacks_upper_bound(std::string_view formula) {
  const auto chains = parse_chains(formula);
  if (!chains || chains->back().relations.size() != 1 || chains->back().relations[0][0] != '<') {
    return false;
  }
  const auto& sides = chains->back().sides;
  return is_constant(sides[0][0]) && !is_constant(sides[1].back());
}

/// In "(1 <= n <= 9, n is odd)", the last n belongs to the words after it.
void split_subject(std::vector<Word>& words) {
  Word& last = words.back();
  const std::size_t comma = last.text.rfind(", ");
  if (last.kind != Word::Kind::formula || comma == std::string::npos ||
      !has_relation(last.text.substr(0, comma)))
    return;
  const std::string subject = last.text.substr(comma + 2);
  const auto term = parse_term(subject);
  if (!term || !term->is(Term::Kind::name)) return;
  last.text.resize(comma);
  words.insert(words.end(), {{Word::Kind::sign, ",", false}, {Word::Kind::formula, subject, true}});
}

}  // namespace

std::vector<std::string_view> sentences_of(std::string_view marked) {
  std::vector<std::string_view> sentences;
  std::size_t start = 0;
  const auto end_at = [&](std::size_t end) {
    const std::string_view sentence = trim(marked.substr(start, end - start));
    if (!sentence.empty()) sentences.push_back(sentence);
    start = end;
  };
  constexpr std::size_t longest_bracket = 300;
  bool after_stop = false;
  for (std::size_t at = 0; at < marked.size(); ++at) {
    const char c = marked[at];
    if (is_quote_mark(c)) {
      const bool is_bracket = marked.substr(at + 1).starts_with('(');
      at = std::min(marked.find(c, at + 1), marked.size() - 1);
      if (std::exchange(after_stop, false) && is_bracket) end_at(at + 1);
    } else if (c == '(') {
      // A bracket is skipped whole. One inside a formula or a literal does not count.
      int depth = 0;
      bool quoted = false;
      for (std::size_t end = at; end < std::min(marked.size(), at + longest_bracket); ++end) {
        quoted = quoted != is_quote_mark(marked[end]);
        if (!quoted) depth += marked[end] == '(' ? 1 : marked[end] == ')' ? -1 : 0;
        if (depth > 0) continue;
        at = end;
        if (std::exchange(after_stop, false)) end_at(at + 1);
        break;
      }
    } else if ((c == '.' || c == '?' || c == '!') && ends_sentence(marked, at)) {
      end_at(at + 1);
    } else if (!is_space(c)) {
      after_stop = c == '.' && !marked.substr(0, at).ends_with('.');
    }
  }
  end_at(marked.size());
  return sentences;
}

std::vector<Word> words_in(std::string_view marked) {
  std::vector<Word> words;
  for (Word& word : WordSplitter(marked).split()) {
    const std::size_t count = words.size();
    if (word.kind == Word::Kind::formula && count >= 2 && words[count - 1].text == "," &&
        words[count - 2].kind == Word::Kind::formula && lacks_upper_bound(words[count - 2].text)) {
      words.pop_back();
      words.back().text += ", " + word.text;
    } else {
      if (count > 0 && word.kind == Word::Kind::plain && is_listed(word.text, "is 은 는"))
        split_subject(words);
      words.push_back(std::move(word));
    }
  }
  return words;
}

}  // namespace upsolve::statement
