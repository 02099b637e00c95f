// The only file of the game that sees the argument parser, which is slow to compile.
#include "games/camping/service/commands/commands.hpp"

#include "engine/platform/command_line.hpp"

namespace recre::camping {

void addCommands(CLI::App& app, int& /*exitStatus*/) {
  CLI::App& game = *app.add_subcommand("camping", "The tools of Camping");
  game.require_subcommand(1);
}

}  // namespace recre::camping
