#include "engine/audio/soundtrack/song_book.hpp"

#include <algorithm>

#include "engine/audio/formats/formats.hpp"
#include "engine/audio/formats/ranges.hpp"

namespace recre::audio {
namespace {

constexpr int songBookFormat = 1;

void describeMood(Field field, SongMood& out) {
  double pace = 1;
  double gain = 1;
  field.optional("allure").number(pace, {0.5, 2, Unit::Factor});
  field.optional("volume").number(gain, gainRange);
  out.piece.score.beatsPerMinute *= pace;
  for (size_t layer = 0; layer < songLayerIds.size(); ++layer) {
    field.optional(songLayerIds[layer]).number(out.levels[layer], {0, 2});
    out.levels[layer] *= gain;
  }
}

void describeSongBook(Field root, SongBook& out) {
  root.formatVersion(songBookFormat);
  Room room;
  Instruments instruments;
  describeRoom(root.optional("salle"), room);
  describeInstruments(root["instruments"], instruments);
  root["morceaux"].entries({1, 16}, [&](const std::string& id, Field field) {
    Piece piece{.score = {.id = id}, .room = room};
    describeScore(field["partition"], piece.score);
    describeArrangement(field["arrangement"], piece, instruments, songLayerIds);
    field["humeurs"].entries({1, 8}, [&](const std::string& moodId, Field mood) {
      if (const SongMood* other = out.find(foldName(moodId)))
        mood.fail("mood-taken", {{"piece", other->piece.score.id}});
      describeMood(mood, out.moods.emplace_back(SongMood{.id = foldName(moodId), .piece = piece}));
    });
  });
}

}  // namespace

const SongMood* SongBook::find(std::string_view id) const {
  const auto found =
      std::find_if(moods.begin(), moods.end(), [id](const SongMood& mood) { return mood.id == id; });
  return found == moods.end() ? nullptr : &*found;
}

Loaded<SongBook> loadSongBook(const DataFolder& folder) {
  SongBook book;
  Report report =
      readJson(folder(std::string(songBookFile)), [&book](Field root) { describeSongBook(root, book); });
  return loadedIfOk(std::move(book), std::move(report));
}

}  // namespace recre::audio
