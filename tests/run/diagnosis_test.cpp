// What each driver reads in a runtime's output. Nothing is run here.

#include <csignal>

#include "actors.h"
#include "run/languages/outcomes.h"
#include "run/languages/table.h"

namespace upsolve::run {
namespace {

using Kind = Diagnosis::Kind;

Outcome exited_after(std::string errors) {
  return {.exit_code = 1, .errors = std::move(errors)};
}

Outcome aborted_after(std::string errors) {
  return {.ending = Ending::signal, .signal = SIGABRT, .errors = std::move(errors)};
}

Outcome python_raised(const std::string& exception) {
  return exited_after(
      "Traceback (most recent call last):\n"
      "  File \"/x/a.py\", line 9, in <module>\n"
      "  File \"/x/a.py\", line 4, in f\n"
      "  File \"/x/data.py\", line 70, in g\n"
      "  File \"/usr/lib/python3.11/json/a.py\", line 340, in h\n" +
      exception + "\n");
}

Outcome java_threw(const std::string& exception) {
  return exited_after("Exception in thread \"main\" java.lang." + exception +
                      "\n\tat java.base/java.util.Main.g(Main.java:101)"
                      "\n\tat Main.f(Main.java:4)\n\tat Main.main(Main.java:9)\n");
}

Diagnosis diagnosed(const LanguageDriver& driver, const Outcome& outcome) {
  const SourceFile sources[] = {{"/x/a.py", "a.py"}, {"/x/a.java", "Main.java"}, {"/x/a.c", "a.c"}};
  return diagnose_outcome(driver, outcome, sources);
}

struct Crash {
  const LanguageDriver* driver;
  Outcome outcome;
  Kind kind;
  const char* words;
};

TEST(Diagnoses, AreTheSameForALanguageAndForACommandThatRunsIt) {
  const std::string thrown = "terminate called after throwing an instance of ";
  const Crash crashes[] = {
      {&python_driver(), python_raised("KeyError: 3"), Kind::exception,
       "KeyError: 3 (a.py, line 4)"},
      {&python_driver(), python_raised("AssertionError"), Kind::failed_assertion,
       "AssertionError (a.py, line 4)"},
      {&python_driver(), python_raised("RecursionError: deep"), Kind::recursion_limit,
       "RecursionError: deep (a.py, line 4)"},
      {&python_driver(),
       exited_after(python_raised("AssertionError").errors + "\nDuring handling ...\n\n" +
                    python_raised("ValueError: odd").errors),
       Kind::failed_assertion, "ValueError: odd (a.py, line 4)"},
      {&python_driver(),
       exited_after("  + Exception Group Traceback (most recent call last):\n"
                    "  |   File \"/x/a.py\", line 2, in <module>\n"
                    "  | ExceptionGroup: both (2 sub-exceptions)\n  +-+---- 1 ----\n"
                    "    | Traceback (most recent call last):\n"
                    "    |   File \"/x/a.py\", line 1, in f\n    | ValueError: x\n"),
       Kind::exception, "ExceptionGroup: both (2 sub-exceptions) (a.py, line 2)"},
      {&python_driver(), exited_after("Traceback (most recent call last):\n  cut short"),
       Kind::exception, "Traceback (most recent call last):"},
      {&java_driver(),
       exited_after("\nException: java.lang.OutOfMemoryError thrown from the "
                    "UncaughtExceptionHandler in thread \"main\"\n"),
       Kind::allocation_refused, "OutOfMemoryError"},
      {&java_driver(), exited_after("Error: Main method not found in class A, please define it\n"),
       Kind::exception, "Main method not found in class A"},
      {&python_driver(), python_raised("OutOfMemoryError"), Kind::exception,
       "OutOfMemoryError (a.py, line 4)"},
      {&python_driver(), python_raised("MemoryError"), Kind::allocation_refused,
       "MemoryError (a.py, line 4)"},
      {&python_driver(), exited_after("python3: can't open file 'b.py'\n"), Kind::exception,
       "python3: can't open file 'b.py'"},
      {&java_driver(), java_threw("AssertionError: n"), Kind::failed_assertion,
       "AssertionError: n (a.java, line 4)"},
      {&java_driver(),
       exited_after(java_threw("ArithmeticException").errors +
                    "Exception in thread \"Thread-0\" java.lang.Error\n\tat "
                    "Main.h(Main.java:2)\nCaused by: Other\n"),
       Kind::exception, "ArithmeticException (a.java, line 4)"},
      {&python_driver(),
       exited_after(python_raised("MemoryError").errors + "Exception ignored in: <function f>\n" +
                    python_raised("AttributeError").errors),
       Kind::allocation_refused, "MemoryError (a.py, line 4)"},
      {&python_driver(),
       exited_after(python_raised("ValueError").errors + "Exception in thread Thread-1:\n" +
                    python_raised("KeyError").errors +
                    "\nDuring handling of the above exception, another exception occurred:\n\n" +
                    python_raised("OSError").errors),
       Kind::exception, "ValueError (a.py, line 4)"},
      {&python_driver(),
       exited_after("Exception ignored in: <function f>\n" + python_raised("MemoryError").errors),
       Kind::exit_code, "exited with code 1"},
      {&java_driver(), java_threw("OutOfMemoryError"), Kind::allocation_refused,
       "OutOfMemoryError (a.java, line 4)"},
      {&cpp_driver(), aborted_after(thrown + "'int'\n"), Kind::exception, "uncaught int"},
      {&cpp_driver(), aborted_after(thrown + "'std::bad_alloc'\n  what():  std::bad_alloc\n"),
       Kind::allocation_refused, "uncaught std::bad_alloc"},
      {&c_driver(), aborted_after("program: a.c:7: main: Assertion `n > 0' failed.\n"),
       Kind::failed_assertion, "assertion failed: n > 0 (a.c, line 7)"},
      {&c_driver(), aborted_after("Assertion failed: n > 0\n"), Kind::failed_assertion,
       "Assertion failed: n > 0"},
      {&c_driver(), aborted_after("Assertions are off\n"), Kind::signal, "aborted (SIGABRT)"},
      {&c_driver(), aborted_after(""), Kind::signal, "aborted (SIGABRT)"}};
  for (const Crash& crash : crashes) {
    for (const LanguageDriver* driver : {crash.driver, &command_driver()}) {
      const Diagnosis diagnosis = diagnosed(*driver, crash.outcome);
      EXPECT_EQ(diagnosis.kind, crash.kind) << crash.words;
      EXPECT_EQ(describe(diagnosis).english(), crash.words);
    }
  }
}

TEST(Diagnoses, OfACommandNameOnlyTheCrashesThatGoAndMonoRaise) {
  const auto kind_after = [](int exit_code, const std::string& errors) {
    return diagnosed(command_driver(), {.exit_code = exit_code, .errors = errors}).kind;
  };
  const std::string calls = "\n\ngoroutine 1 [running]:\n";
  EXPECT_EQ(kind_after(2, "panic: runtime error: index out of range" + calls), Kind::exception);
  EXPECT_EQ(kind_after(2, "panic: n is too large" + calls), Kind::exit_code);
  const std::string unhandled = "\nUnhandled Exception:\nSystem.";
  EXPECT_EQ(kind_after(1, unhandled + "IndexOutOfRangeException: Index\n"), Kind::exception);
  EXPECT_EQ(kind_after(1, unhandled + "Exception: n is too large\n"), Kind::exit_code);
  EXPECT_EQ(kind_after(1,
                       "Traceback (most recent call last):\n  File \"a.py\", line 1\n"
                       "ValueError: panic: runtime error: quoted\n"),
            Kind::exception);
}

TEST(Diagnoses, OfOneLanguageAreNotAppliedToAnother) {
  EXPECT_EQ(diagnosed(cpp_driver(), python_raised("MemoryError")).kind, Kind::exit_code);
  EXPECT_EQ(diagnosed(python_driver(), java_threw("Error")).kind, Kind::exit_code);

  Outcome no_machine{.exit_code = 1, .output = "Error occurred during initialization of VM\n"};
  EXPECT_NO_THROW(settle_ending(cpp_driver(), no_machine, false));
  EXPECT_THROW(settle_ending(java_driver(), no_machine, false), Undecided);
  EXPECT_THROW(settle_ending(command_driver(), no_machine, false), Undecided);
}

TEST(Diagnoses, TakeRustsRefusedAllocationForTheMemoryLimit) {
  Outcome outcome = aborted_after("memory allocation of 800000000000 bytes failed\n");
  settle_ending(command_driver(), outcome, false);
  EXPECT_EQ(outcome.ending, Ending::memory_limit);
}

TEST(Diagnoses, AreWordedInBothLanguages) {
  const Message words = describe(
      {.kind = Kind::signal, .file = "a.c", .line = 3, .code = SIGSEGV, .deep_stack = true});
  EXPECT_EQ(words.english(),
            "segmentation fault (SIGSEGV), perhaps a stack overflow (a.c, line 3)");
  EXPECT_EQ(words.in(Language::korean),
            "세그멘테이션 오류(SIGSEGV), 스택 오버플로일 수 있음 (a.c 3번째 줄)");
  EXPECT_TRUE(describe({}).empty());
}

TEST(Diagnoses, MonosRefusalOfAnArraysLengthIsNoMemoryLimit) {
  const std::string heading = "[ERROR] FATAL UNHANDLED EXCEPTION: System.OutOfMemoryException: ";
  const Outcome refused = exited_after(
      heading +
      "Insufficient memory\n  at (wrapper alloc) System.Object.AllocVector(intptr,intptr)");
  EXPECT_EQ(diagnosed(csharp_driver(), refused).kind, Kind::exception);
  EXPECT_THAT(csharp_driver().crash_hint(refused).english(), HasSubstr("negative"));
  EXPECT_EQ(diagnosed(csharp_driver(), exited_after(heading + "Out of memory")).kind,
            Kind::allocation_refused);
}

}  // namespace
}  // namespace upsolve::run
