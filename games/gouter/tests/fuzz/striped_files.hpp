// The striped cake as a map's files, and as the editor sends them.
#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "games/gouter/editor/sheet_json.hpp"
#include "games/gouter/formats/map/mask.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/maps/png.hpp"
#include "games/gouter/service/workshop/base64.hpp"
#include "games/gouter/tests/fuzz/table.hpp"

namespace recre::gouter {

inline std::string stripedSheet() { return toText(sheetJson(stripedCake(), shippedContent().materials)); }

inline std::string stripedPicture() {
  return encodeSmallPng(maskOf(stripedCake().terrain, shippedContent().materials));
}

inline std::string stripedParcel() {
  const auto coded = [](const std::string& bytes) {
    return toBase64(std::vector<uint8_t>(bytes.begin(), bytes.end()));
  };
  return toText({{map_file::sheet, coded(stripedSheet())}, {map_file::terrain, coded(stripedPicture())}});
}

}  // namespace recre::gouter
