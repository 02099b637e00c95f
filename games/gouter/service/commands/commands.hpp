#pragma once

namespace CLI {
class App;
}

namespace recre::gouter {

// Adds `gouter` and its subcommands. The one that runs leaves its status in `exitStatus`.
void addCommands(CLI::App& app, int& exitStatus);

}  // namespace recre::gouter
