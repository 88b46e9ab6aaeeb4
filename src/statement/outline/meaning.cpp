#include "statement/outline/meaning.h"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "base/strings.h"
#include "statement/formula/parse.h"
#include "statement/model/words.h"

namespace upsolve::statement {

namespace {

/// `names` are in the order of the enum.
template <class Enum>
Enum enum_called(std::string_view name, std::string_view names) {
  const auto all = split_words(names);
  const auto found = std::ranges::find(all, name);
  if (found == all.end()) throw std::logic_error("grammar: unknown " + std::string(name));
  return static_cast<Enum>(found - all.begin());
}

/// "Four integers" are four variables. More are a list.
constexpr std::int64_t most_unnamed = 5;

}  // namespace

void OutlineBuilder::add(const std::vector<Event>& events, Use use) {
  use_ = use;
  aspect_ = Aspect::value;
  naming_subject_ = in_query_ = false;
  symbol_.clear();
  if (use == Use::hints) subject_ = {};
  for (const auto& [verb, argument] : events) {
    const std::string text = argument.empty() ? value_ : argument;
    if (verb == Verb::value) {
      value_ = argument;
    } else if (verb == Verb::times) {
      value_ = "(" + value_ + ")*" + argument;
    } else if (verb == Verb::skipped) {
      outline_.sentences.back().unread = true;
    } else if (verb == Verb::word || (verb >= Verb::subject && verb <= Verb::of)) {
      apply_to_subject(verb, verb == Verb::about ? text : argument);
    } else if (verb <= Verb::nothing) {
      // "The number of test cases t" goes on after it says that there are tests.
      if (verb != Verb::tests) finish_item();
      apply_to_lines(verb, text);
    } else if (verb <= Verb::names) {
      apply_to_item(verb, text);
    } else if (verb <= Verb::places) {
      add_fact(verb, text);
    } else {
      change_facts(verb, text);
    }
  }
  finish_item();
}

void OutlineBuilder::apply_to_lines(Verb verb, const std::string& text) {
  CaseGroup& cases = outline_.cases;
  if (use_ == Use::hints) return;
  if (verb == Verb::nothing) outline_.has_no_input = true;
  if (verb == Verb::until) cases.kind = CaseGroup::Kind::until_marker;
  if (verb == Verb::eof) cases.kind = CaseGroup::Kind::until_end;
  if ((verb == Verb::tests || verb == Verb::each_case) && cases.kind == CaseGroup::Kind::none) {
    cases.kind = CaseGroup::Kind::counted;
  }
  if (use_ != Use::lines_and_facts) return;
  if (verb == Verb::line || verb == Verb::then) start_line();
  if (verb == Verb::then) current_line().may_join = true;
  if (verb == Verb::same_line) replaces_ = true;
  if (verb == Verb::row) continue_rows();
  if (verb == Verb::rows) set_rows(text);
  if (verb == Verb::all_lines) current_line().is_total = true;
  if (verb == Verb::query) start_query(text);
  if (verb == Verb::each_case) start_cases();
  if (verb == Verb::last_line && current_line().repeat != InputLine::Repeat::counted) {
    current_line().repeat = InputLine::Repeat::open;
    current_line().last_line = parse_term(text);
  }
}

void OutlineBuilder::start_line() {
  replaces_ = false;
  std::vector<InputLine>& lines = outline_.lines;
  if (!lines.empty() && lines.back().is_total && lines.back().forms[0].empty()) lines.pop_back();
  const bool is_unused = !lines.empty() && lines.back().forms[0].empty() &&
                         lines.back().repeat == InputLine::Repeat::once;
  if (!is_unused) lines.emplace_back();
  current_line();
}

InputLine& OutlineBuilder::current_line() {
  if (outline_.lines.empty()) outline_.lines.emplace_back();
  InputLine& line = outline_.lines.back();
  if (line.sentences.empty() || line.sentences.back() != sentence()) {
    line.sentences.push_back(sentence());
  }
  return line;
}

void OutlineBuilder::continue_rows() {
  if (outline_.lines.empty() || outline_.lines.back().repeat == InputLine::Repeat::once) {
    start_line();
    current_line().repeat = InputLine::Repeat::open;
    current_line().is_implied = outline_.sentences.back().must_declare;
  }
  replaces_ = true;
}

void OutlineBuilder::set_rows(const std::string& text) {
  const auto rows = parse_term(text);
  std::vector<InputLine>& lines = outline_.lines;
  // "Then n lines follow. Each of the n lines has ..." speaks of the same lines twice.
  if (lines.size() >= 2 && lines.back().forms[0].empty() && rows) {
    const InputLine& before = lines[lines.size() - 2];
    if (before.rows == *rows && before.forms[0].empty()) lines.pop_back();
  }
  InputLine& line = current_line();
  if (rows && integer_value(*rows) == 1) return;
  if (rows) line.rows = *rows;
  if (rows || line.repeat == InputLine::Repeat::once) {
    line.repeat = rows ? InputLine::Repeat::counted : InputLine::Repeat::open;
  }
}

void OutlineBuilder::start_cases() {
  std::vector<InputLine>& lines = outline_.lines;
  if (cases_placed_) return;
  // Lines that were only announced, as in "then t lines follow", are the cases themselves.
  while (!lines.empty() && std::ranges::none_of(lines.back().forms[0], &Variable::named) &&
         (lines.size() > 1 || lines.back().forms[0].empty())) {
    if (lines.back().repeat == InputLine::Repeat::once && !lines.back().forms[0].empty()) break;
    if (lines.back().rows.is(Term::Kind::name)) outline_.cases.count = lines.back().rows;
    lines.pop_back();
  }
  cases_placed_ = !lines.empty();
  if (cases_placed_) outline_.cases.first_line = lines.size();
}

/// `text` is the query's first number, or a formula such as "t = 1" that ends with it.
void OutlineBuilder::start_query(const std::string& text) {
  const std::string keyword(trim(text.substr(text.rfind('=') + 1)));
  Sentence& current = outline_.sentences.back();
  if (keyword.size() != 1 || !is_digit(keyword[0]) || text.find_first_of("<>!") != text.npos) {
    current.unread = true;
    return;
  }
  current.keywords.push_back(keyword);
  outline_.query_forms.push_back({{name_term(keyword), ValueType::keyword}});
  in_query_ = true;
}

void OutlineBuilder::apply_to_item(Verb verb, const std::string& text) {
  if (verb == Verb::item) {
    finish_item();
    item_ = Item{.first_fact = outline_.facts.size()};
    subject_ = {.item = ++items_};
    subject_is_new_ = false;
    aspect_ = Aspect::value;
  } else if (!item_) {
    if (verb == Verb::type) add_fact(Verb::is, text);
  } else if (verb == Verb::count) {
    // In "n pairs of two integers", the last count is that of the values.
    item_->count = parse_term(text);
  } else if (verb == Verb::type) {
    item_->type = enum_called<ValueType>(text, "unknown integer real string character line");
  } else if (verb == Verb::next_part) {
    if (!item_->parts.back().empty()) item_->parts.emplace_back();
    item_->is_part_ended = false;
  } else if (verb == Verb::end_part) {
    item_->is_part_ended = !item_->parts.back().empty();
  } else {
    add_names(text);
  }
}

void OutlineBuilder::add_names(const std::string& formula) {
  std::vector<Term>& names = item_->names;
  if (const auto terms = parse_terms(formula)) {
    names.insert(names.end(), terms->begin(), terms->end());
  }
  // "an integer 1 <= n <= 100" declares n, and "a string s = s_1 ... s_n" declares s.
  for (Chain& chain : parse_chains(formula).value_or(std::vector<Chain>{})) {
    if (chain.relations[0] == "=") chain.sides.resize(1);
    for (const std::vector<Term>& side : chain.sides) {
      for (const Term& term : side) {
        const bool is_new = term.is(Term::Kind::name) && !is_declared(term) &&
                            !(is_index(term) && !names.empty() && !names[0].parts.empty()) &&
                            std::ranges::find(names, term) == names.end();
        if (is_new || term.is(Term::Kind::dots)) names.push_back(term);
      }
    }
  }
}

bool OutlineBuilder::is_declared(const Term& name) const {
  return std::ranges::any_of(outline_.lines, [&](const InputLine& line) {
    return std::ranges::any_of(line.forms[0],
                               [&](const Variable& known) { return refers_to(name, known.name); });
  });
}

void OutlineBuilder::finish_item() {
  if (!item_) return;
  // "Two integers (1 <= a, b <= 9)" have their names in the bracket.
  const bool has_names = !item_->names.empty();
  for (std::size_t at = item_->first_fact; at < outline_.facts.size() && !has_names; ++at) {
    if (outline_.facts[at].verb == Verb::holds) add_names(outline_.facts[at].text);
  }
  // The i of "(1 <= i <= n, 0 <= a_i <= 9)" is no value.
  if (!has_names &&
      std::ranges::any_of(item_->names, [](const Term& name) { return !name.parts.empty(); }))
    std::erase_if(item_->names, is_index);
  if (use_ == Use::lines_and_facts) join_uncounted_characters();
  const Item item = *std::exchange(item_, std::nullopt);
  if (use_ == Use::lines_and_facts) return declare(item);
  // The item only mentions what is declared elsewhere.
  subject_ = {.names = item.names, .noun = item.noun};
  for (std::size_t at = item.first_fact; at < outline_.facts.size(); ++at) {
    outline_.facts[at].subject = subject_;
  }
}

/// "n letters (1 <= n <= 9)" are a string of length n, if the input does not give n.
void OutlineBuilder::join_uncounted_characters() {
  const auto list = variables_of(item_->names);
  const bool has_dots = list && list->size() == 1 && list->front().count;
  const std::optional<Term> count = has_dots ? list->front().count : item_->count;
  const auto has_its_bound = [&](const Fact& fact) {
    return fact.verb == Verb::holds && std::ranges::count(mentions_in(fact.text), *count) > 0;
  };
  if (item_->type != ValueType::character || !count || !count->is(Term::Kind::name) ||
      is_declared(*count) ||
      std::ranges::none_of(std::span(outline_.facts).subspan(item_->first_fact), has_its_bound)) {
    return;
  }
  std::erase(item_->names, *count);
  if (has_dots) item_->names = {name_term(list->front().name.text)};
  item_->type = ValueType::string;
  item_->count.reset();
  aspect_ = Aspect::length;
  add_fact(Verb::equal, count->text);
  aspect_ = Aspect::value;
}

void OutlineBuilder::declare(const Item& item) {
  auto declared = variables_of(item.names);
  if (!declared) outline_.sentences.back().unread = true;
  LineForm form = declared.value_or(LineForm{});
  if (in_query_) {
    LineForm& query = outline_.query_forms.back();
    query.insert(query.end(), form.begin(), form.end());
    return;
  }
  if (name_last_list(form)) return;
  InputLine& line = current_line();
  const bool is_vague = form.empty() && !item.count && item.type == ValueType::unknown;
  if (is_vague && outline_.sentences.back().must_declare && !line.forms[0].empty())
    outline_.sentences.back().unread = true;
  const std::int64_t fixed = item.count ? integer_value(*item.count).value_or(0) : 1;
  const bool is_few = fixed >= 1 && fixed <= most_unnamed && item.type != ValueType::character;
  if (form.empty()) form.resize(is_few ? fixed : 1);
  if (item.count && fixed != static_cast<std::int64_t>(form.size())) {
    if (form.size() == 1) {
      // If "n integers a_1, ..., a_m" is a slip, the words are more often right.
      form[0].count = item.count;
    } else if (fixed == 0 && line.repeat != InputLine::Repeat::counted) {
      line.repeat = InputLine::Repeat::counted;
      line.rows = *item.count;
    }
  }
  for (std::size_t at = 0; at < form.size() && item.parts.size() >= form.size(); ++at) {
    form[at].own_noun = item.parts[at];
  }
  add_to_line(std::move(form), item);
}

/// "The line has n integers. The i-th integer is h_i" has one list.
bool OutlineBuilder::name_last_list(const LineForm& form) {
  std::vector<InputLine>& lines = outline_.lines;
  if (lines.size() < 2 || lines.back().repeat != InputLine::Repeat::open ||
      !outline_.sentences.back().must_declare || !lines.back().forms[0].empty() ||
      form.size() != 1 || form[0].count || form[0].running_subscripts() != 1) {
    return false;
  }
  LineForm& before = lines[lines.size() - 2].forms[0];
  if (before.empty() || before.back().named() || !before.back().count) return false;
  before.back().name = form[0].name;
  before.back().item = items_;
  before.back().sentence = sentence();
  lines.pop_back();
  current_line();
  replaces_ = false;
  return true;
}

void OutlineBuilder::add_to_line(LineForm form, const Item& item) {
  LineForm& known = current_line().forms[0];
  std::string noun = item.noun;
  if (std::exchange(replaces_, false)) {
    // "Each line has two integers" may speak again of those that have names.
    // So may "each character is a digit" of the characters that it has.
    const bool is_of_list = known.size() == 1 && known[0].count && form.size() == 1 &&
                            !form[0].count && known[0].type == ValueType::character;
    if (!form[0].named() && (is_of_list || std::ranges::any_of(known, &Variable::named))) {
      for (Variable& variable : known) variable.item = items_;
      return;
    }
    for (const Variable& variable : known) {
      if (!variable.named() && form.size() == 1) noun += variable.noun;
    }
    std::erase_if(known, [](const Variable& variable) { return !variable.named(); });
  }
  for (Variable& variable : form) {
    if (variable.type == ValueType::unknown) variable.type = item.type;
    variable.noun = noun;
    variable.item = items_;
    variable.sentence = sentence();
    // In "a_i, the cost of item i" and "a_1, ..., a_n, the array a", the last name is no new value.
    const auto explains = [&](const Variable& list) {
      return list.running_subscripts() > 0 && list.item != items_ && variable.name.parts.empty() &&
             (variable.name.text == list.name.text ||
              (is_index(variable.name) && variable.name.text != "k"));
    };
    if (std::ranges::any_of(known, explains)) continue;
    const auto same = std::ranges::find(known, variable.name, &Variable::name);
    if (!variable.named() || same == known.end()) {
      known.push_back(variable);
      continue;
    }
    // A later mention, as in "where u and v are friends", keeps the value in its place.
    if (same->type != ValueType::unknown) variable.type = same->type;
    if (!variable.count) variable.count = same->count;
    if (same->sentence == variable.sentence) variable.item = same->item;
    variable.noun.insert(0, same->noun);
    *same = variable;
  }
}

void OutlineBuilder::apply_to_subject(Verb verb, const std::string& text) {
  if (verb == Verb::of) {
    const Aspect before = aspect_;
    aspect_ = enum_called<Aspect>(
        text,
        "value length magnitude sum total total-length occurrences first last digits kinds "
        "some one");
    // In "the total length is at most 9 characters", the unit changes nothing.
    if (before == Aspect::total_length && aspect_ == Aspect::length) aspect_ = before;
    // A fact has one aspect, so "the sum is at most 9 in absolute value" cannot be kept.
    const bool is_sum = before == Aspect::sum || before == Aspect::total;
    if (is_sum && aspect_ == Aspect::magnitude) outline_.sentences.back().unread = true;
    return;
  }
  if (verb == Verb::word && item_) {
    item_->noun += text;
    if (!item_->is_part_ended) item_->parts.back() += text;
    return;
  }
  if (verb == Verb::subject && text.empty()) {
    finish_item();
    subject_is_new_ = naming_subject_ = true;
    aspect_ = Aspect::value;
    return;
  }
  if ((verb == Verb::word || verb == Verb::next_noun) && !naming_subject_) return;
  if (std::exchange(subject_is_new_, false)) subject_ = {};
  if (verb == Verb::word) subject_.noun += text;
  if (verb == Verb::next_noun) subject_.earlier_nouns.push_back(std::exchange(subject_.noun, ""));
  if (verb == Verb::subject) subject_.kind = text;
  if (verb != Verb::about) return;
  note_mentions(text);
  const auto terms = parse_terms(text);
  if (!terms) outline_.sentences.back().unread = true;
  if (terms) subject_.names.insert(subject_.names.end(), terms->begin(), terms->end());
}

void OutlineBuilder::add_fact(Verb verb, const std::string& text) {
  subject_is_new_ = naming_subject_ = false;
  if (verb == Verb::holds) note_mentions(text);
  Fact& fact = outline_.facts.emplace_back(
      Fact{verb, text, subject_, aspect_, value_, {}, sentence(), use_ == Use::hints});
  fact.has_symbol = aspect_ == Aspect::occurrences && !symbol_.empty();
  if (fact.has_symbol) fact.argument = symbol_;
}

void OutlineBuilder::note_mentions(const std::string& formula) {
  for (Term& mention : mentions_in(formula))
    outline_.sentences.back().mentions.push_back(std::move(mention));
}

/// In "1 <= u <= n, b = 0 or 1", the choice is only about b.
void OutlineBuilder::add_alternative(const std::string& formula) {
  std::vector<Fact>& facts = outline_.facts;
  const std::string text = facts.back().text;
  const auto chains = parse_chains(text);
  for (std::size_t cut = text.size(); chains && chains->size() > 1 && cut-- > 0;) {
    if (text[cut] != ',' && text[cut] != ';') continue;
    const auto last = parse_chains(text.substr(cut + 1));
    if (!last || last->back().sides != chains->back().sides) continue;
    facts.back().text = text.substr(0, cut);
    add_fact(Verb::holds, text.substr(cut + 1));
    break;
  }
  facts.back().alternatives.push_back(formula);
}

void OutlineBuilder::change_facts(Verb verb, const std::string& text) {
  std::vector<Fact>& facts = outline_.facts;
  Sentence& current = outline_.sentences.back();
  if (verb == Verb::maybe) {
    add_fact(Verb::is, text);
    facts.back().is_hint = true;
  }
  if (verb == Verb::either) add_alternative(text);
  if (verb == Verb::premise) current.premises.push_back(text);
  if (verb == Verb::in_form) current.keywords.push_back(text);
  if (verb == Verb::declares) current.must_declare = use_ == Use::lines_and_facts;
  if (verb == Verb::per_case) current.is_per_case = true;
  if (verb == Verb::suspect) current.unread = true;
  if (verb != Verb::symbol) return;
  // In "`x` occurs twice", the symbol comes before its count. In "exactly two `x`", it comes after.
  const bool is_awaited = !facts.empty() && facts.back().sentence == sentence() &&
                          facts.back().aspect == Aspect::occurrences && !facts.back().has_symbol;
  symbol_ = is_awaited ? "" : text;
  for (auto fact = facts.rbegin(); fact != facts.rend() && fact->sentence == sentence() &&
                                   fact->aspect == Aspect::occurrences && !fact->has_symbol;
       ++fact) {
    fact->argument = text;
    fact->has_symbol = true;
  }
}

}  // namespace upsolve::statement
