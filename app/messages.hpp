// Lines for the terminal, in its language.
#pragma once

#include <string>

#include "engine/core/catalogue.hpp"

namespace recre::app {

class Messages {
 public:
  // Throws when the program's data is missing.
  Messages();

  // Each ends with a new line.
  [[nodiscard]] std::string line(const std::string& code, const Parameters& parameters = {}) const;
  [[nodiscard]] std::string line(const Problem& problem) const;
  // As the games' commands word an error.
  [[nodiscard]] std::string error(const Problem& problem) const;

 private:
  Catalogue catalogue_;
};

}  // namespace recre::app
