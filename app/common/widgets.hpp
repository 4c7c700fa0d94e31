// Small widgets that look the same in every window.
#pragma once

#include <QComboBox>
#include <QLabel>
#include <functional>

class QScrollArea;
class QToolButton;

namespace studio {

// A flat button that shows the icon and has the text as its tooltip, or shows the text if there is no icon.
QToolButton* tool_button(const QString& icon_name, const QString& text, QObject* context,
                         std::function<void()> clicked);

// A frameless area in which `content` takes the full width and scrolls up and down.
QScrollArea* scroll_area(QWidget* content);

// A combo box that the wheel scrolls past rather than changes, as it would by accident in a scroll area.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(QWidget* parent = nullptr);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

// A label that never takes its text for markup, and whose colour follows the theme.
class TextLabel : public QLabel {
public:
    enum class Look { plain, heading, title, muted, error };
    explicit TextLabel(Look look, const QString& text = {}, QWidget* parent = nullptr);

    // Lets a long line end in an ellipsis, with all of it in the tooltip, rather than widen the window.
    void elide();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    Look look_;
    bool elides_ = false;
};

}  // namespace studio
