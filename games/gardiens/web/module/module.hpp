// All that the module keeps between calls. gardiens.ts lists the calls, and types.ts their values.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/module/page_module.hpp"
#include "games/gardiens/web/module/canvas.hpp"
#include "games/gardiens/web/module/session.hpp"
#include "games/gardiens/web/module/sound_desk.hpp"

namespace recre::gardiens {

struct Module : PageModule {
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

  Json answer(std::string_view name, const Json& args, std::string_view sent) override;
  void frame(double seconds, bool draw) override;

  // Null without a canvas or a game.
  Style* style() {
    if (!canvas || !session) return nullptr;
    const auto& setup = session->scenario().setup;
    return &canvas->styleFor(art, setup, manner.value_or(Manner{.era = setup->level.era}));
  }
};

}  // namespace recre::gardiens
