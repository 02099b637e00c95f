#ifdef RECRE_HAS_EGL

#include <optional>

#include <gtest/gtest.h>

#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/shader.hpp"
#include "engine/gfx/sprite_batch.hpp"

namespace recre::gfx {
namespace {

// For a target of 4 × 4 pixels, y down.
constexpr std::string_view placing = R"(
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texelIn;
layout(location = 2) in vec4 tintIn;
out vec2 texel;
out vec4 tint;
void main() { texel = texelIn; tint = tintIn; gl_Position = vec4(place.x / 2.0 - 1.0, 1.0 - place.y / 2.0, 0, 1); }
)";
constexpr std::string_view tinting = "in vec4 tint; out vec4 result; void main() { result = tint; }";
constexpr std::string_view copying = R"(
in vec2 texel;
uniform sampler2D picture;
out vec4 result;
void main() { result = texelFetch(picture, ivec2(texel), 0); }
)";
constexpr Rect whole{0, 0, 4, 4};

class Drawing : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(context.isReady()); }

  static Image draw(const std::vector<Quad>& quads, Blend blend, DrawStats& stats) {
    const RenderTarget target(4, 4);
    target.begin();
    SpriteBatch().draw(quads, blend, stats);
    return target.read();
  }

  OffscreenContext context;
  DrawStats stats;
};

TEST_F(Drawing, ATextureComesBackAsItWentInWithItsUpdatedRows) {
  Image picture(4, 4, rgb(0x102030));
  picture.set(0, 0, rgb(0xff0000));
  Texture texture(picture);
  picture.set(3, 2, rgb(0x00ff00));
  texture.write({0, 2, picture.width, 1}, &picture.pixels[size_t{2} * picture.width]);
  Shader shader(placing, copying);
  shader.use();
  shader.set("picture", texture, 1);
  EXPECT_EQ(draw({quadOf(whole, whole)}, Blend::Replace, stats), picture);
  EXPECT_FALSE(OffscreenContext::takeError());
}

TEST_F(Drawing, AddedQuadsSumTheirColours) {
  const Shader shader(placing, tinting);
  shader.use();
  const Image sum =
      draw({quadOf(whole, {}, {.tint = rgb(0x400000)}), quadOf(whole, {}, {.tint = rgb(0x402000)})},
           Blend::Add, stats);
  EXPECT_EQ(sum.get(1, 1), rgb(0x802000));
  EXPECT_EQ(stats.drawCalls, 1);
}

TEST_F(Drawing, MoreQuadsThanOneCallHoldsAreAllDrawn) {
  const Shader shader(placing, tinting);
  shader.use();
  std::vector<Quad> quads(20000, quadOf({0, 0, 1, 1}, {}));
  quads.push_back(quadOf({3, 3, 1, 1}, {}, {.tint = rgb(0x0000ff)}));
  EXPECT_EQ(draw(quads, Blend::Over, stats).get(3, 3), rgb(0x0000ff));
  EXPECT_EQ(stats.drawCalls, 2);
  EXPECT_EQ(stats.triangles, 40002);
}

TEST_F(Drawing, ABrokenShaderSaysWhyAndDrawsNothing) {
  Shader shader(placing, "void main() { nonsense; }");
  EXPECT_NE(shader.failure().find("nonsense"), std::string::npos);
  shader.use();
  shader.set("anything", 1.0F);
  EXPECT_EQ(draw({quadOf(whole, {}, {.tint = rgb(0xffffff)})}, Blend::Over, stats), Image(4, 4));
}

TEST(LostContext, HarmsNeitherOldObjectsNorNewOnes) {
  std::optional<OffscreenContext> context(std::in_place);
  const SpriteBatch batch;
  const RenderTarget target(4, 4);
  context.reset();

  const Shader shader(placing, tinting);
  EXPECT_FALSE(shader.failure().empty());
  shader.use();
  target.begin();
  DrawStats stats;
  batch.draw(std::vector{quadOf(whole, {})}, Blend::Over, stats);
  EXPECT_EQ(target.read(), Image(4, 4));
}

}  // namespace
}  // namespace recre::gfx

#endif
