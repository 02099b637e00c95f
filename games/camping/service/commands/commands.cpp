// The only file of the game that sees the argument parser, which is slow to compile.
#include "games/camping/service/commands/commands.hpp"

#include "engine/match/arguments.hpp"
#include "engine/platform/command_line.hpp"
#include "games/camping/service/tools/balance.hpp"
#include "games/camping/service/tools/check.hpp"
#include "games/camping/service/tools/match.hpp"
#include "games/camping/service/tools/replay.hpp"

namespace recre::camping {
namespace {

using Commands = platform::Commands<Workbench>;

template <typename Options>
void addCardsFile(const platform::Command<Options>& command) {
  command.parser
      .add_option("--cards", command.options.cardsFile, "Play with these cards, not the built-in ones")
      ->type_name("FILE");
}

void addCheck(Commands& commands) {
  const auto command =
      commands.add("check", runCheck, "List all that is wrong with cards and their pictures");
  command.parser.add_option(
      "FILE", command.options.files,
      "A file of cards, with its pictures beside it, or their folder (default: the game's data)");
  command.addJsonFlag();
}

void addMatch(Commands& commands) {
  const auto command = commands.add("match", runMatch, "Have two bots play a series of games");
  match::addPlayers(command, botNames);
  match::addSeries(command);
  command.addNumber("--iterations", command.options.iterations, 1, 1'000'000,
                    "The budget of search, for a move");
  addCardsFile(command);
  command.parser.add_option("--record", command.options.recordFile, "Write the first game's recording")
      ->type_name("FILE");
}

void addReplay(Commands& commands) {
  const auto command =
      commands.add("replay", runReplay, "Play a recording again, and check that it ends alike");
  command.parser.add_option("FILE", command.options.file, "A recording")->required();
  command.addJsonFlag();
}

void addBalance(Commands& commands) {
  const auto command = commands.add("balance", runBalance, "Check that games end, briskly and fairly");
  match::addSeries(command);
  addCardsFile(command);
}

}  // namespace

void addCommands(CLI::App& app, int& exitStatus) {
  CLI::App& game = *app.add_subcommand("camping", "The tools of Camping");
  game.require_subcommand(1);
  Commands commands(game, exitStatus);
  addCheck(commands);
  addMatch(commands);
  addReplay(commands);
  addBalance(commands);
}

}  // namespace recre::camping
