#pragma once

#include <QLabel>

namespace studio {

// A few lines of plain text in a coloured outline, floating over its parent. The mouse goes through it.
class Bubble : public QLabel {
public:
    explicit Bubble(QWidget* parent);

    // Empty text hides it.
    void show_text(const QString& text, const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor color_;
};

}  // namespace studio
