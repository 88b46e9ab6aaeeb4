#include "run/languages/text_search.h"

#include <algorithm>

namespace upsolve::run {

std::string_view after(std::string_view text, std::string_view marker, std::string_view ends) {
  const std::size_t at = text.find(marker);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + marker.size());
  return text.substr(0, text.find_first_of(ends));
}

std::string_view from_last(std::string_view text, std::string_view marker) {
  return text.substr(std::min(text.rfind(marker), text.size()));
}

std::string_view from_last_line_with(std::string_view text, std::string_view marker) {
  const std::size_t at = text.rfind(marker);
  return at == std::string_view::npos ? std::string_view() : text.substr(text.rfind('\n', at) + 1);
}

std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

}  // namespace upsolve::run
