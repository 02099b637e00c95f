#include "games/gouter/editor/sheet_json.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "games/gouter/formats/map/sheet.hpp"

namespace recre::gouter {
namespace {

// 300 rather than 300.0.
Json plain(double value) { return value == std::floor(value) ? Json(static_cast<int>(value)) : Json(value); }

Json pairOf(double first, double second) { return Json::array({plain(first), plain(second)}); }

}  // namespace

Json sheetJson(const Map& map, const Materials& materials) {
  Json palette = Json::object();
  for (const Swatch& swatch : paletteOf(materials)) palette[hexOf(swatch.color)] = swatch.material;
  Json spawns = Json::array();
  for (const Vec2 spawn : map.spawns) spawns.push_back(pairOf(spawn.x, spawn.y));
  Json modifiers = Json::array();
  for (const Modifier modifier : map.modifiers)
    modifiers.push_back(modifierIds[static_cast<size_t>(modifier)]);
  const Custard& custard = map.custard;
  const ItemDrops& items = map.items;
  const Json weights = {
      {"candle", plain(items.candle)}, {"smarties", plain(items.smarties)}, {"whisk", plain(items.whisk)}};
  return {{"format", mapFormat},
          {"id", map.id},
          {"name", map.name.fr == map.name.en ? Json(map.name.fr) : toJson(map.name)},
          {"size", pairOf(map.terrain.width(), map.terrain.height())},
          {"materialPalette", palette},
          {"spawns", spawns},
          {"cherrySpawn", pairOf(map.cherrySpawn.x, map.cherrySpawn.y)},
          {"custard",
           {{"startY", plain(custard.startY)},
            {"speed", plain(custard.speed)},
            {"finalRushSpeed", plain(custard.finalRushSpeed)}}},
          {"items", {{"interval", pairOf(items.minSeconds, items.maxSeconds)}, {"weights", weights}}},
          {"music", map.music},
          {"modifiers", modifiers}};
}

std::string sheetText(const Map& map, const Materials& materials) {
  const Json sheet = sheetJson(map, materials);
  std::string text;
  for (const auto& entry : sheet.items()) {
    text += (text.empty() ? "{\n  \"" : ",\n  \"") + entry.key() + "\": " + toText(entry.value());
  }
  return text + "\n}\n";
}

}  // namespace recre::gouter
