#include "statement/document/document.h"

#include <algorithm>
#include <array>

#include "base/decode.h"
#include "base/error.h"
#include "base/utf8.h"
#include "statement/copied/copied.h"
#include "statement/document/header.h"
#include "statement/document/judging.h"
#include "statement/document/sections.h"
#include "statement/markup/headings.h"
#include "statement/math/prose.h"
#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

enum class Markup { none, html, markdown, latex };

Markup markup_of(std::string_view text) {
  bool has_emphasis = false;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    const bool has_hashes = !take_while(line, [](char c) { return c == '#'; }).empty();
    if (has_hashes && heading_of(with_replaced(line, "*", "")) != Heading::unknown) {
      return Markup::markdown;
    }
    if (line.starts_with("\\section") || line.starts_with("\\problemname") ||
        line.starts_with("\\InputFile")) {
      return Markup::latex;
    }
    has_emphasis |= line.starts_with("```") || line.starts_with("**Input");
  }
  const auto has_tag = [&](std::string_view tag) { return has_text(text, tag); };
  if (std::ranges::any_of(std::array{"</p>", "</div>", "<html", "</h2>", "</h3>", "</P>", "<div>"},
                          has_tag)) {
    return Markup::html;
  }
  return has_emphasis ? Markup::markdown : Markup::none;
}

Message paste_hint() {
  return msg("open it, copy its text, and paste that");
}

void refuse_other_files(std::string_view bytes, const Label& name) {
  if (bytes.starts_with("%PDF-")) {
    throw Error(msg("{} is a PDF, which upsolve cannot read", name), paste_hint());
  }
  const bool is_archive = bytes.starts_with("bplist") || bytes.starts_with("From: <Saved by");
  if (is_archive || bytes.starts_with("{\\rtf") || bytes.starts_with("PK\x03\x04")) {
    throw Error(msg("{} is a kind of file that upsolve cannot read", name), paste_hint());
  }
  if (bytes.size() > most_statement_bytes) {
    throw Error(msg("{} is too large for a statement: upsolve's limit is {} MB", name,
                    most_statement_bytes / limits::megabyte));
  }
}

/// Nothing for any language but these two. Text that is too short to tell counts as English.
std::optional<Language> language_of(std::string_view text) {
  constexpr std::string_view commonest_words =
      "the of and is to that you are each line integer integers first with given print for";
  constexpr std::size_t fewest_words = 30;
  constexpr std::size_t words_for_each_common_one = 12;  // In English it is about 3.
  constexpr char32_t first_other_letter = U'А';          // Cyrillic. Greek is for formulas.
  std::size_t words = 0;
  std::size_t common = 0;
  std::size_t hangul = 0;
  std::size_t other = 0;
  while (!text.empty()) {
    if (const std::string_view word = take_while(text, is_latin); !word.empty()) {
      if (word.size() > 1) ++words;
      if (is_listed(lower_case(word), commonest_words)) ++common;
      continue;
    }
    const Character character = character_at(text, 0);
    const char32_t code = character.code;
    if (code >= U'가' && code <= U'힣') {
      ++hangul;
    } else if ((code >= first_other_letter && code < U'Ḁ') || (code >= U'ぁ' && code < U'가')) {
      ++other;
    }
    text.remove_prefix(character.length);
  }
  if (hangul > words && hangul > other) return Language::korean;
  if (other > words || (words >= fewest_words && common * words_for_each_common_one < words)) {
    return std::nullopt;
  }
  return Language::english;
}

std::string words_of(const Statement& statement) {
  std::string text;
  for (const Section* section :
       {&statement.legend, &statement.input, &statement.constraints, &statement.output}) {
    for (const Block& block : *section) {
      for (const Piece& piece : pieces_of(block.text)) {
        if (!piece.is_formula && block.kind != Block::Kind::layout) text.append(piece.text) += ' ';
      }
    }
  }
  return text;
}

/// macOS may store a Hangul syllable as its two or three letters. Unicode defines how they add up.
std::string with_whole_syllables(std::string_view text) {
  constexpr char32_t first_initial = 0x1100;
  constexpr char32_t first_vowel = 0x1161;
  constexpr char32_t no_final = 0x11A7;
  constexpr char32_t initials = 19;
  constexpr char32_t vowels = 21;
  constexpr char32_t finals = 28;
  const auto take = [&](char32_t first, char32_t count) -> std::optional<char32_t> {
    const Character next = text.empty() ? Character{} : character_at(text, 0);
    if (next.code < first || next.code >= first + count) return std::nullopt;
    text.remove_prefix(next.length);
    return next.code - first;
  };
  // In UTF-8, every initial starts with this byte.
  constexpr char first_byte = '\xE1';
  std::string whole;
  while (!text.empty()) {
    whole += take_bytes(text, std::min(text.find(first_byte), text.size()));
    if (text.empty()) break;
    const std::string_view start = text;
    const auto initial = take(first_initial, initials);
    if (const auto vowel = initial ? take(first_vowel, vowels) : std::nullopt) {
      append_utf8(whole, U'가' + (*initial * vowels + *vowel) * finals +
                             take(no_final, finals).value_or(0));
    } else {
      text = start;
      whole += take_bytes(text, 1);
    }
  }
  return whole;
}

Statement statement_in(std::string_view text) {
  Statement statement{.judge = judge_of_document(text)};
  Flattening flattening;
  Page page;
  switch (markup_of(text)) {
    case Markup::html: page = read_html(text); break;
    case Markup::markdown: page = read_markdown(text); break;
    case Markup::latex: page = read_latex(text); break;
    case Markup::none: page = read_copied(text, statement.judge, flattening); break;
  }
  statement.details.url = problem_url_in(text);
  read_header(page, add_sections(page, flattening, statement), statement.details);
  read_judging(statement);
  return statement;
}

}  // namespace

Statement read_statement(std::string bytes, const Label& name) {
  refuse_other_files(bytes, name);
  const std::string text = without_raw_marks(plain_spaces(decode_text(std::move(bytes), name)));
  if (trim(text).empty()) throw Error(msg("{} is empty", name));
  Statement statement;
  try {
    statement = statement_in(with_whole_syllables(text));
  } catch (const Error& error) {
    throw Error(msg("cannot read {}: {}", name, error.message()));
  }
  const std::optional<Language> language = language_of(words_of(statement));
  if (!language) {
    throw Error(msg("{} is not a statement in English or Korean", name),
                msg("if the judge has it in one of these languages, use that page"));
  }
  statement.language = *language;
  if (statement.input.empty() && statement.interaction.empty() && statement.samples.empty() &&
      statement.output.empty()) {
    throw Error(msg("{} is not a problem's statement: it has no section on the input", name),
                msg("copy the whole problem, from its title to its examples"));
  }
  return statement;
}

}  // namespace upsolve::statement
