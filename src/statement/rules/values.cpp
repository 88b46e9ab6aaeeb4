#include "statement/rules/values.h"

#include <algorithm>

#include "base/strings.h"
#include "statement/formula/parse.h"
#include "statement/model/words.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

bool is_visible_ascii(char c) {
  return c > ' ' && c <= '~';
}

/// With the characters that each "..." stands for.
std::vector<std::string> spelt_out(const std::vector<std::string>& options) {
  std::vector<std::string> all;
  for (std::size_t at = 0; at < options.size(); ++at) {
    const std::string& option = options[at];
    const bool is_between = option == "..." && !all.empty() && at + 1 < options.size();
    const bool is_run = option.size() == 3 && option[1] == '-' && is_latin_or_digit(option[0]) &&
                        option[0] < option[2];
    const std::string first = is_run ? option.substr(0, 1) : is_between ? all.back() : "";
    const std::string last = is_run ? option.substr(2) : is_between ? options[at + 1] : "";
    if (first.size() == 1 && last.size() == 1 && is_visible_ascii(first[0]) &&
        is_visible_ascii(last[0])) {
      for (char c = first[0]; c <= last[0]; ++c) all.emplace_back(1, c);
    } else if (const auto numbers = parse_terms(option);
               numbers && numbers->size() > 1 && std::ranges::all_of(*numbers, is_constant)) {
      for (const Term& number : *numbers) all.push_back(notation_of(number));
    } else if (option.size() > 2 && option.substr(1).starts_with(", ")) {
      // One formula may list several letters.
      for (const std::string_view letter : split_words(option))
        all.emplace_back(letter.substr(0, letter.find(',', 1)));
    } else if (option != "..." || (at + 1 < options.size() && options[at + 1] != "...")) {
      all.push_back(option);
    }
  }
  return all;
}

std::optional<std::string> set_of_numbers(const std::vector<std::string>& options,
                                          const FittedField& field) {
  std::set<std::int64_t> values;
  for (const std::string& option : options) {
    const auto term = parse_term(option);
    const auto value = term ? integer_value(*term) : std::nullopt;
    if (!value) return std::nullopt;
    values.insert(*value);
  }
  const auto is_known = [&](const SeenValue& seen) {
    const auto value = integer_value({Term::Kind::number, std::string(seen.text)});
    return value && values.contains(*value);
  };
  if (values.empty() || !std::ranges::all_of(field.seen, is_known)) return std::nullopt;
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const std::int64_t value : values) texts.push_back(std::to_string(value));
  const bool is_range = __int128{*values.rbegin()} - *values.begin() + 1 == std::ssize(values);
  return is_range ? texts.front() + ".." + texts.back() : "{" + join(texts, ", ") + "}";
}

std::optional<std::string> set_of_words(const std::vector<std::string>& options,
                                        const FittedField& field) {
  const std::set<std::string, std::less<>> words(options.begin(), options.end());
  std::vector<std::string> quoted;
  for (const std::string& word : words) {
    if (word.empty() || !std::ranges::all_of(word, is_visible_ascii) ||
        word.find_first_of("\"\\") != std::string::npos) {
      return std::nullopt;
    }
    quoted.push_back('"' + word + '"');
  }
  const auto is_known = [&](const SeenValue& seen) { return words.contains(seen.text); };
  if (!std::ranges::all_of(field.seen, is_known)) return std::nullopt;
  return "{" + join(quoted, ", ") + "}";
}

}  // namespace

void ValueList::add_class(const std::string& name) {
  const std::string members = name == "space" ? " " : name;
  const bool is_run = members.size() == 3 && members[1] == '-';
  for (char c = members.front(); is_run && c <= members.back(); ++c) characters.insert(c);
  if (!is_run) characters.insert(members.begin(), members.end());
}

std::set<char> characters_seen(const FittedField& field) {
  std::set<char> characters;
  for (const SeenValue& seen : field.seen) characters.insert(seen.text.begin(), seen.text.end());
  return characters;
}

std::string class_of(const std::set<char>& characters) {
  const bool has_digits_apart =
      !characters.empty() && std::ranges::all_of(characters, is_digit) &&
      *characters.rbegin() - *characters.begin() + 1 != std::ssize(characters);
  std::string text = "[";
  for (auto next = characters.begin(); next != characters.end();) {
    const char first = *next;
    char last = *next++;
    // The notation takes [0-24] for a mistaken range of numbers.
    while (is_latin_or_digit(last) && !has_digits_apart && next != characters.end() &&
           *next == last + 1 && is_latin_or_digit(*next))
      last = *next++;
    if (has_text("\\[]-,~;", {&first, 1})) text += '\\';
    text += first;
    if (last > first + 1) text += '-';
    if (last > first) text += last;
  }
  return text + "]";
}

std::optional<Constraint> constraint_of(const ValueList& list, std::size_t field, const Fit& fit) {
  const FittedField& known = fit.fields[field];
  std::vector<std::string> options = spelt_out(list.options);
  // A string of the characters "ACGT".
  if (options.size() == 1 && is_text(known) && !set_of_words(options, known)) {
    const std::string characters = options[0];
    options.clear();
    for (const char c : characters) options.emplace_back(1, c);
  }
  std::optional<std::string> text;
  if (!is_text(known)) {
    if (list.characters.empty()) text = set_of_numbers(options, known);
  } else if (std::ranges::any_of(options, [](const std::string& one) { return one.size() != 1; })) {
    if (list.characters.empty() && !known.joined) text = set_of_words(options, known);
  } else {
    std::set<char> characters = list.characters;
    for (const std::string& option : options) characters.insert(option[0]);
    if (known.type != ValueType::whole_line) characters.erase(' ');
    const bool is_printable =
        std::ranges::all_of(characters, [](char c) { return c == ' ' || is_visible_ascii(c); });
    if (!characters.empty() && is_printable &&
        std::ranges::includes(characters, characters_seen(known))) {
      text = class_of(characters);
    }
  }
  if (!text) return std::nullopt;
  return Constraint{Constraint::Kind::values, field, {}, *text};
}

}  // namespace upsolve::statement
