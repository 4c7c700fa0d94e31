#include "app/diagram/colors.hpp"

#include <QPalette>

namespace studio {

const DiagramColors& DiagramColors::light() {
    static const DiagramColors colors{.paper = 0xfafbfc,
                                      .grid = 0xcfd5dd,
                                      .frame = 0xb4bdc9,
                                      .body = 0xffffff,
                                      .shadow = QColor(20, 30, 50, 22),
                                      .text = 0x1c2430,
                                      .faint_text = 0x566274,
                                      .wire = 0x4b586b,
                                      .continuous_wire = 0xa23aa8,
                                      .atomic = {0xdfebfb, 0x6f93c4},
                                      .coupled = {0xdcf2e9, 0x4f9f83},
                                      .unknown = {0xfbe3e1, 0xd0564d},
                                      .port = {0xece7f8, 0x8a78bf},
                                      .note = {0xfff7d6, 0xe0c96e},
                                      .selection = 0x1a73e8,
                                      .fitting = 0x16a34a,
                                      .warning = 0xd98a00,
                                      .error = 0xd93025};
    return colors;
}

const DiagramColors& DiagramColors::dark() {
    static const DiagramColors colors{.paper = 0x1b1e23,
                                      .grid = 0x3a404a,
                                      .frame = 0x505968,
                                      .body = 0x292e36,
                                      .shadow = QColor(0, 0, 0, 70),
                                      .text = 0xe8ecf2,
                                      .faint_text = 0xa9b4c4,
                                      .wire = 0xa3afc0,
                                      .continuous_wire = 0xe39be8,
                                      .atomic = {0x2b4160, 0x5f86bb},
                                      .coupled = {0x234a3f, 0x4c9c80},
                                      .unknown = {0x57302e, 0xd9706a},
                                      .port = {0x3b3456, 0x9384c9},
                                      .note = {0x403a22, 0x85773a},
                                      .selection = 0x62a8ff,
                                      .fitting = 0x4ade80,
                                      .warning = 0xf0b13c,
                                      .error = 0xff6b61};
    return colors;
}

const DiagramColors& DiagramColors::of(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128 ? dark() : light();
}

}  // namespace studio
