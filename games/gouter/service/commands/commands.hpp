#pragma once

#include "games/gouter/service/host/party_options.hpp"

namespace CLI {
class App;
}

namespace recre::gouter {

// Adds `gouter` and its subcommands. The one that runs leaves its status in `exitStatus`.
void addCommands(CLI::App& app, int& exitStatus);

// Adds the flags that fill `options` to `recre serve`.
void addPartyOptions(CLI::App& serve, PartyOptions& options);

}  // namespace recre::gouter
