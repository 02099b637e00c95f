// The calls that read the game's cards, and a player's own.
#include <nlohmann/json.hpp>

#include "games/camping/formats/content_format.hpp"
#include "games/camping/formats/own_cards.hpp"
#include "games/camping/formats/pictures.hpp"
#include "games/camping/web/module/module.hpp"
#include "games/camping/web/module/shapes.hpp"

namespace recre::camping {
namespace {

Json listContentFiles(const Call& /*call*/) { return Json::array({cardsFile, tuningFile}); }

Json readContent(const Call& call) {
  Loaded<Content> read = loadContent(call.module.folder());
  if (!read.value) return loaded(read.report);
  call.module.content = std::move(read.value);
  return loaded(
      read.report,
      {{"cards", toJson(call.content().cards)},
       {"rules", rulesJson(call.content().tuning)},
       {"limits", {{"pictureKilobytes", maxPictureKilobytes}, {"pictureExtensions", pictureExtensions}}}});
}

Json checkCards(const Call& call) {
  const auto file = call.string("file");
  const Album album{call.args.at("pictures").get<std::vector<std::string>>(), call.module.folder()};
  const Loaded<OwnCards> own = readOwnCards(call.module.file(file), album, call.content());
  // The page keeps the player's files: here they would only fill the heap.
  call.module.files.erase(file);
  for (const std::string& name : album.names) call.module.files.erase(name);
  if (!own.value) return loaded(own.report);

  Json pictures = Json::object();
  for (const auto& [name, picture] : own.value->pictures)
    pictures[name] = {{"file", picture.file}, {"type", picture.mediaType}};
  return loaded(own.report, {{"cards", toJson(own.value->cards)}, {"pictures", pictures}});
}

}  // namespace

Calls contentCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"contentFiles", listContentFiles},
      {"loadContent", readContent},
      {"checkCards", checkCards},
  });
  return calls;
}

}  // namespace recre::camping
