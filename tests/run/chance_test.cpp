#include <set>

#include "actors.h"
#include "run/languages/chance_signs.h"
#include "run/languages/tokens.h"
#include "run/process/imports.h"

namespace upsolve::run {
namespace {

using Signs = std::initializer_list<std::pair<std::string, std::string>>;

std::string spaced(std::string_view text, Syntax syntax) {
  std::string result;
  for (const Token& token : Tokens(text, syntax)) {
    result.append(token.starts_line ? "|" : " ").append(token.text);
  }
  return result;
}

/// "it uses NAME (FILE, line 1)", or nothing for no name.
std::string use_on_first_line(const std::string& name, const std::string& file) {
  return name.empty() ? "" : "it uses " + name + " (" + file + ", line 1)";
}

TEST(Tokens, LeaveOutCommentsAndKeepLiteralsWhole) {
  EXPECT_EQ(spaced("#include <a//b.h>\nx /* y\n*/ = 1'0L; // z \\\nw\n'\"'", Syntax::c),
            "|# include <a//b.h>|x = 1'0L ;|'\"'");
  EXPECT_EQ(spaced("R\"x(\")\")x\" a\ndon't\nb \\\nc", Syntax::c), "|R \"x(\")\")x\" a|don 't|b c");
  EXPECT_EQ(spaced("a // b # c\n'''d\n'e''' f'{g}h'", Syntax::python),
            "|a / / b|'''d\n'e''' f '{g}h' g");
  for (const char* broken : {"\"", "'\\", "/*", "R\"", "R\"(", "#include <", "f'{", "f'{'", "1'"}) {
    for (const Syntax syntax : {Syntax::c, Syntax::java, Syntax::python}) {
      EXPECT_LE(Tokens(broken, syntax).size(), 4) << broken;
    }
  }
}

TEST(Chance, InPython) {
  for (const auto& [text, name] :
       Signs{{"import sys, random as r", "random"},
             {"x = 1; from time import perf_counter", "time"},
             {"from os import urandom", "urandom"},
             {"from os import times as now", "times"},
             {"import numpy as np; np.random.rand()", "random"},
             {"print(f'{id(print)}')", "id()"},
             {"__import__('ti' + 'me')", "__import__"},
             {"exec('import ti' + 'me')", "import"},
             {"import somebodys_package", "somebodys_package"},
             {"import threading; [threading.Thread().start() for _ in 'ab']", "threading"},
             {"import threading; threading.Thread(target=print).start()", ""},
             {"import threading; t.start(); t.join(); print(x)", ""},
             {"import threading; t.start(); print(x)", "threading"},
             {"import threading; list(map(threading.Thread.start, a))", "threading"},
             {"def go(f): threading.Thread(target=f).start()", "threading"},
             {"from collections import deque, Counter", ""},
             {"time = id = 3; print('import random', time, id)  # import random", ""}}) {
    EXPECT_EQ(python_chance({.path = "/none/a.py", .text = text}, {}).source.english(),
              use_on_first_line(name, "a.py"))
        << text;
  }
}

TEST(Chance, InTheOrderOfPythonsSets) {
  const auto shows_order = [](const char* text) {
    return python_chance({.path = "/none/a.py", .text = text}, {}).order_of_sets;
  };
  for (const char* text : {"max(set(s))",
                           "import builtins as b\nmax(b.set(s))",
                           "{*s}",
                           "{c for c in s}",
                           "{s[1:], 2}",
                           "{f'{x:02d}' for x in a}",
                           "f'{x:{hash(s)}}'",
                           "f'{\":\".join({*s})}'",
                           "hash(s)",
                           "a.keys() & b",
                           "for k in a.keys().__sub__(b): pass",
                           "k = a.keys()\nk & b",
                           "k = f(a).keys()\nk & b",
                           "reduce(and_, [a.keys(), b.keys()])",
                           "map(dict.keys, rows)",
                           "defaultdict(set)",
                           "sorted(set(s), key=len)",
                           "def sorted(a): pass\nsorted(set(s))",
                           "len = list\nlen(set(s))",
                           "self.sorted(set(s))",
                           "eval('max(set(s))')",
                           "literal_eval('{1, 2}')",
                           "list(dict.keys(a) - b)",
                           "class A:\n def __lt__(a, b): pass\nsorted({A(), A()})"}) {
    EXPECT_TRUE(shows_order(text)) << text;
  }
  for (const char* text : {"{}", "{1: 2}", "{c: 0 for c in s}", "len(set(s))", "sorted({*s})",
                           "'set'", "f'{s}'", "for k in a.keys(): k - 1",
                           "for k, v in g[f(u)].items(): pass", "sorted(Counter(s).items())"}) {
    EXPECT_FALSE(shows_order(text)) << text;
  }
}

TEST(Chance, InAPythonProgramsOwnModules) {
  const test::TempFolder folder;
  folder.write("tools/dice.py", "import a\nimport secrets\n");
  folder.write("plain.py", "import math\n");
  EXPECT_EQ(
      built(folder, "a.py", "import plain\nfrom tools import dice")->chance().source.english(),
      "it uses secrets (dice.py, line 2)");
  EXPECT_TRUE(built(folder, "b.py", "import plain")->chance().source.empty());
}

TEST(Chance, InJava) {
  for (const auto& [text, name] : Signs{
           {"x = Math.random();", "random"},
           {"t = System.nanoTime();", "nanoTime"},
           {"for (int x : Set.of(1, 2)) {}", "Set.of"},
           {"f(Map.<List<Long>, Long>of(a, 1L));", "Map.of"},
           {"Set<StringBuffer> s;", "StringBuffer.hashCode"},
           {"Map<ArrayDeque<Integer>, Long> m;", "ArrayDeque.hashCode"},
           {"record Pair(int x) {} Set<Map.Entry<Pair, List<Long>>> s;", ""},
           {"f(Set::copyOf);", "Set.copyOf"},
           {"t = new java.util.Date();", "Date"},
           {"f(LocalTime::now);", "now"},
           {"var s = new java.util.HashSet<>(list);", "HashSet"},
           {"int now = p.now; d = new Date(5); Map.Entry<Long, Long> e;", ""},
           {"class P { int x; } Set<P> s;", "P.hashCode"},
           {"class P {} Map<List<Main.P>, Long> m;", "P.hashCode"},
           {"record Q(P p) {} record P(int[] a) {} Set<Q> s;", "Q.hashCode"},
           {"record P(int x, String s) {} Set<P> s; Map<Long, int[]> m;", ""},
           {"var s = new HashSet<>(list);", "HashSet"},
           {"Collection<P> s = new HashSet<>();", "HashSet"},
           {"for (P p : new HashSet<>(list)) {}", "HashSet"},
           {"f(list.stream().collect(Collectors.groupingBy(p -> p)));", "groupingBy"},
           {"Set<Long> s = a.collect(toSet()); t = new HashSet<>(s); g.add(new HashSet<>());", ""},
           {"class P { public int hashCode() { return 1; } } Set<P> s; Map<String, P> m;", ""},
           {"for (int i = 0; i < 2; i++) { new Thread(r).start(); }", "Thread"},
           {"void main() { new Thread(r).start(); print(x); }", "Thread"},
           {"void go() { new Thread(r).start(); } void main() { go(); go(); }", "Thread"},
           {"class A { void main() throws E { new Thread(r).start(); } void f() {} }", ""},
           {"Thread t; t.start(); try { t.join(); } finally { print(x); }", ""},
           {"for (;;) { f(); } new Thread(null, r, \"Random\", 1 << 26).start(); // Random", ""}}) {
    const SourceFile source{.path = "A.java", .text = text};
    EXPECT_EQ(java_chance({&source, 1}).source.english(), use_on_first_line(name, "A.java"))
        << text;
  }
}

TEST(Chance, NotInTestlib) {
  const SourceFile header{.path = "lib/testlib.h", .text = "void shuffle();"};
  EXPECT_FALSE(native_chance({&header, 1}, {}));
}

TEST(Chance, InNativeCodeThatImportsNothing) {
  for (const auto& [text, name] : Signs{
           {"mt19937 draw(seed);", "mt19937"},
           {"x = __builtin_ia32_rdtsc();", "rdtsc"},
           {"fopen(\"/dev/urandom\", \"r\");", "/dev/urandom"},
           {"x = (unsigned long long) new char;", "(unsigned long long) new"},
           {"x = reinterpret_cast<std::size_t>(p);", "reinterpret_cast<std::size_t>"},
           {"std::unordered_set<Node*> seen;", "unordered_set<Node*>"},
           {"unordered_set<Node<int, 2>*> seen;", "unordered_set<Node<int, 2>*>"},
           {"unordered_map<pair<int, Node*>, int, H> m;", "unordered_map<pair<int, Node*>, …"},
           {"typedef shared_ptr<Node> Link; unordered_set<Link> s;", "unordered_set<Link>"},
           {"int a[2]; unordered_set s{a + 1};", "unordered_set"},
           {"auto last = a + 1; unordered_set<decltype(last)> s;", "unordered_set<decltype(last)>"},
           {"template <class T> using Set = unordered_set<T>; Set<Node*> s;", "unordered_set<T>"},
           {"struct Node { typedef Node* To; Node* next; }; unordered_set<Node::To> s;",
            "unordered_set<Node::To>"},
           {"typedef Node* Link; unordered_set<Link> s;", "unordered_set<Link>"},
           {"unordered_set<bitset<2 * N>> s; unordered_map<Point, int> m; x = a * b;", ""},
           {"using std::unordered_map; unordered_map<long long, Node*> m;", ""},
           {"using Link = Node*; unordered_map<Link, int> depth;", "unordered_map<Link, …"},
           {"char *q, *p = new char; seed = (unsigned long long)p;", "(unsigned long long)p"},
           {"char text[9]; seed = size_t(text);", "size_t(text)"},
           {"seed = (long)(void*)p;", "(long)(void*)"},
           {"auto p = make_unique<char>(); seed = (long) p.get();", "(long) p.get"},
           {"c = (int) cin.get();", ""},
           {"seed = (long) addressof(n);", "(long) addressof"},
           {"seed = (long) v.data();", "(long) v.data"},
           {"typedef unsigned long long Big; seed = (Big) new char;", "(Big) new"},
           {"using Big = std::uint64_t; seed = (Big) &x;", "(Big) &x"},
           {"typedef Node* Link; p = (Link) malloc(8); x = (long) v.data()[0];", ""},
           {"char *p; x = (long)p[0] + (long)*p;", ""},
           {"x = a * p; f(a * p); y = (long long)p;", ""},
           {"unordered_map<int, Node*> nodes;", ""},
           {"int time = sizeof(int) & mask; puts(\"shuffle\"); // mt19937", ""}}) {
    const SourceFile source{.path = "a.cpp", .text = text};
    EXPECT_EQ(native_chance({&source, 1}, {}).value_or(Use{}).name, name) << text;
  }
}

TEST(Chance, InWhatWasReallyCompiled) {
  const test::TempFolder folder;
  folder.write("my tools.h", "#include <time.h>\n#define NOW time(0)\n");
  const std::string uses = "#include \"my tools.h\"\nint main() { return NOW; }";
  for (int round = 0; round < 2; ++round) {  // The second is from the cache.
    EXPECT_EQ(built(folder, "a.c", uses)->chance().source.english(),
              "it uses time (my tools.h, line 2)");
  }
  const std::string only_locally = "int rand;\nint main() {\n#ifdef LOCAL\nclock();\n#endif\n}";
  EXPECT_EQ(built(folder, "b.c", only_locally)->chance().source.english(), "");
  const std::string clock =
      "#include <chrono>\nint main() { return std::chrono::steady_clock::now() == "
      "std::chrono::steady_clock::now(); }";
  EXPECT_EQ(built(folder, "c.cpp", clock)->chance().source.english(),
            "it uses chrono (c.cpp, line 2)");
}

TEST(Chance, InCommands) {
  const test::TempFolder folder;
  Settings settings = test_settings();
  const auto command = [&](std::string_view typed) {
    return build(find_program(typed, settings, {}, folder.path()), settings);
  };
  folder.write("a.py", "import random");
  std::filesystem::permissions(folder.write("script", "#!/usr/bin/env python3\nprint(*{'a', 'b'})"),
                               std::filesystem::perms::owner_all);
  EXPECT_EQ(command("python3 -O a.py")->chance().source.english(), "it uses random (a.py, line 1)");
  EXPECT_TRUE(command("script")->chance().order_of_sets);
  EXPECT_EQ(command("script")->variations(), 8);
  EXPECT_THAT(command("sh -c 'echo 1'")->chance().source.english(), HasSubstr("cannot see"));
  EXPECT_EQ(command("sh -c 'echo 1'")->variations(), 1);

  settings = parse_settings(
      {"", "[tiny]\nextensions = ['tiny']\ncompile = 'gcc -x c {source} -o {program}'"},
      folder.path());
  settings.cache = test_settings().cache;
  const std::string start = "int rand(void);\nint main(void) { return ";
  EXPECT_EQ(built(folder, "a.tiny", start + "rand(); }", settings)->chance().source.english(),
            "it uses rand");
  EXPECT_EQ(built(folder, "b.tiny", start + "0; }", settings)->chance().source.english(), "");
}

TEST(Imports, AreNotReadFromOtherBytes) {
  EXPECT_FALSE(read_imports(""));
  EXPECT_FALSE(read_imports("#!/bin/sh"));
  EXPECT_FALSE(read_imports("\177ELF\2" + std::string(200, '\xFF')));
}

TEST(Variations, AreTheSameHashSeedsInWarmAndColdRuns) {
  const test::TempFolder folder;
  const ProgramPointer program = built(folder, "a.py", "print(hash('word'))");
  std::set<std::string> hashes;
  for (unsigned variation = 0; variation < program->variations(); ++variation) {
    const Outcome warm = program->run({.variation = variation});
    EXPECT_TRUE(warm.warm);
    hashes.insert(warm.output);
  }
  EXPECT_EQ(hashes.size(), 8);
  EXPECT_EQ(program->run({.cold = true, .variation = 11}).output,
            program->run({.variation = 3}).output);
  EXPECT_EQ(program->describe_variation(3).english(), "run it with PYTHONHASHSEED=3");
  EXPECT_TRUE(actor("c")->describe_variation(3).empty());
}

}  // namespace
}  // namespace upsolve::run
