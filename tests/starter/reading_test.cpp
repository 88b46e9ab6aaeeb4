// Runs the printed programs on generated inputs. Each is made to print a sum of every variable,
// which must equal the sum of that field's values in the input.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/strings.h"
#include "format/model/domain.h"
#include "format/model/visit.h"
#include "format/write.h"
#include "format_support/random_formats.h"
#include "generate/generate.h"
#include "starter/starter.h"
#include "starter/variables.h"
#include "support/command.h"

namespace upsolve::starter {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::string> formats_to_read() {
  std::vector<std::string> texts = format::suite::contest_formats();
  texts.insert(
      texts.end(),
      {"int while class in 1..3\nEOF[int] in 1..9\nwhile lines: i2 j String in 1..9\n",
       "words read_int range _x in 1..9\n",
       "tests until eof\nline s[0..5] in [a ]\nn in 1..9\n",
       "tests until \".\"\nline s[1..5] in [a .]\n",
       "n in 0..3, s[n] in [ab], k in 0..2, a[k] in 1..9, z in 1..9\n",
       "n in 1..4\nw[n][1..3] in [a-c], z in 1..9\n",
       "n in 1..3\nn times:\n  k in 0..3\n  k lines: m in 0..2, a[m] in 1..9\n",
       "n in 1..4\nn lines: a[i] in 1..9\nb[n] in 0.0..9.9\n",
       "n in 1..3\nk[n] in 1..3\nn times:\n  k[i] lines: x in 1..9\nsum(k) lines: y in 1..9\n",
       "n in 1..3\na[n] in 1..3\nmax(a)+min(a)+count(a, 1) lines: x in 1..9\n",
       "n in 0..4\n(n-3)/2+2 lines: x in 1..9\n(n-3)%3 lines: y in 1..9\n2^n lines: z in 1..9\n",
       "n m in 1..6\ngcd(n, m)+isqrt(n)+abs(n-m)+min(n, 2) lines: x in 1..9\n",
       "s[1..4] in [ab]\nlen(s)+count(s, \"a\") lines: x in 1..9\ns[1]-'a' lines: y in 1..9\n",
       "q in 1..9\nq lines: \"a?\\\\\" x in 1..9 | \"b\" x in [xy] | \"c\"\n",
       "q in 1..9\nq lines: x in 1..q | y z in 1..9 | \"none\" | c in [AB], v[2] in 1..9\n",
       "n in 1..3\nn lines: a[n] in 1..5 | \"reset\"\n3 lines: 1 b[2] in 1..5 | 1 x in 1..5\n",
       "9 lines: x in {-1, 1}, k in 1..9 | 0, m in 1..9\n9 lines: 1 <= |y| <= 2 | z in -3..3\n",
       "9 lines: c in [LR] | s[2] in [LR] | t[3] in [LR]\n",
       "9 lines: x in 0..99 | s[2] in [01]\n",
       "1 x in 1..9 | 2 x y in 1..9\nd in {\"up\", \"down\"}, e[2] in {\"l\", \"r\"}\n",
       "0..4 lines until \"0 0\": a b in 1..9\n0..4 lines until eof: w[1..3] in [ab]\n",
       "n in 1..3\nn lines: a[0..4] in 1..9 until \"0\"\nb[1..4] in 1..9 until eol\n"});
  return texts;
}

std::uint64_t weight_of(const format::Item& item, const format::Column& column, std::size_t at) {
  if (item.is_text) return column.text[at];
  if (item.places > 0) return column.numbers[at] > 0 ? 1 : 0;
  if (item.words.empty()) return column.numbers[at];
  std::uint64_t sum = 0;
  for (const char c : format::spell(item, column.numbers[at])) sum += c;
  return sum;
}

/// The low 16 bits of each variable's sum, in the order of their names.
std::map<std::string, std::uint16_t> sums_of(const format::Spec& spec, const Variables& variables,
                                             const format::Case& data) {
  std::map<std::string, std::uint16_t> sums;
  const auto is_field = [](const format::Item& item) {
    return !item.is_literal && !item.is_hidden;
  };
  for (const format::Item& item : spec.items) {
    if (is_field(item)) sums[variables.of_item(spec.index_of(item)).name] = 0;
  }
  const auto add = [&](const format::Item& item, const format::Column& column, std::size_t begin,
                       std::size_t end) {
    for (std::size_t at = begin; at < end && is_field(item); ++at) {
      sums[variables.of_item(spec.index_of(item)).name] +=
          static_cast<std::uint16_t>(weight_of(item, column, at));
    }
  };
  format::CaseVisitor(spec, add, [] {}).visit(data);
  return sums;
}

void replace_once(std::string& text, std::string_view from, std::string_view to) {
  text.replace(text.find(from), from.size(), to);
}

struct Trial {
  std::string format;
  std::string program;  ///< Reads the file `path`, and calls show() on each variable.
  std::vector<std::string> inputs;
  std::string expected;
};

std::vector<Trial> trials_in(Code code, const test::TempFolder& folder) {
  std::vector<Trial> trials;
  const Syntax& syntax = syntax_of(code);
  for (const std::string& text : formats_to_read()) {
    const format::Format format = format::parse_format({"", text});
    const Variables variables(format.spec(), syntax);
    Trial trial{text, write_program(format, {.code = code, .input_file = "path"})};
    std::string calls;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      const format::Input input = generate::generate_input(format, seed, {.size = 5}).input;
      trial.inputs.push_back(folder.write(fmt::format("{}-{}.in", trials.size(), seed),
                                          format::write_input(format, input)));
      for (const format::Case& data : input.cases) {
        calls.clear();
        for (const auto& [name, sum] : sums_of(format.spec(), variables, data)) {
          calls += fmt::format("{}show({}); ", code == Code::java ? "All." : "", name);
          trial.expected += fmt::format("{}\n", sum);
        }
      }
    }
    replace_once(trial.program,
                 fmt::format("{} Work out the answer, and print it.", syntax.comment), calls);
    replace_once(trial.program, "\"path\"", code == Code::java ? "arguments[0]" : "path");
    trials.push_back(std::move(trial));
  }
  return trials;
}

/// Each trial's output ends with a line "end".
void expect_sums(const std::vector<Trial>& trials, const test::CommandResult& result) {
  EXPECT_EQ(result.exit, 0) << result.err;
  std::size_t start = 0;
  for (const Trial& trial : trials) {
    const std::size_t end = result.out.find("end\n", start);
    ASSERT_NE(end, std::string::npos) << trial.format << trial.program;
    EXPECT_EQ(result.out.substr(start, end - start), trial.expected)
        << trial.format << trial.program;
    start = end + std::string_view("end\n").size();
  }
}

TEST(Starter, ReadsEveryValueInPython) {
  const test::TempFolder folder;
  const std::vector<Trial> trials = trials_in(Code::python, folder);
  std::string all = R"(
def weight(value):
    if isinstance(value, list): return sum(map(weight, value))
    if isinstance(value, str): return sum(map(ord, value))
    return int(value > 0) if isinstance(value, float) else value
def show(value): print(weight(value) % 65536)
)";
  for (const Trial& trial : trials) {
    const std::string file = folder.write(fmt::format("{}.py", all.size()), trial.program);
    for (const std::string& input : trial.inputs) {
      all += fmt::format("exec(open('{}').read(), dict(show=show, path='{}'))\n", file, input);
    }
    all += "print('end')\n";
  }
  expect_sums(trials, test::run_command({"python3", folder.write("all.py", all)}));
}

TEST(Starter, ReadsEveryValueInCpp) {
  const test::TempFolder folder;
  const std::vector<Trial> trials = trials_in(Code::cpp, folder);
  // The headers are included once here, so the programs' own includes do nothing.
  std::string all = trials[0].program.substr(0, trials[0].program.find("istream* source")) + R"(
uint16_t weight(long long value) { return value; }
uint16_t weight(char value) { return value; }
uint16_t weight(double value) { return value > 0; }
template <class List> uint16_t weight(const List& list) {
  uint16_t sum = 0;
  for (const auto& value : list) sum += weight(value);
  return sum;
}
template <class Value> void show(const Value& value) { cout << weight(value) << endl; }
)";
  std::string calls;
  for (Trial trial : trials) {
    const std::string name = fmt::format("program{}", all.size());
    replace_once(trial.program, "int main()", "void run(const char* path)");
    all += fmt::format("namespace {} {{\n{}}}\n", name, trial.program);
    for (const std::string& input : trial.inputs)
      calls += fmt::format("{}::run(\"{}\");\n", name, input);
    calls += "cout << \"end\" << endl;\n";
  }
  const std::string source = folder.write("all.cpp", all + "int main() {\n" + calls + "}\n");
  const std::string program = folder.path() / "all";
  const auto built =
      test::run_command({"g++", "-std=c++11", "-Wall", "-Werror", source, "-o", program});
  ASSERT_EQ(built.exit, 0) << built.err;
  expect_sums(trials, test::run_command({program}));
}

TEST(Starter, ReadsEveryValueInJava) {
  if (test::run_command({"sh", "-c", "command -v javac"}).exit != 0) GTEST_SKIP() << "no javac";
  const test::TempFolder folder;
  const std::vector<Trial> trials = trials_in(Code::java, folder);
  std::string classes;
  std::string calls;
  for (const Trial& trial : trials) {
    const std::string name = fmt::format("Program{}", classes.size());
    classes += "class " + name + trial.program.substr(trial.program.find(" {"));
    for (const std::string& input : trial.inputs) {
      calls += fmt::format("{}.main(new String[] {{\"{}\"}});\n", name, input);
    }
    calls += "System.out.println(\"end\");\n";
  }
  const std::string all = R"(import java.io.*;
import java.util.*;
public class All {
  static long weight(Object value) {
    if (value == null) return 0;
    if (value instanceof Long) return (Long) value;
    if (value instanceof Double) return (Double) value > 0 ? 1 : 0;
    if (value instanceof String) return ((String) value).chars().sum();
    long sum = 0;
    for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++)
      sum += weight(java.lang.reflect.Array.get(value, i));
    return sum;
  }
  static void show(Object value) { System.out.println(weight(value) & 65535); }
  public static void main(String[] arguments) throws IOException {
)" + calls + "}}\n" + classes;
  expect_sums(trials, test::run_command(
                          {"java", "-XX:TieredStopAtLevel=1", folder.write("All.java", all)}));
}

TEST(Starter, RefusesWhatItCannotRead) {
  const auto write = [](const char* text) { write_program(format::parse_format({"", text}), {}); };
  EXPECT_THAT([&] { write("n in 1..9\nmap \"real.py\"\n"); },
              ThrowsMessage<Error>(HasSubstr("map line")));
  EXPECT_THAT([&] { write("a[3] in 1..3\nmaxcount(a) lines: x in 1..9\n"); },
              ThrowsMessage<Error>(HasSubstr("cannot put this count")));
  EXPECT_THAT([&] { write("2 times:\n  x in 1..3\n  a[len(x)] in 1..9\n"); },
              ThrowsMessage<Error>(HasSubstr("cannot put this count")));
  for (const char* text : {"x in 1..9 even | y in 1..9", "x in 0.0..1.0 | y in 2..9",
                           "k in 1..3\nc in 'a'..'a'+k-1 | d in [a-c]",
                           "l < r in 1..9 | a b in 1..9", "a[2] in 1..3 | b[2] in 1..9"}) {
    EXPECT_THAT([&] { write(text); }, ThrowsMessage<Error>(HasSubstr("tells this alternative")));
  }
}

TEST(Starter, KeepsAFileNameText) {
  EXPECT_EQ(quoted_text("a\"\\u?\?/\n", Code::cpp), R"("a\"\\u?\?/\012")");
  const std::string program =
      write_program(format::parse_format({"", "n in 1..9\n"}), {.input_file = "@case@\".in"});
  EXPECT_THAT(program, HasSubstr(R"(open("@case@\".in"))"));
}

}  // namespace
}  // namespace upsolve::starter
