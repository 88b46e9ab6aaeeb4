#include "check/judging/case_order.h"

#include <algorithm>
#include <cctype>
#include <span>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "check/judging/ruling.h"

namespace upsolve::check {
namespace {

using OutputWords = std::span<const std::string_view>;

/// The text from the first of `words` to the last, which are parts of one text.
std::string text_of(OutputWords words) {
  if (words.empty()) return "";
  return std::string(words.front().begin(), words.back().end()) + "\n";
}

bool starts_with_words(OutputWords words, OutputWords start) {
  return std::ranges::mismatch(start, words).in1 == start.end();
}

/// True if `later` is `first` with the number of a later case: "#3:" for "#1:", "3rd" for "1st", or
/// "C:" for "A:". Such a letter may end a word, as in "TestA".
bool is_renumbered(std::string_view first, std::string_view later, std::size_t number) {
  constexpr std::string_view marks = "#:.()[]";
  if (const std::size_t letter = first.find_last_not_of(marks);
      letter != std::string_view::npos && first[letter] == 'A' &&
      (letter == 0 || std::isupper(static_cast<unsigned char>(first[letter - 1])) == 0) &&
      std::ranges::none_of(first, is_digit)) {
    std::string label(first);
    label[letter] = static_cast<char>('A' + number - 1);
    return later == label;
  }
  const std::size_t at = first.find_first_of("0123456789");
  if (at == std::string_view::npos || first.substr(0, at) != later.substr(0, at)) return false;
  const std::size_t end = first.find_first_not_of("0123456789", at);
  const std::size_t later_end = later.find_first_not_of("0123456789", at);
  const auto start = integer_in(first.substr(at, end - at));
  const auto reached = integer_in(later.substr(at, later_end - at));
  if (!start || *start > 1 || reached != *start + static_cast<__int128>(number) - 1) return false;
  const std::string_view rest = first.substr(std::min(end, first.size()));
  return rest.starts_with("st") || rest == later.substr(std::min(later_end, later.size()));
}

/// `next` is the word after `word` in one text.
bool share_a_line(std::string_view word, std::string_view next) {
  return std::find(word.end(), next.begin(), '\n') == next.begin();
}

/// How many of the first words are a label, however it counts: "Case II:", "Second case:" or
/// "Test b". Without a colon, an answer must follow it.
std::size_t length_of_label(OutputWords words) {
  constexpr std::size_t most_words = 4;
  const auto has_letter = [](std::string_view word) {
    return std::ranges::any_of(word,
                               [](unsigned char c) { return std::isalpha(c) != 0 || c > 0x7f; });
  };
  for (std::size_t at = 0; at < words.size() && at < most_words; ++at) {
    if (at > 0 && !share_a_line(words[at - 1], words[at])) break;
    if (words[at].ends_with(':'))
      return std::ranges::any_of(words.first(at + 1), has_letter) ? at + 1 : 0;
  }
  const bool is_named = words.size() > 2 && share_a_line(words[0], words[1]) &&
                        (lower_case(words[0]) == "case" || lower_case(words[0]) == "test");
  return is_named ? 2 : 0;
}

/// True if word `at` of case `number` is a number that cannot be the case's label.
bool is_answer_number(OutputWords alone, OutputWords later, std::size_t at, std::size_t number) {
  if (!integer_in(alone[at])) return false;
  if (at == 0) return alone.size() == 1;
  const bool is_last = at + 1 == alone.size();
  // One that opens a longer line may be a second label.
  if (!is_last && !share_a_line(alone[at - 1], alone[at]) && share_a_line(alone[at], alone[at + 1]))
    return false;
  if (is_renumbered(alone[at - 1], later[at - 1], number)) return true;
  // Where the label does not count, as in "Test case: 2", the number after it may.
  return at == length_of_label(alone) &&
         (is_last || !std::ranges::equal(alone.first(at), later.first(at)));
}

/// True for "---", and for "───": the dashes and the box drawings are among U+2000 to U+2FFF.
bool is_drawing(std::string_view word) {
  constexpr char first_byte_of_symbol = '\xE2';
  constexpr std::size_t symbol_bytes = 3;
  for (std::size_t at = 0; at < word.size();) {
    const bool is_symbol = word[at] == first_byte_of_symbol;
    if (!is_symbol && std::ispunct(static_cast<unsigned char>(word[at])) == 0) return false;
    at += is_symbol ? symbol_bytes : 1;
  }
  return true;
}

class CaseComparer {
 public:
  CaseComparer(const format::Input& input, const OutputFor& output_for,
               const problem::Problem& problem)
      : input_(input), output_for_(output_for), problem_(problem) {}

  std::optional<Inconsistency> find(const std::string& output) const {
    // After a heading or a separator, the place in the output must be found again by two runs.
    constexpr int most_close_looks = 3;
    constexpr std::size_t most_cases = 200;
    const std::vector<std::string_view> words = split_words(output);
    std::size_t used = 0;
    int close_looks = 0;
    for (std::size_t index = 0; index < std::min(input_.cases.size(), most_cases); ++index) {
      const std::optional<std::string> alone = output_of(index, index + 1);
      if (!alone) return std::nullopt;
      const std::vector<std::string_view> wanted = split_words(*alone);
      const bool is_last = index + 1 == input_.cases.size();
      const std::size_t left = words.size() - used;
      const OutputWords part =
          OutputWords(words).subspan(used, is_last ? left : std::min(left, wanted.size()));
      if (index == 0 || same_answer(wanted, part, index + 1)) {
        used += part.size();
        continue;
      }
      if (++close_looks > most_close_looks) break;
      const std::optional<std::string> so_far = is_last ? output : output_of(0, index + 1);
      if (!so_far) break;
      if (auto found = look_closely(index, *so_far, wanted)) return found;
      used = std::min(words.size(), split_words(*so_far).size());
    }
    return std::nullopt;
  }

 private:
  std::optional<std::string> output_of(std::size_t first, std::size_t last) const {
    return output_for_({{input_.cases.begin() + first, input_.cases.begin() + last}});
  }

  bool same_answer(OutputWords alone, OutputWords later, std::size_t number) const {
    if (alone.size() != later.size()) return false;
    const std::size_t label = length_of_label(alone);
    for (std::size_t at = 0; at < alone.size(); ++at) {
      if (alone[at] == later[at] || (at < label && label == length_of_label(later))) continue;
      if (!is_answer_number(alone, later, at, number) &&
          is_renumbered(alone[at], later[at], number))
        continue;
      if (!both_may_be_right(problem_, alone[at], later[at])) return false;
    }
    return true;
  }

  /// `so_far` is the output for the cases up to `index`. That case's part of it is what the earlier
  /// cases do not print without it.
  std::optional<Inconsistency> look_closely(std::size_t index, const std::string& so_far,
                                            OutputWords alone) const {
    const std::optional<std::string> earlier = output_of(0, index);
    if (!earlier) return std::nullopt;
    const std::vector<std::string_view> all = split_words(so_far);
    const std::vector<std::string_view> before = split_words(*earlier);
    // Otherwise the output ends with a summary, or is in another order.
    if (!starts_with_words(all, before)) return std::nullopt;
    const OutputWords part = OutputWords(all).subspan(before.size());
    if (same_but_for_layout(alone, part, all, index + 1) ||
        may_end_with_summary(alone, part, all, index + 1))
      return std::nullopt;
    return Inconsistency{index + 1, text_of(alone), text_of(part)};
  }

  /// A summary of the earlier cases may equal the next answer by chance. Then `alone` is a heading,
  /// an answer as long as `part`, and a summary. In `all`, that answer stands before the summary.
  bool may_end_with_summary(OutputWords alone, OutputWords part, OutputWords all,
                            std::size_t number) const {
    constexpr std::size_t longest_heading = 50;
    if (all.size() < alone.size()) return false;
    if (part.empty()) return std::ranges::equal(alone, all.last(alone.size()));
    for (std::size_t heading = 0;
         heading <= longest_heading && heading + part.size() < alone.size(); ++heading) {
      if (same_answer(alone.subspan(heading, part.size()),
                      all.last(alone.size()).subspan(heading, part.size()), number))
        return true;
      if (alone[heading] != all[heading]) break;
    }
    return false;
  }

  /// Allows for a heading that only the first case prints, and for a rule that only later ones do.
  bool same_but_for_layout(OutputWords alone, OutputWords part, OutputWords all,
                           std::size_t number) const {
    const auto is_number = [](std::string_view word) { return integer_in(word).has_value(); };
    const bool starts_with_rule = !part.empty() && is_drawing(part.front());
    for (;; part = part.subspan(1)) {
      if (part.size() <= alone.size()) {
        const OutputWords heading = alone.first(alone.size() - part.size());
        // Words that are all of the output may as well be the first answer, with the rest missing.
        const bool may_be_heading =
            !part.empty() ||
            (all.size() > heading.size() && !std::ranges::all_of(heading, is_number)) ||
            (!heading.empty() && heading.back().ends_with(':'));
        const bool is_heading = may_be_heading && starts_with_words(all, heading);
        if ((heading.empty() || is_heading) && same_answer(alone.last(part.size()), part, number))
          return true;
      }
      // A rule may have words in it, as in "*** next ***".
      if (!starts_with_rule || std::ranges::none_of(part, is_drawing)) return false;
    }
  }

  const format::Input& input_;
  const OutputFor& output_for_;
  const problem::Problem& problem_;
};

std::vector<std::string_view> sorted_words(std::string_view text) {
  std::vector<std::string_view> words = split_words(text);
  std::ranges::sort(words);
  return words;
}

std::optional<Inconsistency> compare_cases(const format::Input& input, const std::string& output,
                                           const OutputFor& output_for,
                                           const problem::Problem& problem) {
  // With more cases, one run in the opposite order says whether a run for each is worth it.
  constexpr std::size_t few_cases = 6;
  if (input.cases.size() > few_cases) {
    const auto reversed = output_for({{input.cases.rbegin(), input.cases.rend()}});
    if (reversed && sorted_words(*reversed) == sorted_words(output)) return std::nullopt;
  }
  return CaseComparer(input, output_for, problem).find(output);
}

/// True if the last case of `input`, or of its reverse, changes what is printed without that case.
bool has_summary(const format::Input& input, const std::string& output,
                 const OutputFor& output_for) {
  const auto changes_earlier_words = [&](format::Input cases, std::string_view whole) {
    cases.cases.pop_back();
    const std::optional<std::string> earlier = output_for(std::move(cases));
    return earlier && !starts_with_words(split_words(whole), split_words(*earlier));
  };
  if (changes_earlier_words(input, output)) return true;
  const format::Input reversed{{input.cases.rbegin(), input.cases.rend()}};
  const std::optional<std::string> whole = output_for(reversed);
  return whole && changes_earlier_words(reversed, *whole);
}

}  // namespace

std::optional<Inconsistency> find_inconsistency(const format::Input& input,
                                                const std::string& output,
                                                const OutputFor& output_for,
                                                const problem::Problem& problem) {
  if (input.cases.size() < 2) return std::nullopt;
  std::optional<Inconsistency> found = compare_cases(input, output, output_for, problem);
  return found && !has_summary(input, output, output_for) ? found : std::nullopt;
}

bool depends_on_other_cases(const format::Input& input, const std::string& output,
                            const OutputFor& output_for, const problem::Problem& problem) {
  return input.cases.size() > 1 && (has_summary(input, output, output_for) ||
                                    compare_cases(input, output, output_for, problem));
}

}  // namespace upsolve::check
