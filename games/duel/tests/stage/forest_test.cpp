#include <algorithm>
#include <cmath>
#include <string>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "games/duel/tests/stage/boards.hpp"
#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/view/scenery/forest_models.hpp"
#include "games/duel/view/setting/lighting.hpp"

namespace recre::duel {
namespace {

Palette cartoonPalette() {
  return valueOf(readPalettes(shippedFolder()))[static_cast<size_t>(Style::Cartoon)];
}

// Of every `stride`th vertex. In plain numbers, since tests are not optimised.
int verticesBeforeCells(const gfx::Geometry& model, const glm::mat4& place, glm::vec3 eye, float half,
                        size_t stride) {
  const float* matrix = &place[0].x;
  int count = 0;
  for (size_t index = 0; index < model.vertices.size(); index += stride) {
    const glm::vec3& at = model.vertices[index].position;
    const auto along = [&](int axis) {
      return matrix[axis] * at.x + matrix[4 + axis] * at.y + matrix[8 + axis] * at.z + matrix[12 + axis];
    };
    const float height = along(1);
    if (height <= 0 || height >= eye.y) continue;
    const float spread = eye.y / (eye.y - height);
    if (std::abs(eye.x + (along(0) - eye.x) * spread) < half &&
        std::abs(eye.z + (along(2) - eye.z) * spread) < half)
      ++count;
  }
  return count;
}

TEST(TheForest, HidesNoCellFromAnyOrbit) {
  const Palette palette = cartoonPalette();
  const Workshop shop(Style::Jouet2, false, palette, 1);
  const gfx::Geometry hill = hillModel(shop);
  std::vector<gfx::Geometry> models;
  models.reserve(speciesCount);
  for (size_t species = 0; species < speciesCount; ++species)
    models.push_back(treeModel(shop, static_cast<Species>(species)));
  const std::vector<Tree> grove = plantGrove();

  Random random(1);
  const auto between = [&random](double low, double high) {
    return static_cast<float>(random.between(low, high));
  };
  int hiddenIfRooted = 0;
  for (int trial = 0; trial < 90; ++trial) {
    const int size = 6 + trial % 9;
    const Viewpoint viewpoint{
        between(0, 6.3), between(0.1, 1.1), between(0.5, 3), {between(-1, 1), between(-1, 1)}};
    const glm::vec3 eye = cameraAt(viewpoint).lensOn(emptyBoard(size)).eye();
    const float half = static_cast<float>(size) / 2;
    const Clearing clearing{glm::vec2{half}};
    EXPECT_EQ(verticesBeforeCells(hill, clearing.toWorld(), eye, half, 7), 0) << trial;
    for (const Tree& tree : grove) {
      const gfx::Geometry& model = models[static_cast<size_t>(tree.species)];
      glm::mat4 place = placeOf(tree, clearing, eye);
      EXPECT_EQ(verticesBeforeCells(model, place, eye, half, 17), 0) << trial;
      place[3] = {clearing.toWorld(tree.foot), 1};
      hiddenIfRooted += verticesBeforeCells(model, place, eye, half, 170);
    }
  }
  EXPECT_GT(hiddenIfRooted, 0);
}

TEST(TheForest, ShowsEachSideTwoHousesAndTwoCutOutsWhereTheyGrew) {
  for (const Side side : {Side::Rubis, Side::Myrtille}) {
    const gfx::Lens lens = cameraAt(viewpointOf(side)).lensOn(emptyBoard(8));
    const Clearing clearing;
    int seen = 0;
    for (const Tree& tree : plantGrove()) {
      if (tree.species == Species::Oak || tree.species == Species::Fir) continue;
      const glm::vec3 foot{placeOf(tree, clearing, lens.eye())[3]};
      const bool isAhead = foot.z * lens.eye().z < 0;
      if (isAhead && glm::distance(foot, clearing.toWorld(tree.foot)) < 0.01F &&
          lens.sees(foot + glm::vec3{0, 1, 0}, 0))
        ++seen;
    }
    EXPECT_EQ(seen, 4);
  }
}

TEST(TheLights, AreFourTorchesTheWispAndTheThreeStrongestSpells) {
  std::vector<SpellLight> spells;
  for (const float strength : {2.0F, 5.0F, 1.0F, 4.0F, 3.0F})
    spells.push_back({.light = glm::vec3{strength}});
  const gfx::Setting setting = settingOf({}, cartoonPalette(), cameraAt({}).lensOn(emptyBoard(8)), spells);
  for (int slot = 0; slot < 4; ++slot)
    EXPECT_GT(setting.banks[0].lights[slot].r, setting.banks[0].lights[slot].b);
  const glm::mat4& others = setting.banks[1].lights;
  EXPECT_GT(others[0].g, others[0].r);
  EXPECT_EQ(glm::vec3(others[1].r, others[2].r, others[3].r), glm::vec3(5, 4, 3));
}

TEST(TheStylesFile, OfVersionOneStillLoads) {
  const Palettes palettes =
      valueOf(readPalettes(platform::openFolder("games/duel/tests/fixtures/styles_format_1")));
  EXPECT_EQ(palettes[static_cast<size_t>(Style::Jouet)].trim, rgb(0xffd040));
  EXPECT_TRUE(readPalettes(shippedFolder()).report.advice.empty());
}

TEST(TheStylesFile, IsRefusedWithThePlaceAndTheCause) {
  std::string text = shippedFolder()("styles.json").bytes.value_or("");
  text.insert(text.find("\"exposure\": ") + 12, "9");
  const Report report = readPalettes([&](const std::string& name) { return DataFile{name, text}; }).report;
  ASSERT_EQ(report.errors.size(), 1U);
  EXPECT_EQ(report.errors[0].path, "realiste.exposure");
  EXPECT_EQ(report.errors[0].code, "out-of-range");
}

}  // namespace
}  // namespace recre::duel
