// `recre gardiens manual`: a format's fields, from the descriptions that read them.
#pragma once

#include <array>
#include <string_view>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

enum class ManualTopic { Level, Numbers };
inline constexpr std::array<std::string_view, 2> manualTopicNames = {"level", "numbers"};

struct ManualOptions {
  ManualTopic topic = ManualTopic::Level;
  bool json = false;
};

// A Markdown table, in the terminal's language.
std::string manualOf(const Workbench& bench, ManualTopic topic);

int runManual(const Workbench& bench, const ManualOptions& options);

}  // namespace recre::gardiens
