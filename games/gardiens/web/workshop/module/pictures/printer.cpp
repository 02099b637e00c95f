#include "games/gardiens/web/workshop/module/pictures/printer.hpp"

#include <stdexcept>

#include <GLES3/gl3.h>

#include "engine/gfx/blend.hpp"
#include "games/gardiens/view/measures/exposure.hpp"

// WebGL 2 has it, and GLES 3 does not.
extern "C" void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data);

namespace recre::gardiens::workshop::pictures {
namespace {

constexpr std::string_view wholePicture = R"(
uniform float upward;
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;
  gl_Position = vec4((uv * 2.0 - 1.0) * vec2(1.0, upward), 0.0, 1.0);
}
)";

constexpr std::string_view filtered = R"(
uniform sampler2D negative;
uniform mat4 vision;
uniform vec3 lumaWeights;
uniform vec2 soundLumas;
uniform float upward;
in vec2 uv;
out vec4 pixel;
void main() {
  vec3 color = texture(negative, uv).rgb;
  float luma = dot(color, lumaWeights);
  if (vision != mat4(1.0)) {
    vec3 linear = mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, step(color, vec3(0.04045)));
    linear = clamp(linear * mat3(vision), 0.0, 1.0);
    color = mix(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, linear * 12.92, step(linear, vec3(0.0031308)));
  }
  vec2 at = gl_FragCoord.xy * vec2(1.0, upward);
  if (luma > soundLumas.y && mod(at.x + at.y, 10.0) < 6.0) color = vec3(1.0, 0.1, 0.15);
  if (luma < soundLumas.x && mod(at.x - at.y, 10.0) < 4.0) color = vec3(0.2, 0.5, 1.0);
  pixel = vec4(color, 1.0);
}
)";

}  // namespace

// Reads the framebuffer in use into a buffer of the GPU.
struct Printer::Order {
  Order(int width, int height) : image(width, height) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer.get());
    glBufferData(GL_PIXEL_PACK_BUFFER, bytes(), nullptr, GL_STREAM_READ);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
  }
  Order(const Order&) = delete;
  Order& operator=(const Order&) = delete;
  ~Order() { glDeleteSync(fence); }

  [[nodiscard]] GLsizeiptr bytes() const {
    return static_cast<GLsizeiptr>(image.pixels.size() * sizeof(Color));
  }

  Image image;
  gfx::GlName buffer{gfx::GlName::Kind::Buffer};
  GLsync fence = nullptr;
};

Printer::Printer() : shader_(wholePicture, filtered) {}

Printer::~Printer() = default;

void Printer::expose(Style& style, const Frame& frame) { style.draw(frame, negative_.framebuffer()); }

void Printer::show(const Filter& filter) {
  gfx::drawInto(0, sceneCamera.width, sceneCamera.height);
  print(filter, false);
}

void Printer::order(int width, const Filter& filter) {
  const int height = width * sceneCamera.height / sceneCamera.width;
  const gfx::RenderTarget paper(width, height);
  paper.begin();
  print(filter, true);  // GL counts rows from the bottom.
  orders_.push_back(std::make_unique<Order>(width, height));
}

std::optional<Image> Printer::collect() {
  if (orders_.empty()) throw std::logic_error("no print is ordered");
  Order& order = *orders_.front();
  GLint status = GL_UNSIGNALED;
  if (order.fence != nullptr) glGetSynciv(order.fence, GL_SYNC_STATUS, 1, nullptr, &status);
  if (status != GL_SIGNALED) return std::nullopt;

  glBindBuffer(GL_PIXEL_PACK_BUFFER, order.buffer.get());
  glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, order.bytes(), order.image.pixels.data());
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  Image image = std::move(order.image);
  orders_.pop_front();
  return image;
}

void Printer::cancelOrders() { orders_.clear(); }

void Printer::print(const Filter& filter, bool isUpsideDown) {
  gfx::setBlend(gfx::Blend::Replace);
  shader_.use();
  shader_.set("negative", negative_.texture(), 0);
  shader_.set("upward", isUpsideDown ? -1.0F : 1.0F);
  shader_.set("vision", glm::mat4{glm::mat3{matrixOf(filter.vision)}});
  shader_.set("lumaWeights", glm::vec3{lumaOf(rgb(0xff0000)), lumaOf(rgb(0x00ff00)), lumaOf(rgb(0x0000ff))});
  shader_.set("soundLumas",
              filter.zebras ? glm::vec2{Exposure::blockedBelow, Exposure::burntAbove} : glm::vec2{-1, 2});
  glBindVertexArray(layout_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace recre::gardiens::workshop::pictures
