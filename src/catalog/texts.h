#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/embedded.h"
#include "format/format.h"

namespace upsolve::catalog {

std::span<const EmbeddedFile> embedded_files();

/// A file of any problem's `files` folder, such as "boj-2511.en.md".
std::optional<std::string_view> find_text(std::string_view name);

/// The parsed "ID.format".
format::Format format_of(std::string_view id);

}  // namespace upsolve::catalog
