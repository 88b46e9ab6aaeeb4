#include "format_support/random_formats.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/random.h"
#include "format/format.h"

namespace upsolve::format::suite {
namespace {

using Words = std::vector<std::string>;

/// One piece of a format. Its own names end in {0}, and it may use the sizes n and m.
std::string random_piece(Random& random, bool tiny) {
  const std::string range = random.pick(
      tiny ? Words{"0..1", "1..3", "1..n", "0..m", "2..3", "n..3"}
           : Words{"0..1", "1..n", "-1e9..1e9", "1..1e18", "-5..5", "m..100", "-2^63..2^63-1"});
  const std::string length = random.pick(Words{"n", "n", "m", "n-1", "2", tiny ? "1" : "2*n"});
  const std::string word = random.pick(Words{"", "", "", " distinct", " sorted", " increasing",
                                             " even", " odd", " nonzero", " prime"});
  const std::string sign = random.pick(Words{"<", "<=", "!=", ">", ">="});
  const std::string rule =
      random.pick(Words{"", "; simple", "; connected", "; dag", "; distinct", "; simple; connected",
                        "; distinct(u{0})", "; sorted"});
  const std::string total = random.pick(
      Words{"sum(a{0}) <= 4", "sum(a{0}) == n", "maxcount(a{0}) <= 1", "count(a{0}, 1) == 1",
            "sum(a{0}) % 2 == 0", "a{0}[i] != a{0}[i+1]", "len(a{0}) < 3 or xor(a{0}) == 0"});
  return random.pick(Words{
      "a{0}[" + length + "] in " + range + word,
      "a{0}[" + length + "] in " + range + "; " + total,
      "a{0}[n] in " + range + "\nb{0}[n] permutation of a{0}",
      "p{0}[" + length + "] permutation",
      "p{0}[n-1] in 1..i",
      "x{0} " + sign + " y{0} in " + range,
      "x{0} in 0..y{0}, y{0} in " + range,
      "x{0} y{0} in " + range + "; x{0} + y{0} " + sign + " n * m",
      "n-1 lines: u{0} v{0} in 1..n; tree" + random.pick(Words{"", " from 1", " from n"}),
      "m lines: u{0} " + random.pick(Words{"", "", sign}) + " v{0} in 1..n" + rule,
      length + " lines: x{0} in " + range + word,
      length + " lines: x{0} in " + range + "; sum(x{0}) <= 5",
      "m lines: 1 x{0} in " + range + " | 2 l{0} <= r{0} in 1..n",
      "m lines: x{0} in 0..2 | y{0} in 1..3 | 3 z{0} in 0..1",
      "m lines: k{0} in 0..2, a{0}[k{0}] in " + range + word,
      "m times:\n  k{0} in 1..2\n  k{0} lines: x{0} in 1..i\nwhere sum(k{0}) <= 3",
      tiny ? "s{0}[" + length + "] in [01]" : "s{0}[0..n] in [a-cx]\nline t{0}[1..9] in [a ]",
      tiny ? "c{0} in '1'..'1'+n-1"
           : "n lines: s{0}[m] in [S.#]\nwhere count(s{0}, \"S\") <= 1\nd{0} in -0.5..2.25",
  });
}

/// As random_piece, with sets, bars, lists, loops and named structures.
std::string random_structure(Random& random, bool tiny) {
  const std::string values =
      random.pick(tiny ? Words{"0..1", "1..3", "{{0, 2}}", "{{0, 2..n}}", "{{n, m}}"}
                       : Words{"0..1", "1..n", "{{-1, 1}}", "{{-1, 1..1e12}}",
                               "{{-n..-2, 5, 9..m}}", "{{n, m}}"});
  const std::string plain = tiny ? "0..2" : random.pick(Words{"0..2", "-1e9..1e9"});
  const std::string length = random.pick(Words{"n", "m", "2"});
  const std::string loop = random.pick(Words{
      "all(v != n for v in a{0})", "any(a{0}[k] <= k for k in 1..n)", "kinds(a{0}) <= 2",
      "sum(v > 0 for v in a{0}) <= 1", "all(a{0}[k] <= a{0}[j] for k in 1..n for j in k+1..n)"});
  const std::string graph = random.pick(Words{"forest", "bipartite", "strongly connected",
                                              "path from 1 to n", "path between n and 1"}) +
                            random.pick(Words{"", "; distinct", "; simple"});
  Words pieces = {
      "a{0}[" + length + "] in " + values + random.pick(Words{"", " sorted", " palindrome"}),
      length + " lines: x{0} in " + values,
      "a{0}[n] in " + plain + "; " + loop,
      length + " lines: x{0} in " + plain +
          random.pick(Words{"; x{0} >= x{0}[i-1]", "; x{0} != x{0}[i+1]"}),
      "m lines: u{0} v{0} in 1..n; " + graph,
      "n lines: a{0}[n] in " + values + "; symmetric",
      "n lines: a{0}[n] in 0..1\nwhere all(a{0}[r][c] != a{0}[c][r] for r in 1..n for c in 1..r-1)",
  };
  // These have values or line ends that a tiny format must not have.
  const Words others = {
      "1 <= |x{0}| <= n, |a{0}[m]| <= 1e9",
      R"(m lines: op{0} in {{"up", "down"}}, x{0} in 0..2; op{0} == "up" or x{0} > 0)",
      "w{0}[n][1..4] in [a-z]" + random.pick(Words{"", " distinct", "; sum(len(w{0})) <= 2*n"}),
      "0..n lines until \"0\": x{0} in " + plain,
      "1..n lines until \"0 0\": 0 x{0} in 0..2 | s{0}[1..3] in [ab]",
      "a{0}[1..n] in " + plain + random.pick(Words{" until \"0\"", " until eol"}),
      "s{0}[2*m] in " + random.pick(Words{"[()]", "[()[]{{}}]", "[()a]"}) + " balanced",
      "empty line\ns{0}[1..n] in [a-c] palindrome",
      "n+2 lines: x{0} y{0} in -1e4..1e4; " +
          random.pick(Words{"convex", "convex clockwise", "polygon", "no three collinear"}),
  };
  if (!tiny) pieces.insert(pieces.end(), others.begin(), others.end());
  return random.pick(pieces);
}

}  // namespace

const std::vector<std::string>& contest_formats() {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): long formats are split over lines.
  static const Words formats = {
      "n in 1..1e12",
      "q in 1..2e4\nq lines: \"wait\" | \"add\" x in 1..1e9; x > x[i-1]",
      "q in 1..2e4\nq lines: \"in\" t in 1..1e9 | \"out\" t in 1..1e9; t != t[i-1]",
      "a[10] in 0..9 distinct\nb[10] in 0..9 distinct",
      "tests 1..1e4; sum(n) <= 2e4\nn in 1..2e4\na[n] in 1..n\nb[n] permutation of a",
      "tests 1..1e3; sum(len(s)) <= 2e4\ns[1..2e4] in [AB]",
      "tests 3..50; sum(n*m) <= 1e4\nn m in 1..1e4\nn lines: s[m] in [.#]",
      "tests until \"0 0\"\nw h in 0..20\nh lines: a[w] in 0..1",
      "tests until eof\nline s[1..80] in [ -~]",
      "1 <= k <= n <= 2e4\n-1e9 <= a[n] <= 1e9 nonzero",
      "n in 2..2e4\nn-1 lines: u v in 1..n, w in 1..1e9; tree from 1\nq in 1..1e4\nq lines: a != b "
      "in 1..n",
      "n in 2..1e4, m in 1..2e4\nm lines: u < v in 1..n; simple; connected",
      "n in 1..200, m in 0..n*(n-1)/2\nm lines: u v in 1..n; simple; dag",
      "n in 1..1e9, m in 0..1e4\nm lines: u v in 1..n; simple",
      "n in 2..50, m in n-1..min(c*n*(n-1)/2, 1e4), c in 1..30\na[c] in 1..n-1; sum(a) <= 30\n"
      "m lines: u < v in 1..n, k in 1..c; distinct; connected",
      "n in 2..1e4\np[n-1] in 1..i; maxcount(p) <= 2",
      "n m in 2..100\nn lines: s[m] in [SE.#]\nwhere count(s, \"S\") == 1 and count(s, \"E\") == 1",
      "n q in 1..1e4\na[n] in 1..1e9 increasing\nq lines: \"!\" k in 1..n, c in [a-z]\n  | \"?\" 0 "
      "<= l < r <= n",
      "n in 1..1e4\nn lines: k in 1..1e4, a[k] in 1..1e4 distinct; sum(k) <= 2e4",
      "n in 1..1e3\nn lines: s[1..1e3] in [a-z]; distinct; sum(len(s)) <= 1e4",
      "n in 3..9999 odd, p in 2..1e9 prime\nh[n] permutation; h[i] != i",
      "n in 1..1e4, t in 1..1e9\na[n] in 0..1e9; sum(a) == t\nb[n] in a[i]..1e9",
      "n in 1..1e3\nn lines: x y in -30..30; distinct\nr in 0.001..99.999",
      "n m in 1..300; n*m <= 300\na b in 1..1e9; gcd(a, b) == 1",
      "t in 1..20\nt times:\n  n in 1..100\n  n-1 lines: u v in 1..n; tree",
      "n in 1..1e3\nn lines: op in {\"up\", \"down\"}, k in {-1, 1..n}, 1 <= |x| <= 1e9",
      "n in 1..1e3\nw[n][1..10] in [a-z]; sum(len(w)) <= 5e3",
      "tests 1..30 until \"0 0\"\nr c in 1..9\n1..50 lines until \"0\": x in 0..r*c",
      "n in 1..1e3\ns[2*n] in [()[]] balanced\nt[n] in [a-z] palindrome",
      "n in 1..40\nn lines: a[n] in 0..9; symmetric",
      "n in 2..1e3, m in 1..2e3\nm lines: u v in 1..n; simple; bipartite",
      "n in 2..1e3, m in 1..2e3\nm lines: u != v in 1..n; distinct; strongly connected",
      "n in 3..1e3\nn lines: |x|, |y| <= 1e9; convex",
  };
  // NOLINTEND(bugprone-suspicious-missing-comma)
  return formats;
}

std::string random_format(std::uint64_t seed, bool tiny) {
  for (Random random(seed);;) {
    std::string text = tiny ? ""
                            : random.pick(Words{"", "", "tests 1..9; sum(n) <= 40\n",
                                                "tests 2..3\n", "tests until eof\n"});
    text += tiny ? random.pick(Words{"n in 1..3, m in 0..2", "n in 1..2, m in 0..3; n + m <= 4"})
                 : random.pick(Words{"n in 1..30, m in 0..30", "n >= m in 1..12",
                                     "n m in 1..99; n*m <= 99"});
    const std::uint64_t pieces = 1 + random.below(tiny ? 4 : 6) / (tiny ? 3 : 2);
    for (std::uint64_t piece = 0; piece < pieces; ++piece) {
      const auto make = random.one_in(3) ? random_structure : random_piece;
      text += "\n" + fmt::format(fmt::runtime(make(random, tiny)), piece);
    }
    try {
      parse_format({"", text});
      return text;
    } catch (const Error& error) {
      if (!error.message().english().starts_with("no ")) throw;
    }
  }
}

}  // namespace upsolve::format::suite
