#include "games/gouter/view/cast/cast.hpp"

namespace recre::gouter {
namespace {
void ball(Pen& pen) {
  pen.shape(paths::disc({}, 20), rgb(0xffffff));
  pen.flat(paths::disc({4, -5}, 3), feltInk);
  pen.flat(paths::disc({13, -5}, 3), feltInk);
}
}  // namespace

void stampFighter(const Fighter& fighter, const Bearing& /*bearing*/, StickerBook& book, Stamps& stamps) {
  if (fighter.presence == Presence::Out) return;
  stamps.push_back({book.get(ball), Placement{fighter.position}.scaled(fighter.facesLeft ? -1 : 1, 1),
                    seatColor(fighter.seat)});
}
void stampThing(const Thing& thing, double /*seconds*/, StickerBook& book, Stamps& stamps) {
  stamps.push_back({book.get(ball), Placement{thing.position}.scaled(thing.radius / 22), rgb(0xe02040)});
}
bool paintAhead(int /*step*/, StickerBook& /*book*/) { return false; }
Image portraitOf(Character /*character*/, Mood /*mood*/, int side) {
  Pen pen;
  ball(pen);
  return pen.fitted(side);
}
Image iconOf(Icon /*icon*/, int side) { return portraitOf({}, {}, side); }
Image trophyImage(Trophy /*trophy*/, int side) { return portraitOf({}, {}, side); }
Image badgeImage(Seat /*seat*/, int side) { return portraitOf({}, {}, side); }

}  // namespace recre::gouter
