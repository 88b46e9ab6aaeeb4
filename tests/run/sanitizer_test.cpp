#include "run/sanitizer.h"

#include <csignal>

#include "actors.h"

namespace upsolve::run {
namespace {

TEST(Sanitizers, NameUndefinedBehaviorAndItsLine) {
  const ProgramPointer plain = actor("cpp");
  const ProgramPointer twin = actor("cpp", true);
  EXPECT_EQ(plain->run({.input = "index -1"}).output, "0\n");
  const std::pair<std::string_view, std::string_view> findings[] = {
      {"index -1", "index outside the vector"},
      {"pointer 3", "write outside a vector or allocated array"},
      {"square 50000",
       "signed integer overflow: 50000 * 50000 cannot be represented in type 'int'"},
      {"empty 0", "back() on an empty vector"},
      {"stale 0", "read of memory that was freed or moved"},
      {"sign 0",
       "execution reached the end of a value-returning function without returning a value"}};
  for (const auto& [input, words] : findings) {
    const Outcome warm = twin->run({.input = input});
    EXPECT_TRUE(warm.warm);
    EXPECT_EQ(warm.ending, Ending::undefined_behavior) << input;
    const std::string expected =
        std::string(words) + marked_place("cpp", input.substr(0, input.find(' ')));
    EXPECT_EQ(twin->investigate({.input = input}, warm), expected);
  }
}

TEST(Sanitizers, BlameNeitherLeaksNorHarmlessHabitsNorOrdinaryFailures) {
  const ProgramPointer twin = actor("cpp", true);
  for (const bool cold : {false, true}) {
    const auto act = [&](std::string_view input) {
      return twin->run({.input = input, .cold = cold});
    };
    EXPECT_EQ(act("harmless 0").output, "1\n");
    EXPECT_TRUE(act("take 2").succeeded());
    EXPECT_EQ(act("exit 1").ending, Ending::exited);
    EXPECT_EQ(act("at 3").signal, SIGABRT);
    EXPECT_EQ(act("huge 50").ending, Ending::memory_limit);
  }
}

TEST(Sanitizers, WorkOnC) {
  const ProgramPointer twin = actor("c", true);
  const Outcome outcome = twin->run({.input = "index 10", .cold = true});
  EXPECT_EQ(outcome.ending, Ending::undefined_behavior);
  EXPECT_EQ(twin->describe(outcome),
            "index 10 out of bounds for type 'int [10]'" + marked_place("c", "index"));
  EXPECT_EQ(twin->run({.input = "assert"}).signal, SIGABRT);
  EXPECT_EQ(
      twin->run({.input = "descend 500000", .limits = twin->allowed({.memory_bytes = 64 * mb})})
          .output,
      "500000\n");
  EXPECT_EQ(twin->run({.input = "descend -1", .limits = {.memory_bytes = 64 * mb}}).ending,
            Ending::memory_limit);
}

TEST(Sanitizers, FindTheLineOfAnOrdinaryCrash) {
  const auto investigated = [](std::string_view extension, std::string_view input) {
    const ProgramPointer program = actor(extension);
    return program->investigate({.input = input}, program->run({.input = input}));
  };
  EXPECT_EQ(
      investigated("c", "crash"),
      "segmentation fault (SIGSEGV): access to an invalid address" + marked_place("c", "crash"));
  EXPECT_EQ(investigated("cpp", "at 3"),
            "uncaught std::out_of_range: vector::_M_range_check: __n (which is 3) >= this->size() "
            "(which is 3)" +
                marked_place("cpp", "at"));
}

TEST(Sanitizers, ThatFailThemselvesAreNoVerdict) {
  EXPECT_THROW(read_finding("==7==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes"),
               Undecided);
  EXPECT_THROW(actor("py", true), Error);
}

TEST(RefusedAllocation, IsABrokenMemoryLimit) {
  for (const char* extension : {"cpp", "py"}) {
    EXPECT_EQ(actor(extension)->run({.input = "huge 50"}).ending, Ending::memory_limit);
  }
}

}  // namespace
}  // namespace upsolve::run
