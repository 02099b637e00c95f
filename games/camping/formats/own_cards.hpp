// A player's own cards, with the pictures that came with them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/camping/rules/content.hpp"

namespace recre::camping {

// The files beside the cards. Only those that a card names are read.
struct Album {
  std::vector<std::string> names;  // Their folders are ignored.
  DataFolder read;
  // Whether a picture that looks whole can be decoded. A page leaves this out, and asks its browser
  // afterwards.
  std::function<bool(const DataFile&, std::string_view mediaType)> decodes;
};

struct OwnPicture {
  std::string file;  // One of the album's names.
  std::string mediaType;
};

struct OwnCards {
  std::vector<Card> cards;  // Each `picture` is a key of `pictures`, or else that of a built-in card.
  std::map<std::string, OwnPicture> pictures;
};

// A card names its picture with or without the extension, in any case. The player's files come first.
Loaded<OwnCards> readOwnCards(const DataFile& file, const Album& album, const Content& builtIn);

}  // namespace recre::camping
