#include "run/config/judges.h"

#include "actors.h"
#include "run/config/judge_settings.h"

namespace upsolve::run {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

Settings judged_by(std::string_view judge, const std::string& toml = "", Extras extras = {}) {
  Settings settings = parse_settings({"settings.toml", toml}, "/config");
  settings.cache = test_settings().cache;
  return settings_for_solution(settings, find_judge(judge), extras);
}

TEST(Judges, AreKnownByTheHostAlone) {
  for (const char* url : {"https://codeforces.com/contest/2/problem/A", "m2.codeforces.com/x",
                          " HTTP://me@Codeforces.COM.:80?x", "https://codeforc.es"}) {
    EXPECT_EQ(judge_of_url(url), "codeforces") << url;
  }
  for (const char* url :
       {"", "https://notcodeforces.com/", "https://codeforces.com.example.org/",
        "https://example.org/codeforces.com/", "https://codeforces.com@example.org/",
        "example.org/?from=https://codeforces.com/"}) {
    EXPECT_EQ(judge_of_url(url), "") << url;
  }
}

TEST(Judges, AreNamedByIdOrByName) {
  EXPECT_EQ(judge_id("Baekjoon"), "boj");
  EXPECT_EQ(judge_id("NONE"), no_judge);
  EXPECT_EQ(find_judge(no_judge), nullptr);
  EXPECT_THAT(message_of<Error>([] { judge_id("codeforce"); }), HasSubstr("mean codeforces?"));
}

TEST(Judges, NameOnlyLanguagesAndLibrariesThatExist) {
  for (const Judge& judge : judges()) {
    for (const JudgeLanguage& language : judge.languages) {
      EXPECT_NO_THROW(default_settings().toolchain(language.id));
    }
    for (const auto& ids : {judge.has_libraries, judge.lacks_libraries}) {
      for (const std::string& id : ids) {
        EXPECT_EQ(std::ranges::count(judge_libraries(), id, &Library::id), 1) << id;
      }
    }
  }
}

TEST(Judges, SetAllowancesUnlessTheUserDid) {
  const auto python = [](const Settings& settings) {
    return settings.toolchain("python").allowance;
  };
  EXPECT_EQ(python(judged_by("")), (Allowance{3, 2, 2, 32}));
  EXPECT_EQ(python(judged_by("boj")), (Allowance{3, 2, 2, 32}));
  EXPECT_EQ(python(judged_by("boj", "", {.time = false})), (Allowance{1, 0, 2, 32}));
  EXPECT_EQ(python(judged_by("boj", "", {.memory = false})), (Allowance{3, 2, 1, 0}));
  EXPECT_EQ(python(judged_by("usaco")), (Allowance{.time_factor = 2}));
  EXPECT_EQ(python(judged_by("atcoder")), Allowance());
  EXPECT_EQ(python(judged_by("atcoder", "[python]\ntime_factor = 3\n[java]\nextra_seconds = 9")),
            (Allowance{.time_factor = 3}));
  EXPECT_EQ(find_program("python3 -c pass", judged_by("cses")).toolchain.allowance, Allowance());
}

TEST(Judges, RestrictOnlyTheSolution) {
  EXPECT_THAT(judged_by("kattis", "[java]\nrun_flags = '-Xss9m'").toolchain("java").run_flags,
              ElementsAre("-Xss64m", "-Xss9m"));
  const Settings parts = settings_for_parts(default_settings(), find_judge("kattis"));
  EXPECT_THAT(parts.toolchain("java").run_flags, IsEmpty());
  EXPECT_THAT(parts.toolchain("c").flags, Not(Contains("-UONLINE_JUDGE")));
}

TEST(Judges, DefineTheirOwnMacros) {
  const test::TempFolder folder;
  constexpr std::string_view source = R"(int main() { return 0
#ifdef ONLINE_JUDGE
  + 1
#endif
#ifdef BOJ
  + 2
#endif
; })";
  EXPECT_EQ(built(folder, "a.c", source, judged_by("boj"))->run({}).exit_code, 3);
  EXPECT_EQ(built(folder, "a.c", source, judged_by("kattis"))->run({}).exit_code, 0);
}

TEST(Judges, AnEditForWindowsCausesNoCompileError) {
  const test::TempFolder folder;
  // The macro hides that this `rand` is the program's own, and returns a double.
  constexpr std::string_view source = R"(#define DEFINE(end) double ra##end() { return 0.5; }
DEFINE(nd)
int main() { return 14 * rand(); })";
  EXPECT_EQ(built(folder, "a.c", source, judged_by("codeforces"))->run({}).exit_code, 7);
  const std::string error = message_of<CompileError>(
      [&] { built(folder, "b.c", "__int64 x;\nint y = z;", judged_by("codeforces")); });
  EXPECT_THAT(error, Not(HasSubstr("__int64")));
}

TEST(Judges, AMissingLibraryIsBlamedOnWhoeverLacksIt) {
  const test::TempFolder folder;
  const auto build_for = [&](std::string_view judge, const std::string& toml = "") {
    return built(folder, "a.cpp", "#include <atcoder/made_up>\nint main() { return seven; }",
                 judged_by(judge, toml));
  };
  EXPECT_THAT(message_of<ToolchainMissing>([&] { build_for("atcoder"); }),
              HasSubstr("AtCoder has AtCoder Library, but it was not found"));
  EXPECT_THROW(build_for("codeforces"), CompileError);
  EXPECT_THROW(build_for(""), CompileError);
  const auto header = folder.write("lib/atcoder/made_up", "const int seven = 7;");
  for (const auto& named : {header.parent_path(), header.parent_path().parent_path()}) {
    EXPECT_EQ(build_for("atcoder", "ac_library = '" + named.string() + "'")->run({}).exit_code, 7);
  }
}

TEST(Judges, WarnOfWhatTheyLack) {
  const test::TempFolder folder;
  const auto warnings = [&](std::string_view judge, std::string_view source) {
    const ProgramSpec program = program_at(folder.write("a.cpp", source), default_settings());
    return in_english(judge_warnings(program, find_judge(judge)));
  };
  constexpr std::string_view plain = "#ifdef A\n#endif\n # include<boost/any.hpp>\n";
  EXPECT_THAT(warnings("codeforces", plain), ElementsAre(HasSubstr("Codeforces does not have")));
  EXPECT_THAT(warnings("atcoder", plain), IsEmpty());
  EXPECT_THAT(warnings("kattis",
                       "#if __has_include(<atcoder/all>)\n#include <atcoder/all>\n#endif\n"
                       "/*\n#include <boost/any.hpp>\n*/ // ONLINE_JUDGE"),
              IsEmpty());
  EXPECT_THAT(warnings("kattis", "#ifndef ONLINE_JUDGE\n#endif"),
              ElementsAre(HasSubstr("Kattis does not define")));
}

}  // namespace
}  // namespace upsolve::run
