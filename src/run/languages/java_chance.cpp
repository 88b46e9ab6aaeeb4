#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "run/languages/chance_signs.h"
#include "run/languages/source_signs.h"
#include "run/languages/tokens.h"

namespace upsolve::run {
namespace {

constexpr std::string_view java_chance_names =
    "Random SecureRandom SplittableRandom ThreadLocalRandom RandomGenerator random shuffle "
    "randomUUID isProbablePrime nextProbablePrime nanoTime currentTimeMillis Instant Clock "
    "Calendar GregorianCalendar Timer identityHashCode IdentityHashMap WeakHashMap "
    "toUnmodifiableSet toUnmodifiableMap parallel parallelStream Executors ThreadPoolExecutor "
    "ForkJoinPool CompletableFuture freeMemory ProcessHandle ProcessBuilder ManagementFactory "
    "forName";

constexpr std::string_view java_value_types =
    "Boolean Byte Character Short Integer Long Float Double String BigInteger BigDecimal BitSet "
    "Point List ArrayList LinkedList Vector Stack Set HashSet LinkedHashSet TreeSet Map HashMap "
    "LinkedHashMap TreeMap Entry SimpleEntry SimpleImmutableEntry Optional";

constexpr std::string_view java_hash_tables = "HashSet HashMap Hashtable ConcurrentHashMap";
constexpr std::string_view java_hash_collectors =
    "toSet toMap toConcurrentMap groupingBy groupingByConcurrent";

bool starts_second_java_thread(const Tokens& tokens, std::size_t at) {
  return tokens.match(at, {"Thread", ":", ":", "start"}) ||
         (starts_another_thread(tokens, at, {".", "start", "(", ")"}) && tokens.has("Thread"));
}

std::size_t next_of(const Tokens& tokens, std::size_t at, std::string_view text) {
  while (at < tokens.size() && tokens[at].text != text) ++at;
  return at;
}

/// True if the type that is declared at `at` has a hashCode() of its own.
bool defines_hash_code(const Tokens& tokens, std::size_t at) {
  at = next_of(tokens, at, "{");
  const std::size_t end = tokens.closing(at);
  for (++at; at < end && !tokens.match(at, {"int", "hashCode"}); ++at) {
    if (tokens[at].text == "{") at = tokens.closing(at);
  }
  return at < end;
}

/// True for a name such as "StringBuffer", unless it is one of those that hash their value. A
/// single capital is a type parameter.
bool may_lack_hash_code(std::string_view name) {
  return name.size() > 1 && name[0] >= 'A' && name[0] <= 'Z' && !is_among(name, java_value_types);
}

/// The program's own enums, its classes without a hashCode(), and the library's types that are not
/// known to have one. The JVM draws their hashes.
std::vector<std::string_view> types_hashed_by_identity(std::span<const Tokens> files) {
  std::vector<std::string_view> types;
  std::set<std::string_view> own_types;
  std::set<std::string_view> other_types;
  for (const Tokens& tokens : files) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::string_view text = tokens[at].text;
      if (may_lack_hash_code(text)) other_types.insert(text);
      if (is_among(text, "class record")) own_types.insert(tokens[at + 1].text);
      if (is_among(tokens[at].text, "class enum interface") && tokens[at - 1].text != "." &&
          !defines_hash_code(tokens, at)) {
        types.push_back(tokens[at + 1].text);
      }
    }
  }
  std::ranges::set_difference(other_types, own_types, back_inserter(types));
  return types;
}

/// The first type from `at` to `end` that is an array, or is one of `identity_types`.
std::string identity_type_in(const Tokens& tokens, std::size_t at, std::size_t end,
                             std::span<const std::string_view> identity_types) {
  for (; at < end; ++at) {
    std::string name(tokens[at].text);
    if (tokens[at + 1].text == "[") return name + "[]";
    if (tokens[at + 1].text != "." && std::ranges::count(identity_types, name) > 0) return name;
  }
  return {};
}

/// A record's hash is made of those of its parts, which may be records that come later.
void add_records_of(std::span<const Tokens> files, std::vector<std::string_view>& identity_types) {
  for (bool added = true; std::exchange(added, false);) {
    for (const Tokens& tokens : files) {
      for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view name = tokens[at + 1].text;
        if (tokens[at].text != "record" || !is_among(tokens[at + 2].text, "( <") ||
            std::ranges::count(identity_types, name) > 0 || defines_hash_code(tokens, at)) {
          continue;
        }
        const std::size_t open = next_of(tokens, at, "(");
        if (!identity_type_in(tokens, open, tokens.closing(open), identity_types).empty()) {
          identity_types.push_back(name);
          added = true;
        }
      }
    }
  }
}

/// True at the type in `new java.util.Date` or `Date::new`.
bool is_constructed(const Tokens& tokens, std::size_t at) {
  if (tokens.match(at + 1, {":", ":", "new"})) return true;
  while (tokens[at - 1].text == ".") at -= 2;
  return tokens[at - 1].text == "new";
}

/// The name after `.`, `.<K, V>` or `::`, which starts at `at`. Empty if there is none.
std::string_view member_at(const Tokens& tokens, std::size_t at) {
  if (tokens.match(at, {":", ":"})) {
    ++at;
  } else if (tokens[at].text != ".") {
    return {};
  }
  for (int depth = 0; ++at < tokens.size();) {
    if (depth == 0 && tokens[at].text != "<") break;
    depth += tokens[at].text == "<" ? 1 : tokens[at].text == ">" ? -1 : 0;
  }
  return tokens[at].text;
}

/// True at `Set<K>` or `HashMap<K, V>`.
bool is_table_type(const Tokens& tokens, std::size_t at) {
  return (is_among(tokens[at].text, "Set Map") || is_among(tokens[at].text, java_hash_tables)) &&
         tokens[at + 1].text == "<" && tokens[at + 2].text != ">";
}

/// "Node.hashCode" if a hash table at `at` has keys that hold arrays or `identity_types`.
std::string drawn_hash_at(const Tokens& tokens, std::size_t at,
                          std::span<const std::string_view> identity_types) {
  if (!is_table_type(tokens, at)) return {};
  std::size_t end = at + 2;
  for (int depth = 0; end < tokens.size() && (depth > 0 || !is_among(tokens[end].text, ", >"));
       ++end) {
    depth += tokens[end].text == "<" ? 1 : tokens[end].text == ">" ? -1 : 0;
  }
  const std::string type = identity_type_in(tokens, at + 2, end, identity_types);
  return type.empty() ? "" : type + ".hashCode";
}

/// True if a hash table is made at `at`, and no declaration seems to give the type of its keys, as
/// in `var s = new HashSet<>(list)`.
bool makes_untyped_table(const Tokens& tokens, std::size_t at) {
  const bool is_made =
      (is_constructed(tokens, at) && is_among(tokens[at].text, java_hash_tables)) ||
      is_among(tokens[at].text, java_hash_collectors);
  if (!is_made || is_table_type(tokens, at) || tokens[at + 1].text == ";") return false;
  for (std::size_t before = at - 1; before < at && !is_among(tokens[before].text, "; { }");
       --before) {
    if (is_table_type(tokens, before)) return false;
    if (is_among(tokens[before].text, "var Collection Iterable")) return true;
  }
  // An empty table, or one that is assigned, takes its type from a declaration elsewhere.
  return !tokens.match(at + 1, {"<", ">", "(", ")"}) &&
         !tokens.match(at - 2, {"=", "new", tokens[at].text, "<"});
}

}  // namespace

std::string sign_in_java_library(const Tokens& tokens, std::size_t at) {
  const std::string_view text = tokens[at].text;
  const bool is_present_date = text == "Date" && is_constructed(tokens, at) &&
                               (tokens[at + 1].text != "(" || tokens[at + 2].text == ")");
  // `now` is also a common name for a variable, so only a call counts.
  const bool is_present_time =
      tokens.match(at, {"now", "("}) || tokens.match(at - 2, {":", ":", "now"});
  if (is_among(text, java_chance_names) || is_present_date || is_present_time ||
      tokens.match(at - 1, {".", "hashCode", "(", ")"}) ||
      tokens.match(at - 2, {":", ":", "hashCode"})) {
    return std::string(text);
  }
  // These sets and maps take a new order in every JVM.
  if (is_among(text, "Set Map") && is_among(member_at(tokens, at + 1), "of ofEntries copyOf *")) {
    return std::string(text) + "." + std::string(member_at(tokens, at + 1));
  }
  return starts_second_java_thread(tokens, at) ? "Thread" : "";
}

Chance java_chance(std::span<const SourceFile> sources) {
  std::vector<Tokens> files;
  files.reserve(sources.size());
  for (const SourceFile& source : sources) files.emplace_back(source.text, Syntax::java);
  std::vector<std::string_view> identity_types = types_hashed_by_identity(files);
  add_records_of(files, identity_types);
  return first_sign(sources, Syntax::java, [&](const Tokens& tokens, std::size_t at) {
    if (makes_untyped_table(tokens, at)) return std::string(tokens[at].text);
    const std::string name = sign_in_java_library(tokens, at);
    return name.empty() ? drawn_hash_at(tokens, at, identity_types) : name;
  });
}

}  // namespace upsolve::run
