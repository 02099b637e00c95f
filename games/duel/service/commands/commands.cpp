// The only file of the game that sees the argument parser, which is slow to compile.
#include "games/duel/service/commands/commands.hpp"

#include "engine/match/arguments.hpp"
#include "engine/platform/command_line.hpp"
#include "games/duel/service/check/check.hpp"
#include "games/duel/service/check/replay.hpp"
#include "games/duel/service/match/balance.hpp"
#include "games/duel/service/match/match_command.hpp"

namespace recre::duel {
namespace {

using Commands = platform::Commands<Workbench>;

void addFileCommands(Commands& commands) {
  const std::string replacement = "A file like cards.json, figures.json or numbers.json, or a folder of them";
  const auto check = commands.add("check", runCheck, "Check cards, sorcerers and numbers");
  check.parser.add_option("PATH", check.options.paths, replacement);
  check.addJsonFlag();

  const auto cards = commands.add("cards", runCards, "Print the text of the sorcerers and the cards");
  cards.parser.add_option("PATH", cards.options.path, replacement);
  cards.addJsonFlag();

  const auto replay =
      commands.add("replay", runReplay, "Play a recorded match again, and check where it ends");
  replay.parser.add_option("FILE", replay.options.file, "A recording")->required();
  replay.addJsonFlag();
}

template <typename Options>
void addBotOptions(const platform::Command<Options>& command) {
  match::addPlayers(command, botIds);
  match::addSeries(command);
  command.addNumber("--sorcerers", command.options.sorcerers, 1, maxTeam, "On each side");
  command.addNumber("--size", command.options.boardSize, minBoardSize, maxBoardSize, "Of the board");
  command.addNumber("--iterations", command.options.iterations, 1, 100'000,
                    "The budget of search, for a decision");
}

}  // namespace

void addCommands(CLI::App& app, int& exitStatus) {
  CLI::App& game = *app.add_subcommand("duel", "The tools of Sorcerers Duel");
  game.require_subcommand(1);
  Commands commands(game, exitStatus);
  addFileCommands(commands);
  addBotOptions(commands.add("match", runMatch, "Have two bots play a series of rounds"));
  addBotOptions(commands.add("balance", runBalance, "Check that no start, sorcerer or card stands out"));
}

}  // namespace recre::duel
