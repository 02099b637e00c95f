// All that an instance of Camping's module holds, and its calls: one function each, one file a topic.
#pragma once

#include <optional>
#include <string_view>

#include "engine/module/calls.hpp"
#include "engine/module/page_module.hpp"
#include "engine/module/sound/sound_desk.hpp"
#include "games/camping/rules/recording.hpp"

namespace recre::camping {

struct Module : PageModule {
  std::optional<Content> content;
  std::optional<RecordedGame> current;
  SoundDesk desk;

  Json answer(std::string_view name, const Json& args, std::string_view sent) override;
  void frame(double /*seconds*/, bool /*draw*/) override {}  // The page draws, in SVG.
};

// Its accessors throw when what they name is not there yet.
struct Call : PageRequest {
  Module& module;

  [[nodiscard]] const Content& content() const;
  [[nodiscard]] RecordedGame& current() const;
};

using NamedCall = CallEntry<Call>;
using Calls = CallTable<Call>;

Calls contentCalls();
Calls gameCalls();
Calls botCalls();

}  // namespace recre::camping
