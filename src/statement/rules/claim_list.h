#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "statement/fit/fit.h"
#include "statement/formula/comparisons.h"
#include "statement/outline/outline.h"
#include "statement/rules/claims.h"
#include "statement/rules/constraint.h"
#include "statement/rules/values.h"

namespace upsolve::statement {

/// The claims of the facts that were read so far, and which fields they have bounded.
class ClaimList {
 public:
  struct Bounded {
    bool low = false;
    bool high = false;
    bool values = false;
  };

  ClaimList(const Outline& outline, const Fit& fit)
      : outline_(outline), fit_(fit), bounded_(fit.fields.size()) {}

  /// Also ends the lists of values of the sentence before.
  void start_sentence();

  void add(Claim claim);
  /// These return false if the notation cannot write it.
  bool add_comparison(const Comparison& comparison, const Fact& fact, bool is_sure = true);
  bool add_total(const Term& term, const Comparison& bound, const Fact& fact);
  /// The values that the current sentence has listed for `field`.
  ValueList& values_of(std::size_t field, const Fact& fact);

  void mark_unread(std::size_t sentence) { result_.unread.insert(sentence); }
  bool is_unread(std::size_t sentence) const { return result_.unread.contains(sentence); }
  const Bounded& bounded(std::size_t field) const { return bounded_[field]; }
  /// At the start of the current sentence.
  const Bounded& bounded_before(std::size_t field) const { return bounded_before_[field]; }

  Claims take() { return std::move(result_); }

 private:
  using Kind = Constraint::Kind;

  struct PendingValues {
    ValueList list;
    std::size_t sentence = 0;
    bool is_hint = false;
  };

  void add_values(std::size_t field, const PendingValues& values);
  bool add_digit_bound(const Comparison& comparison, const Fact& fact);

  const Outline& outline_;
  const Fit& fit_;
  std::vector<Bounded> bounded_;
  std::vector<Bounded> bounded_before_;
  std::map<std::size_t, PendingValues> pending_;  ///< The sentence may list more of them.
  Claims result_;
};

}  // namespace upsolve::statement
