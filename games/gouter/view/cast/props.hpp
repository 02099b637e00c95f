// Sketches of whatever is held, thrown or picked up. Each has its pivot in its middle, unless it says so.
#pragma once

#include "games/gouter/view/cast/puppet.hpp"

namespace recre::gouter {
namespace props {

void cherry(Pen& pen);       // The fruit, 14 px in radius, without its stalk.
void cherryStalk(Pen& pen);  // From the top of the fruit.
void candle(Pen& pen);       // Upright, with the tip of its wick at (0, −18).
void smarties(Pen& pen);
void whisk(Pen& pen);
void needle(Pen& pen);  // Pointing to +x, like the drop.
void drop(Pen& pen);
void yarn(Pen& pen);
void firecracker(Pen& pen);  // Upright, with the tip of its fuse at (3, −14).
void gas(Pen& pen);          // 22 px in radius.
void star(Pen& pen);         // White, like the twinkle.
void twinkle(Pen& pen);
void spoon(Pen& pen);  // From the hollow of its bowl, with the handle to −x.

}  // namespace props

// About 22 px high, from its foot.
void putFlame(Puppet& puppet, const Placement& foot, double seconds);
// Sparkles that come and go round `centre`.
void putTwinkles(Puppet& puppet, const Placement& centre, double radius, double seconds);
void putCherry(Puppet& puppet, const Placement& centre, double seconds);

}  // namespace recre::gouter
