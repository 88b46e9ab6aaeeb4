#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "statement/model/statement.h"
#include "statement/outline/outline.h"

namespace upsolve::statement {

/// A token of a sample. It points into the sample's text.
struct SeenValue {
  std::string_view text;
  std::size_t in_case = 0;  ///< The cases of all samples are numbered together.
};

/// A variable in its place. The terms of counts refer to fields by their position in Fit::fields.
struct FittedField : Variable {
  std::size_t line = 0;
  std::size_t form = 0;
  std::vector<SeenValue> seen;
};

struct FittedLine {
  std::optional<Term> rows;
  std::vector<std::size_t> sentences;
  bool in_group = false;  ///< As in InputLine.
};

/// A structure that takes every token of every sample.
struct Fit {
  std::vector<FittedField> fields;
  std::vector<FittedLine> lines;
  CaseGroup cases;
  /// The words give no reason for a part of it, and the samples allow something else too.
  bool guessed = false;
  std::vector<std::string> names;  ///< Of the fields in the format. The rules give them.

  /// True if a case has exactly one value of the field.
  bool is_single(std::size_t field) const;
  /// True if it gives the number of cases, of rows, or of a list's values.
  bool is_count(std::size_t field) const;
  /// True if the two fields are on one line, or in one group of lines.
  bool share_rows(std::size_t one, std::size_t other) const;
  /// The first sentence that describes the line. It is `nowhere` if none does, or after the last.
  std::size_t first_sentence(std::size_t line) const;
  /// The value that a single integer field has in a case of the samples.
  std::optional<std::int64_t> value_in(std::size_t field, std::size_t in_case) const;
};

/// The structure nearest to the outline that all samples fit, line by line. Without samples, that
/// is the outline's own.
std::optional<Fit> fit_to_samples(const Outline& outline, std::span<const Sample> samples);

}  // namespace upsolve::statement
