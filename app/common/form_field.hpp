#pragma once

#include <QLineEdit>

namespace studio {

// A line of text in a window with an undo history. It keeps Undo to itself only while it is modified, so its owner
// clears that flag when the document has taken the text.
class FormField : public QLineEdit {
public:
    explicit FormField(QWidget* parent = nullptr);

    // Shows the text, unless the user is in the midst of typing another.
    void show_text(const QString& text);

protected:
    bool event(QEvent* event) override;
};

}  // namespace studio
