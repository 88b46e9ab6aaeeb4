#include "run/languages/source_signs.h"

#include "run/languages/chance_signs.h"
#include "run/languages/text_search.h"

namespace upsolve::run {
namespace {

/// The words that repeat what follows them, in any of these languages.
constexpr std::string_view loop_words =
    "for while do loop repeat foreach forEach ForEach for_each map Select";

/// True if the statement at `at` is a loop, or stands inside one.
bool is_in_loop(const Tokens& tokens, std::size_t at) {
  for (std::size_t loop = 0; loop < at; ++loop) {
    if (!is_among(tokens[loop].text, loop_words)) continue;
    std::size_t end = tokens[loop + 1].text == "(" ? tokens.closing(loop + 1) + 1 : loop + 1;
    while (end < tokens.size() && !is_among(tokens[end].text, "; {")) ++end;
    if (at < (tokens[end].text == "{" ? tokens.closing(end) : end)) return true;
  }
  return false;
}

/// Where the body of the main function that holds `at` ends. Otherwise, the end of the source.
std::size_t end_of_main(const Tokens& tokens, std::size_t at) {
  for (std::size_t name = 0; name < at; ++name) {
    if (!is_among(tokens[name].text, "main Main") || tokens[name + 1].text != "(") continue;
    std::size_t open = tokens.closing(name + 1);
    while (open < at && !is_among(tokens[open].text, "{ ;")) ++open;
    if (tokens[open].text == "{" && tokens.closing(open) > at) return tokens.closing(open);
  }
  return tokens.size();
}

/// True if more may happen while the thread runs that the call at `at` starts: it is neither joined
/// at once, nor the last thing that main does.
bool runs_beside_its_starter(const Tokens& tokens, std::size_t at) {
  std::size_t next = at;
  while (next < tokens.size() && !is_among(tokens[next].text, "( {")) ++next;
  while (is_among(tokens[next].text, "( {")) next = tokens.closing(next) + 1;
  // Enough for `; try { worker.join`, and for `.unwrap().join`.
  constexpr std::size_t most_tokens_before_join = 6;
  for (std::size_t join = next; join <= next + most_tokens_before_join; ++join) {
    if (is_among(tokens[join].text, "join Join")) return false;
    // Kotlin has no semicolons, so a short statement would fit in between.
    const bool leads_to_join = is_among(tokens[join].text, "; try { . unwrap expect ( )") ||
                               tokens[join].kind == Token::Kind::literal ||
                               tokens[join + 1].text == ".";
    if (!leads_to_join) break;
  }
  if (tokens[next].text == ";") ++next;
  return next < end_of_main(tokens, at);
}

std::string changing_file_in(std::string_view text) {
  for (const std::string_view part : {"/dev/urandom", "/dev/random", "/proc/"}) {
    if (contains(text, part)) return std::string(part);
  }
  return {};
}

}  // namespace

Chance first_sign(std::span<const SourceFile> sources, Syntax syntax, const SignReader& sign_at) {
  for (const SourceFile& source : sources) {
    const Tokens tokens(source.text, syntax);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      std::string name = changing_file_in(tokens[at].text);
      if (name.empty()) name = sign_at(tokens, at);
      if (name.empty()) continue;
      return {describe_use({name, source.path.filename().string(), tokens[at].line})};
    }
  }
  return {};
}

bool starts_another_thread(const Tokens& tokens, std::size_t at,
                           std::initializer_list<std::string_view> start) {
  if (!tokens.match(at, start)) return false;
  for (std::size_t earlier = 0; earlier < at; ++earlier) {
    if (tokens.match(earlier, start)) return true;
  }
  return is_in_loop(tokens, at) || runs_beside_its_starter(tokens, at);
}

}  // namespace upsolve::run
