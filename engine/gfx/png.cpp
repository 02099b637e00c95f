#include "engine/gfx/png.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace recre::gfx {

std::string encodePng(const Image& image) {
  constexpr int channels = sizeof(Color);
  std::string bytes;
  const auto append = [](void* destination, void* data, int size) {
    static_cast<std::string*>(destination)->append(static_cast<const char*>(data), size);
  };
  stbi_write_png_to_func(append, &bytes, image.width, image.height, channels, image.pixels.data(),
                         image.width * channels);
  return bytes;
}

}  // namespace recre::gfx
