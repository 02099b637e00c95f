// All that the module keeps between calls. duel.ts lists the calls, and types.ts their values.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/catalogue.hpp"
#include "engine/module/gl_context.hpp"
#include "engine/module/page_module.hpp"
#include "engine/module/sound/sound_desk.hpp"
#include "games/duel/view/view.hpp"
#include "games/duel/web/module/session.hpp"

namespace recre::duel {

// What a worker's instance keeps to think with.
struct Mind {
  std::string source;  // Of the content.
  std::optional<Content> content;
  Decision decision;  // Its last.
};

struct Module final : PageModule {
  std::shared_ptr<const Content> content;  // Of new matches. A resumed one has its own.
  Catalogue words;
  Stagings stagings;
  Palettes palettes;

  std::optional<Show> show;
  std::optional<Session> session;
  int32_t revision = 0;   // Changes with all that `table` answers.
  std::vector<Cue> cues;  // Until the page takes them.

  std::unique_ptr<GlContext> context;
  std::unique_ptr<View> view;  // There while the context is.
  Camera camera;
  Look look;
  Highlights highlights;
  float density = 1;  // The picture's pixels to one of the page's.
  double speed = 1;   // Of the show.
  double clock = 0;
  gfx::DrawStats lastFrame;

  std::vector<int32_t> numbers;  // Of the last glance.
  Observation question;          // The last one put to the computer.
  Mind mind;
  SoundDesk desk;

  Json answer(std::string_view name, const Json& args, std::string_view sent) override;
  void frame(double seconds, bool draw) override;

  // Plays this match from now on.
  void open(Match match, std::optional<Bot> bot);
  // Without a match, a cast waits on the board.
  void idle(uint32_t seed);
  // To be called after anything that may have changed the session or moved its show.
  void follow();
  void resetCamera();
  void moveCameraTo(const Viewpoint& viewpoint);  // At once, with less motion.
  // Makes the view anew, if there is a context for it.
  void restage();

 private:
  void startShow(const Content& played);

  std::vector<std::string> cardIds_;  // Those that the view knows.
  std::optional<Side> viewer_;
  Side facing_ = Side::Rubis;
};

}  // namespace recre::duel
