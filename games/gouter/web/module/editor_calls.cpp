// The calls of the map editor.
#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gouter/editor/sheet_json.hpp"
#include "games/gouter/formats/map/checks.hpp"
#include "games/gouter/terrain/run_length.hpp"
#include "games/gouter/web/module/calls.hpp"

namespace recre::gouter {
namespace {

Draft& draftIn(const Call& call) {
  std::optional<Draft>& draft = call.module.editor.draft;
  if (!draft) throw std::logic_error("no draft is open");
  return *draft;
}

// Row by row, so that the stage paints again only the chunks that differ.
void showDraft(const Call& call) {
  const Map& map = draftIn(call).map();
  const Terrain& terrain = map.terrain;
  Sight& sight = call.module.editor.sight;
  if (sight.terrain.area() != terrain.area()) {
    ++sight.serving;
    // With nothing untouched, a hole shows the kitchen rather than the inside of a cake.
    sight.terrain = sight.untouched = Terrain(terrain.width(), terrain.height());
  }
  for (int y = 0; y < terrain.height(); ++y) sight.terrain.paintRow(0, y, terrain.row(0, y, terrain.width()));
  sight.scene.custardY = map.custard.startY;
  call.module.sight = &sight;
}

Loaded<MapSheet> sheetIn(const Call& call) {
  return readMapSheet({map_file::sheet, toText(call.args.at("sheet"))}, call.content().materials,
                      Finish::Draft);
}

std::optional<Map> mapIn(const Call& call) {
  auto sheet = sheetIn(call).value;
  if (!sheet) return std::nullopt;
  const std::vector<uint8_t> runs(call.bytes.begin(), call.bytes.end());
  auto pixels = unpackRuns(runs, static_cast<size_t>(sheet->width) * sheet->height);
  const auto isKnown = [&](MaterialId id) {
    return id == material::empty || call.content().materials[id].exists;
  };
  if (!pixels || !std::all_of(pixels->begin(), pixels->end(), isKnown)) return std::nullopt;
  sheet->map.terrain = Terrain(sheet->width, sheet->height, std::move(*pixels));
  return std::move(sheet->map);
}

Json editorFacts(const Call& call) {
  const Materials& materials = call.content().materials;
  Json swatches = Json::array();
  for (const auto& [color, id] : paletteOf(materials)) {
    swatches.push_back(
        {{"id", id}, {"name", toJson(materials[id].name)}, {"color", {color.r, color.g, color.b}}});
  }
  MapSheet sheet;
  Json ranges = Json::object();
  for (const FieldSpec& field :
       listFields([&](Field root) { describeMap(root, sheet, materials, Finish::Draft); })) {
    if (field.range) ranges[field.path] = {{"min", field.range->min}, {"max", field.range->max}};
  }
  ranges["brush"] = {{"min", thinnestBrush}, {"max", thickestBrush}};
  return {{"materials", swatches}, {"ranges", ranges}, {"fighterRadius", CharacterSheet{}.radius}};
}

Json isDraft(const Call& call) { return mapIn(call).has_value(); }

Json openDraft(const Call& call) {
  std::optional<Map> map = call.args.contains("sheet") ? mapIn(call) : starterMap();
  if (!map) throw std::invalid_argument("not a draft");
  std::optional<Draft>& draft = call.module.editor.draft;
  if (draft) {
    draft->setTerrain(std::move(map->terrain));
    draft->setSheet(std::move(*map));
  } else {
    draft.emplace(std::move(*map));
  }
  showDraft(call);
  return nullptr;
}

glm::ivec2 pointIn(const Json& pair) {
  const auto along = [&](size_t axis) {
    return static_cast<int>(std::clamp(pair.at(axis).get<double>(), -mapWidths.max, 2 * mapWidths.max));
  };
  return {along(0), along(1)};
}

Json markDraft(const Call& call) {
  draftIn(call).mark({.shape = choiceOf<MarkShape>(call.args.at("shape"), markShapeIds),
                      .from = pointIn(call.args.at("from")),
                      .to = pointIn(call.args.at("to")),
                      .radius = call.integer("radius", thinnestBrush, thickestBrush),
                      .material = static_cast<MaterialId>(call.integer("material", 0, 255)),
                      .isMirrored = call.flag("isMirrored"),
                      .isInlaid = call.flag("isInlaid")});
  showDraft(call);
  return nullptr;
}

Json setDraftSheet(const Call& call) {
  auto sheet = sheetIn(call);
  if (!sheet.value) return toJson(sheet.report);
  Draft& draft = draftIn(call);
  Map& map = sheet.value->map;
  if (map.name != draft.map().name) map.id = idFromName(map.name.fr);
  draft.setSheet(std::move(map));
  showDraft(call);
  return toJson(sheet.report);
}

Json setDraftWall(const Call& call) {
  draftIn(call).setWall(call.args.at("wall").get<int>());
  return nullptr;
}

Json endDraftStep(const Call& call) {
  Draft& draft = draftIn(call);
  const std::string move = call.string("move");
  draft.endStep();
  if (move == "undo") draft.undo();
  if (move == "redo") draft.redo();
  showDraft(call);
  call.module.offer(draft.runs());
  return {{"sheet", sheetJson(draft.map(), call.content().materials)},
          {"wall", draft.wall()},
          {"canUndo", draft.canUndo()},
          {"canRedo", draft.canRedo()}};
}

// At half the map's size: red stripes over what would fall.
Image hatchingOf(const std::vector<Fall>& falls, const Terrain& terrain) {
  Image hatching((terrain.width() + 1) / 2, (terrain.height() + 1) / 2);
  for (const Fall& fall : falls) {
    for (const Area& run : fall.runs) {
      const int y = run.y / 2;
      for (int x = run.x / 2; x <= (run.right() - 1) / 2; ++x) {
        hatching.set(x, y, (x + y) % 12 < 6 ? rgb(0xe8213c, 220) : rgb(0xffffff, 130));
      }
    }
  }
  return hatching;
}

Json inspectDraft(const Call& call) {
  Map map = draftIn(call).map();
  const auto [report, falls] = settleAndInspect(map);
  Json answer = toJson(report);
  answer["finalCustardY"] = map.custard.finalY();
  answer["falls"] = falls.empty() ? Json() : call.module.handOver(hatchingOf(falls, map.terrain));
  return answer;
}

Json writeDraft(const Call& call) {
  const Map& map = draftIn(call).map();
  call.module.bytes = std::as_bytes(map.terrain.pixels());
  return sheetText(map, call.content().materials);
}

Json aimAtDraft(const Call& call) {
  const Json& centre = call.args.at("centre");
  Screen& screen = call.module.screen;
  screen.camera = {{centre.at(0).get<double>(), centre.at(1).get<double>()}, call.number("zoom")};
  screen.showsMarkers = false;
  screen.showsInside = false;
  return nullptr;
}

}  // namespace

Calls editorCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"editorFacts", editorFacts},
      {"isDraft", isDraft},
      {"openDraft", openDraft},
      {"markDraft", markDraft},
      {"setDraftSheet", setDraftSheet},
      {"setDraftWall", setDraftWall},
      {"endDraftStep", endDraftStep},
      {"inspectDraft", inspectDraft},
      {"writeDraft", writeDraft},
      {"aimAtDraft", aimAtDraft},
  });
  return calls;
}

}  // namespace recre::gouter
