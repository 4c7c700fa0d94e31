// Numbers as text, in every locale alike.
#pragma once

#include <cstddef>
#include <string>

#include "devs/model/type.hpp"

namespace devs {

inline constexpr std::size_t longest_number = 32;

// These write at most `longest_number` characters and return the end. They neither allocate nor lock.
char* write_time(char* out, double time);             // 15 significant digits
char* write_scalar(char* out, Kind kind, Bits bits);  // the shortest text that reads back exactly; an enum's number

std::string time_text(double time);
std::string number_text(double number);

}  // namespace devs
