// Where this machine, or upsolve's way of running programs, could differ from a judge.

#include <sys/resource.h>

#include <array>
#include <cstdlib>

#include "actors.h"
#include "run/languages/cpp_errors.h"
#include "run/languages/cpp_long.h"
#include "run/languages/cpp_windows.h"
#include "run/process/machine.h"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

class AsOnAJudge : public testing::Test {
 protected:
  ProgramSpec spec_of(std::string_view name, std::string_view text) {
    return program_at(folder_.write(name, text), settings_);
  }
  ProgramPointer make(std::string_view name, std::string_view text, const BuildOptions& how = {}) {
    return build(spec_of(name, text), settings_, how);
  }
  ProgramPointer with_files(std::string_view name, std::string_view text) {
    ProgramSpec spec = spec_of(name, text);
    spec.input_file = "cow.in";
    spec.output_file = "cow.out";
    return build(spec, settings_);
  }

  /// Expects new memory to be filled as BuildOptions says, in warm and cold runs.
  void expect_filled_memory() {
    const std::string text = R"(#include <stdio.h>
      #include <stdlib.h>
      int main(int count, char** words) {
        volatile int one, many[50000], varying[count + 50000];
        volatile int* heap = malloc(4000000);
        volatile int* grown = realloc(malloc(4), 40000);
        int found[] = {one, many[9], varying[9], heap[999999], grown[9999]};
        for (int at = 0; at < 5; ++at) printf("%d", found[at] != 0);
      })";
    for (const bool zero_fill : {false, true}) {
      const ProgramPointer program = make("a.c", text, {.sanitize = true, .zero_fill = zero_fill});
      for (const bool cold : {false, true}) {
        EXPECT_EQ(program->run({.cold = cold}).output, zero_fill ? "00000" : "11111");
      }
    }
  }

  test::TempFolder folder_;
  Settings settings_ = test_settings();
};

TEST_F(AsOnAJudge, InputAndOutputCanBeFiles) {
  const std::pair<const char*, const char*> sources[] = {
      {"a.py", "open('cow.out', 'a').write(open('cow.in').read())"},
      {"a.c", R"(#include <stdio.h>
        int main() {
          freopen("cow.in", "r", stdin); freopen("cow.out", "a", stdout);
          for (int c; (c = getchar()) != EOF;) putchar(c);
        })"},
      {"a.java", R"(import java.nio.file.*;
        class A { public static void main(String[] a) throws Exception {
          Files.copy(Paths.get("cow.in"), Paths.get("cow.out"));
        } })"}};
  for (const auto& [name, text] : sources) {
    const ProgramPointer program = with_files(name, text);
    for (const auto& [input, cold] : {std::pair{"long one", false}, {"x", false}, {"y", true}}) {
      const Outcome outcome = program->run({.input = input, .cold = cold});
      EXPECT_EQ(outcome.output, input) << name;
      EXPECT_EQ(program->hint(outcome).english(), "") << name;
    }
    EXPECT_EQ(program->run({.input = "123", .limits = {.output_bytes = 2}}).ending,
              Ending::output_limit);
  }
}

TEST_F(AsOnAJudge, AMistakeWithFilesIsNamed) {
  const ProgramPointer program = with_files("a.py", "exec(input())");
  const auto hint_for = [&](std::string_view code) {
    const Outcome outcome = program->run({.input = code});
    EXPECT_EQ(outcome.output, "");
    return program->hint(outcome).english();
  };
  EXPECT_EQ(hint_for("print(1)"),
            "it prints to standard output, but the output belongs in cow.out");
  EXPECT_EQ(hint_for("pass"), "it never writes cow.out, where the output belongs");
  EXPECT_EQ(hint_for("open('pig.out', 'w')"),
            "it writes pig.out, but the output belongs in cow.out");
  EXPECT_EQ(hint_for("open('pig.in')"), "programs run in a folder that holds only cow.in");
  const std::string flood = "f = open('cow.out', 'w'); [f.write('x' * 999) for _ in iter(int, 1)]";
  EXPECT_EQ(program->run({.input = flood, .limits = {.output_bytes = 9}}).ending,
            Ending::output_limit);

  ProgramSpec spec = program->spec();
  for (const char* name : {"../cow.out", "/tmp/cow.out", ".."}) {
    spec.output_file = name;
    EXPECT_THAT(message_of<Error>([&] { build(spec, settings_); }), HasSubstr("plain file name"));
  }
}

TEST_F(AsOnAJudge, ACrashInAThreadIsSeenButAHandledOneIsNot) {
  const ProgramPointer python = make("a.py", R"(import threading, traceback
def work():
    try: [][0]
    except IndexError:
        if input() == 'raise': raise
        traceback.print_exc()
threading.Thread(target=work).start())");
  for (const bool cold : {false, true}) {
    const auto crash = python->crash_in_thread(python->run({.input = "raise", .cold = cold}));
    EXPECT_THAT(describe(crash.value_or(Diagnosis{})).english(), testing::StartsWith("IndexError"));
    EXPECT_FALSE(python->crash_in_thread(python->run({.input = "print", .cold = cold})));
  }
  const ProgramPointer java = actor("java");
  EXPECT_TRUE(java->crash_in_thread(java->run({.input = "thread 0"})));
  EXPECT_FALSE(java->crash_in_thread(java->run({.input = "thread 1"})));
}

TEST_F(AsOnAJudge, WhatJavaPrintsMeansNothingInAnotherLanguage) {
  const ProgramPointer program = make("a.c", R"(#include <stdio.h>
    int main() {
      puts("Error occurred during initialization of VM");
      fputs("Exception in thread \"main\" java.lang.OutOfMemoryError\n", stderr);
      return 1;
    })");
  EXPECT_EQ(program->describe(program->run({})).english(), "exited with code 1");
}

TEST_F(AsOnAJudge, TheSanitizedBuildFillsNewMemory) {
  expect_filled_memory();
}

TEST_F(AsOnAJudge, ACompilerWithoutTheFlagFillsNewMemoryToo) {
  const fs::path old = folder_.write(
      "old-cc", "#!/bin/sh\ncase \"$*\" in *-ftrivial-auto*) exit 1;; esac\nexec gcc \"$@\"\n");
  fs::permissions(old, fs::perms::owner_all);
  settings_.toolchains[0].compiler = {old.string()};
  expect_filled_memory();
}

TEST_F(AsOnAJudge, TheCompilerMayNameAVariableThatWasNeverSet) {
  const std::string text = "int main(int n, char** a) {\nint sum;\nsum += n;\nreturn sum; }";
  EXPECT_EQ(make("a.c", text)->suspect_uninitialised({}).english(),
            "sum may be read before it is set (a.c, line 3)");
  EXPECT_TRUE(make("b.c", "int main() { return 0; }")->suspect_uninitialised({}).empty());
}

TEST_F(AsOnAJudge, AWarmRunFindsTheSameStackAsAColdOne) {
  // Addresses differ from run to run, so this shows only which words are zero.
  const ProgramPointer program = make("a.c", R"(#include <stdio.h>
    static char seen[301];
    int main() {
      volatile long words[300];
      for (int at = 0; at < 300; ++at) seen[at] = words[at] ? '1' : '0';
      puts(seen);
    })");
  EXPECT_EQ(program->run({}).output, program->run({.cold = true}).output);
}

TEST(NarrowLong, ChangesOnlyWhatHas32BitsOnWindows) {
  EXPECT_EQ(with_narrow_long("long a; unsigned long b; long int c = 1L << 0xFul;"),
            "int a; unsigned  b;  int c = 1 << 0xFU;");
  EXPECT_EQ(with_narrow_long("f(__SIZEOF_LONG__, ULONG_MAX);"), "f(__SIZEOF_INT__, UINT_MAX);");
  EXPECT_EQ(with_narrow_long("printf(\"%5ld %%ld %lld %lf\", std::stol(s), LONG_MAX);"),
            "printf(\"%5d %%ld %lld %lf\", std::stoi(s), INT_MAX);");
  EXPECT_EQ(with_narrow_long(R"(printf("%" "ld", x);)"), R"(printf("%" "d", x);)");
  EXPECT_EQ(with_windows_habits(R"("%%I64d %%%I64d")"), R"("%%I64d %%%lld")");
  EXPECT_EQ(with_windows_habits("unsigned __int64 n; // __int64"),
            "unsigned long long n; // __int64");
  EXPECT_EQ(with_windows_habits(R"(printf("%" "I64d"))"), R"(printf("%" "lld"))");
  EXPECT_EQ(with_windows_habits(R"(if (puts("")) cout << printf("%I64d", n);)"),
            R"(if (puts("")) cout << printf("%lld", n);)");
  EXPECT_EQ(with_windows_habits("#define int __int64\nint n;"), "#define int long long\nint n;");
  EXPECT_EQ(with_windows_habits("x = n % std::rand() + rand() / RAND_MAX;"),
            "x = n % (32767 & std::rand()) + (32767 & rand()) / 32767;");
  EXPECT_EQ(
      with_windows_habits("#ifdef RAND_MAX\n#if RAND_MAX > 9 && defined(RAND_MAX)\nx = rand();"),
      "#ifdef RAND_MAX\n#if 32767 > 9 && defined(RAND_MAX)\nx = (32767 & rand());");
  EXPECT_EQ(with_windows_habits("unsigned __int32 a; __int8 b;"), "unsigned int a; char b;");
  EXPECT_EQ(with_windows_habits("t = 1.0 * std::clock() / CLOCKS_PER_SEC;"),
            "t = 1.0 * (std::clock() / 1000) / 1000L;");
  EXPECT_EQ(with_windows_habits("#define R rand()\nconst int n;"),
            "#define R (32767 & rand())\nconst int n;");
  EXPECT_EQ(with_windows_habits("using std::rand; return ::rand() xor rand();"),
            "using std::rand; return (32767 & ::rand()) xor (32767 & rand());");
  EXPECT_EQ(with_windows_habits(R"(printf("% I64d"))"), R"(printf("% lld"))");
  EXPECT_EQ(with_narrow_long(R"(printf("% ld", std::labs(a) + std::stoul(s));)"),
            R"(printf("% d", (signed)std::labs(a) + (unsigned)std::stoul(s));)");
  for (const std::string own :
       {"int rand() { return 4; } int x = rand();", "x = dice.rand();",
        "#ifdef _WIN32\n#define TICKS 1\n#endif\nx = clock() / TICKS;",
        "int clock = CLOCKS_PER_SEC;", "uint32_t rand();", "Dice& rand() noexcept {}",
        "auto rand() -> int {}", "f(rand, RAND_MAX);", "typedef long long __int64;",
        "typedef long long __int64, LL;", "#define RAND_MAX 9\nx = rand();", "#define __int64 long",
        R"(puts(f(n) ? "%I64d" : "");)", R"(cout << n << "%I64d";)"}) {
    EXPECT_EQ(with_windows_habits(own), own);
  }
  EXPECT_EQ(with_narrow_long("#define int long long\nlroundl(x);"),
            "#define int long long\n(signed)lroundl(x);");
  for (const std::string test : {"#ifdef _WIN32", "#if 0\n#elif LONG_MAX == 2147483647"}) {
    const std::string portable =
        test + "\ntypedef long long ll;\n#else\ntypedef long ll;\n#endif\n";
    EXPECT_EQ(with_narrow_long(portable + "long x;"), portable + "long x;");
  }
  EXPECT_EQ(with_narrow_long("#ifdef _WIN32\n#define F \"%I64d\"\n#endif\nlong x;"),
            "#ifdef _WIN32\n#define F \"%I64d\"\n#endif\nint x;");
  const std::string fast = R"(int_fast32_t n; scanf("%ld", &n);)";
  EXPECT_EQ(with_narrow_long(fast), fast);
  EXPECT_EQ(with_narrow_long("#define int long\nlong x;"), "#define int signed\nsigned x;");
  for (const char* same :
       {"long long a = 1LL; long unsigned long b; long double c = 1.5L + 1e9L;", "long\nlong a;",
        "// long\nputs(\"long\"); int along;", "#define long long long\nlong a;",
        "#if __cplusplus > 201703L\n#endif", R"(cout << n << "%lu";)",
        "#define labs(x) -x\nlabs(a);", "vector<int> labs(n); labs[0];"}) {
    EXPECT_EQ(with_narrow_long(same), same);
  }
}

TEST_F(AsOnAJudge, ALongCanHave32Bits) {
  const std::string text =
      "#include <stdio.h>\nint main() { long x; scanf(\"%ld\", &x); printf(\"%ld\", x + x); }";
  const ProgramPointer plain = make("a.c", text);
  EXPECT_TRUE(plain->uses_plain_long());
  EXPECT_EQ(plain->run({.input = "2000000000"}).output, "4000000000");
  EXPECT_EQ(make("a.c", text, {.narrow_long = true})->run({.input = "2000000000"}).output,
            "-294967296");
  EXPECT_THROW(make("a.cpp", "void f(int) {} void f(long) {} int main() {}", {.narrow_long = true}),
               CompileError);
}

TEST_F(AsOnAJudge, NarrowingIsAnErrorAndWarningsDoNotHideIt) {
  std::string text;
  for (int line = 0; line < 30; ++line) text += "char* p" + std::to_string(line) + " = \"\";\n";
  const std::string report = message_of<CompileError>(
      [&] { make("a.cpp", text + "int limit[] = {2.5};\nint main() {}"); });
  EXPECT_THAT(report, testing::StartsWith("a.cpp:31:16: error: narrowing"));
  EXPECT_THAT(report, testing::Not(HasSubstr("warning")));
}

TEST(CompilerWarnings, GoWithTheirNotesAndLeaveTheErrorsWhole) {
  const std::string function = "a.cpp: In function 'int main()':\n";
  const std::string error =
      "In file included from a.cpp:1:\nb.h:2:1: error: no\n    2 | warning: x\nb.h:1:1: note: "
      "here\n"
      "a.cpp:(.text+0x5): undefined reference to `f'\n";
  EXPECT_EQ(
      without_warnings(function + "a.cpp:9:4:   required from here\n" +
                       "a.cpp:3:5: warning: odd\n    3 | error: x\na.cpp:1:1: note: see\n" + error),
      function + error);
}

TEST_F(AsOnAJudge, AFormatOfWindowsIsExplainedIfItIsCompiled) {
  const std::string start = "#include <stdio.h>\n#ifdef _WIN32\n#define F \"%I64d\"\n#else\n";
  const std::string end = "\n#endif\nint main() { printf(F, 1LL); }";
  const ProgramPointer program = make("a.c", start + "#define F \"%I64u\"" + end);
  const Message hint = program->hint(program->run({}));
  EXPECT_THAT(hint.english(),
              testing::AllOf(HasSubstr("%I64u (a.c, line 5)"), HasSubstr("write %llu")));
  EXPECT_THAT(program->warnings(), testing::ElementsAre(hint));
  EXPECT_THAT(make("b.c", start + "#define F \"%lld\"" + end)->warnings(), testing::IsEmpty());
}

TEST_F(AsOnAJudge, JavaHasAllOfItsHeapEvenWithAColonInTheCachesPath) {
  settings_.cache = folder_.path() / "12:30";
  const ProgramPointer program =
      make("a:b/a.java", R"(class A { public static void main(String[] a) {
    byte[][] held = new byte[Integer.parseInt(a[0])][Integer.parseInt(a[1]) << 20];
  } })");
  const auto run = [&](const char* arrays, const char* megabytes, bool cold) {
    return program->run(
        {.arguments = {arrays, megabytes}, .limits = {.memory_bytes = 64 * mb}, .cold = cold});
  };
  EXPECT_TRUE(run("1", "62", true).succeeded());
  EXPECT_EQ(run("1", "66", true).ending, Ending::memory_limit);
  EXPECT_EQ(run("70", "1", true).ending, Ending::memory_limit);
  EXPECT_TRUE(run("1", "1", false).succeeded());
}

TEST_F(AsOnAJudge, PythonFindsModulesInAFolderWithAColon) {
  ProgramSpec spec = spec_of("a.py", "import given");
  spec.include_folders = {folder_.write("x:y/given.py", "print(4)").parent_path()};
  EXPECT_EQ(build(spec, settings_)->run({}).output, "4\n");
}

/// Ends this process, with 0 if all is well. A hard limit cannot be raised again.
[[noreturn]] void run_under_a_low_stack_limit(const ProgramSpec& spec, const Settings& settings) {
  constexpr rlimit low{mb, mb};
  setrlimit(RLIMIT_STACK, &low);
  std::_Exit(with_usual_stack([&] {
    std::array<volatile char, 2 * mb> own;
    own.front() = 0;
    const ProgramPointer program = build(spec, settings);
    const bool has_stack = program->run({}).succeeded() && program->run({.cold = true}).succeeded();
    const ProgramPointer shell = build(find_program("sh -c 'kill -SEGV $$'", settings), settings);
    const std::string hint = shell->hint(shell->run({})).english();
    return has_stack && hint.find("1024 KB (ulimit -s)") != std::string::npos ? own.front() : 1;
  }));
}

TEST_F(AsOnAJudge, ALowStackLimitIsOvercomeOrNamed) {
  const ProgramSpec spec =
      spec_of("a.c", "int main() { volatile char a[50000000]; return a[0] = 0; }");
  EXPECT_EXIT(run_under_a_low_stack_limit(spec, settings_), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace upsolve::run
