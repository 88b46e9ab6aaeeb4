#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "run/languages/chance_signs.h"
#include "run/languages/text_search.h"
#include "run/languages/tokens.h"
#include "run/process/files.h"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view chance_modules =
    "random _random secrets uuid time timeit datetime signal sched tempfile subprocess "
    "multiprocessing concurrent asyncio _thread importlib ctypes";

/// Nothing in these is left to chance, except under the names of chance_names. Any other module
/// that is not the user's own counts as a sign.
constexpr std::string_view steady_modules =
    "__future__ __pypy__ _bisect _collections _decimal _functools _heapq _io _operator abc array "
    "ast atexit base64 binascii bisect builtins calendar cmath codecs collections contextlib copy "
    "csv dataclasses decimal difflib enum fileinput fractions functools gc graphlib hashlib heapq "
    "inspect io itertools json keyword locale marshal math mmap numbers numpy operator os pathlib "
    "pickle platform pprint pypyjit queue re resource sortedcontainers statistics string struct "
    "sys "
    "textwrap threading traceback types typing unicodedata warnings zlib";

constexpr std::string_view chance_names =
    "random urandom getrandom getpid getppid getrusage get_ident get_native_id samples fork popen "
    "Timer __import__";

/// Each `import a.b, c` and `from a import b` gives the positions of a, and of c.
std::vector<std::size_t> imported_names(const Tokens& tokens) {
  std::vector<std::size_t> names;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].text != "import") continue;
    std::size_t first = at - 1;
    while (tokens[first].text != "from" && !tokens[first + 1].starts_line &&
           (tokens[first].text == "." || tokens[first].kind == Token::Kind::word)) {
      --first;
    }
    if (tokens[first].text == "from" && !tokens[first + 1].starts_line) {
      // `from .a import b` stays inside a package, all of which is read.
      if (tokens[first + 1].text != ".") names.push_back(first + 1);
      continue;
    }
    for (std::size_t next = at + 1; next < tokens.size(); ++next) {
      if (tokens[next].starts_line || tokens[next].text == ";") break;
      if (next == at + 1 || tokens[next - 1].text == ",") names.push_back(next);
    }
  }
  return names;
}

/// True if the statement at `at` stands in a block that one of `words` opens.
bool is_in_python_block(const Tokens& tokens, std::size_t at, std::string_view words) {
  std::size_t indent = std::string_view::npos;
  for (++at; at-- > 0;) {
    if (!tokens[at].starts_line || tokens[at].column >= indent) continue;
    if (is_among(tokens[at].text, words)) return true;
    indent = tokens[at].column;
  }
  return false;
}

/// One thread is the usual way to get a large stack. Two may run in either order.
bool starts_second_python_thread(const Tokens& tokens, std::size_t at) {
  if (tokens.match(at, {"Thread", ".", "start"})) return true;  // As in map(Thread.start, threads).
  if (!tokens.match(at, {".", "start", "(", ")"}) || !tokens.has("threading")) return false;
  for (std::size_t earlier = 0; earlier < at; ++earlier) {
    if (tokens.match(earlier, {".", "start", "(", ")"})) return true;
  }
  if (is_in_python_block(tokens, at, "for while")) return true;
  // The code after it would run beside it. For a function, that is its caller's too.
  constexpr std::size_t call_tokens = 4;
  std::size_t next = at + call_tokens;
  if (tokens[next].text == ";") ++next;
  if (tokens.match(next + 1, {".", "join", "(", ")"})) return false;
  return next < tokens.size() || is_in_python_block(tokens, at, "def");
}

std::string_view sign_in_python_text(const Tokens& tokens, std::size_t at, bool runs_strings) {
  const std::string_view text = tokens[at].text;
  if (tokens[at].kind == Token::Kind::literal) {
    for (const std::string_view part : {"/dev/urandom", "/dev/random", "/proc/"}) {
      if (contains(text, part)) return part;
    }
    return runs_strings && contains(text, "import") ? "import" : "";
  }
  if (is_among(text, chance_names)) return text;
  const bool is_used = is_among(tokens[at + 1].text, "( as") || tokens.match(at - 2, {"os", "."});
  if (is_among(text, "times system") && tokens.has("os") && is_used) return text;
  // `id` is also a common name for a variable.
  if (tokens.match(at, {"id", "("}) || tokens.match(at - 2, {"key", "=", "id"}) ||
      tokens.match(at - 2, {"map", "(", "id"})) {
    return is_among(tokens[at - 1].text, ". def") ? "" : "id()";
  }
  return starts_second_python_thread(tokens, at) ? "threading" : "";
}

/// True if the brace at `at` opens a set, and not a dictionary.
bool opens_set(const Tokens& tokens, std::size_t at) {
  if (tokens[at + 1].text == "}" || tokens.match(at + 1, {"*", "*"})) return false;
  for (++at; at < tokens.size() && !is_among(tokens[at].text, "} , for lambda"); ++at) {
    if (tokens[at].text == ":") return tokens[at + 1].text == "=";
    if (is_among(tokens[at].text, "( [ {")) at = tokens.closing(at);
  }
  return true;
}

/// The first token of `graph[u].keys`, given its last.
std::size_t start_of_receiver(const Tokens& tokens, std::size_t at) {
  for (int depth = 0; at > 0; --at) {
    depth += is_among(tokens[at].text, ") ] }") ? 1 : is_among(tokens[at].text, "( [ {") ? -1 : 0;
    const Token& before = tokens[at - 1];
    const bool is_applied = is_among(tokens[at].text, "( [") &&
                            !is_among(before.text, "in return") &&
                            (before.kind == Token::Kind::word || is_among(before.text, ") ]"));
    if (depth <= 0 && !is_applied && tokens[at].text != "." && before.text != ".") break;
  }
  return at;
}

/// The built-in functions, as far as a program leaves their meaning alone.
class BuiltIns {
 public:
  explicit BuiltIns(const Tokens& tokens) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const bool is_assigned = tokens[at + 1].text == "=" && tokens[at + 2].text != "=";
      if (tokens[at - 1].text != "." &&
          (is_assigned || is_among(tokens[at - 1].text, "def class import as"))) {
        redefined_.insert(tokens[at].text);
      }
      // Different values may then tie, and sorting leaves those in the order of their set.
      if (is_among(tokens[at].text, "__lt__ __gt__ dataclass cmp_to_key nan"))
        redefined_.insert("sorted");
    }
  }

  /// True if `token` names one of the built-in functions `names`.
  bool is_one_of(const Token& token, std::string_view names) const {
    return is_among(token.text, names) && !redefined_.contains(token.text);
  }

 private:
  std::set<std::string_view> redefined_;
};

/// A dictionary's view makes a set when it meets another: a.keys() & b.keys(). True if the view at
/// `at` goes straight into a loop, or into a function that only reads it.
bool is_only_listed(const Tokens& tokens, std::size_t at, const BuiltIns& built_ins) {
  const std::size_t start = start_of_receiver(tokens, at);
  const std::string_view before = tokens[start - 1].text;
  const bool is_read =
      is_among(before, "in *") ||
      (before == "(" &&
       built_ins.is_one_of(tokens[start - 2],
                           "sorted list tuple dict len sum min max enumerate iter join"));
  return is_read && tokens.match(at + 1, {"(", ")"}) && !is_among(tokens[at + 3].text, "& | ^ - .");
}

/// True if the token at `at` makes a set or a hash, whose order might then be seen.
bool shows_order_of_set(const Tokens& tokens, std::size_t at, const BuiltIns& built_ins) {
  const std::string_view text = tokens[at].text;
  if (is_among(text, "keys items") && tokens[at - 1].text == ".")
    return !is_only_listed(tokens, at, built_ins);
  if (is_among(text, "hash __hash__")) return true;
  const bool is_named =
      is_among(text, "set frozenset") && tokens[at - 1].text != "def" &&
      (tokens[at - 1].text != "." || tokens.has("builtins") || tokens.has("__builtins__"));
  if (!is_named && !(text == "{" && opens_set(tokens, at))) return false;
  // len(set(a)) and sorted(set(a)) hide the order.
  const std::size_t open = is_named ? at + 1 : at;
  return !(built_ins.is_one_of(tokens[at - 2], "len sorted") && tokens[at - 3].text != "." &&
           tokens[at - 1].text == "(" && is_among(tokens[open].text, "( {") &&
           tokens[tokens.closing(open) + 1].text == ")");
}

bool may_hold_code_for_a_set(const Token& token) {
  return token.kind == Token::Kind::literal &&
         (contains(token.text, "set") || contains(token.text, "hash") || contains(token.text, "{"));
}

class PythonChanceScan {
 public:
  explicit PythonChanceScan(std::vector<fs::path> folders) : folders_(std::move(folders)) {}

  void scan(const SourceFile& source) {
    const Tokens tokens(source.text, Syntax::python);
    const std::string file = source.path.filename().string();
    for (const std::size_t at : imported_names(tokens)) {
      const std::string name(tokens[at].text);
      if (is_among(name, steady_modules)) continue;
      if (is_among(name, chance_modules) || !scan_module(name)) note({name, file, tokens[at].line});
    }
    const BuiltIns built_ins(tokens);
    const bool runs_strings = tokens.has("exec") || tokens.has("eval");
    const bool reads_values = runs_strings || tokens.has("literal_eval");
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      found_.order_of_sets = found_.order_of_sets || shows_order_of_set(tokens, at, built_ins) ||
                             (reads_values && may_hold_code_for_a_set(tokens[at]));
      if (!found_.source.empty()) continue;
      const std::string_view name = sign_in_python_text(tokens, at, runs_strings);
      if (!name.empty()) note({std::string(name), file, tokens[at].line});
    }
  }

  const Chance& found() const { return found_; }

 private:
  void note(const Use& use) {
    if (found_.source.empty()) found_.source = describe_use(use);
  }

  /// False if the module is not the user's own, or cannot be read.
  bool scan_module(const std::string& name) {
    try {
      return std::ranges::any_of(folders_, [&](const fs::path& folder) {
        return scan_path(folder / (name + ".py")) || scan_path(folder / name);
      });
    } catch (const Error&) {
      return false;
    }
  }

  /// A file, or every file of a package. False if there is none.
  bool scan_path(const fs::path& path) {
    std::error_code missing;
    const fs::path real = fs::canonical(path, missing);
    if (missing) return false;
    const bool is_module = path.extension() == ".py" && is_readable_file(path);
    if (!is_module && !fs::is_directory(path, missing)) return false;
    if (!seen_.insert(real).second) return true;
    if (is_module) {
      scan(read_source_file(path));
      return true;
    }
    bool has_module = false;
    for (const fs::path& entry : list_folder(path)) has_module = scan_path(entry) || has_module;
    return has_module;
  }

  std::vector<fs::path> folders_;
  std::set<fs::path> seen_;
  Chance found_;
};

}  // namespace

Chance python_chance(const SourceFile& main, std::span<const fs::path> folders) {
  std::error_code ignored;
  std::vector<fs::path> searched = {fs::weakly_canonical(main.path, ignored).parent_path()};
  searched.insert(searched.end(), folders.begin(), folders.end());
  PythonChanceScan scan(std::move(searched));
  scan.scan(main);
  return scan.found();
}

}  // namespace upsolve::run
