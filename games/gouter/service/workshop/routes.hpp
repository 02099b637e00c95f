// What the map editor asks of its host. docs/gouter/maps.md lists the routes.
#pragma once

#include <vector>

#include "server/api/route.hpp"

namespace recre::gouter {

class Host;

// `host` must outlive them.
std::vector<server::Route> workshopRoutes(Host& host);

}  // namespace recre::gouter
