#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.h"
#include "expr/node.h"
#include "pattern/model/values.h"

namespace upsolve::limits {

inline constexpr std::size_t table_parameters = 6;
inline constexpr std::size_t table_points = 100'000;

}  // namespace upsolve::limits

namespace upsolve::tabulate {

/// The parameters of a table and their values.
class Ranges {
 public:
  /// Reads one text for each parameter: "n=1..30", "k=0..n" or "m=3". A bound may use the
  /// parameters before it. Throws an Error with a caret.
  explicit Ranges(std::span<const Source> texts);

  const std::vector<std::string>& names() const { return names_; }

  /// Every point, in dictionary order. There is at least one.
  const std::vector<pattern::Point>& points() const { return points_; }

  /// A bound that uses another parameter. The slots of its names are indices into names().
  struct Relation {
    std::size_t parameter = 0;
    bool is_upper = false;
    const expr::Node* bound = nullptr;
    const Source* source = nullptr;
  };
  std::vector<Relation> relations() const;

  /// False if `point` breaks a bound that uses another parameter, as k > n does for "k=0..n". A
  /// constant bound only says where the table ends. Nothing if a bound cannot be worked out there.
  std::optional<bool> keeps_relations(const pattern::FarPoint& point) const;

 private:
  struct Range {
    Source source;
    expr::Node low;
    expr::Node high;
  };

  void read(const Source& source);
  void list(pattern::Point& start, std::size_t& visits);

  std::vector<std::string> names_;
  std::vector<Range> ranges_;
  std::vector<pattern::Point> points_;
};

/// "n = 3, m = 4".
std::string point_text(std::span<const std::string> names, const pattern::FarPoint& point);

}  // namespace upsolve::tabulate
