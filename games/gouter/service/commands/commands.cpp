// The only file of the game that sees the argument parser, which is slow to compile.
#include "games/gouter/service/commands/commands.hpp"

#include "engine/platform/command_line.hpp"
#include "games/gouter/service/check/check.hpp"

namespace recre::gouter {
namespace {

using Commands = platform::Commands<Workbench>;

constexpr const char* mapHelp = "A built-in map's id, such as gateau-etages, or a map's folder";

void addCheck(Commands& commands) {
  const auto command = commands.add("check", runCheck, "List all that is wrong with maps");
  command.parser.add_option("MAP_FOLDER", command.options.maps, mapHelp)->required();
  command.addJsonFlag();
}

}  // namespace

void addCommands(CLI::App& app, int& exitStatus) {
  CLI::App& game = *app.add_subcommand("gouter", "The tools of Goûtermageddon");
  game.require_subcommand(1);
  Commands commands(game, exitStatus);
  addCheck(commands);
}

}  // namespace recre::gouter
