#include <algorithm>
#include <ranges>
#include <set>
#include <vector>

#include "base/display.h"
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

/// The source's own text from token `first` to token `last`, for a message.
std::string quoted_code(const Tokens& tokens, std::size_t first, std::size_t last) {
  constexpr std::size_t longest = 60;
  if (last >= tokens.size() || tokens[last].line != tokens[first].line) last = first;
  return abridged({tokens[first].text.begin(), tokens[last].text.end()}, longest);
}

bool is_basic_type(std::string_view word) {
  return word.ends_with("_t") ||
         is_among(word,
                  "void char short int long unsigned bool float double auto ll ull LL ULL i64 u64");
}

/// The names that are declared as pointers or arrays anywhere. Scopes are not told apart.
std::set<std::string_view> pointer_names(const Tokens& tokens) {
  std::set<std::string_view> names;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind != Token::Kind::word) continue;
    std::size_t type = at - 1;
    while (tokens[type].text == "*") --type;
    const bool has_star = type + 1 < at;
    // "a * b" is a product, except where a statement starts with it.
    const bool follows_type = is_basic_type(tokens[type].text) ||
                              (has_star && (tokens[type].text == "," ||
                                            is_among(tokens[type - 1].text, "; { } struct const")));
    const bool is_given_address =
        tokens[at + 1].text == "=" && is_among(tokens[at + 2].text, "new malloc calloc &");
    if (is_given_address || (follows_type && (has_star || tokens[at + 1].text == "[")))
      names.insert(tokens[at].text);
  }
  return names;
}

/// What a source has that may turn an address into a number.
struct AddressParts {
  std::set<std::string_view> pointers;
  std::set<std::string_view> integer_types;
  bool has_any_pointer = false;  ///< Also one without a name, as in `vector<Node*>`.
};

/// The usual names of integers that `tokens` has, and those that it gives to them.
std::set<std::string_view> integer_type_names(const Tokens& tokens) {
  std::set<std::string_view> names;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    if (word.ends_with("_t") || is_among(word, "long int unsigned ll ull LL ULL i64 u64"))
      names.insert(word);
    if (!names.contains(word)) continue;
    std::size_t first = at;
    while (is_among(tokens[first - 1].text, "long unsigned signed std :")) --first;
    const bool ends_type = tokens[at + 1].text == ";" || tokens[at + 1].starts_line;
    if (tokens[first - 1].text == "typedef" && tokens[at + 2].text == ";") {
      names.insert(tokens[at + 1].text);
    } else if (ends_type && tokens[first - 3].text == "using") {
      names.insert(tokens[first - 2].text);
    } else if (ends_type && tokens[first - 2].text == "define") {
      names.insert(tokens[first - 1].text);
    }
  }
  return names;
}

/// The token before the type, such as `unsigned long` or `std::size_t`, that ends at `last`.
std::size_t before_type(const Tokens& tokens, std::size_t last) {
  while (tokens[last].kind == Token::Kind::word || tokens[last].text == ":") --last;
  return last;
}

/// The token after the type that starts at `first`, in a list of types or in a declaration.
std::size_t after_type(const Tokens& tokens, std::size_t first) {
  for (std::size_t depth = 0; first < tokens.size(); ++first) {
    const std::string_view text = tokens[first].text;
    if (text == ";" || (depth == 0 && is_among(text, ", >"))) break;
    if (text == "<") ++depth;
    if (text == ">") --depth;
  }
  return first;
}

/// At the type of `(long long) &x`, `size_t(p)` or `reinterpret_cast<size_t>(p)`, that code.
/// Addresses change from run to run, so programs use them as seeds.
std::string address_as_number(const Tokens& tokens, std::size_t at, const AddressParts& parts) {
  if (tokens[at].kind != Token::Kind::word) return {};
  if (tokens[at + 1].text == ">") {
    const std::size_t cast = before_type(tokens, at) - 1;
    const bool is_cast = is_among(tokens[cast].text, "reinterpret_cast bit_cast");
    return is_cast ? quoted_code(tokens, cast, at + 1) : "";
  }
  const bool is_cast =
      tokens[at + 1].text == "(" || (tokens[at + 1].text == ")" && tokens[at - 2].text != "sizeof");
  if (!is_cast || !parts.integer_types.contains(tokens[at].text)) return {};
  std::size_t next = at + 2;
  while (is_among(tokens[next].text, "( std :")) ++next;
  const bool is_cast_pointer =
      is_basic_type(tokens[next].text) && tokens.match(next + 1, {"*", ")"});
  const bool is_buffer = tokens[next + 1].text == "." &&
                         (is_among(tokens[next + 2].text, "data c_str") ||
                          (tokens[next + 2].text == "get" && parts.has_any_pointer)) &&
                         tokens.match(next + 3, {"(", ")"}) && tokens[next + 5].text != "[";
  if (is_cast_pointer || is_buffer) {
    next += 2;
  } else if (tokens[next].text == "&" && tokens[next + 1].kind == Token::Kind::word) {
    ++next;
  } else if (!is_among(tokens[next].text,
                       "new malloc calloc make_unique make_shared addressof main this") &&
             (!parts.pointers.contains(tokens[next].text) ||
              is_among(tokens[next + 1].text, "[ - ("))) {
    return {};
  }
  const std::size_t first = tokens[at + 1].text == ")" ? before_type(tokens, at) : at;
  return quoted_code(tokens, first, tokens[next + 1].text == ")" && first == at ? next + 1 : next);
}

/// True at the star of `vector<Node*>`, at `shared_ptr`, and at other words that go with pointers.
bool shows_a_pointer(const Tokens& tokens, std::size_t at) {
  const std::string_view text = tokens[at].text;
  if (text == "*") {
    // Also "Node* next;", unless it is a product.
    return is_among(tokens[at + 1].text, "> , ; ) const") ||
           (tokens[at - 1].kind == Token::Kind::word &&
            is_among(tokens[at - 2].text, "; { } struct typedef const"));
  }
  return is_among(text,
                  "new malloc calloc shared_ptr unique_ptr make_shared make_unique decltype") ||
         (text == "&" && is_among(tokens[at - 1].text, "= { return"));
}

/// True at a word of a type that is surely no pointer, and at a mark or number inside one.
bool is_part_of_plain_type(const Tokens& tokens, std::size_t at) {
  if (tokens[at].kind != Token::Kind::word) return !shows_a_pointer(tokens, at);
  return is_among(
      tokens[at].text,
      "std const bool char short int long signed unsigned float double ll ull LL ULL i64 "
      "u64 size_t int32_t uint32_t int64_t uint64_t __int128 string string_view pair pii "
      "pll tuple array vector bitset");
}

/// True at a hash table whose order may depend on addresses. In a program that has pointers, its
/// key may be one under another name.
bool may_hash_addresses(const Tokens& tokens, std::size_t at, const AddressParts& parts) {
  if (!is_among(tokens[at].text,
                "hash unordered_set unordered_map unordered_multiset unordered_multimap "
                "gp_hash_table cc_hash_table")) {
    return false;
  }
  // The key is left for the compiler to find, unless this is a variable's name or a `using` line.
  if (tokens[at + 1].text != "<") return tokens[at].text != "hash" && tokens[at + 1].text != ";";
  const auto is_plain = [&](std::size_t part) { return is_part_of_plain_type(tokens, part); };
  return parts.has_any_pointer &&
         !std::ranges::all_of(std::views::iota(at + 2, after_type(tokens, at + 2)), is_plain);
}

AddressParts address_parts(const Tokens& tokens) {
  return {.pointers = pointer_names(tokens),
          .integer_types = integer_type_names(tokens),
          .has_any_pointer =
              std::ranges::any_of(std::views::iota(std::size_t{0}, tokens.size()),
                                  [&](std::size_t at) { return shows_a_pointer(tokens, at); })};
}

/// The signs that leave no symbol behind.
std::string sign_in_native_text(const Tokens& tokens, std::size_t at, const AddressParts& parts) {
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
  if (may_hash_addresses(tokens, at, parts)) {
    const std::size_t last = tokens[at + 1].text == "<" ? after_type(tokens, at + 2) : at;
    return quoted_code(tokens, at, last) + (tokens[last].text == "," ? " …" : "");
  }
  return address_as_number(tokens, at, parts);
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
    // Its generator is seeded by the arguments or the input, so every run is the same.
    if (file.path.filename() == "testlib.h") continue;
    const Tokens tokens(file.text, Syntax::c);
    const AddressParts parts = address_parts(tokens);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const bool is_imported = std::ranges::count(imported, tokens[at].text) != 0;
      const std::string name =
          is_imported ? std::string(tokens[at].text) : sign_in_native_text(tokens, at, parts);
      if (!name.empty()) return Use{name, file.path.filename().string(), tokens[at].line};
    }
  }
  if (imported.empty()) return std::nullopt;
  return Use{.name = std::string(imported.front())};
}

}  // namespace upsolve::run
