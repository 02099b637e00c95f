// The only file of the game that sees the argument parser, which is slow to compile.
#include "games/gouter/service/commands/commands.hpp"

#include "engine/platform/command_line.hpp"
#include "games/gouter/service/audio/audio.hpp"
#include "games/gouter/service/balance/balance.hpp"
#include "games/gouter/service/check/check.hpp"
#include "games/gouter/service/match/match_command.hpp"
#include "games/gouter/service/pictures/shot.hpp"

namespace recre::gouter {
namespace {

using Commands = platform::Commands<Workbench>;

constexpr const char* mapHelp = "A built-in map's id, such as gateau-etages, or a map's folder";

template <typename Options>
void addSettings(const platform::Command<Options>& command) {
  const auto add = [&](const std::string& name, int& value, Bounds bounds, const std::string& help) {
    command.addNumber(name, value, bounds.min, bounds.max, help);
  };
  Settings& settings = command.options.settings;
  add("--players", settings.players, Settings::playersBounds, "Bots fill the seats up to this many");
  add("--rounds", settings.rounds, Settings::roundsBounds, "Rounds in a match");
  add("--round", settings.roundSeconds, Settings::roundSecondsBounds, "Seconds in a round");
  add("--pause", settings.pauseSeconds, Settings::pauseSecondsBounds, "Seconds between two rounds");
}

void addCheck(Commands& commands) {
  const auto command = commands.add("check", runCheck, "List all that is wrong with maps");
  command.parser.add_option("MAP_FOLDER", command.options.maps, mapHelp)->required();
  command.addJsonFlag();
}

void addMatch(Commands& commands) {
  const auto command =
      commands.add("match", runMatch, "Have bots play a match, and check what guests see of it");
  command.parser.add_option("--map", command.options.map, mapHelp)->type_name("MAP")->capture_default_str();
  addSettings(command);
  command.addSeed("The match's seed (default: 1)");
  command.addJsonFlag();
}

void addShot(Commands& commands) {
  const auto command = commands.add("shot", runShot, "Take a picture of a round between bots");
  CLI::App& parser = command.parser;
  ShotOptions& options = command.options;
  parser.add_option("MAP", options.map, mapHelp)->capture_default_str();
  parser.add_option("-o,--output", options.file, "The PNG file to write")->type_name("FILE")->required();
  parser.add_option("--size", options.size, "Of the picture")->type_name("WxH")->capture_default_str();
  parser.add_flag("--poster", options.isPoster, "Draw the posed scene of the game's box instead");
  command.addNumber("--players", options.players, 0, seatCount, "How many bots play");
  command.addChoice("--first", characterIds, "The first player's character",
                    [&options](size_t index) { options.first = static_cast<Character>(index); });
  command.addSeed("Another seed gives another round (default: 1)");
  command.addNumber("--round", options.roundSeconds, 5, 600, "How many seconds the round lasts");
  command.addNumber("--at", options.atSeconds, 0, 600, "The second of the round to show");
  command.addNumber("--follow", options.follow, 0, seatCount, "Show this player's screen; 0 is a watcher's");
  parser.add_option("--close-up", options.closeUp, "The centre and the width to show, in pixels of cake")
      ->expected(3)
      ->delimiter(',')
      ->check(platform::realBetween("--close-up", -10000, 10000))
      ->type_name("X,Y,WIDTH");
  command.addChoice("--strip", eventIds, "Show frame by frame the first such event from --at on",
                    [&options](size_t index) { options.strip = static_cast<EventKind>(index); });
  command.addChoice("--by", characterIds, "Only this character's events",
                    [&options](size_t index) { options.by = static_cast<Character>(index); });
  command.addNumber("--min-radius", options.minRadius, 0, 2048, "Only events that reach this many pixels");
  command.addNumber("--frames", options.frames, 1, 24, "How many frames a strip has");
  command.addNumber("--every", options.stepsApart, 1, 120, "How many sixtieths of a second part them");
}

void addBalance(Commands& commands) {
  const auto command =
      commands.add("balance", runBalance, "Have bots play short games, and judge the maps and characters");
  BalanceOptions& options = command.options;
  command.parser.add_option("MAP", options.maps, std::string(mapHelp) + " (default: every built-in map)");
  command.addNumber("--games", options.matches, 1, 100000, "How many games, of one round each");
  command.addNumber("--round", options.roundSeconds, 10, 600, "Seconds a round");
  command.addWholeNumber("--players", 3, 8, "In each game (default: 3 to 8 in turn)",
                         [&options](int64_t count) { options.players = static_cast<int>(count); });
  command.addSeed("The first game's seed; the others follow it (default: 1)");
  command.addNumber("--jobs", options.jobs, 0, 256, "Threads; 0 is one a core");
  command.addJsonFlag();
}

void addAudio(Commands& commands) {
  const auto command = commands.add("audio", runAudio, "Write the music, an effect or a brawl as a WAV file");
  AudioOptions& options = command.options;
  const platform::Command<AudioOptions> subject{*command.parser.add_option_group("Sound", "What to write"),
                                                options};
  subject.parser.require_option(1);
  subject.addChoice("--music", musicSampleNames, "In the warm-up, or as the custard climbs",
                    [&options](size_t index) { options.music = static_cast<MusicSample>(index); });
  subject.parser.add_option("--effect", options.effect, "Each variant of an effect, such as dig:crisp")
      ->type_name("NAME");
  subject.parser.add_option("--brawl", options.brawl, "A round between eight bots. " + std::string(mapHelp))
      ->type_name("MAP");
  command.addNumber("--seconds", options.seconds, 5, 180, "Of the music or the brawl");
  command.addSeed("Of the brawl (default: 1)");
  command.parser.add_option("--spectrogram", options.spectrogramFile, "A PNG to write too")
      ->type_name("FILE");
  command.parser.add_option("-o,--output", options.file, "The WAV to write")->type_name("FILE")->required();
}

}  // namespace

void addPartyOptions(CLI::App& serve, PartyOptions& options) {
  serve.option_defaults()->group("Goûtermageddon");
  CLI::Option* name = serve.add_option_function<std::string>(
      "--name", [&options](const std::string& typed) { options.name = typed; },
      "Keep a party of this name open, with no owner");
  name->type_name("NAME");
  serve.add_option("--map", options.map, "The id of that party's first map")->type_name("ID")->needs(name);
  addSettings(platform::Command<PartyOptions>{serve, options});
}

void addCommands(CLI::App& app, int& exitStatus) {
  CLI::App& game = *app.add_subcommand("gouter", "The tools of Goûtermageddon");
  game.require_subcommand(1);
  Commands commands(game, exitStatus);
  addCheck(commands);
  addMatch(commands);
  addShot(commands);
  addBalance(commands);
  addAudio(commands);
}

}  // namespace recre::gouter
