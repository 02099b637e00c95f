#include <gmock/gmock.h>

#include "games/gouter/tests/maps/sample_folder.hpp"

namespace recre::gouter {
namespace {

DataFile pngFixture(const std::string& name) {
  return platform::readFile("games/gouter/tests/maps/fixtures/png/" + name + ".png");
}

// Every fixture is 9×9: white on the diagonal, and `background` elsewhere.
Image diagonalOn(Color background) {
  Image image(9, 9, background);
  for (int index = 0; index < 9; ++index) image.set(index, index, rgb(0xFFFFFF));
  return image;
}

TEST(APng, GivesItsExactColoursWhateverItsKind) {
  const Color sponge = SampleFolder::sponge;
  const std::vector<std::pair<std::string, Color>> kinds = {{"rgb", sponge},
                                                            {"rgb-16-bit", sponge},
                                                            {"rgb-interlaced", sponge},
                                                            {"rgb-with-gamma", sponge},
                                                            {"rgb-with-colour-key", rgb(0xF2C46D, 0)},
                                                            {"rgba-16-bit-interlaced", rgb(0xF2C46D, 0)},
                                                            {"indexed-2-bit", sponge},
                                                            {"indexed-with-transparency", rgb(0xF2C46D, 0)},
                                                            {"grey-1-bit", rgb(0x000000)},
                                                            {"grey-16-bit", rgb(0x5A5A5A)},
                                                            {"grey-with-alpha", rgb(0x5A5A5A, 0)}};
  for (const auto& [name, background] : kinds) {
    EXPECT_TRUE(decodePng(pngFixture(name)).value == diagonalOn(background)) << name;
  }
}

TEST(APng, CutShortInItsPixelsIsRefused) {
  const std::string whole = pngFixture("rgb").bytes.value_or("");
  for (const size_t length : {size_t{6}, size_t{20}, size_t{40}, whole.size() - 30}) {
    EXPECT_THAT(told(decodePng({"cut.png", whole.substr(0, length)}).report.errors),
                testing::ElementsAre("broken-png cut.png"));
  }
}

TEST(APng, ThatClaimsAHugeSizeIsRefusedFromItsHeader) {
  EXPECT_THAT(told(decodePng(pngFixture("huge")).report.errors),
              testing::ElementsAre(testing::EndsWith("huge.png found=60000×60000 max=4096")));
}

TEST(APng, ThatWeWriteReadsBackTheSameWithFewColoursOrMany) {
  Image image = diagonalOn(rgb(0x102030, 40));
  EXPECT_TRUE(decodePng({"few.png", encodeSmallPng(image)}).value == image);
  image = Image(257, 1);
  for (int x = 0; x < image.width; ++x) image.set(x, 0, rgb(x));
  EXPECT_TRUE(decodePng({"many.png", encodeSmallPng(image)}).value == image);
}

}  // namespace
}  // namespace recre::gouter
