// Nicknames, in any script. They are text: nothing here or later takes one for markup or a command.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace recre::gardiens::online {

inline constexpr int longestNickname = 16;  // In characters as a reader counts them: 👩‍🚀 is one.

// Composed (NFC), with single spaces, and without controls or marks that turn or hide text.
// Gives nothing when what is left is invisible or too long.
std::optional<std::string> cleanNickname(std::string_view typed);

// Equal for two nicknames that differ only by case, width or invisible marks.
std::string nicknameKey(std::string_view nickname);

}  // namespace recre::gardiens::online
