#include "statement/phrases/grammar.h"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>
#include <utility>

#include "base/embedded.h"
#include "base/strings.h"
#include "statement/phrases/words.h"

namespace upsolve::statement {

std::span<const EmbeddedFile> embedded_files();

namespace {

// Both are in the order of their enums.
constexpr std::string_view verb_names =
    "value word skipped line row rows last-line all-lines query same-line then tests case until "
    "eof nothing item "
    "count type part end-part names subject about and of times holds min max above below equal "
    "differ chars "
    "option is places maybe or if in-form symbol declares per-case suspect";
constexpr std::string_view class_names =
    "relation bounds names amount number formula literal symbol form word any boundary end rare";

class GrammarParser {
 public:
  Grammar parse(std::string_view text) {
    std::vector<std::string> definitions;
    for (const std::string_view line : split_lines(text)) {
      if (trim(line).empty() || trim(line).starts_with('#')) continue;
      if (!is_space(line[0]) || definitions.empty()) definitions.emplace_back();
      definitions.back() += line;
    }
    for (const std::string& definition : definitions) define(definition);
    for (const auto& [name, index] : grammar_.rule_names) {
      if (grammar_.rules[index].kind != Phrase::Kind::choice) fail("no rule <" + name + ">");
    }
    return std::move(grammar_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw std::logic_error("grammar: " + cause + ", before: " + std::string(rest_));
  }

  std::size_t position_in(const std::vector<std::string_view>& names, std::string_view name) const {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) fail("unknown name " + std::string(name));
    return found - names.begin();
  }

  std::size_t rule_called(std::string_view name) {
    const auto [entry, is_new] = grammar_.rule_names.emplace(name, grammar_.rules.size());
    if (is_new) grammar_.rules.emplace_back();
    return entry->second;
  }

  void define(std::string_view definition) {
    rest_ = definition;
    const std::size_t index = rule_called(trim(take_until('=')));
    Phrase body = choice();
    if (!rest_.empty()) fail("an unmatched bracket");
    if (grammar_.rules[index].kind == Phrase::Kind::choice)
      fail("two of " + std::string(definition));
    grammar_.rules[index] = std::move(body);
  }

  bool take(char sign) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view take_until(char close) {
    const std::size_t end = rest_.find(close);
    if (end == std::string_view::npos) fail(std::string("no ") + close);
    return std::exchange(rest_, rest_.substr(end + 1)).substr(0, end);
  }

  std::string_view take_bare() {
    const std::size_t end = std::min(rest_.find_first_of(" |()[]<{*+"), rest_.size());
    if (end == 0) fail("no word");
    return std::exchange(rest_, rest_.substr(end)).substr(0, end);
  }

  static Phrase simplified(Phrase phrase) {
    if (phrase.parts.size() != 1) return phrase;
    return std::move(phrase.parts[0]);
  }

  Phrase choice() {
    Phrase result{Phrase::Kind::choice};
    do {
      Phrase sequence;
      while (!(rest_ = trim(rest_)).empty() && rest_[0] != '|' && rest_[0] != ')' &&
             rest_[0] != ']') {
        sequence.parts.push_back(repeated());
      }
      result.parts.push_back(simplified(std::move(sequence)));
    } while (take('|'));
    return result;
  }

  static Phrase around(Phrase::Kind kind, Phrase inner) {
    Phrase result{kind};
    result.parts.push_back(std::move(inner));
    return result;
  }

  Phrase repeated() {
    Phrase phrase = element();
    if (take('*')) return around(Phrase::Kind::optional, around(Phrase::Kind::repeat, phrase));
    if (take('+')) return around(Phrase::Kind::repeat, phrase);
    return phrase;
  }

  Phrase bracketed(char close) {
    Phrase inner = simplified(choice());
    if (!take(close)) fail(std::string("no ") + close);
    return inner;
  }

  Phrase element() {
    if (take('!')) return around(Phrase::Kind::unless, element());
    if (take('(')) return bracketed(')');
    if (take('[')) return around(Phrase::Kind::optional, bracketed(']'));
    if (take('<')) return {.kind = Phrase::Kind::rule, .index = rule_called(take_until('>'))};
    if (take('"')) return spelt(take_until('"'));
    if (take('@')) {
      return {.kind = Phrase::Kind::word_class,
              .word_class = static_cast<WordClass>(position_in(classes_, take_bare()))};
    }
    if (take('{')) {
      const std::string_view action = take_until('}');
      const std::size_t end = std::min(action.find(' '), action.size());
      return {.kind = Phrase::Kind::action,
              .verb = static_cast<Verb>(position_in(verbs_, action.substr(0, end))),
              .argument = std::string(trim(action.substr(end)))};
    }
    Phrase spellings{Phrase::Kind::choice};
    for (std::string_view bare = take_bare(); !bare.empty();) {
      const std::size_t end = std::min(bare.find('/'), bare.size());
      spellings.parts.push_back(spelt(bare.substr(0, end)));
      bare.remove_prefix(std::min(end + 1, bare.size()));
    }
    return simplified(std::move(spellings));
  }

  Phrase spelt(std::string_view text) {
    Phrase sequence;
    for (const Word& word : words_in(text)) {
      const auto entry = grammar_.words.emplace(word.text, grammar_.words.size()).first;
      sequence.parts.push_back({.kind = Phrase::Kind::word, .index = entry->second});
    }
    return simplified(std::move(sequence));
  }

  const std::vector<std::string_view> verbs_ = split_words(verb_names);
  const std::vector<std::string_view> classes_ = split_words(class_names);
  Grammar grammar_;
  std::string_view rest_;
};

}  // namespace

Grammar parse_grammar(std::string_view text) {
  return GrammarParser().parse(text);
}

const Grammar& grammar_of(Language language) {
  if (language == Language::korean) {
    static const Grammar korean =
        parse_grammar(embedded_text(embedded_files(), "phrases/files/korean.txt"));
    return korean;
  }
  static const Grammar english =
      parse_grammar(embedded_text(embedded_files(), "phrases/files/english.txt"));
  return english;
}

}  // namespace upsolve::statement
