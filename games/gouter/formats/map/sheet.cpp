#include "games/gouter/formats/map/sheet.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"

namespace recre::gouter {
namespace {

constexpr std::array<std::string_view, 1> musicIds = {"birthday-flute"};

// Wider than any map, so that a point outside one is told so in those words.
constexpr Range coordinates = {-100000, 100000, Unit::Pixels};

void describePoint(Field field, Vec2& point) {
  field.tuple({2, 2}, [&](size_t) {
    field.item(0).number(point.x, coordinates);
    field.item(1).number(point.y, coordinates);
  });
}

void describeSize(Field field, MapSheet& sheet) {
  field.tuple({2, 2}, [&](size_t) {
    field.item(0).integer(sheet.width, mapWidths);
    field.item(1).integer(sheet.height, mapHeights);
  });
}

std::optional<Color> colorOfKey(std::string digits) {
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) return {};
  return rgb(static_cast<uint32_t>(std::stoul(digits, nullptr, 16)));
}

std::string idsOf(const Materials& materials) {
  std::string ids = "0";
  for (size_t id = 1; id < materials.size(); ++id) {
    if (materials[id].exists) ids += ", " + std::to_string(id);
  }
  return ids;
}

void describePalette(Field field, std::vector<Swatch>& palette, const Materials& materials) {
  palette = field.isPresent() ? std::vector<Swatch>{} : paletteOf(materials);
  field.entries({1, 256}, [&](const std::string& key, Field entry) {
    int id = 0;
    entry.integer(id, {0, 255});
    if (!entry.isSound()) return;
    const auto color = colorOfKey(key);
    if (!color) return entry.fail("not-color", {{"found", printable(key)}});
    if (id != material::empty && !materials[id].exists) {
      return entry.fail("no-such-material", {{"found", std::to_string(id)}, {"choices", idsOf(materials)}});
    }
    const auto clashes = [&](const Swatch& other) { return other.color == *color && other.material != id; };
    if (std::any_of(palette.begin(), palette.end(), clashes)) {
      return entry.fail("color-twice", {{"color", hexOf(*color)}});
    }
    palette.push_back({*color, static_cast<MaterialId>(id)});
  });
}

void describeCustard(Field field, Custard& custard) {
  field.optional("startY").number(custard.startY, {0, 2 * mapHeights.max, Unit::Pixels});
  field.optional("speed").number(custard.speed, {0, 100});
  field.optional("finalRushSpeed").number(custard.finalRushSpeed, {0, 100});
}

void describeItems(Field field, ItemDrops& items) {
  const Field interval = field.optional("interval");
  interval.tuple({2, 2}, [&](size_t) {
    interval.item(0).number(items.minSeconds, {0.5, 600, Unit::Seconds});
    interval.item(1).number(items.maxSeconds, {0.5, 600, Unit::Seconds});
    if (interval.isSound() && items.minSeconds > items.maxSeconds) interval.fail("interval-backwards");
  });
  // Whoever lists the weights lists all the items they want.
  const Field weights = field.optional("weights");
  if (weights.isPresent()) items.candle = items.smarties = items.whisk = 0;
  weights.optional("candle").number(items.candle, {0, 1000});
  weights.optional("smarties").number(items.smarties, {0, 1000});
  weights.optional("whisk").number(items.whisk, {0, 1000});
}

void describeMusic(Field field, std::string& music) {
  field.id(music);
  if (isAmong(music, musicIds)) return;
  field.advise("no-such-music", {{"found", music}, {"used", std::string(musicIds[0])}});
  music = musicIds[0];
}

void describeModifiers(Field field, std::vector<Modifier>& modifiers) {
  field.list(modifiers, {0, 16}, [](Field item, Modifier& modifier) { item.choice(modifier, modifierIds); });
  std::sort(modifiers.begin(), modifiers.end());
  modifiers.erase(std::unique(modifiers.begin(), modifiers.end()), modifiers.end());
}

}  // namespace

std::vector<Swatch> paletteOf(const Materials& materials) {
  std::vector<Swatch> palette = {{rgb(0x000000), material::empty}};
  for (size_t id = 1; id < materials.size(); ++id) {
    if (materials[id].exists) palette.push_back({materials[id].color, static_cast<MaterialId>(id)});
  }
  return palette;
}

std::string hexOf(Color color) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string hex = "#";
  for (const unsigned channel : {color.r, color.g, color.b})
    hex += {digits[channel / 16], digits[channel % 16]};
  return hex;
}

void describeMap(Field root, MapSheet& sheet, const Materials& materials, Finish finish) {
  if (root.formatVersion(mapFormat) > mapFormat) return root.skipRest();
  const bool isDraft = finish == Finish::Draft;
  Map& map = sheet.map;
  root["id"].id(map.id);
  (isDraft ? root.optional("name") : root["name"]).text(map.name, longestMapName);
  describeSize(root["size"], sheet);
  describePalette(root.optional("materialPalette"), sheet.palette, materials);
  root["spawns"].list(map.spawns, {isDraft ? 0U : 1U, mostSpawns}, describePoint);
  describePoint(root["cherrySpawn"], map.cherrySpawn);
  // As far above the bottom as on a map of the usual height.
  if (sheet.height > 0) map.custard.startY += sheet.height - 1024;
  describeCustard(root.optional("custard"), map.custard);
  describeItems(root.optional("items"), map.items);
  describeMusic(root.optional("music"), map.music);
  describeModifiers(root.optional("modifiers"), map.modifiers);
}

Loaded<MapSheet> readMapSheet(const DataFile& file, const Materials& materials, Finish finish) {
  MapSheet sheet;
  Report report = readJson(file, [&](Field root) { describeMap(root, sheet, materials, finish); });
  return loadedIfOk(std::move(sheet), std::move(report));
}

}  // namespace recre::gouter
