#include "games/camping/formats/own_cards.hpp"

#include <algorithm>
#include <set>

#include "engine/core/lists.hpp"
#include "games/camping/formats/content_format.hpp"
#include "games/camping/formats/pictures.hpp"

namespace recre::camping {
namespace {

// "Photos\Été.PNG" gives "ete.png".
std::string plainNameOf(std::string_view path) { return foldName(path.substr(path.find_last_of("/\\") + 1)); }

std::string stemOf(const std::string& name) { return name.substr(0, name.rfind('.')); }

class PictureFinder {
 public:
  PictureFinder(const Album& album, const Content& builtIn, OwnCards& out) : album_(album), out_(out) {
    for (const std::string& file : album.names) {
      if (const std::string name = plainNameOf(file); !name.ends_with(".json")) files_.emplace(name, file);
    }
    for (const Card& card : builtIn.cards) builtIn_.push_back(card.picture);
  }

  // Turns `picture` into the name that the page will look up.
  void resolve(Field field, std::string& picture) {
    const std::string wanted = plainNameOf(picture);
    if (const auto found = find(wanted); found != files_.end()) {
      picture = found->first;
      if (inspected_.insert(picture).second) inspect(field, picture, found->second);
    } else if (isAmong(wanted, builtIn_)) {
      picture = wanted;
    } else {
      reportMissing(field, picture);
    }
  }

 private:
  using Files = std::map<std::string, std::string>;

  // A file of another type is found last, to be refused by name.
  [[nodiscard]] Files::const_iterator find(const std::string& wanted) const {
    for (const std::string_view extension : pictureExtensions) {
      if (const auto found = files_.find(wanted + std::string(extension)); found != files_.end())
        return found;
    }
    if (const auto found = files_.find(wanted); found != files_.end()) return found;
    return std::find_if(files_.begin(), files_.end(),
                        [&](const auto& file) { return stemOf(file.first) == wanted; });
  }

  void inspect(Field field, const std::string& picture, const std::string& file) {
    const std::string bytes = album_.read(file).bytes.value_or("");
    const Parameters parameters = {{"file", printable(file)}, {"limit", std::to_string(maxPictureKilobytes)}};
    if (bytes.empty()) return field.fail("picture-unreadable", parameters);
    if (bytes.size() > size_t{maxPictureKilobytes} * 1024) return field.fail("picture-too-large", parameters);
    const auto kind = kindOfPicture(bytes);
    if (!kind) return field.fail("picture-type", parameters);
    if (!kind->isWhole) return field.fail("picture-cut-short", parameters);
    if (kind->longestSide > longestPictureSide) {
      return field.fail("picture-too-wide", {{"file", printable(file)},
                                             {"found", std::to_string(kind->longestSide)},
                                             {"max", std::to_string(longestPictureSide)}});
    }
    if (album_.decodes && !album_.decodes({file, bytes}, kind->mediaType))
      return field.fail("picture-damaged", parameters);
    out_.pictures[picture] = {file, std::string(kind->mediaType)};
  }

  void reportMissing(Field field, const std::string& picture) const {
    std::vector<std::string> known;
    for (const auto& [name, file] : files_) known.push_back(stemOf(name));
    known.insert(known.end(), builtIn_.begin(), builtIn_.end());
    const std::vector<std::string_view> names(known.begin(), known.end());
    if (const auto nearest = nearestName(stemOf(plainNameOf(picture)), names))
      return field.fail("picture-misspelt",
                        {{"picture", printable(picture)}, {"nearest", printable(*nearest)}});
    field.fail("picture-missing",
               {{"picture", printable(picture)}, {"extensions", joinNames(pictureExtensions)}});
  }

  const Album& album_;
  OwnCards& out_;
  Files files_;  // By their plain names.
  std::vector<std::string> builtIn_;
  std::set<std::string> inspected_;
};

}  // namespace

Loaded<OwnCards> readOwnCards(const DataFile& file, const Album& album, const Content& builtIn) {
  OwnCards own;
  PictureFinder finder(album, builtIn, own);
  const auto describe = [&](Field root) {
    describeCardFile(root, own.cards, [&](Field field, Card& card) {
      if (!card.picture.empty()) finder.resolve(field["picture"], card.picture);
    });
    const auto defends = [](const Card& card) { return card.face.category == Category::Defense; };
    if (root.isSound() && std::none_of(own.cards.begin(), own.cards.end(), defends))
      root.advise("no-defense");
  };
  Report report = readJson(file, describe);
  return loadedIfOk(std::move(own), std::move(report));
}

}  // namespace recre::camping
