#include "importers/contest_names.h"

#include <algorithm>
#include <array>
#include <optional>

#include "base/strings.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

std::string_view without_last_digits(std::string_view text) {
  return text.substr(0, text.find_last_not_of("0123456789") + 1);
}

/// "a" for "a", "a-1", "a_12" and "a.3".
std::string_view unnumbered(std::string_view stem) {
  const std::string_view start = without_last_digits(stem);
  const bool numbered = start.size() > 1 && start.size() < stem.size() &&
                        std::string_view("-_.").find(start.back()) != std::string_view::npos;
  return numbered ? start.substr(0, start.size() - 1) : stem;
}

constexpr std::array<std::string_view, 4> general_words = {"sample", "example", "test", "input"};

/// "b-1.in" for "sample-b-1.in". Nothing unless a letter follows the word and its separator.
std::optional<fs::path> after_general_word(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  for (const std::string_view word : general_words) {
    const std::size_t start = word.size() + 1;
    if (name.starts_with(word) && name.find_first_of("-_") == word.size() && !is_digit(name[start]))
      return name.substr(start);
  }
  return std::nullopt;
}

/// True for a name that any problem's example may have: 1.in, sample2.in.
bool has_general_name(const fs::path& file) {
  const std::string stem = lower_case(file.stem().string());
  // 1672B1.in starts with a digit too, but is one problem's.
  const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  return (is_digit(stem.front()) && std::ranges::none_of(stem, is_letter)) ||
         std::ranges::any_of(general_words,
                             [&](std::string_view word) { return stem.starts_with(word); });
}

}  // namespace

NameMatch name_match(const fs::path& file, std::string_view stem) {
  const std::string name = file.stem().string();
  if (name == stem) return NameMatch::exact;
  if (unnumbered(name) == stem) return NameMatch::numbered;
  const std::string lower_name = lower_case(name);
  const std::string lower_stem = lower_case(stem);
  return lower_name == lower_stem || without_last_digits(unnumbered(lower_name)) == lower_stem
             ? NameMatch::loose
             : NameMatch::none;
}

std::vector<std::string> other_sources(const std::vector<fs::path>& files,
                                       std::string_view own_stem, const run::Settings& settings) {
  std::vector<std::string> stems;
  for (const fs::path& file : files) {
    const std::string stem = file.stem().string();
    if (stem != own_stem && stem != "problem" && settings.toolchain_for(file) != nullptr) {
      stems.push_back(stem);
    }
  }
  return stems;
}

bool is_another_problems(const fs::path& file, std::string_view own_stem,
                         const std::vector<std::string>& other_stems) {
  if (const auto rest = after_general_word(file); rest &&
                                                  name_match(file, own_stem) == NameMatch::none &&
                                                  is_another_problems(*rest, own_stem, other_stems))
    return true;
  // A scratch program called test.cpp has no claim to test1.in.
  const NameMatch to_beat = std::max(name_match(file, own_stem),
                                     has_general_name(file) ? NameMatch::loose : NameMatch::none);
  return std::ranges::any_of(
      other_stems, [&](const std::string& stem) { return name_match(file, stem) > to_beat; });
}

std::vector<fs::path> own_inputs(std::vector<fs::path> inputs, std::string_view own_stem,
                                 const std::vector<std::string>& other_stems) {
  const auto is_own = [&](const fs::path& file) {
    return name_match(file, own_stem) != NameMatch::none;
  };
  const bool has_own = std::ranges::any_of(inputs, is_own);
  std::erase_if(inputs, [&](const fs::path& file) {
    return is_another_problems(file, own_stem, other_stems) ||
           (has_own && !is_own(file) && !has_general_name(file));
  });
  return inputs;
}

}  // namespace upsolve::importers
