// The coats that several models share.
#pragma once

#include "games/gardiens/view/cartoon/kit/foliage.hpp"

namespace recre::gardiens::cartoon::coats {

inline constexpr Coat bark{rgb(0xa06c44)};
inline constexpr Coat timber{rgb(0xa87040)};
inline constexpr Coat darkTimber{rgb(0x70482c)};
inline constexpr Coat freshWood{rgb(0xe0bc7c)};
inline constexpr Coat planks{rgb(0xb07840), Stuff::Planks};
inline constexpr Coat granite{rgb(0xb0acb0), Stuff::Rock};
inline constexpr Coat oldWall{rgb(0xb8b0a8), Stuff::Masonry};
inline constexpr Coat plaster{rgb(0xecdcb4)};
inline constexpr Coat redTiles{rgb(0xd05c40), Stuff::Tiles};
inline constexpr Coat thatch{rgb(0xd8a848), Stuff::Thatch};
inline constexpr Coat iron{rgb(0x484058)};
inline constexpr Coat gold{rgb(0xecb838)};
inline constexpr Hues ivy{rgb(0x347c44), rgb(0x84bc48)};
inline constexpr Coat hollow = trim({rgb(0x382840)}, 0);
inline constexpr Coat window = trim({.color = rgb(0x3c5488), .lightsUp = true});

}  // namespace recre::gardiens::cartoon::coats
