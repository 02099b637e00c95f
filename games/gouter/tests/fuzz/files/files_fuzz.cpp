// Maps and their pictures, the editor's draft and parcels, and the game's data.
#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

#include "engine/core/step_clock.hpp"
#include "engine/tests/fuzz/kit/listening.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "games/gouter/editor/draft.hpp"
#include "games/gouter/editor/sheet_json.hpp"
#include "games/gouter/formats/map/checks.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/maps/png.hpp"
#include "games/gouter/service/workshop/parcel.hpp"
#include "games/gouter/sim/world.hpp"
#include "games/gouter/sound/effect_book.hpp"
#include "games/gouter/sound/music.hpp"
#include "games/gouter/terrain/run_length.hpp"
#include "games/gouter/tests/fuzz/striped_files.hpp"
#include "games/gouter/tests/fuzz/table.hpp"
#include "games/gouter/tests/sim/mashing.hpp"
#include "games/gouter/view/show/show.hpp"

namespace recre::gouter {
namespace {

using fuzz::expect;
using fuzz::Parts;
using fuzz::Trial;

const Materials& shippedMaterials() { return shippedContent().materials; }

void brawl(const Content& content, const Map& map, int steps, Random& random) {
  World world(content, map, {.seed = random.next(), .seconds = 1.0 * steps / stepsPerSecond});
  enterEveryone(world);
  Inputs inputs{};
  StepNews news;
  for (int step = 0; step < steps; ++step) {
    for (int times = 0; times < 3; ++times) mash(inputs, random);
    world.step(inputs, news);
  }
  for (const Fighter& fighter : world.snapshot().fighters)
    expect(std::isfinite(fighter.position.x + fighter.position.y), "a fighter is somewhere");
}

void useMap(Trial& trial, const DataFolder& folder) {
  loadMapAsDrawn(folder, shippedMaterials());
  if (const auto map = trial.take(loadMap(folder, shippedMaterials())))
    brawl(shippedContent(), *map, 10, trial.random());
}

void useFolder(Trial& trial) { useMap(trial, trial.folder({map_file::sheet, map_file::terrain})); }

std::vector<Parts> parcelSeeds() { return {{stripedParcel()}}; }

void useParcel(Trial& trial) {
  const auto parcel = readParcel(trial.part());
  if (trial.accepts(std::holds_alternative<Parcel>(parcel))) useMap(trial, std::get<Parcel>(parcel));
}

std::vector<Parts> pictureSeeds() {
  std::vector<Parts> seeds;
  for (const std::string& path : fuzz::pathsIn("games/gouter/tests/maps/fixtures/png")) {
    if (!path.ends_with("huge.png")) seeds.push_back({fuzz::bytesOf(path)});
  }
  return seeds;
}

void usePicture(Trial& trial) {
  const auto image = trial.take(decodePng(trial.file()));
  if (!image) return;
  const auto again = decodePng({"", encodeSmallPng(*image)}).value;
  expect(again && again->pixels == image->pixels, "a picture reads back alike");
}

// A draft's sheet, and its runs. Then strokes of six bytes each, which make more shapes than a changed run
// can.
std::vector<Parts> draftSeeds() {
  const std::vector<uint8_t> runs = packRuns(stripedCake().terrain.pixels());
  Json sheet = sheetJson(stripedCake(), shippedMaterials());
  sheet["modifiers"] = modifierIds;
  return {{toText(sheet), {runs.begin(), runs.end()}, "\x01\x10\x10\x30\x18\x03\x04\x50\x20\x60\x70\x02"}};
}

void makeStrokes(Draft& draft, std::string_view strokes) {
  static const std::vector<Swatch> palette = paletteOf(shippedMaterials());
  for (strokes = strokes.substr(0, 120); strokes.size() >= 6; strokes.remove_prefix(6)) {
    const auto at = [&](size_t index) -> int { return static_cast<unsigned char>(strokes[index]); };
    draft.mark({.shape = static_cast<MarkShape>(at(0) % markShapeIds.size()),
                .from = {at(1), at(2)},
                .to = {at(3), at(4)},
                .radius = thinnestBrush + at(0) / 8,
                .material = palette[at(5) % palette.size()].material,
                .isMirrored = (at(0) & 4) != 0});
  }
  draft.endStep();
}

void useDraft(Trial& trial) {
  auto sheet = trial.take(readMapSheet(trial.file(), shippedMaterials(), Finish::Draft));
  if (!sheet) return;
  const std::string bytes = trial.part(1);
  auto pixels = unpackRuns(std::vector<uint8_t>(bytes.begin(), bytes.end()),
                           static_cast<size_t>(sheet->width) * sheet->height);
  const auto isKnown = [](MaterialId id) { return id == material::empty || shippedMaterials()[id].exists; };
  if (!trial.accepts(pixels && std::all_of(pixels->begin(), pixels->end(), isKnown))) return;
  sheet->map.terrain = Terrain(sheet->width, sheet->height, std::move(*pixels));
  Draft draft(std::move(sheet->map));
  makeStrokes(draft, trial.part(2));
  Map map = draft.map();
  idFromName(map.name.fr);
  const std::string text = sheetText(map, shippedMaterials());
  expect(readMapSheet({"", text}, shippedMaterials(), Finish::Draft).report.ok(),
         "a draft's sheet reads back");
  if (trial.accepts(readMapSheet({"", text}, shippedMaterials()).report) &&
      trial.accepts(settleAndInspect(map).report))
    brawl(shippedContent(), map, 30, trial.random());
}

std::vector<Parts> dataSeeds() {
  Parts files;
  for (const std::string& path : contentFiles()) files.push_back(fuzz::compactTextOf(dataFolder + path));
  return {files};
}

void useData(Trial& trial) {
  static const Map cake = stripedCake();
  if (const auto content = trial.take(loadContent(trial.folder(contentFiles()))))
    brawl(*content, cake, 60, trial.random());
}

void useEffects(Trial& trial) {
  const auto effects = trial.take(loadEffects(trial.folder({std::string(effectsFile)})));
  if (!effects) return;
  Sight sight{.terrain = Terrain(64, 64)};
  sight.terrain.paint({0, 40, 64, 20}, material::sponge);
  sight.untouched = sight.terrain;
  sight.scene.fighters = {{.character = static_cast<Character>(trial.random().below(characterIds.size()))}};
  for (size_t kind = 0; kind < eventIds.size(); ++kind)
    sight.news.push_back({.kind = static_cast<EventKind>(kind), .seat = 0});
  Show show(shippedContent(), *effects);
  for (int frame = 0; frame < 3; ++frame) show.advance(sight, {}, 0.1);
}

void useMusic(Trial& trial) {
  const auto music = trial.take(sound::loadMusic(trial.folder({std::string(sound::musicFile)})));
  if (!music) return;
  const sound::Haste haste = trial.random().below(sound::utmostHaste + 1);
  fuzz::listenTo(sound::performanceOf(*music, haste).piece, trial.random());
}

std::vector<Parts> soundSeeds() {
  const Json stub = Json::parse(R"({"sonie":-20,"couches":[{"outil":"bruit","duree":0.1,"volume":1}]})");
  std::vector<Parts> seeds;
  for (const Json& excerpt :
       fuzz::shareOut(fuzz::documentOf(dataFolder + std::string(sound::effectsFile)), "bruitages", 12, stub))
    seeds.push_back({toText(excerpt)});
  return seeds;
}

void useSounds(Trial& trial) {
  const auto book = trial.take(sound::loadEffectBook(trial.folder({std::string(sound::effectsFile)})));
  if (book) fuzz::listenTo(book->clips[trial.random().below(12)].recipe, book->toolkit, trial.random());
}

std::vector<fuzz::Reader> fileReaders() {
  const auto shipped = [](std::string_view path) {
    return fuzz::seedDocuments({dataFolder + std::string(path)});
  };
  const auto folders = [] { return std::vector<Parts>{{stripedSheet(), stripedPicture()}}; };
  return {{"folder", folders, useFolder},
          fuzz::briefly({"parcel", parcelSeeds, useParcel}),
          fuzz::briefly({"picture", pictureSeeds, usePicture}),
          {"draft", draftSeeds, useDraft},
          {"data", dataSeeds, useData},
          {"effects", shipped(effectsFile), useEffects},
          fuzz::briefly({"music", shipped(sound::musicFile), useMusic}),
          fuzz::briefly({"sounds", soundSeeds, useSounds})};
}

}  // namespace
}  // namespace recre::gouter

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() { return gouter::fileReaders(); }
