#pragma once

#include <functional>
#include <optional>
#include <string>

#include "format/text/cursor.h"
#include "format/text/input_error.h"
#include "format/walk/walker.h"

namespace upsolve::format {

/// Reads one case after another from a text.
///
/// For speed, reading does not record where each value was. After a fault, explain() reads the case
/// again and watches for the value at fault.
class CaseReader final : public Walker {
 public:
  struct Options {
    bool no_limits = false;  ///< As in ReadOptions.
    /// Checks each case by itself against the limits on sums. Otherwise the caller adds them up.
    bool check_sum_limits = false;
  };

  /// What next() has found.
  enum class Found {
    legal_case,    ///< It is in frame().data.
    illegal_case,  ///< explain() says why.
    // The rest occur only in a `tests until` format.
    end_of_text,
    closing_line,
    /// A case that starts with the values of the closing line, which were not on a line of their
    /// own. A program would stop there, so it is illegal.
    misplaced_closing_line,
  };

  CaseReader(const Spec& spec, const Source& source, Options options);

  Cursor& cursor() { return cursor_; }

  /// Reads the next case, or what ends the cases.
  Found next();

  /// The error for the illegal case that next() has just found.
  InputError explain();

 private:
  bool line(const Line& line) override;
  bool rows(const Repeat& repeat, std::int64_t count) override;
  bool blank_case();
  bool may_be_blank(const std::vector<Step>& block) const;
  bool closed_list(const Repeat& repeat);
  bool choose(const Line& line);
  bool alternative(const Line& line, const Alternative& alternative);
  bool literal(const Item& item);
  bool numbers(const Item& item, std::size_t count);
  bool unusual_number(const Item& item, std::size_t index, std::int64_t& value);
  bool text(const Item& item, bool opens_line);
  std::string_view whole_line(const Item& item, bool opens_line);
  void skip_to_token() { confined_ ? cursor_.skip_spaces() : cursor_.skip_white_space(); }
  bool fail_token(const Item& item, std::size_t index, std::string_view token,
                  const std::function<Message(const std::string&)>& describe);
  void watch(const Item& item, std::size_t first, std::size_t count, std::size_t from);

  const Source& source_;
  Cursor cursor_;
  const Tests::End end_;
  std::size_t start_ = 0;             ///< The offset of the current case.
  bool may_be_closing_line_ = false;  ///< The next line opens a case of a `tests until "…"` format.
  bool was_closing_line_ = false;
  bool case_may_be_blank_ = false;
  bool confined_ = false;  ///< Whether an alternative must match one line exactly.
  int reached_ = 0;        ///< How many items of the last alternative matched.

  // How many have been read. Each has a limit.
  std::size_t numbers_ = 0;
  std::size_t lines_ = 0;
  std::size_t rows_ = 0;
  std::size_t cases_ = 0;
  std::size_t absent_lines_ = 0;

  // Used only by explain().
  int watched_item_ = none;
  std::size_t watched_index_ = 0;
  std::optional<Span> place_;
  Message hint_;
};

/// The case that the clean form of `made` is read as, if any. It is `made` itself unless the format
/// is ambiguous, as when an earlier alternative matches too.
std::optional<Case> read_back(const Spec& spec, const Case& made);

}  // namespace upsolve::format
