#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "statement/fit/fit.h"
#include "statement/outline/outline.h"

namespace upsolve::statement {

bool is_text(const FittedField& field);

/// How much of the words of `noun` is found in `description`, in bytes.
std::size_t likeness(std::string_view noun, std::string_view description);

/// Finds the fields that a name or a description means.
class Subjects {
 public:
  Subjects(const Outline& outline, const Fit& fit) : outline_(outline), fit_(fit) {}

  /// Every way to put fields in place of the names in `term`. There are several if x_i means x_1
  /// and x_2, or if several kinds of query have an x. A subscript that runs becomes
  /// Term::Kind::dots with its letter as text. A name that means no field stays.
  std::vector<Term> readings(const Term& term, std::size_t sentence) const;

  struct Found {
    std::vector<Term> terms;  ///< Fields, unless the subject is a formula such as n*m.
    bool is_sure = true;
  };

  /// What `fact` is about. A description can only mean a field that `suits`.
  Found about(const Fact& fact, const std::function<bool(std::size_t)>& suits) const;

 private:
  std::vector<std::size_t> fields_called(const Term& mention, std::size_t sentence) const;
  bool runs(const Term& subscript) const;
  bool in_scope(std::size_t field, std::size_t sentence) const;
  /// The string whose length is said to be `name`, which is not in the input.
  std::optional<std::size_t> string_of_length(const Term& name) const;
  void add_readings(const Term& term, std::size_t sentence, std::vector<Term>& result) const;
  Term with_field(Term term, const Term& mention, std::size_t field) const;
  Found described(const Fact& fact, std::vector<std::size_t> fields) const;

  const Outline& outline_;
  const Fit& fit_;
};

}  // namespace upsolve::statement
