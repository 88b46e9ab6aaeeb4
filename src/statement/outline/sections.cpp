#include "statement/outline/sections.h"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "base/utf8.h"
#include "statement/formula/parse.h"
#include "statement/model/words.h"
#include "statement/outline/layout.h"
#include "statement/outline/meaning.h"
#include "statement/outline/ranges.h"
#include "statement/outline/symbols.h"
#include "statement/phrases/match.h"
#include "statement/phrases/words.h"

namespace upsolve::statement {

namespace {

/// Real statements have a tenth of this. The text after it is not read, and the result says so.
constexpr std::size_t most_read_bytes = 60'000;
constexpr std::size_t longest_quotation = 400;

/// On one line, without marks or control characters, so that it is safe in a comment.
std::string quotation_of(std::string_view marked) {
  std::string text;
  for (std::size_t at = 0; at < marked.size();) {
    const Character next = character_at(marked, at);
    const bool is_blank = !next.valid || next.code <= U' ' ||
                          (next.code >= 0x7f && next.code <= 0xa0) || next.code == 0x2028 ||
                          next.code == 0x2029;
    if (text.size() >= longest_quotation) return text + "…";
    if (is_blank && !text.ends_with(' ')) text += ' ';
    if (!is_blank && next.code != formula_mark) text += marked.substr(at, next.length);
    at += next.length;
  }
  return std::string(trim(text));
}

/// The name of a row that stands for more: query_1 or case_1.
bool is_placeholder(const InputLine& line) {
  constexpr std::size_t shortest_word = 4;
  return line.repeat == InputLine::Repeat::counted && line.forms.size() == 1 &&
         line.forms[0].size() == 1 && line.forms[0][0].name.text.size() >= shortest_word;
}

/// Some authors draw the input in plain paragraphs, right after the first sentence.
Section with_bare_layout(Section input) {
  const auto has_only_names = [](const Block& block) {
    const std::vector<Word> words = words_in(block.text);
    return !words.empty() && !is_digit(words[0].text.c_str()[0]) &&
           std::ranges::all_of(words, [](const Word& word) {
             return word.kind == Word::Kind::formula && !has_relation(word.text);
           });
  };
  if (input.size() < 2 || input[1].kind != Block::Kind::paragraph ||
      input[1].text.size() > longest_quotation)
    return input;
  const auto end = std::find_if_not(input.begin() + 1, input.end(), has_only_names);
  Block layout{Block::Kind::layout};
  for (auto line = input.begin() + 1; line != end; ++line) layout.text += line->text + "\n";
  if (lines_of_layout(layout.text)) input.insert(input.erase(input.begin() + 1, end), layout);
  return input;
}

class SectionReader {
 public:
  using Use = OutlineBuilder::Use;

  explicit SectionReader(const Grammar& grammar) : matcher_(grammar) {}

  Outline read(const Statement& statement) {
    const Section input = with_bare_layout(statement.input);
    const bool has_layout = std::ranges::any_of(input, [](const Block& block) {
      return block.kind == Block::Kind::layout && lines_of_layout(block.text);
    });
    for (const Block& block : input) {
      read_about_input(block, has_layout ? Use::facts : Use::lines_and_facts, !has_layout);
    }
    outline_.forms_in_input = outline_.query_forms.size();
    for (const Block& block : statement.constraints) read_about_input(block, Use::facts, false);
    for (const Block& block : statement.legend) read_story(block, true);
    for (const Section* section : {&statement.output, &statement.interaction, &statement.notes}) {
      for (const Block& block : *section) read_story(block, false);
    }
    for (InputLine& line : outline_.lines) {
      if (has_layout && is_placeholder(line) && !outline_.query_forms.empty())
        line.forms[0].clear();
    }
    return std::move(outline_);
  }

 private:
  void add_sentence(std::string_view marked, bool in_input, bool unread = false) {
    outline_.sentences.push_back({quotation_of(marked), in_input, unread});
  }

  /// Once a limit is passed, the next text is quoted as unread, and no more is looked at.
  bool may_read(std::string_view text) {
    if (stopped_) return false;
    bytes_ += text.size() + 1;
    stopped_ = bytes_ > most_read_bytes || matcher_.exhausted();
    if (stopped_) add_sentence(text, false, true);
    return !stopped_;
  }

  void read_about_input(const Block& block, Use use, bool in_input) {
    if (!may_read(block.text)) return;
    if (block.kind == Block::Kind::layout || block.kind == Block::Kind::table) {
      add_sentence(block.text, false);
      outline_.sentences.back().unread =
          block.kind == Block::Kind::table || !add_layout(block.text);
      return;
    }
    if (read_query(block, Use::facts)) return;
    for (const std::string_view sentence : sentences_of(block.text)) {
      const std::vector<Word> words = words_in(sentence);
      const auto events = matcher_.match(use == Use::facts ? "constraint" : "input", words);
      add_sentence(sentence, in_input, !events);
      note_symbols(words, outline_);
      note_cues(words);
      outline_.sentences.back().ranges = ranges_in(matcher_.find("loose range", words));
      const std::size_t facts = outline_.facts.size();
      if (events) builder_.add(*events, use);
      if (is_empty_promise(words, facts)) outline_.sentences.back().unread = true;
      // "For a query of the first kind:" heads the items that follow it.
      std::vector<std::string>& keywords = outline_.sentences.back().keywords;
      if (!keywords.empty())
        heading_keywords_ = facts == outline_.facts.size() ? keywords : Keywords{};
      if (keywords.empty()) keywords = heading_keywords_;
    }
  }

  void read_story(const Block& block, bool is_legend) {
    if (!may_read(block.text)) return;
    if (is_legend && read_query(block, Use::hints)) return;
    for (const std::string_view sentence : sentences_of(block.text)) {
      const std::vector<Word> words = words_in(sentence);
      add_sentence(sentence, false);
      outline_.sentences.back().in_story = true;
      if (is_legend) note_symbols(words, outline_);
      if (is_promise(words)) {
        note_cues(words);
        const auto events = matcher_.match("constraint", words);
        outline_.sentences.back().unread = !events;
        const std::size_t facts = outline_.facts.size();
        if (events) builder_.add(*events, Use::facts);
        if (is_empty_promise(words, facts)) outline_.sentences.back().unread = true;
        if (outline_.sentences.back().unread)
          builder_.add(matcher_.find("hint", words), Use::hints);
      } else if (is_legend) {
        const std::vector<Word> told(words.begin(),
                                     words.begin() + matcher_.first_place("not a hint", words));
        outline_.sentences.back().presents_input = matcher_.occurs("presenting", told);
        builder_.add(matcher_.find("hint", told), Use::hints);
        // A hint is not a claim to have read the sentence, so it cannot fail to.
        outline_.sentences.back().unread = false;
      }
      if (matcher_.exhausted()) {
        outline_.sentences.back().unread = true;
        return;
      }
    }
  }

  bool is_promise(const std::vector<Word>& words) {
    return matcher_.occurs("promise", words) ||
           (matcher_.occurs("assurance", words) && !matcher_.occurs("proof", words));
  }

  /// True if the sentence guarantees something, and yet has added nothing to the `facts` before it.
  bool is_empty_promise(const std::vector<Word>& words, std::size_t facts) {
    const bool heads_a_list = !words.empty() && words.back().text == ":";
    return outline_.facts.size() == facts && !heads_a_list && is_promise(words);
  }

  void note_cues(const std::vector<Word>& words) {
    std::string value;
    for (const auto& [verb, text] : matcher_.find("cue", words)) {
      if (verb == Verb::value) value = text;
      if (verb >= Verb::min && verb <= Verb::is)
        outline_.sentences.back().cues.push_back(
            {verb, text, verb != Verb::is && !text.empty() ? text : value});
    }
  }

  /// A kind of query is listed as "1 l r: add ...", or stands in the text as a literal. True if the
  /// block is such an item, which has then been read.
  bool read_query(const Block& block, Use use) {
    const std::vector<Word> words = words_in(block.text);
    const auto [head, length] = query_form_at_start(words);
    for (const Word& word : std::span(words).subspan(length)) {
      const bool is_numbered = word.kind == Word::Kind::formula && is_digit(word.text.c_str()[0]);
      const auto form =
          word.kind == Word::Kind::literal || is_numbered ? query_form_of(word.text) : std::nullopt;
      if (form && form->size() > 1) outline_.query_forms.push_back(*form);
    }
    if (!head) return false;
    outline_.query_forms.push_back(*head);
    const auto events = matcher_.match("query", {words.begin() + length, words.end()});
    add_sentence(block.text, false, !events && use == Use::facts);
    outline_.sentences.back().in_story = use == Use::hints;
    if (head->size() > 1) outline_.sentences.back().keywords = {head->front().name.text};
    note_symbols(words, outline_);
    if (events) builder_.add(*events, use);
    return true;
  }

  /// The first layout is the input's. A later one is a test case's, or a query's.
  bool add_layout(std::string_view text) {
    auto lines = lines_of_layout(text);
    if (!lines) return false;
    for (InputLine& line : *lines) line.sentences = {outline_.sentences.size() - 1};
    std::vector<InputLine>& known = outline_.lines;
    if (known.empty()) {
      known = *lines;
      return true;
    }
    const std::string last =
        known.back().forms[0].empty() ? "" : lower_case(known.back().forms[0][0].name.text);
    const bool is_case =
        is_placeholder(known.back()) && (last.starts_with("case") || last.starts_with("test"));
    if (is_case || (known.size() == 1 && outline_.cases.kind == CaseGroup::Kind::counted)) {
      if (is_case) known.pop_back();
      outline_.cases = {CaseGroup::Kind::counted, known.size()};
      known.insert(known.end(), lines->begin(), lines->end());
      return true;
    }
    const auto placeholder = std::ranges::find_if(known, is_placeholder);
    if (placeholder == known.end()) return false;
    for (const InputLine& line : *lines) {
      if (line.repeat != InputLine::Repeat::once) return false;
      LineForm form = line.forms[0];
      if (lines->size() == 1 && form[0].type != ValueType::keyword && !is_keyword(form[0])) {
        placeholder->forms[0] = form;
        return true;
      }
      form[0].type = ValueType::keyword;
      outline_.query_forms.push_back(form);
    }
    return true;
  }

  static bool is_keyword(const Variable& variable) {
    return variable.name.text.size() > 2 && variable.name.parts.empty();
  }

  PhraseMatcher matcher_;
  Outline outline_;
  OutlineBuilder builder_{outline_};
  using Keywords = std::vector<std::string>;
  Keywords heading_keywords_;
  std::size_t bytes_ = 0;
  bool stopped_ = false;
};

}  // namespace

Outline outline_of(const Statement& statement, const Grammar& grammar) {
  return SectionReader(grammar).read(statement);
}

}  // namespace upsolve::statement
