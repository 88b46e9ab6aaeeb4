#include "statement/outline/layout.h"

#include <algorithm>
#include <span>
#include <string>

#include "base/strings.h"
#include "base/utf8.h"
#include "statement/formula/parse.h"
#include "statement/model/statement.h"
#include "statement/model/words.h"

namespace upsolve::statement {

namespace {

/// a_{11} ... a_{1W} has two subscripts without a comma. Gives them one.
std::string with_subscript_commas(std::string text) {
  std::string letters;
  for (const std::string_view corner : {"_11", "_{11}", "_00", "_{00}"}) {
    for (std::size_t at = 1; (at = text.find(corner, at)) != std::string::npos; ++at) {
      if (text.find(text.substr(at - 1, 2) + "1 ") == std::string::npos) letters += text[at - 1];
    }
  }
  for (std::size_t at = 0; at + 3 < text.size(); ++at) {
    if (letters.find(text[at]) == std::string::npos || text[at + 1] != '_') continue;
    if (is_digit(text[at + 2]) && is_digit(text[at + 3])) {
      text.replace(at + 2, 2, {'{', text[at + 2], ',', text[at + 3], '}'});
    } else if (text[at + 2] == '{' && text.find(',', at) > text.find('}', at)) {
      text.insert(at + 4, ",");
    }
  }
  return text;
}

bool same_names(const LineForm& one, const LineForm& other) {
  // A short row of a triangle lists its values, and a long one has dots.
  const auto names = [](const LineForm& form) {
    std::vector<std::string> texts;
    for (const Variable& variable : form) texts.push_back(variable.name.text);
    texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
    return texts;
  };
  return !one.empty() && names(one) == names(other);
}

/// Makes `row` a running subscript wherever it is the `position`th of a name.
void generalise(Term& term, std::size_t position, const Term& row) {
  if (!term.is(Term::Kind::name)) {
    for (Term& part : term.parts) generalise(part, position, row);
  } else if (!term.parts.empty()) {
    Term& subscript = term.parts[std::min(position, term.parts.size() - 1)];
    if (subscript == row) subscript = {Term::Kind::dots};
  }
}

/// In a triangle, the first and the last row list different numbers of values.
void shape_triangle(const LineForm& first, LineForm& form) {
  if (first.size() == form.size() &&
      first.back().count.has_value() == form.back().count.has_value()) {
    return;
  }
  if (!first.back().count && form.size() == 1) {
    form[0].count = plus(name_term("i"), static_cast<std::int64_t>(first.size()) - 1);
  } else if (first.size() == 1 && first[0].count) {
    form.resize(1);
    form[0].count = operation_term('-', plus(*first[0].count, 1), name_term("i"));
    std::ranges::fill(form[0].name.parts, Term{Term::Kind::dots});
  }
}

std::optional<InputLine> rows_between(const LineForm& first, const LineForm& last) {
  const std::vector<Term>& from = first[0].name.parts;
  const std::vector<Term>& to = last[0].name.parts;
  if (from.size() != to.size()) return std::nullopt;
  std::size_t position = 0;
  while (position < from.size() &&
         (from[position] == to[position] || from[position].is(Term::Kind::dots))) {
    ++position;
  }
  if (position == from.size()) return std::nullopt;
  const auto start = integer_value(from[position]);
  if (!start || *start < 0) return std::nullopt;
  InputLine line{InputLine::Repeat::counted, plus(to[position], 1 - *start)};
  line.forms[0] = last;
  for (Variable& variable : line.forms[0]) {
    generalise(variable.name, position, to[position]);
    if (variable.count) generalise(*variable.count, 0, to[position]);
    if (!variable.count) variable.first_index = *start;
  }
  shape_triangle(first, line.forms[0]);
  return line;
}

/// Adds rows of two lines each, such as k_1, a_{1,1} ... a_{1,k_1}, and so on to k_n. Returns how
/// many of `forms` they take.
std::size_t add_group(std::span<const LineForm> forms, std::vector<InputLine>& lines) {
  if (forms.size() < 2 || same_names(forms[0], forms[1])) return 0;
  const auto is_pair = [&](std::size_t at) {
    return at + 1 < forms.size() && same_names(forms[0], forms[at]) &&
           same_names(forms[1], forms[at + 1]);
  };
  std::size_t dots = 0;
  while (is_pair(dots)) dots += 2;
  if (!is_pair(dots + 1) || !forms[dots].empty()) return 0;
  const auto first = rows_between(forms[0], forms[dots + 1]);
  auto second = rows_between(forms[1], forms[dots + 2]);
  if (!first || !second) return 0;
  second->in_group = true;
  lines.insert(lines.end(), {*first, *second});
  return dots + 3;
}

/// A line of vertical dots has no variables.
std::optional<std::vector<LineForm>> drawn_lines(std::string_view marked) {
  constexpr std::size_t longest_layout = 4000;
  if (marked.size() > longest_layout) return std::nullopt;
  std::string text = unmarked(marked);
  std::erase(text, literal_mark);
  text = with_subscript_commas(text);
  std::vector<LineForm> forms;
  for (const std::string_view line : split_lines(text)) {
    if (trim(line).empty()) continue;
    if (line.find_first_not_of(".: \t") == std::string_view::npos) {
      if (forms.empty() || !forms.back().empty()) forms.emplace_back();
      continue;
    }
    const auto terms = parse_terms(line);
    const auto form = terms ? variables_of(*terms) : query_form_of(line);
    if (!form) return std::nullopt;
    forms.push_back(*form);
  }
  return forms;
}

}  // namespace

std::optional<std::vector<InputLine>> lines_of_layout(std::string_view marked) {
  const auto drawn = drawn_lines(marked);
  if (!drawn || drawn->empty()) return std::nullopt;
  const std::vector<LineForm>& forms = *drawn;
  std::vector<InputLine> lines;
  for (std::size_t at = 0; at < forms.size();) {
    if (const std::size_t length = add_group(std::span(forms).subspan(at), lines)) {
      at += length;
      continue;
    }
    std::size_t end = at + 1;
    while (end < forms.size() && (forms[end].empty() || same_names(forms[at], forms[end]))) ++end;
    if (forms[at].empty() || forms[end - 1].empty()) return std::nullopt;
    if (std::ranges::none_of(forms.begin() + at, forms.begin() + end, &LineForm::empty)) {
      lines.emplace_back().forms[0] = forms[at++];
      continue;
    }
    const auto rows = rows_between(forms[at], forms[end - 1]);
    if (!rows) return std::nullopt;
    lines.push_back(*rows);
    at = end;
  }
  return lines;
}

std::optional<LineForm> query_form_of(std::string_view text) {
  constexpr std::size_t longest_keyword = 16;
  text = trim(text);
  const std::string_view keyword = text.substr(0, text.find(' '));
  if (keyword.empty() || keyword.size() > longest_keyword || !is_ascii(keyword) ||
      keyword.find_first_of("\"\\,") != std::string_view::npos) {
    return std::nullopt;
  }
  LineForm form{{name_term(std::string(keyword)), ValueType::keyword}};
  if (keyword == text) return form;
  const auto terms = parse_terms(text.substr(keyword.size()));
  const auto rest = terms ? variables_of(*terms) : std::nullopt;
  if (!rest || std::ranges::count(*rest, ValueType::keyword, &Variable::type) > 0) {
    return std::nullopt;
  }
  form.insert(form.end(), rest->begin(), rest->end());
  return form;
}

LeadingForm query_form_at_start(const std::vector<Word>& words) {
  std::string text;
  std::size_t length = 0;
  for (; length < words.size(); ++length) {
    const Word& word = words[length];
    const bool is_keyword = length == 0 && is_ascii(word.text) &&
                            (word.kind == Word::Kind::plain || is_listed(word.text, "+ ? !"));
    if (!is_keyword &&
        (word.kind == Word::Kind::sign || (word.kind == Word::Kind::plain && word.text.size() > 1)))
      break;
    text += word.text + " ";
  }
  if (length == 0 || (length < words.size() && !is_listed(words[length].text, ": — ( , ; .")))
    return {};
  const auto form = query_form_of(text);
  const Word& first = words[0];
  const bool is_sentence = first.kind == Word::Kind::plain && first.text.size() > 1 &&
                           lower_case(first.text[0]) != first.text[0] &&
                           lower_case(first.text[1]) == first.text[1];
  const bool is_name =
      first.kind == Word::Kind::formula && form && form->size() == 1 && !is_digit(first.text[0]);
  const bool goes_on = length < words.size() && words[length].text == ",";
  if (!form || is_sentence || is_name || (goes_on && form->size() == 1) || has_relation(text) ||
      (has_text(form->front().name.text, "_") && first.kind == Word::Kind::formula &&
       first.text.find('_') < 2)) {
    return {};
  }
  return {form, length};
}

}  // namespace upsolve::statement
