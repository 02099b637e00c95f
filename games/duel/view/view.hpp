// The whole picture: stage, marks, figures and show. It holds all that is on the GPU and nothing else, so
// after a lost context its owner makes a new one, and keeps the `Show`, the `Camera` and the `Look`.
//
//   camera.advance(seconds);  show.advance(seconds);  // Each frame.
//   view.draw({show, highlights, camera, look, clock}, 0);
//   const Pick found = pick(camera.lensOn(show.shown()), show.shown(), pixel);
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/image.hpp"
#include "engine/gfx/draw_stats.hpp"
#include "games/duel/view/camera/camera.hpp"
#include "games/duel/view/camera/pick.hpp"
#include "games/duel/view/kit/look.hpp"
#include "games/duel/view/setting/palette.hpp"

namespace recre::duel {

class Figures;
class Show;
struct Frame;
struct Highlights;

struct Sight {
  Show& show;
  const Highlights& highlights;
  const Camera& camera;
  const Look& look;    // It may change at any time. A new style or quality takes a moment to build.
  double seconds = 0;  // The clock of all that idles: flames, rain, breathing.
};

// Draws what stands on the stage.
using Troupe = std::function<void(Frame&, Figures&)>;

enum class Framing : uint8_t { Whole, Bust };

// Needs a current GL context for as long as it lives.
class View {
 public:
  // `cardIds` is in the order of `CardId`.
  View(const Palettes& palettes, std::vector<std::string> cardIds);
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  ~View();

  // `framebuffer` has the size of the camera's picture; 0 is the canvas.
  gfx::DrawStats draw(const Sight& sight, unsigned framebuffer);

  // The forest, the bare board of `tableau`, and whatever `troupe` adds: for a title or a contact sheet.
  gfx::DrawStats draw(const Tableau& tableau, const gfx::Lens& lens, const Look& look, double seconds,
                      const Troupe& troupe, unsigned framebuffer);

  // Transparent around. It waits for the GPU, so keep the result.
  Image portrait(Figure figure, Side side, glm::ivec2 size, const Look& look,
                 Framing framing = Framing::Whole);

  // The next picture shows its marks at once, so that no secret lingers when the viewing side changes.
  void cut();

 private:
  struct Studio;
  Studio& studioFor(const Look& look);

  Palettes palettes_;
  std::vector<std::string> cardIds_;
  std::unique_ptr<Studio> studio_;
};

}  // namespace recre::duel
