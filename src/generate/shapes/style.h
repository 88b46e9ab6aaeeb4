#pragma once

#include <optional>

#include "base/message.h"
#include "base/random.h"
#include "generate/shapes/features.h"
#include "generate/structures/structure_shape.h"
#include "generate/values/distribution.h"
#include "generate/values/graphs.h"

// A CaseStyle says what a case should look like, whatever the format. The CaseBuilder follows it as
// far as the format's rules allow.
namespace upsolve::generate {

/// For rows with `l <= r`.
enum class Intervals {
  as_drawn,
  uniform,
  whole,
  longest,
  shortest,
  prefixes,
  suffixes,
  nested,
  in_turn
};

/// How rows choose among alternatives.
enum class Mix { even, skewed, in_blocks, in_turn, mostly_last, mostly_first };

enum class Sizing {
  any,
  balanced,       ///< All sizes as large as they can be together.
  first_largest,  ///< The first size is as large as it can be, and the others are least.
  last_largest,   ///< The later sizes are greatest, and the first is as small as that allows.
  near_largest,
};

/// How rows with lengths of their own use a limit on their sum.
enum class Spending {
  even,      ///< As many rows as allowed, about equally long.
  one_long,  ///< As many rows as allowed. The first or the last is as long as that leaves room for.
  longest,   ///< A row is as long as any can be, even if there are then fewer rows.
  square,    ///< The rows are about as many as they are long.
};

/// How an input is divided into test cases.
enum class Layout { one_case, many_cases, large_then_small, few_cases };

struct CaseStyle {
  Sizing sizing = Sizing::balanced;
  Spending spending = Spending::even;
  Layout layout = Layout::one_case;
  Distribution distribution;
  std::optional<Distribution> second;  ///< For the second half of each sequence.
  Distribution singles;  ///< For values outside sequences and rows. Its content is unused.
  GraphShape graph;
  StructureShape structure;
  Intervals intervals = Intervals::as_drawn;
  Mix mix = Mix::even;
  /// Whether pairs of vertices, and parents in 1..i, follow `graph` even if no rule demands it.
  bool prefer_graph = false;
  /// Whether a field may have a distribution of its own, or be derived from earlier values.
  bool varied = false;
  /// Whether a few values of each sequence are changed or swapped afterwards.
  bool tweak = false;
  /// Whether the sequence in each row has a distribution of its own.
  bool rows_differ = false;
};

CaseStyle random_style(Random& random);
/// For Mode::slight_change.
CaseStyle slight_change_style(Random& random);

/// The style to try after `failures` others have failed to meet a format's conditions.
CaseStyle fallback_style(Random& random, int failures);

/// What a case of this style looks like, in words: "few values, sorted".
Message describe_style(const CaseStyle& style, const Features& features);

}  // namespace upsolve::generate
