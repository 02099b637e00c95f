// `recre gardiens dummy`
#pragma once

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct DummyOptions {
  bool json = false;
};

int runDummy(const Workbench& bench, const DummyOptions& options);

}  // namespace recre::gardiens
