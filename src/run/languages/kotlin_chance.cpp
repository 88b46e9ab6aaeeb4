#include <string>

#include "run/languages/chance_signs.h"
#include "run/languages/source_signs.h"

namespace upsolve::run {
namespace {

constexpr std::string_view kotlin_chance_names =
    "randomOrNull shuffled measureTime measureTimedValue measureTimeMillis measureNanoTime "
    "TimeSource Date Uuid timer fixedRateTimer coroutines";

/// Unlike mutableMapOf and mutableSetOf, these keep their keys in the order of their hashes.
constexpr std::string_view kotlin_hash_tables =
    "HashMap HashSet Hashtable ConcurrentHashMap hashMapOf hashSetOf toHashSet";

/// The types whose hash is the same in every run, if that of their own type arguments is.
constexpr std::string_view kotlin_value_types =
    "Int Long Short Byte UInt ULong Char String Boolean Double Float BigInteger Pair Triple List";

/// A class of the program's own may have the name of one of those.
bool is_kotlin_value_type(const Tokens& tokens, std::string_view name) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (is_among(tokens[at].text, "class interface typealias") && tokens[at + 1].text == name)
      return false;
  }
  return is_among(name, kotlin_value_types);
}

/// True if the table named at `at` says that its keys are of those types.
bool has_value_keys(const Tokens& tokens, std::size_t at) {
  if (tokens[++at].text != "<") return false;
  for (std::size_t depth = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind == Token::Kind::word && !is_kotlin_value_type(tokens, token.text)) return false;
    if (token.text == "<") ++depth;
    if (depth == 1 && is_among(token.text, ", >")) return true;
    if (token.text == ">") --depth;
  }
  return false;
}

/// True if the name at `at` ends an `import`, and gets no other name there.
bool ends_kotlin_import(const Tokens& tokens, std::size_t at) {
  if (tokens[at + 1].text == "as") return false;
  while (tokens[at - 1].text == ".") at -= 2;
  return tokens[at - 1].text == "import";
}

std::string sign_in_kotlin_text(const Tokens& tokens, std::size_t at) {
  const std::string_view text = tokens[at].text;
  if (is_among(text, kotlin_chance_names)) return std::string(text);
  if (is_among(text, kotlin_hash_tables) && !has_value_keys(tokens, at) &&
      !ends_kotlin_import(tokens, at)) {
    return std::string(text);
  }
  // thread { … } starts one, so beside any other way to start one it is the second.
  if (text == "thread" && is_among(tokens[at + 1].text, "( {")) {
    const bool is_another = starts_another_thread(tokens, at, {"thread", tokens[at + 1].text});
    if (is_another || tokens.has("Thread")) return "thread";
  }
  return sign_in_java_library(tokens, at);
}

}  // namespace

Chance kotlin_chance(std::span<const SourceFile> sources) {
  return first_sign(sources, Syntax::kotlin, sign_in_kotlin_text);
}

}  // namespace upsolve::run
