#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "codegen/project/diagnostic.hpp"

class QGridLayout;
class QLabel;
class QLineEdit;

namespace studio {

struct Property {
    // Takes the trimmed text, and returns why it is refused or nothing.
    using Setter = std::function<QString(const std::string& text)>;

    QString section;    // the heading that it stands under
    std::string field;  // as in Place::field
    QString label;
    std::string value;
    Setter set;
    QString placeholder;
    QString tooltip;
    QStringList choices;
    bool live = false;                // set at each key, rather than on Return or on leaving the field
    std::function<QString()> browse;  // asks for a value in a dialog; empty if the user cancels
};

// Labelled one-line fields, each with its problems below it.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    explicit PropertyForm(QWidget* parent = nullptr);
    ~PropertyForm() override;

    // Fields that are there already keep the keyboard and the cursor.
    void show_properties(std::vector<Property> properties, bool editable);
    // Returns the diagnostics that are about no field.
    Diagnostics mark(const Diagnostics& diagnostics);
    void focus(const std::string& field);
    // Sets what was typed and not yet confirmed.
    void commit_typing();

signals:
    // By Return or Escape.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QLineEdit* editor;
        QLabel* problem;
        QString refusal;
    };

    void rebuild();
    void commit(std::size_t row);
    void browse(std::size_t row);

    QGridLayout* grid_;
    std::vector<Property> properties_;
    std::vector<Row> rows_;
};

}  // namespace studio
