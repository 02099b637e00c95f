#include "engine/platform/system.hpp"

namespace recre::platform {
namespace {

std::filesystem::path packagedShare() { return installFolder() / "share" / "recre"; }

bool isPackaged() {
  std::error_code ignored;
  return std::filesystem::is_directory(packagedShare(), ignored);
}

}  // namespace

std::filesystem::path shareFolder() { return isPackaged() ? packagedShare() : installFolder() / "share"; }

std::filesystem::path siteFolder() { return (isPackaged() ? packagedShare() : installFolder()) / "site"; }

}  // namespace recre::platform
