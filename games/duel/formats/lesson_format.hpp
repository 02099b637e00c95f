// The guided first duel: one round in which every decision of both sides is written down.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/field.hpp"
#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/opening.hpp"

namespace recre::duel {

inline constexpr std::string_view lessonFile = "lesson.json";
inline constexpr int lessonFormat = 1;

struct LessonLine {
  std::string step;  // The page has a text for each. Several decisions in a row may share one.
  Decision decision;
};

struct Lesson {
  // The game's, but with the lesson's own cards, and its sorcerers plain and without talents.
  std::shared_ptr<const Content> content;
  Opening opening;
  std::vector<LessonLine> script;
};

// It is played through once, and refused unless Rubis wins it.
Loaded<Lesson> readLesson(const DataFile& file, const Content& game);

// Which cards a trap discards is the pupil's choice: only their number counts.
bool follows(const Decision& decision, const Decision& scripted);

}  // namespace recre::duel
