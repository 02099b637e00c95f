#pragma once

#include "games/gouter/view/cast/puppet.hpp"

namespace recre::gouter {

// Round the thing's own centre, at its size in the cake.
Puppet puppetOf(const Thing& thing, double seconds);

// It fills a ball of radius 50.
void putRabbit(Puppet& puppet, const Placement& centre, double fallSpeed, double seconds);

}  // namespace recre::gouter
