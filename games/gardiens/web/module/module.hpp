// All that the module keeps between calls. gardiens.ts lists the calls, and types.ts their values.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/gardiens/web/module/canvas.hpp"
#include "games/gardiens/web/module/session.hpp"
#include "games/gardiens/web/module/sound_desk.hpp"

namespace recre::gardiens {

struct Module {
  std::map<std::string, std::string> files;
  std::optional<Content> content;
  std::shared_ptr<const Art> art;

  std::optional<Session> session;
  int pastRevisions = 0;  // Of earlier sessions, so that no revision comes twice.
  int speed = 1;

  std::unique_ptr<Canvas> canvas;
  std::optional<Manner> manner;  // Until the page chooses one, each level is drawn in its own era.
  Camera camera;
  Overlay overlay;
  bool reducedMotion = false;
  DrawStats lastFrame;

  std::vector<Color> pixels;  // Of the last pictures asked for, one after the other.
  SoundDesk desk;
  std::span<const std::byte> bytes;  // The pixels or the samples that came with the last answer to have any.

  // Null without a canvas or a game.
  Style* style() {
    if (!canvas || !session) return nullptr;
    const auto& setup = session->scenario().setup;
    return &canvas->styleFor(art, setup, manner.value_or(Manner{.era = setup->level.era}));
  }
};

// Takes {"name", "args"} and the bytes that go with it. Gives {"answer"}, or {"fault"} for a call
// that is malformed or out of order.
std::string call(Module& module, std::string_view request, std::string_view bytes);

}  // namespace recre::gardiens
