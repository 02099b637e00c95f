// A game that plays itself for ever, to light every kind of shot: a guardian on each pedestal, of every
// kind and level, and one wave after another.
#pragma once

#include "games/gardiens/web/module/session.hpp"

namespace recre::gardiens::workshop::pictures {

class Exhibition {
 public:
  explicit Exhibition(const Setup& setup);

  void advance(double seconds);
  [[nodiscard]] Frame frame() const { return session_.frame(); }

 private:
  Session session_;
};

}  // namespace recre::gardiens::workshop::pictures
