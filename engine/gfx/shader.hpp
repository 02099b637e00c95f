#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "engine/gfx/gl_name.hpp"
#include "engine/gfx/texture.hpp"

namespace recre::gfx {

// A GLSL ES 3.00 program. The version line and `highp` are added to both sources.
class Shader {
 public:
  Shader(std::string_view vertexSource, std::string_view fragmentSource);

  // The compiler's words; empty when all went well. A shader that failed draws nothing.
  [[nodiscard]] const std::string& failure() const { return failure_; }

  void use() const;

  // The shader must be in use. A name it does not have is ignored.
  void set(std::string_view name, float value);
  void set(std::string_view name, glm::vec2 value);
  void set(std::string_view name, glm::vec3 value);
  void set(std::string_view name, glm::vec4 value);
  void set(std::string_view name, const glm::mat4& value);
  void set(std::string_view name, const Texture& texture, int unit);

 private:
  void attach(unsigned stage, std::string_view source);
  void link();
  int locate(std::string_view name);

  GlName program_{GlName::Kind::Program};
  std::string failure_;
  std::map<std::string, int, std::less<>> locations_;
};

}  // namespace recre::gfx
