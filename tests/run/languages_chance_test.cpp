// The signs of chance in Rust, Go, JavaScript, Kotlin and C#. These tests need no toolchain.

#include <functional>

#include "actors.h"
#include "run/languages/chance_signs.h"
#include "run/languages/tokens.h"

namespace upsolve::run {
namespace {

/// Each text, and the sign in it or "".
void expect_signs(const std::function<Chance(std::span<const SourceFile>)>& chance,
                  std::initializer_list<std::pair<std::string, std::string>> cases) {
  for (const auto& [text, name] : cases) {
    const SourceFile source{.path = "/a", .text = text};
    EXPECT_EQ(chance({&source, 1}).source.english(),
              name.empty() ? "" : "it uses " + name + " (a, line 1)")
        << text;
  }
}

TEST(Chance, InRust) {
  expect_signs(
      [](auto sources) { return rust_chance(sources, {}); },
      {{"let t = std::time::Instant::now();", "Instant"},
       {"let seed = &x as *const i32 as usize;", "*const"},
       {"extern \"C\" { fn rand() -> i32; }", "rand"},
       {"fn f<'a>(x: &str) { Instant::now() }", "Instant"},
       {R"(let s = r#"\"#; let c = '"'; for i in 0..Instant::now() {})", "Instant"},
       {"for _ in 0..2 { thread::spawn(f); }", "thread"},
       {"Builder::new().stack_size(1 << 28).spawn(f).unwrap().join();", ""},
       {"/* /* */ Instant */ let time = \"Instant\"; use std::collections::{HashMap, HashSet};",
        ""},
       {"let mut m: HashMap<u8, u8> = HashMap::new(); m.insert(1, 2); m[&1]; m.len();", ""},
       {"let mut m = std::collections::HashSet::<u8>::new(); m.contains(&1);", ""},
       {"let mut m = HashMap::new(); for x in &m {}", "HashMap"},
       {"let mut m = HashSet::new(); m.iter().next();", "HashSet"},
       {"let mut m = HashSet::new(); println!(\"{m:?}\");", "HashSet"},
       {"let mut m = vec![HashSet::new(); 2]; m[0].iter();", "HashSet"},
       {"let mut m: HashMap<u8, HashSet<u8>> = HashMap::new(); m[&1].iter();", "HashSet"},
       {"let mut m = HashSet::from([1, 2]).into_iter().collect::<Vec<_>>(); m[0];", "HashSet"},
       {"use std::collections::HashMap as Map;", "HashMap"}});
}

TEST(Chance, InGo) {
  expect_signs(go_chance,
               {{R"(import ("fmt"; r "math/rand"))", "math/rand"},
                {R"(import "time")", "time"},
                {R"(import . "fmt"; func main() { time := "time" })", ""},
                {"func main() { s := `\\`; go f() }", "go"},
                {"func main() { m := map[int]int{}; f(m) }", ""},
                {"func main() { m := make(map[int]int); for i := range a { m[i] = len(m) } }", ""},
                {"var m map[int]int; func main() { m = map[int]int{}; for range a {} }", ""},
                {"func main() { m := map[int]int{}; for k := range m {} }", "map"},
                {"func main() { m := map[int]int{}; n := m; for k := range n {} }", "map"},
                {"func main() { m, a := map[int]int{}, 1; for k := range m {} }", "map"},
                {"func main() { m := map[int]map[int]int{}; for k := range m[0] {} }", "map"},
                {"func main() { m := make([]map[int]int, 2); for k := range m[0] {} }", "map"}});
}

TEST(Chance, InJavaScript) {
  expect_signs(javascript_chance,
               {{"const {random} = Math;", "random"},
                {"console.log(`a ${f(`${Date.now()}`)}`)", "Date"},
                {R"(s.split(/['"/]|\/*/); a = b / c; Math.random(); d = e / f)", "random"},
                {"x = 1. / 2 + Math.random() / 2", "random"},
                {"x = i++ / f(a) / b.in / 2 + Math.random() / 2", "random"},
                {"x = s + /'/.test(s) + Math.random()", "random"},
                {"x = i++ + /'/.test(s) + Math.random()", "random"},
                {"x = of / 2 + Math.random() / 2", "random"},
                {"if (f(a)) /'/.test(s) + Math.random()", "random"},
                {"/'/.test(s); {} /\"/.test(s) + Math.random()", "random"},
                {"require('./own')", "./own"},
                {"require('cry' + 'pto')", "require"},
                {"import _ from 'lodash'", "lodash"},
                {"require('node:fs'); Array.from('ab'); `Date`; // Math.random()", ""}});
}

TEST(Chance, InKotlin) {
  expect_signs(kotlin_chance,
               {{"(1..9).random()", "random"},
                {R"(println("${if (a) "//" else b.shuffled()}"))", "shuffled"},
                {R"(val s = """\"""; System.nanoTime())", "nanoTime"},
                {"val m = HashMap<Node, Int>()", "HashMap"},
                {"val m = hashSetOf<Pair<Int, IntArray>>()", "hashSetOf"},
                {"val m = nodes.toHashSet()", "toHashSet"},
                {"class Pair(val a: Int); val m = HashSet<Pair>()", "HashSet"},
                {"import java.util.HashMap; val m = HashMap<Pair<Int, Long>, Node>()", ""},
                {"val m = mutableMapOf<Node, Int>()", ""},
                {"val t = thread { f(1) }\nf(0)\nt.join()\nprintln(x)", "thread"},
                {"val t = thread { f(1) }\nt.join()\nprintln(x)", ""},
                {"repeat(2) { thread { f() } }", "thread"},
                {"Thread(null, ::solve, \"\", 1 shl 28).start()", ""}});
}

TEST(Chance, InCsharp) {
  expect_signs(csharp_chance,
               {{"var r = new Random();", "Random"},
                {R"(var s = @"\"; var t = $"{{ {(a ? "//" : DateTime.Now)}";)", "Now"},
                {"s.GetHashCode() % 7", "GetHashCode"},
                {"foreach (var f in all) new Thread(f).Start();", "Thread"},
                {"using System.Threading.Tasks; new Thread(Solve, 1 << 28).Start();", ""},
                {R"(var d = new Dictionary<string, int>(); var s = $"{{Random}}";)", ""}});
}

TEST(Tokens, AcceptAnyTextInEveryLanguage) {
  std::string nested;
  for (int depth = 0; depth < 5'000; ++depth) nested += "`${$\"{\"${";
  for (const Syntax syntax :
       {Syntax::rust, Syntax::go, Syntax::javascript, Syntax::kotlin, Syntax::csharp}) {
    for (const char* broken :
         {"\"", "'", "'\\", "/*/", "r#\"", "`${", "$@\"{", "\"${'", "=/[", "1."}) {
      EXPECT_LE(Tokens(broken, syntax).size(), 4) << broken;
    }
    EXPECT_LE(Tokens(nested, syntax).size(), nested.size());
  }
}

}  // namespace
}  // namespace upsolve::run
