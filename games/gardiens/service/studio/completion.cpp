#include "games/gardiens/service/studio/completion.hpp"

#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/core/json_layout.hpp"
#include "games/gardiens/service/studio/entry_named.hpp"

namespace recre::gardiens::studio {
namespace {

constexpr std::string_view wholeFile;

// The objects of a file whose entries the game, or another file, counts on. The blessings of numbers.json are
// not among them: a designer may well want fewer.
std::vector<std::string_view> collectionsOf(const std::string& path) {
  if (path == "numbers.json" || path == "looks.json") return {"gardiens", "monstres"};
  if (path == "characters.json") return {"gardiens", "monstres", "benedictions"};
  if (path == "sound/effects.json") return {"bruitages"};
  if (path.ends_with("/textures.json")) return {wholeFile};
  return {};
}

bool addMissingEntries(Json* own, const Json* usual) {
  if (own == nullptr || usual == nullptr || !own->is_object()) return false;
  const size_t before = own->size();
  for (const auto& [name, value] : usual->items()) {
    if (name != "format" && entryNamed(*own, name) == nullptr) (*own)[name] = value;
  }
  return own->size() > before;
}

}  // namespace

DataFile completed(DataFile own, const std::string& path, const DataFolder& builtIn) {
  const std::vector<std::string_view> collections = collectionsOf(path);
  Json document;
  Json usual;
  if (collections.empty() || !readDocument(own, document).ok() || !readDocument(builtIn(path), usual).ok())
    return own;
  bool hasGrown = false;
  for (const std::string_view key : collections) {
    const auto collectionIn = [key](Json& root) { return key == wholeFile ? &root : entryNamed(root, key); };
    hasGrown = addMissingEntries(collectionIn(document), collectionIn(usual)) || hasGrown;
  }
  if (hasGrown) own.bytes = layOut(document);
  return own;
}

}  // namespace recre::gardiens::studio
