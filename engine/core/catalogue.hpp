// Words for codes, in French and English. The pages read the same files.
#pragma once

#include <map>
#include <string>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"

namespace recre {

class Catalogue {
 public:
  // Adds the entries of a file of the form {"code": {"fr": "… {name} …", "en": "…"}}.
  Report add(const DataFile& file);

  [[nodiscard]] bool has(const std::string& code) const { return entries_.contains(foldName(code)); }

  // An unknown code is worded as itself, followed by its parameters.
  [[nodiscard]] std::string word(const std::string& code, const Parameters& parameters,
                                 Language language) const;

  // "file: path: message", safe for a terminal.
  [[nodiscard]] std::string line(const Problem& problem, Language language) const;

 private:
  std::map<std::string, Text> entries_;
};

}  // namespace recre
