#pragma once

#include <string_view>
#include <vector>

#include "format/model/spec.h"
#include "format/notation/place.h"

namespace upsolve::format {

/// Resolves the names in expressions, refuses an array where a number is needed, and folds
/// constants.
class Binder {
 public:
  explicit Binder(Spec& spec) : spec_(spec) {}

  /// For an expression that gives one number.
  Node bind(Node node, const Place& place);
  /// As bind, for an end of a range. A constant must fit 64 bits.
  Node bind_bound(Node node, const Place& place);
  /// For the name of an array, a string or a repeated field.
  Node bind_many(Node node, const Place& place);

  int find(std::string_view name, const Place& place) const {
    return find_field(spec_, name, place);
  }

  /// A name for the single value of `item`, or for the whole of a sequence.
  Node name_of(int item);
  /// A name for the number of the current row of `repeat`.
  Node row_number(int repeat);

  /// Makes `x[i-1]` count all the rows of a line with alternatives, once they are all declared.
  void bind_row_picks(int line);

  [[noreturn]] void fail_unknown(const Node& name, const Place& place) const;

 private:
  void resolve(Node& node, const Place& place, bool many);
  void check_sides(const Node& comparison) const;
  void check_same_words(const Node& name, const Item& item, int form) const;
  void resolve_name(Node& name, const Place& place, bool many);
  void resolve_field(Node& name, const Place& place, bool many);
  void resolve_position(Node& name, const Place& place);
  void resolve_indexed(Node& name, const Place& place);
  void resolve_operand(Node& node, std::size_t at, const Place& place);
  // pick_binder.cpp
  bool bind_row_picks(Node& node, int line);
  void pick_among_alternatives(Node& pick, int line);
  // loop_binder.cpp
  void resolve_loop(Node& each, const Place& place);
  void resolve_matrix(Node& name, const Place& place);
  bool means_row(const Node& index, const Place& place, bool is_argument) const;
  void refuse_row_of_list(const Node& index, const Place& place) const;

  int row_field_in(const Node& node, const Place& place) const;
  int closed_repeat(int item, const Place& place) const {
    return format::closed_repeat(spec_, item, place);
  }
  std::vector<int> alternatives_naming(std::string_view name, int line) const;
  void gather(Node& node, int item, const Place& place);
  void fold(Node& node) const;
  int add(Binding binding);

  Spec& spec_;
};

}  // namespace upsolve::format
