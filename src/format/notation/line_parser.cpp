#include "format/notation/line_parser.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/strings.h"
#include "expr/parser.h"
#include "format/notation/across_rows.h"
#include "format/notation/conditions.h"
#include "format/notation/declaration.h"
#include "format/notation/fields.h"
#include "format/notation/modifiers.h"
#include "format/notation/row_words.h"

namespace upsolve::format {
namespace {

class LineParser {
 public:
  LineParser(Scanner& scanner, Spec& spec, int repeat, Step* rows)
      : scanner_(scanner), spec_(spec), binder_(spec), repeat_(repeat), rows_(rows) {}

  std::vector<Step> parse() {
    const int first_item = declared();
    open_line();
    bool own_clauses = false;
    while (true) {
      alternative();
      std::vector<Node> tests;
      while (scanner_.accept(";") && !at_line_end(scanner_)) clause(tests);
      const bool last = !accept_bar();
      if (!last && list_ != none) refuse_list_in_alternative();
      for (const Node& test : tests) condition(test, last && !own_clauses);
      own_clauses = own_clauses || !tests.empty();
      if (last) break;
      add_alternative();
    }
    if (rows_ != nullptr && alternatives().size() > 1 && !spec_.repeats[repeat_].rules.empty()) {
      scanner_.fail(spec_.repeats[repeat_].rules[0].span,
                    msg("a rule over all the rows cannot be combined with alternatives"));
    }
    for (const Item& item : std::span(spec_.items).subspan(first_item)) {
      if (item.palindrome && !item.is_sequence) {
        scanner_.fail(item.rule, msg("a list with 'until' cannot be a palindrome"),
                      msg("a check line can test that"));
      }
    }
    binder_.bind_row_picks(line_);
    for (const auto& [test, rows] : over_rows_) {
      add_conditions(spec_, test, {spec_.repeats[repeat_].parent, none, 0, declared()},
                     rows_->after, rows);
    }
    if (!end_line()) spec_.repeats[list_].ends_line = true;
    for (Condition& next : after_steps_) {
      next.item = std::max(next.item, first_);
      place_condition(spec_, std::move(next), steps_);
    }
    return std::move(steps_);
  }

 private:
  std::vector<Alternative>& alternatives() { return spec_.lines[line_].alternatives; }
  int declared() const { return static_cast<int>(spec_.items.size()); }
  Place place_in(int index) { return {repeat_, line_, index, alternatives()[index].last}; }
  Place place() { return place_in(static_cast<int>(alternatives().size()) - 1); }

  void open_line() {
    line_ = static_cast<int>(spec_.lines.size());
    spec_.lines.emplace_back();
    add_alternative();
  }

  void add_alternative() {
    alternatives().push_back({.first = declared(), .last = declared()});
    start_ = scanner_.offset();
  }

  /// Makes the current Line a step, or drops it and returns false if it is empty.
  bool end_line() {
    if (alternatives()[0].first == declared()) {
      spec_.lines.pop_back();
      return false;
    }
    steps_.push_back({.line = line_});
    return true;
  }

  /// The bar may end this line or open the next.
  bool accept_bar() {
    Scanner ahead = scanner_;
    skip_to_next_line(ahead);
    if (bars_ahead(ahead) || !ahead.accept("|")) return false;
    skip_to_next_line(ahead);
    scanner_ = ahead;
    return true;
  }

  void alternative() {
    do {
      if (literal()) {
        scanner_.accept(",");
        continue;
      }
      Declaration next = parse_declaration(scanner_);
      next.list ? list(std::move(next)) : declare_all(std::move(next));
      if (!scanner_.accept(",") && scanner_.peek() != '"' && !is_digit(scanner_.peek())) break;
    } while (!at_line_end(scanner_) && scanner_.peek() != ';' &&
             (scanner_.peek() != '|' || bars_ahead(scanner_)));
    bind_alternative();
  }

  void declare_all(Declaration declaration) {
    const int first = declared();
    for (Item& item : declaration.items) {
      if (item.related != none) item.related += first;
      declare(std::move(item));
    }
    groups_.push_back({first, declared(), std::move(declaration.parts)});
  }

  /// Resolves the bounds of the alternative, now that all its names are known.
  void bind_alternative() {
    alternatives().back().span = scanner_.span_from(start_);
    bind_fields(spec_, groups_, place(), rows_ != nullptr);
    groups_.clear();
  }

  [[noreturn]] void refuse_list_in_alternative() {
    scanner_.fail(spec_.items[spec_.repeats[list_].first].rule,
                  msg("a list on one line cannot be combined with alternatives"));
  }

  /// Ends the current Line, adds a repeat whose rows share the line, and opens a Line for the rest.
  void list(Declaration declaration) {
    const bool has_alternatives = alternatives().size() > 1;
    const RowCount count = *std::exchange(declaration.list, std::nullopt);
    check_may_declare(declaration.items[0]);
    bind_alternative();
    spec_.lines[line_].continues = true;
    end_line();
    list_ = open_repeat(spec_, count, {repeat_, none, 0, declared()}, steps_);
    spec_.repeats[list_].shares_line = true;
    // On a list of words, `distinct` and `sorted` compare whole words.
    Item& item = declaration.items[0];
    order_rows(spec_.repeats[list_], item, declared());
    const int around = std::exchange(repeat_, list_);
    open_line();
    declare_all(std::move(declaration));
    bind_alternative();
    spec_.lines[line_].continues = true;
    close_repeat(spec_, list_, {{.line = line_}});
    repeat_ = around;
    if (has_alternatives) refuse_list_in_alternative();
    steps_.push_back({.repeat = list_});
    open_line();
    for (Item& word : literals_of(count.terminator, count.span)) declare(std::move(word));
    line_is_full_ = count.end_mark == Repeat::EndMark::end_of_line;
  }

  /// True if a literal is probably the rest of a bound that was copied from a statement, such as
  /// the 000 of 100,000 or 200 000.
  bool continues_number(Span literal) {
    const std::string_view text = scanner_.source().text;
    const std::string_view digits = text.substr(literal.offset, literal.length);
    constexpr std::size_t digits_in_group = 3;
    if (digits.size() != digits_in_group || !std::ranges::all_of(digits, is_digit) ||
        literal.offset < 2)
      return false;
    const bool after_field =
        declared() > alternatives().back().first && !spec_.items.back().is_literal;
    return after_field && (digits[0] == '0' || is_digit(text[literal.offset - 2]));
  }

  bool literal() {
    const std::size_t start = scanner_.offset();
    const std::optional<std::string> text = accept_literal(scanner_);
    if (!text) return false;
    const Span span = scanner_.span_from(start);
    if (continues_number(span)) {
      scanner_.fail(
          span, msg("this looks like part of the number before it, after a thousands separator"),
          msg("write 100000, 100_000 or 1e5; to mean a literal, put it in quotes"));
    }
    for (Item& word : literals_of(*text, span)) declare(std::move(word));
    return true;
  }

  void check_may_declare(const Item& item) {
    const int other = item.is_literal ? none : binder_.find(item.name, place());
    // The name of a field in rows that have ended may be used again.
    if (other != none && spec_.within(repeat_, spec_.items[other].repeat)) {
      scanner_.fail(item.span, msg("'{}' is already declared", item.name),
                    msg("choose another name; a further rule for it goes after ';'"));
    }
    if (declared() > alternatives().back().first && spec_.items.back().whole_line) {
      scanner_.fail(item.span, msg("nothing can follow a line field on its line"));
    }
    if (line_is_full_) scanner_.fail(item.span, msg("nothing can follow 'until eol' on its line"));
  }

  void declare(Item item) {
    check_may_declare(item);
    item.line = line_;
    item.repeat = repeat_;
    add_item(spec_, std::move(item));
    alternatives().back().last = declared();
  }

  void clause(std::vector<Node>& tests) {
    const std::string_view word = scanner_.peek_word();
    if (!is_row_word(scanner_, has_field(word))) {
      return tests.push_back(expr::parse_expression(scanner_));
    }
    const bool is_of_rows = word != "balanced" && word != "palindrome";
    if (rows_ != nullptr && is_of_rows) {
      if (list_ != none) {
        scanner_.fail(scanner_.next_span(),
                      msg("a rule over all the rows cannot be combined with a list on one line"));
      }
      return spec_.repeats[repeat_].rules.push_back(parse_row_rule(scanner_, spec_, place()));
    }
    // Any other word is about the last field, as if it followed its range.
    const bool ends_in_list =
        list_ != none &&
        declared() - spec_.repeats[list_].last <= (spec_.repeats[list_].terminator.empty() ? 0 : 1);
    const int last = ends_in_list ? spec_.repeats[list_].first : declared() - 1;
    Item& item = spec_.items[last];
    if (!describes_sequence(word) || (is_of_rows && !item.is_sequence && !ends_in_list)) {
      scanner_.fail(scanner_.next_span(), msg("'{}' can only be used on repeated lines", word),
                    msg("as in: n-1 lines: u v in 1..n; tree"));
    }
    parse_modifier(scanner_, {&item, 1});
    if (ends_in_list) order_rows(spec_.repeats[list_], item, last);
  }

  bool has_field(std::string_view name, int from = 0) const {
    return std::ranges::any_of(std::span(spec_.items).subspan(from), [&](const Item& item) {
      return !item.is_literal && !item.is_hidden && item.name == name;
    });
  }

  /// If `shared`, the condition holds for every alternative that has its names. This is so when it
  /// follows the last alternative, and no other alternative has a condition.
  void condition(const Node& test, bool shared) {
    if (test.kind == Kind::logical_and) {
      for (const Node& part : test.children) condition(part, shared);
      return;
    }
    const int last = static_cast<int>(alternatives().size()) - 1;
    bool placed = false;
    for (int index = shared ? 0 : last; index <= last; ++index) {
      const Place where = place_in(index);
      if (rows_ != nullptr && spans_rows(spec_, test, where, first_)) {
        over_rows_.emplace_back(after_rows(spec_, test, where, first_), none);
        return;
      }
      if (rows_ != nullptr && last == 0) {
        if (std::optional<Node> indexed = about_later_row(spec_, test, where, first_)) {
          over_rows_.emplace_back(std::move(*indexed), repeat_);
          return;
        }
      }
      if (list_ != none) return add_conditions(spec_, test, where, after_steps_);
      bool known = true;
      expr::for_each_name(test, [&](const Node& name) {
        const bool is_row_number = name.text == "i" && !has_field("i", first_);
        known = known && (is_row_number || binder_.find(name.text, where) != none);
      });
      if (!known && (placed || index < last)) continue;
      add_conditions(spec_, test, where, alternatives()[index].conditions);
      placed = true;
    }
  }

  Scanner& scanner_;
  Spec& spec_;
  Binder binder_;
  int repeat_;
  Step* rows_;
  const int first_ = declared();  ///< The first item of the written line.
  int line_ = none;
  std::size_t start_ = 0;           ///< The offset of the current alternative.
  std::vector<FieldGroup> groups_;  ///< Of the current alternative.
  int list_ = none;                 ///< The last repeat whose rows share this line.
  bool line_is_full_ = false;
  std::vector<Step> steps_;
  std::vector<Condition> after_steps_;  ///< The conditions, if there are several steps.
  /// Conditions that wait for the last row, each with the repeat whose rows its `i` counts, if any.
  std::vector<std::pair<Node, int>> over_rows_;
};

}  // namespace

std::vector<Step> parse_line(Scanner& scanner, Spec& spec, int repeat, Step* rows) {
  return LineParser(scanner, spec, repeat, rows).parse();
}

}  // namespace upsolve::format
