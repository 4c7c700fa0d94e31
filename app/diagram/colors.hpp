#pragma once

#include <QColor>

class QPalette;

namespace studio {

struct DiagramColors {
    struct Block {
        QColor header;
        QColor outline;
    };
    QColor paper;
    QColor grid;
    QColor frame;
    QColor body;
    QColor shadow;
    QColor text;
    QColor faint_text;
    QColor wire;
    QColor continuous_wire;
    Block atomic;
    Block coupled;
    Block unknown;
    Block port;
    Block note;
    QColor selection;
    QColor fitting;
    QColor warning;
    QColor error;

    static const DiagramColors& light();
    static const DiagramColors& dark();
    static const DiagramColors& of(const QPalette& palette);
};

}  // namespace studio
