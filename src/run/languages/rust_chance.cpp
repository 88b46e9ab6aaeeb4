#include <algorithm>
#include <string>

#include "run/languages/chance_signs.h"
#include "run/languages/source_signs.h"
#include "run/languages/text_search.h"

namespace upsolve::run {
namespace {

constexpr std::string_view rust_chance_names =
    "Instant SystemTime UNIX_EPOCH RandomState Command _rdtsc __rdtscp _rdrand32_step "
    "_rdrand64_step _rdseed64_step asm getrandom syscall getpid clock_gettime gettimeofday "
    // Addresses change from run to run, and so may memory that was never set.
    "as_ptr as_mut_ptr into_raw addr_of addr_of_mut transmute assume_init set_len uninitialized "
    // These, of itertools, return a HashMap.
    "counts_by into_group_map into_group_map_by into_grouping_map into_grouping_map_by";

/// The crates that draw no random numbers.
constexpr std::string_view steady_crates =
    "proconio itertools num num_integer num_traits num_bigint num_rational num_complex ac_library "
    "superslice bitset_fixed fixedbitset ordered_float";

/// What can be done with a hash table without seeing its order.
constexpr std::string_view rust_lookups =
    "insert get get_mut contains contains_key entry remove len is_empty clear reserve";

bool is_rust_hash_table(std::string_view word) {
  return word == "HashMap" || word == "HashSet";
}

std::size_t rust_statement_start(const Tokens& tokens, std::size_t at) {
  while (at > 0 && !is_among(tokens[at - 1].text, "; { }")) --at;
  return at;
}

/// True for the table in `use std::collections::{HashMap, …}`, unless it gets another name there.
bool is_only_imported(const Tokens& tokens, std::size_t at) {
  if (!is_among(tokens[at + 1].text, ", ; }")) return false;
  while (at > 0 && !is_among(tokens[at].text, "; use")) --at;
  return tokens[at].text == "use";
}

bool is_only_looked_into(const Tokens& tokens, std::string_view name) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    // println!("{name:?}") prints it.
    if (token.kind == Token::Kind::literal && contains(token.text, "{" + std::string(name))) {
      return false;
    }
    if (token.text != name || tokens.match(at - 2, {"let", "mut"})) continue;
    const bool looks = tokens[at + 1].text == "[" ||
                       (tokens[at + 1].text == "." && is_among(tokens[at + 2].text, rust_lookups));
    if (!looks) return false;
  }
  return true;
}

/// True if the table named at `at` is that of `let mut name: HashMap<…> = HashMap::new();`, and the
/// program never goes through `name`. A table that is passed on, or lies in another, may be.
bool has_unseen_order(const Tokens& tokens, std::size_t at) {
  const std::size_t start = rust_statement_start(tokens, at);
  if (!tokens.match(start, {"let", "mut"})) return false;
  // Only a path such as std::collections:: may stand between it and the name or the "=".
  std::size_t first = at;
  while (tokens.match(first - 2, {":", ":"})) first -= 3;
  if (first != start + 4 && tokens[first - 1].text != "=") return false;
  std::size_t call = at;
  while (call < tokens.size() && !is_among(tokens[call].text, "; new with_capacity default"))
    ++call;
  return tokens[call + 1].text == "(" && tokens[tokens.closing(call + 1) + 1].text == ";" &&
         is_only_looked_into(tokens, tokens[start + 2].text);
}

/// The macro or attribute at `at`, if it makes the compiler read another file or a variable.
std::string inclusion_at(const Tokens& tokens, std::size_t at) {
  const std::string text(tokens[at].text);
  if (is_among(text, "include include_str include_bytes env option_env") &&
      tokens.match(at + 1, {"!", "("})) {
    return text + "!";
  }
  const bool is_attribute = tokens.match(at - 2, {"#", "["}) || tokens[at - 1].text == ",";
  return is_attribute && tokens.match(at, {"path", "="}) ? "#[path]" : "";
}

std::string sign_in_rust_text(const Tokens& tokens, std::size_t at) {
  const std::string_view text = tokens[at].text;
  if (is_among(text, rust_chance_names) || tokens.match(at - 1, {".", "counts", "(", ")"})) {
    return std::string(text);
  }
  if (std::string unseen = inclusion_at(tokens, at); !unseen.empty()) return unseen;
  if (tokens.match(at, {"process", ":", ":", "id"})) return "process::id";
  if (tokens.match(at, {"as", "*"}) || tokens.match(at, {"*", "const"}) ||
      tokens.match(at, {"*", "mut"})) {
    return "*" + std::string(tokens[at + (text == "as" ? 2 : 1)].text);
  }
  if (tokens[at].kind == Token::Kind::literal && contains(text, ":p}")) return "{:p}";
  // A function of the C library, declared without a body.
  if (tokens[at - 1].text == "fn" && is_among(text, "rand random time clock") &&
      tokens.has("extern")) {
    return std::string(text);
  }
  if (is_rust_hash_table(text) && !is_only_imported(tokens, at) && !has_unseen_order(tokens, at)) {
    return std::string(text);
  }
  return starts_another_thread(tokens, at, {"spawn", "("}) ? "thread" : "";
}

}  // namespace

bool reads_other_rust_files(std::span<const SourceFile> sources) {
  return std::ranges::any_of(sources, [](const SourceFile& source) {
    const Tokens tokens(source.text, Syntax::rust);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (!inclusion_at(tokens, at).empty()) return true;
    }
    return false;
  });
}

Chance rust_chance(std::span<const SourceFile> sources, std::span<const std::string> crates) {
  const auto unknown = std::ranges::find_if_not(
      crates, [](const std::string& crate) { return is_among(crate, steady_crates); });
  if (unknown != crates.end()) return {describe_use({.name = *unknown})};
  return first_sign(sources, Syntax::rust, sign_in_rust_text);
}

}  // namespace upsolve::run
