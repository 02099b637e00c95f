#pragma once

namespace CLI {
class App;
}

namespace recre::duel {

// Adds `duel` and its subcommands. The one that runs leaves its status in `exitStatus`.
void addCommands(CLI::App& app, int& exitStatus);

}  // namespace recre::duel
