// All that the module keeps between calls. gouter.ts lists the calls, and types.ts their values.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/module/gl_context.hpp"
#include "engine/module/page_module.hpp"
#include "games/gouter/protocol/guest.hpp"
#include "games/gouter/view/stage.hpp"
#include "games/gouter/web/module/editor_desk.hpp"
#include "games/gouter/web/module/sound_desk.hpp"

namespace recre::gouter {

struct Module final : PageModule {
  std::optional<Content> content;
  Effects effects;

  std::unique_ptr<Guest> guest;
  const Sight* sight = nullptr;  // What frames draw. Each frame takes the guest's, if there is one.
  std::string letters;           // The last messages taken for the host, end to end.

  std::unique_ptr<GlContext> context;
  std::unique_ptr<Stage> stage;  // There while the context is.
  Screen screen;
  Image background;
  gfx::DrawStats lastFrame;
  std::vector<int32_t> figures;  // Of the last glance.

  SoundDesk desk;
  EditorDesk editor;

  Json answer(std::string_view name, const Json& args, std::string_view sent) override;
  void frame(double seconds, bool draw) override;

  // Makes a stage that remembers no cake, if there is a context for it.
  void restage();
};

// The guest's clock. It is the real one even where tests step the frames, since the host's is.
double secondsNow();

}  // namespace recre::gouter
