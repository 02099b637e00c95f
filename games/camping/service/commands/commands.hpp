#pragma once

namespace CLI {
class App;
}

namespace recre::camping {

// Adds `camping` and its subcommands. The one that runs leaves its status in `exitStatus`.
void addCommands(CLI::App& app, int& exitStatus);

}  // namespace recre::camping
