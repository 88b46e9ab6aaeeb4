#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "expr/evaluate.h"
#include "expr/parser.h"

namespace {

using namespace upsolve;

class Extremes : public expr::Environment {
  expr::Wide number(const expr::Node& name) const override { return values_[name.text[0] % 4]; }
  std::optional<expr::Sequence> sequence(const expr::Node& name) const override {
    if (name.text == "a") return expr::Sequence{.numbers = values_};
    if (name.text == "e") return expr::Sequence();
    return name.text == "s" ? std::optional(expr::Sequence{.text = "ABA"}) : std::nullopt;
  }
  std::array<std::int64_t, 4> values_ = {0, -1, std::numeric_limits<std::int64_t>::min(),
                                         std::numeric_limits<std::int64_t>::max()};
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Source source{"", std::string(data, data + size)};
  expr::Scanner scanner(source);
  try {
    expr::to_string(expr::evaluate(expr::parse_expression(scanner), Extremes()));
  } catch (const expr::EvaluationError& error) {
    if (error.span.offset + error.span.length > size) std::abort();
  } catch (const Error& error) {
    if (error.position().line == 0) std::abort();
  }
  return 0;
}
