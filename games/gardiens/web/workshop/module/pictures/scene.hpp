// The level that a picture workshop shows. Each part is made when first needed, and kept until an edit
// touches it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "games/gardiens/moments/moments.hpp"
#include "games/gardiens/view/measures/readability.hpp"
#include "games/gardiens/web/workshop/module/pictures/exhibition.hpp"
#include "games/gardiens/web/workshop/module/pictures/live_art.hpp"
#include "games/gardiens/web/workshop/module/pictures/printer.hpp"
#include "games/gardiens/web/workshop/module/pictures/views.hpp"

namespace recre::gardiens::workshop::pictures {

// Who is on the level.
enum class Cast { Nobody, Exhibition, Moment, Parade };
inline constexpr std::array<std::string_view, 4> castNames = {"nobody", "exhibition", "moment", "parade"};

struct Shot {
  Cast cast = Cast::Nobody;
  size_t star = 0;  // Of a parade.
  Ambiance ambiance{};
  View view = View::Game;
};

class Scene {
 public:
  // Follows the art's files too. `level` is the name that its file was put under.
  void stage(const Call& call, const std::string& level, Era era);
  void dropGl();

  void advance(double seconds);
  void expose(const Shot& shot);

  // These throw before `stage`.
  [[nodiscard]] const std::shared_ptr<const Setup>& setup() const;
  Style& style();
  Printer& printer();

  [[nodiscard]] Era era() const { return era_; }
  [[nodiscard]] const Looks& looks() const { return art_.art()->looks; }
  const std::optional<Camera>& cameraFor(View view);

 private:
  // What comes from the level and the era alone.
  struct Made {
    std::shared_ptr<const Setup> setup;
    std::unique_ptr<Exhibition> exhibition;
    std::optional<Moment> moment;
    std::map<View, std::optional<Camera>> cameras;
  };

  LiveArt art_;
  std::string level_;
  Era era_{};
  Made made_;
  double viewSeconds_ = paradeSeconds;
  std::unique_ptr<Style> style_;
  std::unique_ptr<Printer> printer_;
};

}  // namespace recre::gardiens::workshop::pictures
