// What a character is busy with, whatever the style that shows it.
#pragma once

namespace recre::gardiens {

enum class Action { Idle, Move, WindUp, Attack, Cheer, Stunned, Fallen };

}  // namespace recre::gardiens
