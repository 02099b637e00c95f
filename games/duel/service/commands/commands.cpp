// The only file of the game that sees the argument parser, which is slow to compile.
#include "games/duel/service/commands/commands.hpp"

#include "engine/platform/command_line.hpp"

namespace recre::duel {

void addCommands(CLI::App& app, int& /*exitStatus*/) {
  CLI::App& game = *app.add_subcommand("duel", "The tools of Sorcerers Duel");
  game.require_subcommand(1);
}

}  // namespace recre::duel
