// Text in aligned columns, for the terminal.
#pragma once

#include <string>
#include <vector>

namespace recre::platform {

using Table = std::vector<std::vector<std::string>>;

// One line a row, with two spaces between columns.
std::string layOut(const Table& table);

}  // namespace recre::platform
