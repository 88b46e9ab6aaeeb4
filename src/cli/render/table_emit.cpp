#include "cli/render/table_emit.h"

#include <fmt/format.h>

#include <algorithm>
#include <variant>
#include <vector>

#include "base/strings.h"
#include "cli/render/source_text.h"
#include "cli/render/table_emit_bound.h"
#include "cli/render/table_emit_helpers.h"
#include "cli/render/table_emit_rule.h"
#include "pattern/pattern.h"

namespace upsolve::cli {
namespace {

/// A word could be a keyword or one of the program's own names. None of those ends in "_".
std::string identifier_for(const std::string& name) {
  return std::all_of(name.begin() + 1, name.end(), is_digit) ? name : name + "_";
}

/// The code without its string literals, in which a user's word could look like a call.
std::string without_strings(std::string_view code) {
  std::string rest;
  bool inside = false;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i] == '"') inside = !inside;
    if (!inside) rest += code[i];
    if (inside && code[i] == '\\') ++i;
  }
  return rest;
}

class ProgramWriter {
 public:
  ProgramWriter(const pattern::Guess& guess, const tabulate::Ranges& ranges,
                const tabulate::InputLayout& layout, bool python, Language language)
      : guess_(guess),
        relations_(ranges.relations()),
        layout_(layout),
        style_{python, needs_arithmetic(guess) || !relations_.empty(), language} {
    for (const pattern::Extent& parameter : guess.parameters) {
      names_.push_back(identifier_for(parameter.name));
      if (parameter.varies()) varying_.push_back(names_.back());
    }
  }

  std::string program() const {
    const std::string code = functions() + (style_.python ? python_main() : cpp_main());
    const std::string helpers = helpers_for(without_strings(code), style_, guess_.modulus != 0);
    std::string start =
        "#include <cstdlib>\n#include <iostream>\n#include <string>\n#include <vector>\n";
    if (style_.python)
      start =
          helpers.find("math.") == std::string::npos ? "import sys\n" : "import math\nimport sys\n";
    if (guess_.modulus != 0) {
      start += fmt::format(
          fmt::runtime(style_.python ? "\nMOD = {}\n" : "\nconst long long MOD = {};\n"),
          guess_.modulus);
    }
    return opening() + "\n" + start + helpers + code;
  }

 private:
  static bool needs_arithmetic(const pattern::Guess& guess) {
    return !std::ranges::all_of(guess.rules, [](const pattern::Rule& rule) {
      const auto* period = std::get_if<pattern::Period>(&rule.form);
      return period != nullptr && period->step == 0 && period->start >= 0;
    });
  }

  std::string opening() const {
    Document notes;
    notes.paragraph(msg("From upsolve table. The pattern is NOT proved."));
    notes.append(pattern::describe(guess_));
    if (!style_.python && style_.checked) {
      notes.paragraph(
          msg("Int has 128 bits. The program stops with a message if that is too few."));
    }
    return comment_lines(notes, style_.python, style_.language);
  }

  std::string function(const std::string& name, const std::vector<std::string>& parameters,
                       const std::string& body) const {
    if (style_.python)
      return fmt::format("\n\ndef {}({}):\n{}", name, join(parameters, ", "), body);
    const std::string type = style_.checked ? "Int " : "long long ";
    return fmt::format("\nstd::string {}({}{}) {{\n{}}}\n", name, type,
                       join(parameters, ", " + type), body);
  }

  /// Ends the program outside the values that the guess speaks for.
  std::string guard() const {
    std::vector<std::string> outside;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const pattern::Extent& extent = guess_.parameters[i];
      outside.push_back(fmt::format("{} < {}", names_[i], extent.least));
      if (extent.step > 1) {
        outside.push_back(fmt::format("({} - {}) % {} != 0", names_[i], extent.least, extent.step));
      }
      if (!extent.can_extend()) outside.push_back(fmt::format("{} > {}", names_[i], extent.most));
    }
    for (const tabulate::Ranges::Relation& relation : relations_)
      outside.push_back(broken_bound_code(relation, names_, style_.python));
    return style_.line_if(join(outside, style_.python ? " or " : " || "), style_.give_up());
  }

  std::string functions() const {
    const bool one_rule = guess_.rules.size() == 1;
    std::string code;
    std::vector<std::string> calls;
    for (std::size_t i = 0; i < guess_.rules.size(); ++i) {
      const std::string suffix = one_rule ? "" : std::to_string(i + 1);
      const RuleCode rule = rule_code(guess_, guess_.rules[i], varying_, suffix, style_);
      if (!rule.definitions.empty()) code += (style_.python ? "\n\n" : "\n") + rule.definitions;
      if (one_rule) return code + function("answer", names_, guard() + rule.body);
      code += function("token" + suffix, varying_, rule.body);
      calls.push_back(fmt::format("token{}({})", suffix, join(varying_, ", ")));
    }
    const std::string result = style_.python ? "\" \".join(map(str, [" + join(calls, ", ") + "]))"
                                             : join(calls, " + \" \" + ");
    return code + function("answer", names_, guard() + style_.line("return " + result));
  }

  std::string python_main() const {
    const std::string indent(layout_.counts_tests ? 8 : 4, ' ');
    std::string one_test;
    for (const std::optional<std::size_t>& token : layout_.tokens) {
      one_test += indent + (token ? names_[*token] + " = int(next(tokens))\n" : "next(tokens)\n");
    }
    return fmt::format(R"(

def main():
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    tokens = iter(sys.stdin.buffer.read().split())
{}{}{}print(answer({}))


if __name__ == "__main__":
    main()
)",
                       layout_.counts_tests ? "    for _ in range(int(next(tokens))):\n" : "",
                       one_test, indent, join(names_, ", "));
  }

  std::string cpp_main() const {
    std::string reads;
    for (const std::optional<std::size_t>& token : layout_.tokens)
      reads += " >> " + (token ? names_[*token] : "unused");
    std::vector<std::string> lines = {"long long " + join(names_, ", ") + ";"};
    if (!std::ranges::all_of(layout_.tokens, [](const auto& token) { return token.has_value(); }))
      lines.emplace_back("std::string unused;");
    lines.push_back(
        fmt::format("if (!(std::cin{})) fail({});", reads,
                    string_literal(msg("expected integers of up to 64 bits").in(style_.language))));
    lines.push_back(fmt::format(R"(std::cout << answer({}) << "\n";)", join(names_, ", ")));
    if (!layout_.counts_tests) return "\nint main() {\n    " + join(lines, "\n    ") + "\n}\n";
    return fmt::format(R"(
int main() {{
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int tests = 0;
    std::cin >> tests;
    while (tests-- > 0) {{
        {}
    }}
}}
)",
                       join(lines, "\n        "));
  }

  const pattern::Guess& guess_;
  std::vector<tabulate::Ranges::Relation> relations_;
  const tabulate::InputLayout& layout_;
  EmitStyle style_;
  std::vector<std::string> names_;
  std::vector<std::string> varying_;
};

}  // namespace

std::string emit_guess(const pattern::Guess& guess, const tabulate::Ranges& ranges,
                       const tabulate::InputLayout& layout, bool python, Language language) {
  return ProgramWriter(guess, ranges, layout, python, language).program();
}

}  // namespace upsolve::cli
