// What `recre serve --studio` adds: the folder's files in place of the site's, and /api/studio to write them.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "games/gardiens/service/studio/studio_folder.hpp"
#include "server/api/route.hpp"

namespace recre::gardiens::studio {

// Where the site has the game's data.
inline constexpr std::string_view publishedAt = "gardiens/data/";

struct StudioOptions {
  std::optional<StudioFolder> folder;  // Without one, the routes say that there is no studio.
  bool isWritable = false;
};

// All of it runs on the network's thread.
class Studio {
 public:
  explicit Studio(StudioOptions options);

  // They last as long as this does.
  std::vector<server::Route> routes();

  // Empty for a request that the site should answer.
  std::optional<server::Response> serve(const server::Request& request);

  // Gets the data again whenever the folder is found to have changed.
  std::function<void(const DataFolder&)> onChange;

 private:
  // Tells `onChange` of any change since the last call.
  void refresh();
  [[nodiscard]] std::optional<server::Failure> refusalOf(const server::Call& call) const;
  server::Answer save(const server::Call& call);

  StudioOptions options_;
  Files known_;
};

}  // namespace recre::gardiens::studio
