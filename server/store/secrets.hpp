// Chance and fingerprints that a stranger can neither guess nor steer (libsodium).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace recre::server {

// `digits` hexadecimal digits of the system's chance. It must be even.
std::string randomHex(size_t digits);

// Thirty-two hexadecimal digits (BLAKE2b).
std::string digestOf(std::string_view bytes);

std::string newSalt();

// Tells nothing of `text` to whoever lacks the salt (SipHash).
uint64_t saltedHash(const std::string& salt, std::string_view text);

}  // namespace recre::server
