#include "games/gardiens/sound/orchestra.hpp"

#include "engine/audio/formats/formats.hpp"
#include "engine/audio/formats/ranges.hpp"
#include "engine/audio/sequencer.hpp"
#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens::sound {
namespace {

constexpr int musicFormat = 1;
constexpr int orchestraFormat = 1;

constexpr std::array<std::string_view, 5> moodKeys = {"calme", "vague", "chef", "victoire", "defaite"};
constexpr std::array<std::string_view, 5> scoreOfMood = {"theme", "theme", "chef", "victoire", "defaite"};

// Fills in what the three orchestras share: the scores, and the balance of the layers.
void describeMusic(Field root, Orchestra& out) {
  root.formatVersion(musicFormat);
  for (size_t mood = 0; mood < moodKeys.size(); ++mood) {
    Music& music = out.music[mood];
    for (size_t layer = 0; layer < musicLayerNames.size(); ++layer)
      root["mixage"][moodKeys[mood]].optional(musicLayerNames[layer]).number(music.levels[layer], {0, 2});
    if (mood == indexOf(Mood::Calm)) continue;
    music.piece.score.id = scoreOfMood[mood];
    audio::describeScore(root["partitions"][scoreOfMood[mood]], music.piece.score);
  }
}

void describeOrchestra(Field root, Orchestra& out) {
  root.formatVersion(orchestraFormat);
  audio::Room room;
  audio::Instruments instruments;
  audio::describeRoom(root.optional("salle"), room);
  audio::describeInstruments(root["instruments"], instruments);
  for (size_t mood = 0; mood < moodKeys.size(); ++mood) {
    Music& music = out.music[mood];
    double gain = 1;
    root["volumes"][moodKeys[mood]].number(gain, audio::gainRange);
    for (double& level : music.levels) level *= gain;
    if (mood == indexOf(Mood::Calm)) continue;
    music.piece.room = room;
    audio::describeArrangement(root["arrangements"][scoreOfMood[mood]], music.piece, instruments,
                               musicLayerNames);
  }
  out.music[indexOf(Mood::Calm)].piece = out[Mood::Wave].piece;
  audio::describeToolkit(root["bruitages"], out.toolkit);
}

}  // namespace

Mood moodOf(const Game& game) {
  switch (game.phase) {
    case Phase::Preparing: return Mood::Calm;
    case Phase::Won: return Mood::Victory;
    case Phase::Lost: return Mood::Defeat;
    case Phase::Fighting: break;
  }
  for (const Monster& monster : game.monsters) {
    if (statsOf(game, monster.kind).boss) return Mood::Boss;
  }
  return Mood::Wave;
}

Loaded<Orchestras> loadOrchestras(const DataFolder& folder) {
  Orchestra shared;
  Report report = readJson(folder("sound/music.json"), [&](Field root) { describeMusic(root, shared); });
  Orchestras orchestras;
  for (size_t era = 0; era < eraNames.size(); ++era) {
    orchestras[era] = shared;
    report.append(readJson(folder("sound/" + std::string(eraNames[era]) + ".json"),
                           [&](Field root) { describeOrchestra(root, orchestras[era]); }));
  }
  return loadedIfOk(std::move(orchestras), std::move(report));
}

audio::Stereo renderMusic(const Orchestra& orchestra, Mood mood, size_t passes) {
  const Music& music = orchestra[mood];
  const size_t bars = music.piece.score.bars();
  return isJingle(mood) ? audio::renderBars(music.piece, music.levels, bars)
                        : audio::renderLoop(music.piece, music.levels, bars * passes);
}

}  // namespace recre::gardiens::sound
