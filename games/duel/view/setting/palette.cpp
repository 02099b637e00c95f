#include "games/duel/view/setting/palette.hpp"

#include "engine/core/field.hpp"

namespace recre::duel {
namespace {

constexpr int stylesVersion = 1;

void describeLamplight(Field field, Lamplight& out) {
  field.tuple({2, 2}, [&](size_t) {
    field.item(0).color(out.color);
    field.item(1).number(out.strength, {0, 8, Unit::Factor});
  });
}

void describeTones(Field field, Tones& out) {
  field.tuple({2, 2}, [&](size_t) {
    field.item(0).color(out[0]);
    field.item(1).color(out[1]);
  });
}

void describePalette(Field style, Palette& out) {
  describeLamplight(style["moon"], out.moon);
  describeLamplight(style["sky"], out.sky);
  describeLamplight(style["bounce"], out.bounce);
  describeLamplight(style["fill"], out.fill);
  describeLamplight(style["torch"], out.torch);
  style["exposure"].number(out.exposure, {0.25, 4, Unit::Factor});
  style["bloom"].number(out.bloom, {0, 4, Unit::Factor});
  style.optional("blur").number(out.blur, {0, 0.03, Unit::Share});
  style["saturation"].number(out.saturation, {0, 2, Unit::Factor});
  style["vignette"].number(out.vignette, {0, 1, Unit::Share});

  describeTones(style["cells"], out.cells);
  describeTones(style["frame"], out.frame);
  style["trim"].color(out.trim);
  describeTones(style["moss"], out.moss);
  style["earth"].color(out.earth);
  describeTones(style["rock"], out.rock);
  describeTones(style["bark"], out.bark);
  describeTones(style["leaves"], out.leaves);
  describeTones(style["firs"], out.firs);
  describeTones(style["roofs"], out.roofs);
  style["walls"].color(out.walls);
  style["window"].color(out.window);

  describeTones(style["night"], out.night);
  style["mountains"].color(out.mountains);
  style["woods"].color(out.woods);
  style["haze"].color(out.haze);
}

}  // namespace

Loaded<Palettes> readPalettes(const DataFolder& folder) {
  Palettes palettes{};
  Report report = readJson(folder("styles.json"), [&](Field file) {
    file.formatVersion(stylesVersion);
    for (size_t style = 0; style < palettes.size(); ++style)
      describePalette(file[styleIds[style]], palettes[style]);
  });
  return loadedIfOk(palettes, std::move(report));
}

}  // namespace recre::duel
