// Finds a server that is already running on this machine.
#pragma once

#include <cstdint>

namespace recre::server {

// Whether Récré, and not some other program, answers on this port of 127.0.0.1 within a second.
bool isRecreServing(uint16_t port);

}  // namespace recre::server
