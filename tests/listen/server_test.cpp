#include <gmock/gmock.h>
#include <httplib.h>

#include <csignal>
#include <thread>

#include "base/files.h"
#include "base/limits.h"
#include "base/stopwatch.h"
#include "support/command.h"

namespace upsolve::listen {
namespace {

using testing::HasSubstr;

constexpr const char* doubling_json = R"({"name": "B. Twice", "url": "https://judge.example/B",
    "timeLimit": 2000, "memoryLimit": 256, "tests": [{"input": "21\n", "output": "42\n"}]})";

/// `upsolve listen` on a port of its own.
class Listener : public testing::Test {
 protected:
  void SetUp() override {
    constexpr std::string_view lead = "listening on 127.0.0.1:";
    for (const Stopwatch clock; listener_.err().find('\n') == std::string::npos;) {
      ASSERT_LT(clock.seconds(), 120);
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    ASSERT_THAT(listener_.err(), testing::StartsWith(std::string(lead)));
    port_ = std::stoi(listener_.err().substr(lead.size()));
  }

  /// The status, or 0 if the connection was closed first.
  int post(const std::string& body, const httplib::Headers& headers = {},
           const char* type = "application/json", bool compress = false) const {
    std::signal(SIGPIPE, SIG_IGN);
    httplib::Client client("127.0.0.1", port_);
    client.set_read_timeout(120);
    client.set_compress(compress);
    const httplib::Result result = client.Post("/", headers, body, type);
    return result ? result->status : 0;
  }

  bool stored_nothing() const { return list_folder(root_.path() / "contest").empty(); }

  test::TempFolder root_;
  test::StartedCommand listener_{
      {test::build_path("upsolve"), "listen", "--port", "0", "--dir", "contest"},
      {.folder = root_.path()}};
  int port_ = 0;
};

TEST_F(Listener, AReceivedProblemCanBeTestedAtOnce) {
  ASSERT_EQ(post(doubling_json, {{"Origin", "chrome-extension://abcdef"}}), 200);
  EXPECT_EQ(listener_.out(), "contest/b-twice: 1 example, 2 s, 256 MB\n");
  const test::CommandOptions there{.folder = root_.path() / "contest/b-twice"};
  root_.write("contest/b-twice/a.py", "print(2 * int(input()))\n");
  EXPECT_EQ(test::run_upsolve({"test", "a.py"}, there).exit, 0);
  root_.write("contest/b-twice/a.py", "print(3 * int(input()))\n");
  EXPECT_EQ(test::run_upsolve({"test", "a.py"}, there).exit, 1);
  EXPECT_EQ(post(doubling_json, {{"Origin", "moz-extension://1234"}}), 200);
}

TEST_F(Listener, RefusesWebPages) {
  for (const char* origin : {"https://page.example", "null", "https://chrome-extension.example"}) {
    EXPECT_NE(post(doubling_json, {{"Origin", origin}}), 200);
  }
  EXPECT_NE(post(doubling_json, {}, "text/plain"), 200);
  EXPECT_THAT(listener_.err(), HasSubstr("it comes from a web page, https://page.example"));
  EXPECT_THAT(listener_.err(), HasSubstr("not application/json"));
  EXPECT_TRUE(stored_nothing());
}

TEST_F(Listener, RefusesOversizedAndBrokenBodiesAndGoesOn) {
  const std::string padded = doubling_json + std::string(limits::metadata_bytes, ' ');
  EXPECT_NE(post(padded), 200);
  EXPECT_THAT(listener_.err(), HasSubstr("limit of 4 MB"));
  EXPECT_NE(post(padded, {}, "application/json", /*compress=*/true), 200);
  EXPECT_EQ(post("{"), 400);
  EXPECT_TRUE(stored_nothing());
  EXPECT_EQ(post(doubling_json), 200);
}

TEST_F(Listener, ASecondOneOnThePortIsRefused) {
  const test::CommandResult second = test::run_upsolve({"listen", "--port", std::to_string(port_)});
  EXPECT_EQ(second.exit, 2);
  EXPECT_THAT(second.err, HasSubstr("Address already in use"));
}

}  // namespace
}  // namespace upsolve::listen
