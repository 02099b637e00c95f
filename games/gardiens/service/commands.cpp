// The only file of the game that sees the argument parser, which is slow to compile.
#include "games/gardiens/service/commands.hpp"

#include "engine/platform/command_line.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"
#include "games/gardiens/service/balance.hpp"
#include "games/gardiens/service/check.hpp"
#include "games/gardiens/service/dummy.hpp"
#include "games/gardiens/service/manual.hpp"
#include "games/gardiens/service/moderation.hpp"
#include "games/gardiens/service/pictures/exposure.hpp"
#include "games/gardiens/service/pictures/readability.hpp"
#include "games/gardiens/service/pictures/shot.hpp"
#include "games/gardiens/service/pictures/textures.hpp"
#include "games/gardiens/service/simulate.hpp"
#include "games/gardiens/service/sound/commands.hpp"
#include "games/gardiens/service/story/story_command.hpp"
#include "games/gardiens/service/tune.hpp"
#include "games/gardiens/sound/measures/situations.hpp"

namespace recre::gardiens {
namespace {

constexpr const char* levelHelp = "A built-in level's id, such as monde1-1, or a level file";
constexpr const char* everyLevelHelp = "Ids or files (default: every built-in level)";
constexpr const char* everyStyleHelp = "The era to measure (default: all three)";

using Commands = platform::Commands<Workbench>;

template <typename Options>
void addOtherNumbers(const platform::Command<Options>& command) {
  command.parser
      .add_option("--numbers", command.options.numbersFile,
                  "Take the same decisions under this numbers.json too")
      ->type_name("FILE");
}

template <typename Options>
void addStyle(const platform::Command<Options>& command, const std::string& help) {
  command.addChoice("--style", eraNames, help,
                    [&style = command.options.style](size_t index) { style = static_cast<Era>(index); });
}

void addCheck(Commands& commands) {
  const auto command =
      commands.add("check", runCheck, "List all that is wrong with levels, or with a studio's files");
  command.parser
      .add_option("LEVEL", command.options.levels, std::string(levelHelp) + ", or a studio's folder")
      ->required();
  command.addJsonFlag();
}

void addSimulate(Commands& commands) {
  const auto command = commands.add("simulate", runSimulate, "Have a simulated player play a level");
  SimulateOptions& options = command.options;
  command.parser.add_option("LEVEL", options.level, levelHelp)->required();
  command.addChoice("--player", playerNames, "Who plays (default: good)",
                    [&options](size_t index) { options.player = static_cast<PlayerKind>(index); });
  command.addSeed("The first game's seed (default: 1, or an arena's ranked seed)");
  command.addNumber("--games", options.games, 1, 1000000, "How many games, on consecutive seeds");
  command.parser.add_option("--record", options.recordFile, "Write the first game's recording")
      ->type_name("FILE");
  command.addJsonFlag();
}

void addBalance(Commands& commands) {
  const auto command =
      commands.add("balance", runBalance, "Judge levels by which simulated players win them");
  command.parser.add_option("LEVEL", command.options.levels, everyLevelHelp);
  command.addNumber("--games", command.options.games, 1, 1000, "Games for each player, on consecutive seeds");
  command.addSeed("The first seed (default: 1)");
  command.addNumber("--jobs", command.options.jobs, 0, 256, "Threads; 0 is one a core");
  command.addJsonFlag();
}

void addTune(Commands& commands) {
  const auto command =
      commands.add("tune", runTune, "Change a level's waves and gold until it has the difficulty wanted");
  TuneOptions& options = command.options;
  command.parser.add_option("LEVEL", options.level, levelHelp)->required();
  command.addChoice("--target", difficultyNames, "The difficulty wanted (default: the level's)",
                    [&options](size_t index) { options.target = static_cast<Difficulty>(index); });
  command.parser.add_option("-o,--output", options.file, "The level to write (default: only tell)")
      ->type_name("FILE");
  command.addJsonFlag();
}

void addDummy(Commands& commands) {
  commands.add("dummy", runDummy, "Measure each guardian against a file of each monster").addJsonFlag();
}

void addManual(Commands& commands) {
  const auto command =
      commands.add("manual", runManual, "List a format's fields, with their limits and defaults");
  command.addChoice(
      "FORMAT", manualTopicNames, "Which (default: level)",
      [&options = command.options](size_t index) { options.topic = static_cast<ManualTopic>(index); });
  command.addJsonFlag();
}

void addReplay(Commands& commands) {
  const auto command =
      commands.add("replay", runReplay, "Play a recording again, and check that it ends alike");
  command.parser.add_option("FILE", command.options.file, "A recording")->required();
  addOtherNumbers(command);
  command.addJsonFlag();
}

void addStory(Commands& commands) {
  const auto command =
      commands.add("story", runStory, "Tell what happened in recorded games, and sum them up");
  StoryOptions& options = command.options;
  command.parser.add_option("FILE", options.files,
                            "Recordings, or folders of them (default: a server's latest)");
  command.parser
      .add_option("--server", options.server,
                  std::string("Where games are kept (default: ") + localServer + ")")
      ->type_name("URL");
  command.parser.add_option("--id,--partie", options.gameId, "One game of the server")->type_name("ID");
  command.parser.add_option("--level,--niveau", options.query.level, "Only the games of this level")
      ->type_name("ID");
  command.parser.add_flag("--trials,--essai", options.query.trials,
                          "The server's trial games, not its real ones");
  command.addNumber("--count", options.query.count, 1, 200, "How many of the server's latest games");
  addOtherNumbers(command);
  command.addJsonFlag();
}

void addShot(Commands& commands) {
  const auto command = commands.add("shot", runShot, "Draw a lively moment of a level");
  ShotOptions& options = command.options;
  command.parser.add_option("LEVEL", options.level, levelHelp)->required();
  addStyle(command, "The era that draws (default: the level's)");
  command.addChoice("--ambiance", ambianceNames, "The time of day (default: the level's)",
                    [&options](size_t index) { options.ambiance = static_cast<Ambiance>(index); });
  command.addWholeNumber("--wave", 0, 1000, "Which wave; 0 is the empty level (default: a late one)",
                         [&options](int64_t wave) { options.wave = static_cast<int>(wave); });
  command.addChoice("--quality", qualityNames, "Of the 3D styles (default: full)",
                    [&options](size_t index) { options.quality = static_cast<Quality>(index); });
  command.addChoice("--camera", viewpointNames, "Of the voxel style (default: game)",
                    [&options](size_t index) { options.viewpoint = static_cast<Viewpoint>(index); });
  command.parser.add_option("--close-up", options.closeUp, "A place, and how many cells to show across")
      ->delimiter(',')
      ->expected(3)
      ->check(platform::realBetween("--close-up", 0, 100))
      ->type_name("X,Y,CELLS");
  command.addJsonFlag();
  command.parser.add_option("--size", options.size, "In pixels")->type_name("WxH")->capture_default_str();
  command.parser.add_option("-o,--output", options.file, "The PNG to write")->type_name("FILE")->required();
}

void addReadability(Commands& commands) {
  const auto command = commands.add("readability", runReadability, "Measure how well each model stands out");
  command.parser.add_option("LEVEL", command.options.level,
                            "An id or a file (default: each era's first level)");
  addStyle(command, everyStyleHelp);
  command.addJsonFlag();
}

void addTextures(Commands& commands) {
  const auto command = commands.add("textures", runTextures, "Measure the grain and seams of each texture");
  addStyle(command, everyStyleHelp);
  command.addJsonFlag();
}

void addExposure(Commands& commands) {
  const auto command =
      commands.add("exposure", runExposure, "Measure what is too bright or too dark in levels");
  command.parser.add_option("LEVEL", command.options.levels, everyLevelHelp);
  addStyle(command, everyStyleHelp);
  command.addJsonFlag();
}

void addAudio(Commands& commands) {
  const auto command =
      commands.add("audio", sound::runAudio, "Write music, an effect or a situation as a WAV file");
  sound::AudioOptions& options = command.options;
  command.addChoice("--era", eraNames, "Who plays (default: pixel, or a situation's own)",
                    [&options](size_t index) { options.era = static_cast<Era>(index); });
  const platform::Command<sound::AudioOptions> subject{
      *command.parser.add_option_group("Sound", "What to write"), options};
  subject.parser.require_option(1);
  subject.addChoice("--music", sound::moodNames, "A theme, as a loop, or a jingle",
                    [&options](size_t index) { options.music = static_cast<sound::Mood>(index); });
  subject.parser.add_option("--effect", options.effect, "An effect, such as tir:braise")->type_name("NAME");
  subject.addChoice("--situation", sound::situationNames, "Thirty seconds of the good player's game",
                    [&options](size_t index) { options.situation = index; });
  command.addNumber("--passes", options.passes, 1, 8, "How many times a theme goes round");
  command.parser.add_option("--spectrogram", options.spectrogramFile, "A PNG to write too")
      ->type_name("FILE");
  command.parser.add_option("-o,--output", options.file, "The WAV to write")->type_name("FILE")->required();
}

void addSoundReport(Commands& commands) {
  commands.add("sound-report", sound::runSoundReport, "Measure the music, the effects and their mix")
      .addJsonFlag();
}

void addScores(CLI::App& game, int& exitStatus) {
  CLI::App& scores = *game.add_subcommand("scores", "Look after a server's leaderboards, even while it runs");
  scores.require_subcommand(1);
  Commands commands(scores, exitStatus);
  const auto add = [&](const std::string& name, auto run, const std::string& help) {
    const auto command = commands.add(name, run, help);
    command.options.dataFolder = platform::toUtf8(platform::userDataFolder());
    command.parser.add_option("--data", command.options.dataFolder, "The server's data folder")
        ->type_name("DIR")
        ->capture_default_str();
    command.addJsonFlag();
    return command;
  };
  constexpr const char* arenaHelp = "An arena's id (default: the first)";

  const auto list = add("list", runListScores, "List a leaderboard, with the id of each score");
  list.parser.add_option("ARENA", list.options.arena, arenaHelp);
  list.addNumber("--season", list.options.season, 0, INT32_MAX, "Which season; 0 is the current one");
  const auto remove = add("remove", runRemoveScore, "Remove one score, and its recording");
  remove
      .addWholeNumber("ID", 0, INT64_MAX, "As `list` gives it",
                      [&options = remove.options](int64_t id) { options.scoreId = id; })
      ->required();
  const auto forget =
      add("forget", runForgetNickname, "Remove a nickname's scores, and take it off recordings");
  forget.parser.add_option("NICKNAME", forget.options.nickname, "In any case")->required();
  const auto season = add("new-season", runNewSeason, "Start an empty leaderboard, and keep the old one");
  season.parser.add_option("ARENA", season.options.arena, arenaHelp);
}

}  // namespace

void addCommands(CLI::App& app, int& exitStatus) {
  CLI::App& game = *app.add_subcommand("gardiens", "The tools of Petits Gardiens");
  game.require_subcommand(1);
  Commands commands(game, exitStatus);
  addCheck(commands);
  addSimulate(commands);
  addReplay(commands);
  addStory(commands);
  addShot(commands);
  addReadability(commands);
  addExposure(commands);
  addTextures(commands);
  addAudio(commands);
  addSoundReport(commands);
  addBalance(commands);
  addTune(commands);
  addDummy(commands);
  addManual(commands);
  addScores(game, exitStatus);
}

}  // namespace recre::gardiens
