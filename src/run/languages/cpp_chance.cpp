#include <algorithm>
#include <vector>

#include "run/languages/chance_signs.h"
#include "run/languages/text_search.h"
#include "run/languages/tokens.h"

namespace upsolve::run {
namespace {

constexpr std::string_view chance_functions =
    "rand rand_r srand random random_r srandom drand48 erand48 lrand48 nrand48 mrand48 jrand48 "
    "arc4random arc4random_buf arc4random_uniform getrandom getentropy getauxval strfry tmpnam "
    "time __time64 clock clock_gettime __clock_gettime64 gettimeofday times ftime timespec_get "
    "getrusage alarm ualarm setitimer timer_create getpid getppid gettid pthread_self "
    "pthread_create thrd_create fork vfork system popen posix_spawn posix_spawnp dlopen dlsym "
    "execl execlp execv execve execvp";

/// What a program's author would call an imported symbol, or nothing if it is harmless.
std::string_view name_of_chance_symbol(std::string_view symbol) {
  if (is_among(symbol, chance_functions)) return symbol;
  if (contains(symbol, "random_device")) return "random_device";
  if (contains(symbol, "_clock3now")) return "chrono";
  if (contains(symbol, "_M_start_thread")) return "thread";
  if (symbol.starts_with("GOMP_") || symbol.starts_with("__kmpc_")) return "omp";
  return {};
}

/// True at the type of `(long long) &x`, `(size_t) new char` or `reinterpret_cast<size_t>(p)`.
/// Addresses change from run to run, so programs use them as seeds.
bool turns_address_into_number(const Tokens& tokens, std::size_t at) {
  if (tokens[at].kind != Token::Kind::word) return false;
  if (tokens[at + 1].text == ">") {
    std::size_t first = at;
    while (tokens[first].kind == Token::Kind::word || tokens[first].text == ":") --first;
    return is_among(tokens[first - 1].text, "reinterpret_cast bit_cast");
  }
  const bool is_integer = tokens[at].text.ends_with("_t") ||
                          is_among(tokens[at].text, "long int unsigned ll ull LL ULL i64 u64");
  const bool is_cast =
      tokens[at + 1].text == "(" || (tokens[at + 1].text == ")" && tokens[at - 2].text != "sizeof");
  if (!is_integer || !is_cast) return false;
  std::size_t next = at + 2;
  while (is_among(tokens[next].text, "( std :")) ++next;
  return is_among(tokens[next].text, "new malloc calloc make_unique make_shared main this") ||
         (tokens[next].text == "&" && tokens[next + 1].kind == Token::Kind::word);
}

/// True at the start of `Node*` or `shared_ptr<Node>`, in a list of types or in a declaration.
bool is_pointer_type(const Tokens& tokens, std::size_t at) {
  for (; at < tokens.size() && !is_among(tokens[at].text, ", > ;"); ++at) {
    if (is_among(tokens[at].text, "* shared_ptr unique_ptr")) return true;
  }
  return false;
}

/// True at the table of `unordered_set<Node*>`, whose order depends on addresses.
bool hashes_addresses(const Tokens& tokens, std::size_t at) {
  if (tokens[at + 1].text != "<" ||
      !is_among(tokens[at].text,
                "hash unordered_set unordered_map unordered_multiset unordered_multimap "
                "gp_hash_table cc_hash_table")) {
    return false;
  }
  // The type may have a name: `using Link = Node*`, or `typedef Node* Link`.
  const std::string_view key = tokens[at + 2].text;
  for (std::size_t before = 0; before < at; ++before) {
    if (tokens.match(before, {"using", key, "="}) && is_pointer_type(tokens, before)) return true;
    if (tokens.match(before, {"*", key, ";"})) return true;
  }
  return is_pointer_type(tokens, at + 2);
}

/// The signs that leave no symbol behind.
std::string sign_in_native_text(const Tokens& tokens, std::size_t at) {
  const Token& token = tokens[at];
  if (token.kind == Token::Kind::mark || token.kind == Token::Kind::number) return {};
  for (const std::string_view part : {"rdtsc", "rdrand", "rdseed", "readcyclecounter", "cntvct",
                                      "/dev/urandom", "/dev/random", "/proc/"}) {
    if (contains(token.text, part)) return std::string(part);
  }
  if (is_among(token.text,
               "mt19937 mt19937_64 default_random_engine minstd_rand minstd_rand0 knuth_b ranlux24 "
               "ranlux48 mersenne_twister_engine linear_congruential_engine sfmt19937 shuffle "
               "random_shuffle __TIME__ __DATE__ __TIMESTAMP__ uintptr_t intptr_t "
               "__builtin_frame_address __builtin_return_address")) {
    return std::string(token.text);
  }
  if (hashes_addresses(tokens, at)) return std::string(token.text) + "<…*>";
  if (!turns_address_into_number(tokens, at)) return {};
  return "(" + std::string(token.text) + ") &…";
}

}  // namespace

std::optional<Use> native_chance(std::span<const SourceFile> files,
                                 std::span<const std::string> imports) {
  std::vector<std::string_view> imported;
  for (const std::string& symbol : imports) {
    const std::string_view name = name_of_chance_symbol(symbol);
    if (!name.empty()) imported.push_back(name);
  }
  for (const SourceFile& file : files) {
    const Tokens tokens(file.text, Syntax::c);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const bool is_imported = std::ranges::count(imported, tokens[at].text) != 0;
      const std::string name =
          is_imported ? std::string(tokens[at].text) : sign_in_native_text(tokens, at);
      if (!name.empty()) return Use{name, file.path.filename().string(), tokens[at].line};
    }
  }
  if (imported.empty()) return std::nullopt;
  return Use{.name = std::string(imported.front())};
}

}  // namespace upsolve::run
