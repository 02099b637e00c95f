// All that is there for show, with no GL: it takes in what a player sees, and says what to draw.
#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "games/gouter/view/cake/lining.hpp"
#include "games/gouter/view/cake/wear.hpp"
#include "games/gouter/view/show/custard.hpp"
#include "games/gouter/view/show/framing.hpp"
#include "games/gouter/view/show/jolts.hpp"
#include "games/gouter/view/show/markers.hpp"
#include "games/gouter/view/show/props.hpp"
#include "games/gouter/view/show/shouts.hpp"
#include "games/gouter/view/show/specks.hpp"
#include "games/gouter/view/show/troupe.hpp"

namespace recre::gouter {

// What lies over the whole picture. Each goes from 0 to 1.
struct Veil {
  double flash = 0;
  double fumes = 0;  // Green round the edges, for whoever coughs.
  double blur = 0;
};

class Show {
 public:
  // `content` and `effects` must outlive it.
  Show(const Content& content, const Effects& effects)
      : effects_(&effects), lining_(content.materials), specks_(content.materials) {}

  void press(Seat seat, Input input) { troupe_.press(seat, input); }
  void advance(const Sight& sight, const Screen& screen, double seconds);

  // Specks and words, then the fighters and the things.
  void stampUnderCustard(const Screen& screen, StickerBook& book, Stamps& stamps) const;
  // Splashes and markers.
  void stampOverCustard(const Screen& screen, StickerBook& book, Stamps& stamps) const;

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }  // Shake included.
  [[nodiscard]] const Veil& veil() const { return veil_; }
  [[nodiscard]] double clock() const { return clock_; }
  [[nodiscard]] const Lining& lining() const { return lining_; }
  [[nodiscard]] const Wear& wear() const { return wear_; }
  [[nodiscard]] const CustardSurface& custard() const { return custard_; }
  [[nodiscard]] const std::map<BlockId, ShownBlock>& blocks() const { return props_.blocks(); }
  [[nodiscard]] const Troupe& troupe() const { return troupe_; }

 private:
  void takeIn(const Event& event, const Sight& sight);
  void play(const Effect& effect, Event event, const Sight& sight);
  void leaveTrails(const Sight& sight, double seconds);
  void drawVeil(const Sight& sight, const Screen& screen, double seconds);

  const Effects* effects_;
  std::optional<uint32_t> serving_;
  double clock_ = 0;
  Random random_{3};
  Follower follower_;
  Viewport viewport_;
  Veil veil_;
  Jolts jolts_;
  Lining lining_;
  Wear wear_;
  CustardSurface custard_;
  Troupe troupe_;
  Props props_;
  Specks specks_;
  Shouts shouts_;
  Markers markers_;
};

}  // namespace recre::gouter
