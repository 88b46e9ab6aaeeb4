#include "tabulate/far_value.h"

#include <algorithm>
#include <limits>

#include "base/display.h"
#include "base/strings.h"

namespace upsolve::tabulate {
namespace {

using pattern::FarPoint;
using pattern::Integer;

constexpr std::uint64_t int_values = std::uint64_t{1} << 32;

/// The answer with each of its integers reduced, unless the modulus is 0.
std::string reduced_answer(const std::string& answer, std::uint64_t modulus) {
  if (modulus == 0) return answer;
  std::vector<std::string> tokens;
  for (const std::string_view token : split_words(answer)) {
    const std::optional<Integer> number = pattern::integer_of(token);
    tokens.push_back(number ? std::to_string(mpz_fdiv_ui(number->get_mpz_t(), modulus))
                            : std::string(token));
  }
  return join(tokens, " ");
}

std::string short_value(const std::string& answer) {
  constexpr std::size_t longest = 40;
  return abridged(answer, longest);
}

/// What reading `point` into an int makes of it: scanf keeps the low bits, and cin the nearest
/// value. And what cin makes of it in a long long.
std::vector<FarPoint> cut_points(const FarPoint& point) {
  std::vector<FarPoint> cut(3);
  for (const Integer& value : point) {
    const Integer wide = std::clamp<Integer>(value, std::numeric_limits<long>::min(),
                                             std::numeric_limits<long>::max());
    cut[0].emplace_back(static_cast<int>(wide.get_si()));
    cut[1].push_back(std::clamp<Integer>(value, std::numeric_limits<int>::min(),
                                         std::numeric_limits<int>::max()));
    cut[2].push_back(wide);
  }
  std::erase(cut, point);
  return cut;
}

/// True if the guess's exact value, cut to 32 or 64 bits, could be `answer`.
bool agrees_in_low_bits(pattern::Guess guess, const FarPoint& point, const std::string& answer) {
  constexpr std::size_t widest_variable = 128;
  const std::optional<Integer> number = pattern::integer_of(answer);
  if (!number || mpz_sizeinbase(number->get_mpz_t(), 2) > widest_variable ||
      std::ranges::any_of(guess.rules, &pattern::Rule::modular)) {
    return false;
  }
  guess.modulus = 0;
  const pattern::Prediction exact = pattern::predict(guess, point);
  guess.modulus = int_values;
  const std::optional<std::string> low_bits = exact.answer
                                                  ? reduced_answer(*exact.answer, int_values)
                                                  : pattern::predict(guess, point).answer;
  return low_bits == reduced_answer(answer, int_values);
}

/// For an answer that is not the guess's.
Message sign_of_overflow(const FarQuestion& question, const FarPoint& point,
                         const std::string& answer) {
  if (!question.oracle.cuts_numbers() || !agrees_in_low_bits(*question.guess, point, answer))
    return {};
  return msg(
      "The program prints {}, which agrees with the guess only in its low bits. It probably "
      "overflows. If it means to reduce its answers, give --mod.",
      short_value(answer));
}

/// Says so if the program answers at `point` as it does at what a small variable would hold.
Message sign_of_cut_input(const FarQuestion& question, const FarPoint& point,
                          const std::string& answer) {
  if (!question.oracle.cuts_numbers()) return {};
  for (const FarPoint& cut : cut_points(point)) {
    // If the guess fails there too, the answers may simply be the same for all large inputs.
    const std::optional<std::string> expected =
        question.guess ? pattern::predict(*question.guess, cut).answer : std::nullopt;
    if (expected && expected != reduced_answer(answer, question.modulus) &&
        !agrees_in_low_bits(*question.guess, cut, answer))
      continue;
    const Reply reply = question.oracle.ask(cut, Oracle::no_deadline, {});
    if (reply.kind != Reply::Kind::answer || reply.answer != answer) continue;
    return msg(
        "The program prints {}, but it does so for {} too. Check that its variables can hold the "
        "input.",
        short_value(answer), point_text(question.ranges.names(), cut));
  }
  return {};
}

Message unknown_bounds() {
  return msg("The guess is not used: the bounds of --for cannot be worked out at that point.");
}

FarValue from_guess(const FarQuestion& question, const FarPoint& point, const Message& why) {
  FarValue value{.notes = {why}};
  if (!question.guess) return value;
  if (const std::optional<bool> inside = question.ranges.keeps_relations(point); inside != true) {
    value.notes.push_back(
        inside ? msg("The guess does not help: the point is outside the bounds of --for.")
               : unknown_bounds());
    return value;
  }
  const pattern::Prediction prediction = pattern::predict(*question.guess, point);
  if (prediction.past_limit) {
    throw Error(prediction.why_not,
                question.modulus == 0 ? msg("--mod P asks for its remainder instead") : Message());
  }
  value.answer = prediction.answer;
  if (value.answer) {
    value.status = Status::conjectured;
  } else {
    value.notes.push_back(msg("The guess does not help: {}.", prediction.why_not));
  }
  return value;
}

/// The program has answered beyond the table, which is one more test of the guess, and of itself.
FarValue weigh_answer(const FarQuestion& question, const FarPoint& point,
                      const std::string& answer) {
  FarValue value{Status::computed, reduced_answer(answer, question.modulus)};
  pattern::Prediction prediction;
  const std::optional<bool> inside = question.ranges.keeps_relations(point);
  if (question.guess && !inside) value.notes.push_back(unknown_bounds());
  if (question.guess && inside == true) prediction = pattern::predict(*question.guess, point);
  if (prediction.answer == value.answer) return value;
  const bool has_rival = prediction.answer || prediction.past_limit;
  Message doubt = has_rival ? sign_of_overflow(question, point, answer) : Message();
  if (doubt.empty()) doubt = sign_of_cut_input(question, point, answer);
  if (!doubt.empty() && has_rival) return from_guess(question, point, doubt);
  if (!doubt.empty()) value.notes.push_back(doubt);
  if (prediction.answer) {
    value.refutes_guess = true;
    value.notes.push_back(
        msg("The table suggested a rule that gives {0} here: {1}. Either that rule is wrong, or "
            "the program is wrong for large inputs.",
            short_value(*prediction.answer), pattern::summary(*question.guess)));
  } else if (prediction.past_limit) {
    value.notes.push_back(msg("The guess cannot confirm this: {}.", prediction.why_not));
  }
  return value;
}

}  // namespace

FarValue far_value(const FarQuestion& question, const FarPoint& point) {
  for (const pattern::Entry& entry : question.table.values.entries) {
    if (std::ranges::equal(entry.point, point,
                           [](std::int64_t a, const Integer& b) { return a == b; })) {
      return {Status::computed, reduced_answer(entry.answer, question.modulus)};
    }
  }
  const Reply reply = question.oracle.ask(point, Oracle::no_deadline, {});
  if (reply.kind == Reply::Kind::skipped)
    return {.notes = {msg("The program skips this input, with exit code 77.")}};
  if (reply.kind != Reply::Kind::answer) {
    return from_guess(question, point, msg("The program itself gives out here: {}.", reply.cause));
  }
  if (reply.answer.empty())
    return from_guess(question, point, msg("The program itself prints nothing here."));
  return weigh_answer(question, point, reply.answer);
}

}  // namespace upsolve::tabulate
