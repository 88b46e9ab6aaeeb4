#include "actors.h"

namespace upsolve::run {
namespace {

Settings settings_from(const std::string& text) {
  return parse_settings({"settings.toml", text}, "/config");
}

std::string settings_refusal(const std::string& text) {
  return message_of<Error>([&] { settings_from(text); });
}

TEST(Settings, ChangeOnlyWhatTheyName) {
  const ScopedVariable home("HOME", "/home/me");
  const Settings settings = settings_from(R"(
testlib = "lib"
testcase_ac = "~/testcase-ac"
cache_megabytes = 5
[cpp]
flags = "-O3 '-DA=b c'"
[python]
interpreter = ["venv/python", "-X"]
time_factor = 1.5
[pypy]
extensions = ["py"]
)");
  EXPECT_EQ(settings.testlib, "/config/lib");
  EXPECT_EQ(settings.testcase_ac, "/home/me/testcase-ac");
  EXPECT_EQ(settings.cache_bytes, 5 * mb);
  EXPECT_THAT(settings.toolchain("cpp").flags, testing::ElementsAre("-O3", "-DA=b c"));
  EXPECT_THAT(settings.toolchain("python").interpreter,
              testing::ElementsAre("/config/venv/python", "-X"));
  EXPECT_EQ(settings.toolchain("python").allowance, (Allowance{1.5, 2, 2, 32}));
  EXPECT_EQ(settings.toolchain_for("a.py")->id, "pypy");
  EXPECT_EQ(settings.toolchain_for("a.txt"), nullptr);
}

TEST(Settings, HonourTheEnvironment) {
  const ScopedVariable compiler("CXX", "ccache clang++");
  const ScopedVariable cache("XDG_CACHE_HOME", "/var/cache");
  EXPECT_THAT(default_settings().toolchain("cpp").compiler,
              testing::ElementsAre("ccache", "clang++"));
  EXPECT_EQ(default_settings().cache, "/var/cache/upsolve");
}

TEST(Settings, AreReadAsPeopleSaveThem) {
  const test::TempFolder folder;
  const ScopedVariable config("XDG_CONFIG_HOME", folder.path());
  EXPECT_EQ(load_settings().testlib, "");
  folder.write("upsolve/settings.toml", "\xEF\xBB\xBF# \xC7\xD1\r\ntestlib\xC2\xA0= '/lib'\r\n");
  EXPECT_EQ(load_settings().testlib, "/lib");
}

TEST(Settings, PointAtTheirMistakes) {
  EXPECT_EQ(settings_refusal("[cpp]\n  flag = '-O2'\n"),
            "settings.toml, line 2, column 3: there is no setting called flag here\n"
            "    flag = '-O2'\n    ^\nhint: did you mean flags?");
  EXPECT_THAT(settings_refusal("\n\ntestlib = lib"), HasSubstr("line 3, column 11"));
  EXPECT_THAT(settings_refusal("testlib = 3"), HasSubstr("expected text"));
  EXPECT_THAT(settings_refusal("[c]\ncompiler = []"), HasSubstr("expected a command"));
  EXPECT_THAT(settings_refusal("[c]\nflags = \"'\""), HasSubstr("line 2, column 9: this quote"));
  EXPECT_THAT(settings_refusal("[java]\ntime_factor = nan"), HasSubstr("expected a number"));
  EXPECT_THAT(settings_refusal("['c++']\nflags = ''"), HasSubstr("built-in languages are c, cpp"));
  EXPECT_THAT(settings_refusal("a = " + std::string(100'000, '[')), HasSubstr("nested"));
  std::string dotted;
  for (int depth = 0; depth < 100'000; ++depth) dotted += "a.";
  EXPECT_THAT(settings_refusal(dotted + "a = 1"), HasSubstr("too many dots"));
}

}  // namespace
}  // namespace upsolve::run
