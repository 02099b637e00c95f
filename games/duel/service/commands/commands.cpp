// The only file of the game that sees the argument parser, which is slow to compile.
#include "games/duel/service/commands/commands.hpp"

#include <array>
#include <string_view>

#include "engine/match/arguments.hpp"
#include "engine/platform/command_line.hpp"
#include "games/duel/service/check/check.hpp"
#include "games/duel/service/check/replay.hpp"
#include "games/duel/service/match/balance.hpp"
#include "games/duel/service/match/match_command.hpp"
#include "games/duel/service/pictures/shot.hpp"

namespace recre::duel {
namespace {

using Commands = platform::Commands<Workbench>;

constexpr std::array<std::string_view, 2> qualityIds = {"full", "economy"};

void addFileCommands(Commands& commands) {
  const std::string replacement = "A file like cards.json, figures.json or numbers.json, or a folder of them";
  const auto check =
      commands.add("check", runCheck, "Check cards, sorcerers, numbers and the other data files");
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
  command.addNumber("--board", command.options.boardSize, minBoardSize, maxBoardSize, "Cells along a side");
  command.addNumber("--iterations", command.options.iterations, 1, 100'000,
                    "The budget of search, for a decision");
}

// `Options` is a `PictureOptions`.
template <typename Options>
void addPictureOptions(const platform::Command<Options>& command) {
  Look& look = command.options.look;
  command.parser.add_option("-o,--output", command.options.file, "The PNG file to write")
      ->type_name("FILE")
      ->required();
  command.parser.add_option("--size", command.options.size, "In pixels")
      ->type_name("WxH")
      ->capture_default_str();
  command.addChoice("--style", styleIds, "How to draw (default: cartoon)",
                    [&look](size_t index) { look.style = static_cast<Style>(index); });
  command.addChoice("--quality", qualityIds, "Economy is for phones (default: full)",
                    [&look](size_t index) { look.isEconomy = qualityIds[index] == "economy"; });
}

void addWeatherOptions(CLI::App& parser, Weather& weather) {
  const auto add = [&parser](const std::string& name, float& value, double most, const std::string& help) {
    parser.add_option(name, value, help)
        ->check(platform::realBetween(name, 0, most))
        ->type_name("X")
        ->capture_default_str();
  };
  add("--wind", weather.wind, 1, "Its strength, from 0 to 1");
  add("--heading", weather.windHeading, 6.3, "Of the wind, in radians from the east by the south");
  add("--gusts", weather.gusts, 1, "From 0 to 1");
  add("--rain", weather.rain, 1, "From 0 to 1");
  add("--fog", weather.fog, 1, "From 0 to 1");
}

void addShot(Commands& commands) {
  const auto shot = commands.add("shot", runShot, "Draw a match to a PNG file");
  ShotOptions& options = shot.options;
  addPictureOptions(shot);
  addWeatherOptions(shot.parser, options.look.weather);
  shot.addSeed("Of the cast and of the bots (default: 1)");
  shot.addNumber("--sorcerers", options.sorcerers, 1, maxTeam, "On each side");
  shot.addNumber("--board", options.boardSize, minBoardSize, maxBoardSize, "Cells along a side");
  shot.addNumber("--moves", options.moves, 0, 1000, "That two bots play first");
  shot.parser.add_option("--recording", options.recording, "Draw the end of this match instead")
      ->type_name("FILE");
  shot.addChoice("--side", sideIds, "As seen by (default: rubis)",
                 [&options](size_t index) { options.side = static_cast<Side>(index); });
  const auto aim = [&options](const std::vector<float>& numbers) {
    if (numbers.size() == 4) throw CLI::ValidationError("--camera", "X needs its Z");
    options.camera = numbers;
  };
  shot.parser
      .add_option_function<std::vector<float>>("--camera", aim, "Angles in degrees; X and Z from -1 to 1")
      ->delimiter(',')
      ->expected(3, 5)
      ->check(platform::realBetween("--camera", -360, 360))
      ->type_name("YAW,PITCH,ZOOM[,X,Z]");
  shot.parser.add_option("--at", options.seconds, "The instant of the flames and the weather")
      ->check(platform::realBetween("--at", 0, 1e6))
      ->type_name("SECONDS");
  shot.parser.add_flag("--reduced-motion", options.look.isMotionReduced, "As for a player who asks for it");
  shot.parser.add_flag("--cover", options.isCover, "The box's picture, instead of a match");
  shot.addChoice("--sheet", sheetIds, "A contact sheet, instead of a match",
                 [&options](size_t index) { options.sheet = static_cast<Sheet>(index); });
  shot.addChoice("--figure", figureIds, "Whose acts that sheet shows",
                 [&options](size_t index) { options.figure = static_cast<Figure>(index); });
  shot.parser
      .add_option("--spells", options.spells, "Draw strips of these cards instead; \"all\" is every one")
      ->delimiter(',')
      ->type_name("ID,...");
  shot.addNumber("--frames", options.frames, 1, 64, "In each strip");
  shot.addJsonFlag();
  shot.parser.get_option("--recording")->excludes("--cover", "--sheet", "--spells");
  shot.parser.get_option("--cover")->excludes("--sheet", "--spells");
  shot.parser.get_option("--sheet")->excludes("--spells");
  // Its figures are those of one frame of a match.
  shot.parser.get_option("--json")->excludes("--cover", "--sheet", "--spells");
}

}  // namespace

void addCommands(CLI::App& app, int& exitStatus) {
  CLI::App& game = *app.add_subcommand("duel", "The tools of Sorcerers Duel");
  game.require_subcommand(1);
  Commands commands(game, exitStatus);
  addFileCommands(commands);
  addShot(commands);
  const auto series = commands.add("match", runMatch, "Have two bots play a series of rounds");
  addBotOptions(series);
  series.parser.add_option("--record", series.options.recordFile, "Write the first game's recording")
      ->type_name("FILE");
  addBotOptions(commands.add("balance", runBalance, "Check that no start, sorcerer or card stands out"));
}

}  // namespace recre::duel
