// The numbered shapes: inputs on which programs are known to be slow, to overflow, or to go past
// the end of an array.

#include "generate/shapes/shapes.h"

#include <utility>

#include "generate/shapes/structure_shapes.h"

namespace upsolve::generate {
namespace {

constexpr Distribution all_greatest{Content::equal, Order::drawn, Scale::greatest};
constexpr Distribution all_least{Content::equal, Order::drawn, Scale::least};
constexpr Distribution all_simplest{Content::equal, Order::drawn, Scale::simplest};
constexpr Distribution near_greatest{.scale = Scale::greatest, .spread = 100};
constexpr Distribution single_digits{.scale = Scale::simplest, .spread = 9};
constexpr Distribution rising{Content::distinct, Order::sorted};
constexpr Distribution falling{Content::distinct, Order::reversed};
constexpr Distribution both_ends{Content::two_valued, Order::drawn, Scale::extremes};

class ShapeList {
 public:
  explicit ShapeList(const Features& features) : has_(features) {}

  std::vector<Shape> list() {
    commonest();
    of_sizes();
    of_graphs();
    of_rows();
    of_values();
    return std::move(shapes_);
  }

 private:
  void add(bool suits, Message name, const CaseStyle& style) {
    if (suits) shapes_.push_back({std::move(name), style});
  }

  void add_graph(bool suits, Message name, GraphShape graph, const Distribution& weights = {}) {
    add(suits, std::move(name),
        {.distribution = weights,
         .graph = graph,
         .intervals = Intervals::uniform,
         .prefer_graph = true});
  }

  void commonest() {
    add(true, msg("random values"), {.intervals = Intervals::uniform});
    add_structure_shapes(has_.structures, shapes_);
    add_graph(has_.tree || has_.graph,
              has_.tree ? msg_in("shape", "a path") : msg("a long thin graph"),
              {Tree::path, Extra::near, false}, all_greatest);
    add(has_.sequences || has_.singles, msg("all values at their greatest"),
        {.distribution = all_greatest, .singles = all_greatest, .intervals = Intervals::whole});
    add(has_.tests, msg("as many cases as allowed"), {.layout = Layout::many_cases});
    add_graph(has_.tree || has_.graph, has_.tree ? msg("a star") : msg("a graph with hubs"),
              {Tree::star, Extra::hub, false});
    add(has_.shared_lengths, msg("the longest row"), {.spending = Spending::longest});
    add(has_.sequences, msg("the first half least, the second half greatest"),
        {.distribution = all_least, .second = all_greatest});
    add(has_.sequences && !has_.text, msg("half all equal, half distinct"),
        {.distribution = all_least, .second = Distribution{Content::distinct}});
    add(has_.orders, msg("ascending"), {.distribution = rising});
    add(has_.sequences || has_.singles, msg("all values at their least"),
        {.distribution = all_least, .singles = all_least});
    add(has_.orders, msg("descending"), {.distribution = falling});
    add(has_.intervals, msg("long ranges"), {.intervals = Intervals::longest});
    add(has_.tests, msg("a large case, then small ones"), {.layout = Layout::large_then_small});
  }

  void of_sizes() {
    add(has_.shared_lengths, msg("the most rows, one of them long"),
        {.spending = Spending::one_long});
    add(has_.shared_lengths, msg("many long rows"), {.spending = Spending::square});
    add(has_.sizes, msg("the first size greatest, the others least"),
        {.sizing = Sizing::first_largest});
    add(has_.sizes, msg("the first size least, the others greatest"),
        {.sizing = Sizing::last_largest});
    add(has_.singles && has_.orders, msg("random values, with the parameters at their greatest"),
        {.singles = all_greatest});
    add(has_.singles && has_.orders, msg("random values, with the parameters at their least"),
        {.singles = all_least});
    add(has_.singles && has_.sequences, msg("least values, with the parameters at their greatest"),
        {.distribution = all_least, .singles = all_greatest});
    add(has_.singles && has_.sequences, msg("greatest values, with the parameters at their least"),
        {.distribution = all_greatest, .singles = all_least});
  }

  void of_graphs() {
    add_graph(has_.tree || has_.graph, msg("a shuffled path"), {Tree::path, Extra::near});
    add_graph(has_.tree, msg("a caterpillar"), {Tree::caterpillar});
    add_graph(has_.tree, msg("a broom"), {Tree::broom, Extra::uniform, false});
    add_graph(has_.tree, msg("a binary tree"), {Tree::binary, Extra::uniform, false});
    add_graph(has_.tree, msg("a shuffled star"), {Tree::star});
    add_graph(has_.tree, msg("a deep tree"), {Tree::deep});
    add_graph(has_.graph, msg("a connected random graph"), {});
    add_graph(has_.graph, msg("a graph in two parts"), {Tree::uniform, Extra::two_parts});
    add_graph(has_.graph, msg("a bipartite graph"), {Tree::uniform, Extra::bipartite});
    add_graph(has_.graph, msg("a path with a clique"), {Tree::path, Extra::clique, false});
    add(has_.graph, msg("a path with as few edges as allowed"),
        {.sizing = Sizing::first_largest, .graph = {Tree::path}, .prefer_graph = true});
  }

  void of_rows() {
    add(has_.alternatives, msg("mostly the last kind of line"),
        {.intervals = Intervals::longest, .mix = Mix::mostly_last});
    add(has_.alternatives, msg("mostly the first kind of line"),
        {.intervals = Intervals::longest, .mix = Mix::mostly_first});
    add(has_.alternatives, msg("each kind of line in a block, with greatest values"),
        {.distribution = all_greatest, .intervals = Intervals::whole, .mix = Mix::in_blocks});
    add(has_.alternatives, msg("each kind of line in a block, ascending"),
        {.distribution = rising, .mix = Mix::in_blocks});
    add(has_.intervals, msg("nested ranges"), {.intervals = Intervals::nested});
    add(has_.intervals, msg("shortest ranges"), {.intervals = Intervals::shortest});
    add(has_.intervals, msg("ranges one after another"), {.intervals = Intervals::in_turn});
  }

  void of_values() {
    add(has_.sequences, msg("the first half greatest, the second half least"),
        {.distribution = all_greatest, .second = all_least});
    add(has_.sequences, msg("least and greatest in turn"),
        {.distribution = {Content::periodic, Order::drawn, Scale::extremes}});
    add(has_.sequences, msg("least at both ends, greatest in the middle"),
        {.distribution = {Content::two_valued, Order::peak, Scale::extremes}});
    add(has_.sequences && !has_.text, msg("values that double"),
        {.distribution = {Content::doubling}});
    add(has_.shared_lengths, msg("a few long rows that differ"),
        {.sizing = Sizing::last_largest, .rows_differ = true});
    add(has_.sequences, msg("least values, then one greatest"),
        {.distribution = {Content::one_odd, Order::sorted, Scale::extremes}});
    add(has_.sequences && has_.signs, msg("all values nearest zero"),
        {.distribution = all_simplest, .singles = all_simplest});
    add(has_.sequences || has_.singles, msg("values near their greatest"),
        {.distribution = near_greatest, .singles = near_greatest});
    add(has_.sequences, msg("least and greatest at random"), {.distribution = both_ends});
    add(has_.sequences && !has_.text, msg("small values"), {.distribution = single_digits});
    add(has_.orders, msg("rising then falling"),
        {.distribution = {Content::distinct, Order::peak}});
    add(has_.orders, msg("a zigzag"), {.distribution = {Content::distinct, Order::zigzag}});
    add(has_.orders, msg("ascending, rotated by one"),
        {.distribution = {Content::distinct, Order::rotated}});
    add(has_.text, msg("a palindrome"), {.distribution = {.order = Order::palindrome}});
    add(has_.text, msg("balanced pairs"),
        {.distribution = {Content::balanced, Order::drawn, Scale::extremes}});
    add(has_.sequences, msg("mostly one value"), {.distribution = {Content::mostly_equal}});
    add(has_.sequences, msg("long runs"), {.distribution = {Content::runs}});
    add(has_.sequences && !has_.text, msg("even steps"), {.distribution = {Content::steps}});
    add(!has_.text && (has_.sequences || has_.singles), msg("powers, squares and their neighbours"),
        {.distribution = {.scale = Scale::special_numbers},
         .singles = {.scale = Scale::special_numbers}});
    add(has_.tests, msg("a few large cases"), {.layout = Layout::few_cases});
    add(has_.tests && (has_.sequences || has_.singles),
        msg("many cases, all values at their greatest"),
        {.layout = Layout::many_cases, .distribution = all_greatest, .singles = all_greatest});
  }

  Features has_;
  std::vector<Shape> shapes_;
};

}  // namespace

std::vector<Shape> shapes_for(const Features& features) {
  return ShapeList(features).list();
}

}  // namespace upsolve::generate
