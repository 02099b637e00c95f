// The players' module. The workshops have a larger one, which nobody downloads to play.
#include "games/gardiens/web/module/module.hpp"

namespace recre {

PageModule& pageModule() {
  static gardiens::Module only;
  return only;
}

}  // namespace recre
