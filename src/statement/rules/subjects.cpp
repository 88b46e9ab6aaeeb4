#include "statement/rules/subjects.h"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "base/strings.h"
#include "base/utf8.h"
#include "statement/model/words.h"

namespace upsolve::statement {

namespace {

constexpr std::size_t most_readings = 100;

/// A_{ij} has two subscripts.
std::vector<Term> subscripts_of(const Term& name) {
  if (name.parts.size() != 1 || !is_index(name.parts[0]) || name.parts[0].text.size() != 2) {
    return name.parts;
  }
  const std::string& letters = name.parts[0].text;
  return {name_term(letters.substr(0, 1)), name_term(letters.substr(1))};
}

void replace_all(Term& term, const Term& from, const Term& to) {
  if (term == from) {
    term = to;
    return;
  }
  for (Term& part : term.parts) replace_all(part, from, to);
}

/// How much of `word` is in `text`, in bytes, if that is most of it. An ending may differ.
std::size_t shared_stem(std::string_view word, std::string_view text) {
  const std::size_t shortest = std::max<std::size_t>(3, (word.size() * 3 + 4) / 5);
  for (std::size_t length = word.size(); length >= shortest; --length) {
    const bool is_whole = length == word.size() || character_at(word, length).valid;
    if (is_whole && has_text(text, word.substr(0, length))) return length;
  }
  return 0;
}

}  // namespace

/// The last word of a Korean noun phrase is its head, and so is often that of an English one.
std::size_t likeness(std::string_view noun, std::string_view description) {
  constexpr std::size_t most_words = 12;
  auto words = split_words(noun);
  if (words.size() > most_words) words.erase(words.begin(), words.end() - most_words);
  std::string joined(description);
  if (!is_ascii(joined)) std::erase(joined, ' ');
  std::size_t score = 0;
  for (const std::string_view word : words) score += shared_stem(word, joined);
  return words.empty() ? 0 : score + shared_stem(words.back(), joined);
}

bool is_text(const FittedField& field) {
  return field.type == ValueType::string || field.type == ValueType::character ||
         field.type == ValueType::whole_line;
}

bool Subjects::runs(const Term& subscript) const {
  if (!subscript.is(Term::Kind::name) || !subscript.parts.empty()) return false;
  const auto is_meant = [&](const FittedField& field) {
    return field.name.parts.empty() && field.name.text == subscript.text &&
           !fit_.lines[field.line].rows;
  };
  return is_listed(subscript.text, "i j") || std::ranges::none_of(fit_.fields, is_meant);
}

bool Subjects::in_scope(std::size_t field, std::size_t sentence) const {
  const std::vector<std::string>& keywords = outline_.sentences[sentence].keywords;
  const FittedField& known = fit_.fields[field];
  const auto first = std::ranges::find_if(fit_.fields, [&](const FittedField& other) {
    return other.line == known.line && other.form == known.form;
  });
  return keywords.empty() || first->type != ValueType::keyword ||
         std::ranges::find(keywords, first->name.text) != keywords.end();
}

std::vector<std::size_t> Subjects::fields_called(const Term& mention, std::size_t sentence) const {
  const std::vector<Term> subscripts = subscripts_of(mention);
  const auto agrees = [&](const Term& written, const Term& declared) {
    return written == declared || declared.is(Term::Kind::dots) ||
           (runs(written) && (is_index(written) || is_constant(declared)));
  };
  const auto is_exact = [&](const FittedField& field) {
    return field.name.text == mention.text &&
           std::ranges::equal(subscripts, field.name.parts, agrees);
  };
  const auto is_near = [&](const FittedField& field) {
    const bool only_runs = field.running_subscripts() == field.name.parts.size();
    return field.name.text == mention.text &&
           (only_runs ||
            std::ranges::all_of(subscripts, [&](const Term& one) { return runs(one); }));
  };
  const auto has_other_case = [&](const FittedField& field) {
    return !outline_.sentences[sentence].in_story && !is_index(mention) &&
           lower_case(field.name.text) == lower_case(mention.text) &&
           field.running_subscripts() == field.name.parts.size();
  };
  using Test = std::function<bool(const FittedField&)>;
  std::vector<std::size_t> found;
  for (const Test& test : {Test(is_exact), Test(is_near), Test(has_other_case)}) {
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
      const FittedField& known = fit_.fields[field];
      if (known.type != ValueType::keyword && test(known) && in_scope(field, sentence)) {
        found.push_back(field);
      }
    }
    if (!found.empty()) break;
  }
  // Where the input has two of one name, a sentence among its lines means the nearer one.
  for (std::size_t at = found.size(); outline_.sentences[sentence].in_input && at-- > 0;) {
    const FittedField& nearest = fit_.fields[found[at]];
    if (nearest.sentence > sentence) continue;
    std::erase_if(found, [&](std::size_t field) {
      return fit_.fields[field].line != nearest.line && fit_.fields[field].name == nearest.name;
    });
    break;
  }
  return found;
}

Term Subjects::with_field(Term term, const Term& mention, std::size_t field) const {
  const std::vector<Term>& declared = fit_.fields[field].name.parts;
  const std::vector<Term> subscripts = subscripts_of(mention);
  Term replacement = field_term(field);
  std::vector<std::size_t> fixed;
  for (std::size_t at = 0; at < subscripts.size(); ++at) {
    if (declared.size() == subscripts.size() && !declared[at].is(Term::Kind::dots)) {
      if (runs(subscripts[at])) fixed.push_back(at);
      continue;
    }
    Term& index = replacement.parts.emplace_back(subscripts[at]);
    Term& letter = index.is(Term::Kind::operation) ? index.parts[0] : index;
    if (runs(letter)) letter.kind = Term::Kind::dots;
  }
  replace_all(term, mention, replacement);
  // If x_i is x_1, then y_i is y_1.
  for (const std::size_t at : fixed) replace_all(term, subscripts[at], declared[at]);
  return term;
}

std::optional<std::size_t> Subjects::string_of_length(const Term& name) const {
  const auto length = std::ranges::find_if(outline_.facts, [&](const Fact& fact) {
    return fact.aspect == Aspect::length && fact.verb == Verb::equal && fact.text == name.text;
  });
  if (!name.parts.empty() || length == outline_.facts.end()) return std::nullopt;
  const bool is_only_text = std::ranges::count_if(fit_.fields, is_text) == 1;
  const auto is_meant = [&](const FittedField& field) {
    return is_text(field) &&
           (is_only_text || (field.item == length->subject.item && field.item != nowhere &&
                             !fit_.lines[field.line].rows));
  };
  const auto text = std::ranges::find_if(fit_.fields, is_meant);
  if (text == fit_.fields.end()) return std::nullopt;
  return text - fit_.fields.begin();
}

void Subjects::add_readings(const Term& term, std::size_t sentence,
                            std::vector<Term>& result) const {
  if (result.size() >= most_readings) return;
  const bool has_name = any_part(term, [&](const Term& part) {
    if (!part.is(Term::Kind::name)) return false;
    const auto fields = fields_called(part, sentence);
    for (const std::size_t field : fields) {
      add_readings(with_field(term, part, field), sentence, result);
    }
    if (const auto text = fields.empty() ? string_of_length(part) : std::nullopt) {
      Term measured = term;
      replace_all(measured, part, call_term("len", {field_term(*text)}));
      add_readings(measured, sentence, result);
      return true;
    }
    if (!fields.empty()) return true;
    const std::optional<Term> product = as_product(part);
    const auto is_field = [&](const Term& name) { return !fields_called(name, sentence).empty(); };
    if (!product || !std::ranges::all_of(product->parts, is_field)) return false;
    Term expanded = term;
    replace_all(expanded, part, *product);
    add_readings(expanded, sentence, result);
    return true;
  });
  if (!has_name) result.push_back(term);
}

std::vector<Term> Subjects::readings(const Term& term, std::size_t sentence) const {
  std::vector<Term> result;
  add_readings(term, sentence, result);
  std::erase_if(result, [&](const Term& reading) {
    return any_part(reading, [&](const Term& one) {
      return one.is(Term::Kind::field) && any_part(reading, [&](const Term& other) {
               const FittedField& left = fit_.fields[one.field];
               return other.is(Term::Kind::field) && fit_.fields[other.field].line == left.line &&
                      fit_.fields[other.field].form != left.form;
             });
    });
  });
  return result;
}

Subjects::Found Subjects::about(const Fact& fact,
                                const std::function<bool(std::size_t)>& suits) const {
  const Subject& subject = fact.subject;
  Found found;
  if (!subject.names.empty()) {
    // a_1, ..., a_n is all of a.
    const bool is_list = std::ranges::any_of(subject.names, [](const Term& name) {
      return any_part(name, [](const Term& part) { return part.is(Term::Kind::dots); });
    });
    const auto add = [&](Term name) {
      for (Term& part : name.is(Term::Kind::tuple) ? std::span(name.parts) : std::span(&name, 1)) {
        if (is_list && !part.parts.empty()) part.parts.clear();
        if (part.is(Term::Kind::dots)) continue;
        for (Term& reading : readings(part, fact.sentence)) {
          if (std::ranges::count(found.terms, reading) == 0)
            found.terms.push_back(std::move(reading));
        }
      }
    };
    std::ranges::for_each(subject.names, add);
    return found;
  }
  std::vector<std::size_t> fields;
  for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
    const FittedField& known = fit_.fields[field];
    if (known.type == ValueType::keyword) continue;
    if (subject.item != nowhere && known.item == subject.item)
      found.terms.push_back(field_term(field));
    if (suits(field) && in_scope(field, fact.sentence)) fields.push_back(field);
  }
  const auto is_suitable = [&](const Term& term) { return suits(term.field); };
  const bool is_own_sentence =
      !found.terms.empty() && fit_.fields[found.terms[0].field].sentence == fact.sentence;
  if (is_own_sentence || std::ranges::any_of(found.terms, is_suitable)) return found;
  Found all;
  Fact part = fact;
  std::vector<std::string> nouns = subject.earlier_nouns;
  nouns.push_back(subject.noun);
  for (const std::string& noun : nouns) {
    part.subject.noun = noun;
    const Found some = described(part, fields);
    all.is_sure = all.is_sure && some.is_sure;
    for (const Term& term : some.terms) {
      if (std::ranges::count(all.terms, term) == 0) all.terms.push_back(term);
    }
  }
  return all;
}

Subjects::Found Subjects::described(const Fact& fact, std::vector<std::size_t> fields) const {
  const auto keep_if_any = [&](const auto& wanted) {
    if (std::ranges::none_of(fields, wanted)) return;
    std::erase_if(fields, [&](std::size_t field) { return !wanted(field); });
  };
  const std::string& kind = fact.subject.kind;
  const bool in_input = outline_.sentences[fact.sentence].in_input;
  if (kind == "strings" || kind == "characters") {
    keep_if_any([&](std::size_t field) { return is_text(fit_.fields[field]); });
  }
  if (kind == "count") {
    std::erase_if(fields, [&](std::size_t field) { return !fit_.is_single(field); });
  }
  if (in_input) {
    keep_if_any([&](std::size_t field) { return fit_.fields[field].sentence <= fact.sentence; });
  }
  std::size_t best = 0;
  const auto score = [&](std::size_t field) {
    return likeness(fact.subject.noun, fit_.fields[field].noun);
  };
  for (const std::size_t field : fields) best = std::max(best, score(field));
  keep_if_any([&](std::size_t field) { return score(field) == best; });
  // In "x and h, the position and the height", each value has its own word.
  const auto is_named = [&](std::size_t field) {
    return likeness(fact.subject.noun, fit_.fields[field].own_noun) > 0;
  };
  // The unread part of a sentence may name the others.
  const bool is_whole = !outline_.sentences[fact.sentence].unread;
  if (fact.verb == Verb::is && fact.text == "distinct" && is_whole) keep_if_any(is_named);
  if (kind == "rows" || (best == 0 && !kind.empty() && fact.verb == Verb::is)) {
    keep_if_any([&](std::size_t field) { return !fit_.is_single(field); });
  }
  Found found;
  if (fields.empty()) return found;
  const std::size_t last_line = fit_.fields[fields.back()].line;
  if (best == 0 && !fact.subject.noun.empty()) {
    // "The marked values are distinct" is about only some of them.
    const bool may_select = fact.verb == Verb::is && kind == "numbers" && fact.text != "integer";
    found.is_sure = fit_.fields[fields.front()].line == last_line && !may_select;
    keep_if_any([&](std::size_t field) { return fit_.fields[field].line == last_line; });
  }
  // The weight of an edge comes after its two ends.
  constexpr std::size_t values_of_an_edge = 3;
  if (kind == "weight" && fields.size() == values_of_an_edge && fit_.lines[last_line].rows &&
      fit_.fields[fields[0]].line == last_line) {
    fields = {fields.back()};
  }
  for (const std::size_t field : fields) found.terms.push_back(field_term(field));
  return found;
}

}  // namespace upsolve::statement
