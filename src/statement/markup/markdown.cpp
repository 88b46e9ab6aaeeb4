// Markdown may hold HTML, so it is turned into HTML and read as that. Unlike a general converter,
// this one leaves formulas alone, and reads AtCoder's quoted pictures of the input.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "statement/markup/html_guard.h"
#include "statement/markup/page.h"
#include "statement/math/prose.h"
#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

using MarkdownLines = std::span<const std::string_view>;

/// How far to look for the end of a link, a tag or a piece of code.
constexpr std::size_t longest_inline = 2000;

constexpr std::string_view inline_html_tags =
    "a b i u s p em br hr ul ol li tr td th tt div img pre sub sup var del kbd code font span samp "
    "small table thead tbody center strong details summary section blockquote h1 h2 h3 h4 h5 h6";

bool starts_with_tag(std::string_view text) {
  if (!skip_prefix(text, "<")) return false;
  skip_prefix(text, "/");
  const std::string name = lower_case(take_while(text, is_latin_or_digit));
  if (name == "mjx") return true;
  // "<b and c>" may be two comparisons.
  const std::string_view inside = text.substr(0, text.substr(0, longest_inline).find('>'));
  return is_listed(name, inline_html_tags) && text.substr(inside.size()).starts_with('>') &&
         (trim(inside).empty() || trim(inside) == "/" || has_text(inside, "=\"") ||
          has_text(inside, "='"));
}

std::string formula_html(std::string_view source) {
  // Converters escape these even in a formula. They leave entities there, too.
  const std::string plain = with_replaced(with_replaced(source, "\\_", "_"), "\\*", "*");
  return "<var>" + with_replaced(plain, "<", "&lt;") + "</var>";
}

/// Removes "[text](address)" from the start of `line`, and returns the text.
std::optional<std::string_view> take_link(std::string_view& line) {
  const std::string_view near = line.substr(0, longest_inline);
  const std::size_t middle = near.starts_with('[') ? near.find(']') : std::string_view::npos;
  if (middle == std::string_view::npos || !near.substr(middle).starts_with("](")) return {};
  const std::size_t end = near.find(')', middle);
  const std::string_view address = near.substr(middle, end - middle);
  if (end == std::string_view::npos || address.find_first_of("./#") == std::string_view::npos) {
    return std::nullopt;  // a[i](1 ≤ i ≤ n)
  }
  line.remove_prefix(end + 1);
  return near.substr(1, middle - 1);
}

/// Removes "*words*" from the start of `line`, and returns the words. n*m*k is a product.
std::optional<std::string_view> take_emphasis(std::string_view& line, bool after_space) {
  if (!after_space || line.size() < 3 || !has_text("*_", line.substr(0, 1)) || !is_latin(line[1])) {
    return std::nullopt;
  }
  const std::size_t end = line.substr(0, longest_inline).find(line[0], 1);
  if (end == std::string_view::npos || is_space(line[end - 1])) return std::nullopt;
  return take_bytes(line, end + 1).substr(1, end - 1);
}

std::string inline_html(std::string_view line) {
  std::string html;
  while (!line.empty()) {
    const std::string_view near = line.substr(0, longest_inline);
    if (const std::string_view source = take_delimited_formula(line); !source.empty()) {
      html += formula_html(source);
    } else if (line[0] == '`' && near.find('`', 1) != std::string_view::npos) {
      const std::string_view ticks = take_while(line, [](char c) { return c == '`'; });
      html += "<code>" + html_escaped(take_until(line, ticks)) + "</code>";
    } else if (starts_with_tag(line)) {
      html.append(take_until(line, ">")).append(">");
    } else if (line.starts_with("![")) {
      line.remove_prefix(1);
      html += take_link(line) ? "<img>" : "!";
    } else if (const auto text = take_link(line)) {
      html += inline_html(*text);
    } else if (skip_prefix(line, "**")) {
      if (!html.empty() && is_digit(html.back()) && !line.empty() && is_digit(line[0])) html += '^';
    } else if (const auto words = take_emphasis(line, html.empty() || html.back() == ' ')) {
      html += inline_html(*words);
    } else {
      if (line.size() > 1 && line[0] == '\\' && has_text("*_#<>[]`-+.!|", line.substr(1, 1))) {
        line.remove_prefix(1);
      }
      html += line[0] == '<' ? "&lt;" : line.substr(0, 1);
      line.remove_prefix(1);
    }
  }
  return html;
}

/// Removes "- " or "1. " from the start of `line`.
bool skip_bullet(std::string_view& line) {
  std::string_view rest = line;
  const bool found =
      take_while(rest, is_digit).empty()
          ? skip_prefix(rest, "- ") || skip_prefix(rest, "* ") || skip_prefix(rest, "+ ")
          : skip_prefix(rest, ". ");
  if (found) line = trim(rest);
  return found;
}

bool is_rule(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("-=*_ ") == std::string_view::npos;
}

/// False for a quoted line that has words outside its formulas.
bool is_layout_line(std::string_view line) {
  int words = 0;
  while (!line.empty()) {
    if (!take_delimited_formula(line).empty()) continue;
    const std::string_view letters = take_while(line, is_latin);
    if (letters.size() > 1) ++words;
    if (letters.empty()) line.remove_prefix(1);
  }
  return words < 3;
}

class MarkdownConverter {
 public:
  explicit MarkdownConverter(MarkdownLines lines) : lines_(lines) {}

  std::string html() {
    while (!lines_.empty()) add_block();
    return std::move(html_);
  }

 private:
  std::string_view take_line() {
    const std::string_view line = lines_.front();
    lines_ = lines_.subspan(1);
    return line;
  }
  bool next_starts_with(std::string_view prefix) const {
    return !lines_.empty() && trim(lines_.front()).starts_with(prefix);
  }

  void add_block() {
    std::string_view line = trim(lines_.front());
    if (line.starts_with("```") || line.starts_with("~~~")) return add_fence();
    if (line.starts_with('>')) return add_quotation();
    if (line.starts_with('|') && line.ends_with('|') && lines_.size() > 1 &&
        has_text(lines_[1], "--")) {
      return add_table();
    }
    if (starts_with_tag(line) && !line.starts_with("<var") && !line.starts_with("<code")) {
      return add_html();
    }
    take_line();
    if (line.empty() || is_rule(line)) return;
    std::string_view title = line;
    if (!take_while(title, [](char c) { return c == '#'; }).empty() && title.starts_with(' ')) {
      html_ += "<h2>" + inline_html(title) + "</h2>";
      return;
    }
    const bool is_item = skip_bullet(line);
    std::string text(line);
    while (!lines_.empty() && continues_paragraph(text, trim(lines_.front()))) {
      text.append(" ").append(trim(take_line()));
    }
    html_ += is_item ? "<ul><li>" + inline_html(text) + "</li></ul>"
                     : "<p>" + inline_html(text) + "</p>";
  }

  static bool continues_paragraph(std::string_view text, std::string_view line) {
    const bool is_label = text.starts_with("**") && (text.ends_with("**") || text.ends_with(':'));
    return !line.empty() && !is_label && !is_rule(line) && !line.starts_with("```") &&
           !line.starts_with("**") && !has_text("#>|", line.substr(0, 1)) && !skip_bullet(line);
  }

  /// Archives name their samples in the fence: ```input1.
  void add_fence() {
    std::string_view info = trim(take_line());
    const std::string_view fence = take_while(info, [mark = info[0]](char c) { return c == mark; });
    const std::string_view label = take_while(info, is_latin);
    if (label == "input") html_ += fmt::format("<h3>Sample Input {}</h3>", ++inputs_);
    // Some also give the label of the output to the pictures in its explanation.
    if (label == "output" && outputs_ < inputs_) {
      html_ += fmt::format("<h3>Sample Output {}</h3>", ++outputs_);
    }
    html_ += "<pre>\n";
    while (!lines_.empty() && !next_starts_with(fence)) {
      const std::string_view line = take_line();
      if (is_listed(label, "input output")) {
        // Such archives keep the entities of the page, and the tag of its blank lines.
        if (trim(line) != "<br>") html_ += with_replaced(line, "<", "&lt;");
      } else {
        // They also put pictures of the input, with their formulas, into plain fences.
        html_ += label == "plain" && has_text(line, "$") ? inline_html(line) : html_escaped(line);
      }
      html_ += '\n';
    }
    if (!lines_.empty()) take_line();
    html_ += "</pre>";
  }

  void add_quotation() {
    std::vector<std::string_view> lines;
    while (next_starts_with(">")) {
      const std::string_view line = trim(trim(take_line()).substr(1));
      if (!line.empty()) lines.push_back(line);
    }
    const bool is_layout = std::ranges::all_of(lines, is_layout_line);
    html_ += is_layout ? "<pre>" : "<div>";
    for (const std::string_view line : lines) html_ += inline_html(line) + "<br>";
    html_ += is_layout ? "</pre>" : "</div>";
  }

  void add_table() {
    html_ += "<table>";
    while (next_starts_with("|")) {
      const std::string_view line = trim(take_line());
      if (line.find_first_not_of("|-: ") == std::string_view::npos) continue;
      html_ += "<tr><td>";
      // A bar in a formula separates nothing.
      bool in_formula = false;
      std::string cell;
      for (const char c : line.substr(1)) {
        in_formula = in_formula != (c == '$');
        if (c != '|' || in_formula) {
          cell += c;
        } else {
          html_ += inline_html(std::exchange(cell, {})) + "<td>";
        }
      }
      html_.resize(html_.size() - std::string_view("<td>").size());
    }
    html_ += "</table>";
  }

  void add_html() {
    bool in_pre = false;
    do {
      const std::string_view line = take_line();
      const std::size_t opened = line.rfind("<pre");
      const std::size_t closed = line.rfind("</pre");
      if (opened != closed)
        in_pre = closed == line.npos || (opened != line.npos && opened > closed);
      // READMEs leave the "<" of "1 <N" as it is.
      const bool has_mathjax = has_text(line, "<mjx");
      for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(1)) {
        const bool is_sign = rest[0] == '<' && !has_mathjax && !starts_with_tag(rest);
        html_ += is_sign ? "&lt;" : rest.substr(0, 1);
      }
      html_ += '\n';
    } while (!lines_.empty() &&
             (in_pre || (!trim(lines_.front()).empty() && !next_starts_with("#"))));
  }

  MarkdownLines lines_;
  std::string html_;
  int inputs_ = 0;
  int outputs_ = 0;
};

}  // namespace

Page read_markdown(std::string_view markdown) {
  const std::vector<std::string_view> lines = split_lines(markdown);
  return read_html(MarkdownConverter(lines).html());
}

}  // namespace upsolve::statement
