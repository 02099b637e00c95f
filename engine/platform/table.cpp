#include "engine/platform/table.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace recre::platform {

std::string layOut(const Table& table) {
  std::vector<size_t> widths;
  for (const auto& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], countCharacters(row[column]));
    }
  }
  std::string text;
  for (const auto& row : table) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
      line.append(row[column]).append(widths[column] - countCharacters(row[column]) + 2, ' ');
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
  }
  return text;
}

}  // namespace recre::platform
