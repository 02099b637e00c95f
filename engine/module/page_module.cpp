#include "engine/module/page_module.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace recre {

DataFile PageModule::file(const std::string& name) const {
  const auto found = files.find(name);
  if (found == files.end()) return {.name = name};
  return {.name = name, .bytes = found->second};
}

DataFolder PageModule::folder() const {
  return [this](const std::string& path) { return file(path); };
}

Json PageModule::handOver(Image picture) {
  picture_ = std::move(picture);
  offer(picture_.pixels);
  return {{"width", picture_.width}, {"height", picture_.height}};
}

}  // namespace recre
