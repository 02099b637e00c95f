#include "engine/gfx/shader.hpp"

#include <array>
#include <cstdio>

#include <GLES3/gl3.h>

namespace recre::gfx {
namespace {

constexpr std::string_view preamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
    "precision highp sampler2DArray;\nprecision highp sampler2DShadow;\n";

template <typename GetLog>
std::string logOf(GLuint object, GetLog getLog) {
  std::array<char, 1024> log{};
  getLog(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
  return log.data();
}

}  // namespace

Shader::Shader(std::string_view vertexSource, std::string_view fragmentSource) {
  if (program_.get() != 0) attach(GL_VERTEX_SHADER, vertexSource);
  if (program_.get() != 0) attach(GL_FRAGMENT_SHADER, fragmentSource);
  if (program_.get() == 0) failure_ = "no context";
  if (failure_.empty()) link();
  // A lost context fails without a word, and is no fault of the source.
  if (failure_.find('\n') != std::string::npos) std::fprintf(stderr, "%s\n", failure_.c_str());
}

void Shader::link() {
  glLinkProgram(program_.get());
  GLint linked = GL_FALSE;
  glGetProgramiv(program_.get(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) failure_ = "link: " + logOf(program_.get(), glGetProgramInfoLog);
}

void Shader::attach(unsigned stage, std::string_view source) {
  const GLuint shader = glCreateShader(stage);
  const std::string whole = std::string(preamble).append(source);
  const char* text = whole.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) failure_ += "compile: " + logOf(shader, glGetShaderInfoLog);
  glAttachShader(program_.get(), shader);
  glDeleteShader(shader);
}

void Shader::use() const { glUseProgram(failure_.empty() ? program_.get() : 0); }

int Shader::locate(std::string_view name) {
  if (!failure_.empty()) return -1;
  const auto known = locations_.find(name);
  if (known != locations_.end()) return known->second;
  const std::string key(name);
  return locations_[key] = glGetUniformLocation(program_.get(), key.c_str());
}

void Shader::set(std::string_view name, float value) { glUniform1f(locate(name), value); }
void Shader::set(std::string_view name, glm::vec2 value) { glUniform2f(locate(name), value.x, value.y); }
void Shader::set(std::string_view name, glm::vec3 value) {
  glUniform3f(locate(name), value.x, value.y, value.z);
}
void Shader::set(std::string_view name, glm::vec4 value) {
  glUniform4f(locate(name), value.x, value.y, value.z, value.w);
}

void Shader::set(std::string_view name, const glm::mat4& value) {
  glUniformMatrix4fv(locate(name), 1, GL_FALSE, &value[0].x);
}

void Shader::set(std::string_view name, const Texture& texture, int unit) {
  texture.bind(unit);
  glUniform1i(locate(name), unit);
}

}  // namespace recre::gfx
