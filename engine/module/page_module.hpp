// What a game's WebAssembly module offers its pages, through web/module/wasm_module.ts.
#pragma once

#include <cstddef>
#include <iterator>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/data_file.hpp"
#include "engine/core/image.hpp"
#include "engine/core/json.hpp"

namespace recre {

class PageModule {
 public:
  PageModule() = default;
  PageModule(const PageModule&) = delete;
  PageModule& operator=(const PageModule&) = delete;
  virtual ~PageModule() = default;

  // Users' files come back as reports; an exception is a mistake of the page.
  virtual Json answer(std::string_view name, const Json& args, std::string_view sent) = 0;
  virtual void frame(double seconds, bool draw) = 0;

  // Of those that the page has put. One that it has not put has no bytes.
  [[nodiscard]] DataFile file(const std::string& name) const;
  [[nodiscard]] DataFolder folder() const;

  // Makes `values` the bytes of the answer. They must outlive the call.
  template <typename Values>
  void offer(const Values& values) {
    bytes = std::as_bytes(std::span(std::data(values), std::size(values)));
  }

  // Keeps `picture`, offers its pixels, and gives its {"width", "height"}.
  Json handOver(Image picture);

  std::map<std::string, std::string> files;  // As the page put them.
  std::span<const std::byte> bytes;          // The pixels or samples of the last answer to have any.

 private:
  Image picture_;
};

// Each game defines it: an instance of its WebAssembly module is this one value.
PageModule& pageModule();

}  // namespace recre
