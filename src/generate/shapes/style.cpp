#include "generate/shapes/style.h"

#include "generate/shapes/structure_shapes.h"

namespace upsolve::generate {
namespace {

Message describe_content(Content content) {
  switch (content) {
    case Content::independent: break;
    case Content::equal: return msg("all equal");
    case Content::two_valued: return msg("two values");
    case Content::few_valued: return msg("few values");
    case Content::distinct: return msg("distinct values");
    case Content::runs: return msg_in("shape", "runs");
    case Content::periodic: return msg("a short period");
    case Content::mostly_equal: return msg("mostly equal");
    case Content::one_odd: return msg("all equal but one");
    case Content::steps: return msg("even steps");
    case Content::balanced: return msg("balanced pairs");
    case Content::doubling: return msg("values that double");
    case Content::drawn_out: return msg("a short period, drawn out");
  }
  return msg("random values");
}

Message describe_distribution(const Distribution& distribution) {
  Message content = describe_content(distribution.content);
  switch (distribution.order) {
    case Order::drawn: break;
    case Order::sorted: return msg("{}, sorted", content);
    case Order::reversed: return msg("{}, reversed", content);
    case Order::nearly_sorted: return msg("{}, nearly sorted", content);
    case Order::zigzag: return msg("{}, in a zigzag", content);
    case Order::peak: return msg("{}, rising then falling", content);
    case Order::palindrome: return msg("{}, mirrored", content);
    case Order::rotated: return msg("{}, sorted and rotated", content);
  }
  return content;
}

Message describe_tree(Tree tree) {
  switch (tree) {
    case Tree::uniform: break;
    case Tree::path: return msg_in("shape", "a path");
    case Tree::star: return msg("a star");
    case Tree::caterpillar: return msg("a caterpillar");
    case Tree::binary: return msg("a binary tree");
    case Tree::broom: return msg("a broom");
    case Tree::deep: return msg("a deep tree");
    case Tree::shallow: return msg("a shallow tree");
  }
  return msg("a random tree");
}

Message describe_graph(Extra extra) {
  switch (extra) {
    case Extra::uniform: return msg("a connected graph");
    case Extra::clique: return msg("a graph with a clique");
    case Extra::near: return msg("a long thin graph");
    case Extra::hub: return msg("a graph with hubs");
    case Extra::bipartite: return msg("a bipartite graph");
    case Extra::two_parts: return msg("a graph in two parts");
    case Extra::no_tree: break;
  }
  return msg("a random graph");
}

}  // namespace

// The odds here and below give the plainest choice of each kind more weight than the others. Their
// exact values are not critical, but changing one changes the input that a seed gives.
CaseStyle random_style(Random& random) {
  constexpr std::uint64_t two_halves_odds = 6;
  constexpr std::uint64_t ordered_labels_odds = 4;
  constexpr std::uint64_t plain_graph_odds = 3;
  constexpr std::uint64_t tweak_odds = 5;
  constexpr std::uint64_t differing_rows_odds = 5;
  CaseStyle style{
      .sizing = Sizing::any, .distribution = random_distribution(random), .varied = true};
  if (random.one_in(two_halves_odds)) style.second = random_distribution(random);
  style.singles = style.distribution;
  style.structure = any_structure;
  style.graph = {any_up_to(random, Tree::shallow), any_up_to(random, Extra::no_tree),
                 !random.one_in(ordered_labels_odds)};
  if (random.one_in(plain_graph_odds)) style.graph.extra = Extra::no_tree;
  if (random.one_in(plain_graph_odds)) style.graph.tree = Tree::uniform;
  style.intervals = random.one_in(2) ? Intervals::uniform : any_up_to(random, Intervals::in_turn);
  style.mix = random.one_in(2) ? Mix::even : any_up_to(random, Mix::mostly_first);
  style.prefer_graph = random.one_in(2);
  style.tweak = random.one_in(tweak_odds);
  style.rows_differ = random.one_in(differing_rows_odds);
  return style;
}

CaseStyle slight_change_style(Random& random) {
  constexpr std::uint64_t ascending_odds = 4;
  constexpr std::uint64_t shuffled_labels_odds = 3;
  // Single values vary a little, because the simplest, such as k = 0, often make a case trivial.
  constexpr std::int64_t spread_of_singles = 3;
  const Distribution plain{Content::equal, Order::sorted, Scale::simplest};
  CaseStyle style{.sizing = Sizing::any, .distribution = plain, .singles = plain, .tweak = true};
  if (random.one_in(ascending_odds)) style.distribution.content = Content::distinct;
  style.singles.spread = spread_of_singles;
  style.structure = any_structure;
  style.graph = {random.one_in(2) ? Tree::path : Tree::star, Extra::clique,
                 random.one_in(shuffled_labels_odds)};
  return style;
}

CaseStyle fallback_style(Random& random, int failures) {
  constexpr Distribution small{.scale = Scale::simplest, .spread = 9};
  constexpr Distribution equal{Content::equal, Order::drawn, Scale::simplest};
  switch (failures) {
    // Plain random values often suit, and are then the best test.
    case 0: return {.intervals = Intervals::uniform};
    // Small values and low degrees meet most limits on sums, differences and counts.
    case 1: return {.distribution = small, .graph = {Tree::binary, Extra::bipartite, false}};
    case 2: return {.distribution = equal, .graph = {Tree::path, Extra::near, false}};
    default: return random_style(random);
  }
}

Message describe_style(const CaseStyle& style, const Features& features) {
  if (Message name = describe_structure(features.structures); !name.empty()) return name;
  if (features.tree) return describe_tree(style.graph.tree);
  if (features.graph && style.prefer_graph) return describe_graph(style.graph.extra);
  if (!features.sequences && !features.orders)
    return features.graph ? msg("a graph") : msg("random values");
  if (!features.sequences)
    return describe_distribution({Content::distinct, style.distribution.order});
  if (!style.second) return describe_distribution(style.distribution);
  return msg_in("shape", "{}, then {}", describe_distribution(style.distribution),
                describe_distribution(*style.second));
}

}  // namespace upsolve::generate
