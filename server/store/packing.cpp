#include "server/store/packing.hpp"

#include <stdexcept>

#include <zlib.h>

namespace recre::server {
namespace {

template <typename Convert>
std::string converted(std::string_view input, uLongf room, Convert convert) {
  std::string output(room, '\0');
  const int status = convert(reinterpret_cast<Bytef*>(output.data()), &room,
                             reinterpret_cast<const Bytef*>(input.data()), input.size());
  if (status != Z_OK) throw std::runtime_error(std::string("a stored text is damaged: ") + zError(status));
  output.resize(room);
  return output;
}

}  // namespace

std::string pack(std::string_view text) { return converted(text, compressBound(text.size()), compress); }

std::string unpack(std::string_view packed, size_t size) { return converted(packed, size, uncompress); }

}  // namespace recre::server
