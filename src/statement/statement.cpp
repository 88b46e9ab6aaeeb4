#include "statement/statement.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "draft/draft.h"
#include "format/read.h"
#include "statement/fit/fit.h"
#include "statement/outline/sections.h"
#include "statement/rules/adopted_names.h"
#include "statement/rules/claims.h"
#include "statement/rules/cues.h"
#include "statement/rules/fields.h"
#include "statement/rules/gaps.h"
#include "statement/rules/labels.h"
#include "statement/rules/loose_ranges.h"
#include "statement/rules/notation.h"
#include "statement/rules/sample_patterns.h"

namespace upsolve::statement {

namespace {

/// A format may have 64 KB, and a quotation has up to 400 bytes.
constexpr std::size_t most_quotations = 40;
/// Each trial of a claim reads all samples again. This is about 30 ms of reading.
constexpr std::size_t most_trial_bytes = 3'000'000;
constexpr std::size_t bytes_for_parsing = 15'000;

bool is_known(const Claim& claim, const std::vector<Claim>& known) {
  return std::ranges::any_of(known, [&](const Claim& other) {
    return std::ranges::any_of(other.constraints, [&](const Constraint& one) {
      const Constraint& rule = claim.constraints.back();
      return one.field == rule.field && one.text == rule.text;
    });
  });
}

/// Keeps the claims that the notation can write, and that the samples obey.
class ClaimSieve {
 public:
  ClaimSieve(const Fit& fit, const std::vector<Sample>& samples) : fit_(fit), samples_(samples) {}

  /// Returns those that it refused.
  std::vector<Claim> add(std::vector<Claim> claims) {
    if (claims.empty() || try_to_add(claims)) return {};
    // A rule such as `tree` can only hold once its fields have their bounds.
    std::ranges::stable_partition(claims, [](const Claim& claim) {
      return std::ranges::any_of(claim.constraints, [](const Constraint& one) {
        return one.kind <= Constraint::Kind::values;
      });
    });
    std::vector<Claim> refused;
    for (Claim& claim : claims) {
      const bool is_worth_trying = claims.size() > 1 && bytes_ < most_trial_bytes;
      if (!is_worth_trying || !try_to_add({claim})) refused.push_back(std::move(claim));
    }
    return refused;
  }

  bool try_to_add(const std::vector<Claim>& claims) {
    const std::size_t before = kept_.size();
    kept_.insert(kept_.end(), claims.begin(), claims.end());
    try {
      std::string text;
      for (const WrittenLine& line : write_format(fit_, kept_)) text += line.text + "\n";
      bytes_ += bytes_for_parsing;
      const format::Format parsed = format::parse_format({"", text});
      for (const Sample& sample : samples_) {
        bytes_ += sample.input.size();
        if (!trim(sample.input).empty()) format::read_input(parsed, {"", sample.input});
      }
      if (parsed.checks().empty() && !parsed.map()) return true;
    } catch (const Error&) {
      kept_.resize(before);
    }
    kept_.resize(before);
    return false;
  }

  void add_first_of(const Rivals& rivals) {
    for (const Claim& claim : rivals) {
      if (samples_.empty() || is_exhausted() || is_known(claim, kept_) || try_to_add({claim}))
        return;
    }
  }

  const std::vector<Claim>& kept() const { return kept_; }
  bool is_exhausted() const { return bytes_ >= most_trial_bytes; }

 private:
  const Fit& fit_;
  const std::vector<Sample>& samples_;
  std::vector<Claim> kept_;
  std::size_t bytes_ = 0;
};

/// The lines of the format, under the sentences that they came from.
std::string quoted_format(const Fit& fit, const std::vector<Claim>& claims, const Outline& outline,
                          const std::set<std::size_t>& unread) {
  std::string text;
  std::set<std::size_t> quoted;
  for (const WrittenLine& line : write_format(fit, claims)) {
    for (const std::size_t sentence : line.sentences) {
      if (unread.contains(sentence) || quoted.size() == most_quotations ||
          !quoted.insert(sentence).second)
        continue;
      text += std::string(quotation_mark) + outline.sentences[sentence].text + "”\n";
    }
    text += line.text + "\n";
  }
  return text;
}

/// Adds to `unread` the sentences whose facts could not be used. False if no format came of it.
bool read_by_rules(const Statement& statement, const Outline& outline,
                   std::set<std::size_t>& unread, Reading& reading) {
  std::optional<Fit> fit = fit_to_samples(outline, statement.samples);
  if (!fit) return false;
  adopt_names(outline, *fit);
  settle_fields(outline, *fit);
  Claims said = claims_of(outline, *fit);
  unread.merge(said.unread);
  std::vector<Claim> bounds = derived_bounds(said.claims, outline, *fit);
  bounds.insert(bounds.end(), said.claims.begin(), said.claims.end());
  for (const auto guesses_for : {claims_of_labels, claims_of_loose_ranges}) {
    const std::vector<Claim> guesses = guesses_for(bounds, outline, *fit);
    bounds.insert(bounds.end(), guesses.begin(), guesses.end());
    said.claims.insert(said.claims.begin(), guesses.begin(), guesses.end());
  }
  ClaimSieve sieve(*fit, statement.samples);
  std::vector<Claim> left = sieve.add(std::move(said.claims));
  // A limit on the sum of n needs the lower bound of n, which may only follow from others.
  if (!left.empty()) sieve.try_to_add(derived_bounds(sieve.kept(), outline, *fit));
  for (const Claim& refused : sieve.add(std::move(left))) {
    if ((!refused.is_hint || sieve.is_exhausted()) && refused.sentence != nowhere)
      unread.insert(refused.sentence);
  }
  for (const Claim& claim : claims_of_samples(*fit)) {
    if (!is_known(claim, sieve.kept())) sieve.try_to_add({claim});
  }
  sieve.add(derived_bounds(sieve.kept(), outline, *fit));
  sieve.add(claims_of_twins(sieve.kept(), *fit));
  if (!sieve.try_to_add(fill_gaps(sieve.kept(), outline, *fit))) return false;
  const auto is_guess = [](const Claim& claim) { return !claim.guess.empty(); };
  if (!unread.empty() || fit->guessed || std::ranges::any_of(sieve.kept(), is_guess)) {
    for (const Rivals& rivals : guesses_from_cues(sieve.kept(), unread, outline, *fit))
      sieve.add_first_of(rivals);
  }
  if (fit->guessed)
    reading.guessed.push_back(msg("the order of the values, which is taken from the examples"));
  if (statement.samples.empty())
    reading.guessed.push_back(msg("the order of the values, which no example shows"));
  for (const Claim& claim : sieve.kept()) {
    if (!claim.guess.empty() && std::ranges::count(reading.guessed, claim.guess) == 0)
      reading.guessed.push_back(claim.guess);
  }
  reading.format = quoted_format(*fit, sieve.kept(), outline, unread);
  return true;
}

}  // namespace

Reading read_format(const Statement& statement, Language language) {
  const Outline outline = outline_of(statement, grammar_of(statement.language));
  std::set<std::size_t> unread;
  for (std::size_t at = 0; at < outline.sentences.size(); ++at) {
    if (outline.sentences[at].unread) unread.insert(at);
  }
  Reading reading;
  const bool has_input = std::ranges::any_of(
      statement.samples, [](const Sample& sample) { return !trim(sample.input).empty(); });
  if (!has_input &&
      (outline.has_no_input || (!statement.samples.empty() && outline.lines.empty()))) {
    reading.format = "no input\n";
  } else if (!read_by_rules(statement, outline, unread, reading)) {
    std::vector<draft::DraftExample> examples;
    examples.reserve(statement.samples.size());
    for (const Sample& sample : statement.samples)
      examples.push_back({sample.input, sample.output});
    reading.format = draft::write_draft(draft::draft_format(examples), language);
    reading.guessed = {
        msg("the order of the values and their bounds, which are taken from the examples")};
    for (std::size_t at = 0; at < outline.sentences.size(); ++at) {
      if (!outline.sentences[at].in_story) unread.insert(at);
    }
  }
  if (statement.details.interactive)
    reading.guessed.push_back(msg("the whole input, since the problem is interactive"));
  for (const std::size_t sentence : unread)
    reading.unread.push_back(outline.sentences[sentence].text);
  std::string marks;
  for (std::size_t at = 0; at < std::min(reading.unread.size(), most_quotations); ++at) {
    marks += std::string(unread_mark) + reading.unread[at] + "\n";
  }
  for (std::size_t at = 0; at < std::min(reading.guessed.size(), most_quotations); ++at) {
    marks += std::string(guessed_mark) + reading.guessed[at].in(language) + "\n";
  }
  reading.format = marks + (marks.empty() ? "" : "\n") + reading.format;
  return reading;
}

}  // namespace upsolve::statement
