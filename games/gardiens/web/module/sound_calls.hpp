// What the sound calls share with the workshop's. Each throws when what it needs is not loaded or named.
#pragma once

#include "games/gardiens/sound/measures/situations.hpp"
#include "games/gardiens/web/module/calls.hpp"

namespace recre::gardiens {

const sound::EffectBook& bookOf(const Call& call);
const sound::Orchestras& orchestrasOf(const Call& call);

// By the arguments `era`, `mood`, `effect` and `situation`.
const sound::Orchestra& orchestraOf(const Call& call);
sound::Mood moodIn(const Call& call);
size_t effectIn(const Call& call);
Loaded<sound::Excerpt> excerptIn(const Call& call);

// Leaves the samples as the answer's bytes.
Json rendered(const Call& call, const audio::Stereo& clip);

}  // namespace recre::gardiens
