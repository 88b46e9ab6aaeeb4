#include "importers/examples.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/decode.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "importers/paths.h"

namespace upsolve::importers {

namespace fs = std::filesystem;

namespace {

/// Editors may drop the last line break. A judge's file has it, and some programs rely on that.
std::string with_last_line_break(std::string text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

}  // namespace

std::optional<std::string> read_answer(const fs::path& path) {
  if (!is_file(path)) return std::nullopt;
  return decode_text(read_file(path, limits::output_bytes), path.string());
}

problem::Example package_example(const std::string& name, fs::path input, fs::path answer,
                                 bool is_sample) {
  auto load = [input, answer = std::move(answer)] {
    return problem::ExampleText{
        with_last_line_break(decode_text(read_file(input, limits::input_bytes), input.string())),
        read_answer(answer)};
  };
  return {name, std::move(load), is_sample, std::move(input)};
}

problem::Example file_example(const std::string& name, fs::path input, fs::path answer,
                              bool is_sample) {
  problem::Example example = package_example(name, std::move(input), std::move(answer), is_sample);
  example.load = [load = std::move(example.load)] {
    problem::ExampleText text = load();
    text.input = plain_spaces(std::move(text.input));
    return text;
  };
  return example;
}

problem::Example text_example(const Label& name, std::string input, std::string output) {
  problem::ExampleText text{
      with_last_line_break(plain_spaces(decode_text(std::move(input), name)))};
  if (!trim(output).empty())
    text.output = with_last_line_break(decode_text(std::move(output), name));
  return {name, [text = std::move(text)] { return text; }};
}

void set_limits(problem::Problem& problem, std::optional<double> seconds,
                std::optional<double> megabytes) {
  // Above any real limit, and small enough that no arithmetic on them overflows.
  constexpr double most_seconds = 3600;
  constexpr double most_megabytes = 1 << 20;
  if (seconds > 0) problem.time_limit = std::min(*seconds, most_seconds);
  if (megabytes > 0) {
    problem.memory_limit =
        static_cast<std::size_t>(std::ceil(std::min(*megabytes, most_megabytes)));
  }
}

}  // namespace upsolve::importers
