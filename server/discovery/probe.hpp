// Finds a server that is already running on this machine.
#pragma once

#include <cstdint>
#include <string>

namespace recre::server {

// False when a connection to this port is refused. `ipv4` is one of this machine's addresses.
bool isAnyoneListening(const std::string& ipv4, uint16_t port);

// Whether Récré, and not some other program, answers on this port of 127.0.0.1 within a second.
bool isRecreServing(uint16_t port);

}  // namespace recre::server
