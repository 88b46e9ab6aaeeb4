#include "importers/kattis_glob.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/display.h"
#include "base/error.h"

namespace upsolve::importers {
namespace {

/// On a mismatch, only the last `*` needs to take one more character.
bool glob_matches_name(std::string_view pattern, std::string_view name) {
  std::size_t at = 0;
  std::size_t after_star = std::string_view::npos;
  std::size_t star_took_to = 0;
  for (std::size_t k = 0; k < name.size();) {
    if (at < pattern.size() && pattern[at] == '*') {
      after_star = ++at;
      star_took_to = k;
    } else if (at < pattern.size() && pattern[at] == name[k]) {
      ++at;
      ++k;
    } else if (after_star != std::string_view::npos) {
      at = after_star;
      k = ++star_took_to;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

/// Removes the first name of `path`, with its slash, and returns it.
std::string_view take_first_name(std::string_view& path) {
  const std::string_view name = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(path.size(), name.size() + 1));
  return name;
}

bool glob_covers(std::string_view pattern, std::string_view path) {
  while (!pattern.empty()) {
    if (path.empty() || !glob_matches_name(take_first_name(pattern), take_first_name(path))) {
      return false;
    }
  }
  return true;
}

}  // namespace

KattisGlob::KattisGlob(std::string_view pattern) {
  // Each pair of braces multiplies the work, and no real pattern comes near this.
  constexpr std::size_t most_expansions = 4096;
  std::vector<std::string> waiting = {std::string(pattern)};
  for (std::size_t expansions = 0; !waiting.empty();) {
    std::string text = std::move(waiting.back());
    waiting.pop_back();
    // The first } closes an innermost pair.
    const std::size_t close = text.find('}', text.find('{'));
    if (close == std::string::npos) {
      alternatives_.push_back(std::move(text));
      continue;
    }
    const std::size_t open = text.rfind('{', close);
    for (std::size_t start = open + 1; start <= close;) {
      if (++expansions > most_expansions) {
        throw Error(
            msg("this pattern has more than {} alternatives", with_commas(most_expansions)));
      }
      const std::size_t end = text.find_first_of(",}", start);
      waiting.push_back(text.substr(0, open) + text.substr(start, end - start) +
                        text.substr(close + 1));
      start = end + 1;
    }
  }
}

bool KattisGlob::covers(std::string_view path) const {
  return std::ranges::any_of(
      alternatives_, [&](const std::string& pattern) { return glob_covers(pattern, path); });
}

KattisGlob glob_at(const YamlMap& map, const std::string& key) {
  try {
    return KattisGlob(key);
  } catch (const Error& error) {
    map.fail(key, error.message());
  }
}

}  // namespace upsolve::importers
